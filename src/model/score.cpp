// Write each item of a ranking as its bucket in the consensus. Reversed pairs are then the
// inversions of that sequence, counted while it is merge sorted (Knight, 1966); the sorted runs
// give the ties, and the places of the missing items.
#include "model/score.hpp"

namespace kcf {
namespace {

// Below this length, insertion sort beats merging.
constexpr int short_run = 16;

// Entries that are worth a thread of their own.
constexpr std::size_t entries_per_task = 100'000;

Cost pairs_among(Cost count) {
    return count * (count - 1) / 2;
}

// Calls visit(start, length) for each run of equal keys.
template <class Visitor>
void for_each_run(const Bucket *keys, int size, const Visitor &visit) {
    for (int start = 0, end = 0; start < size; start = end) {
        while (end < size && keys[end] == keys[start]) {
            ++end;
        }
        visit(start, end - start);
    }
}

Cost equal_pairs(const Bucket *sorted, int size) {
    Cost pairs = 0;
    for_each_run(sorted, size, [&](int /*start*/, int length) { pairs += pairs_among(length); });
    return pairs;
}

Cost insertion_sort(Bucket *keys, int size) {
    Cost inversions = 0;
    for (int next = 1; next < size; ++next) {
        const Bucket key = keys[next];
        int at = next;
        for (; at > 0 && keys[at - 1] > key; --at) {
            keys[at] = keys[at - 1];
        }
        keys[at] = key;
        inversions += next - at;
    }
    return inversions;
}

Cost merge_runs(const Bucket *from, Bucket *to, int start, int middle, int end) {
    Cost inversions = 0;
    int left = start;
    int right = middle;
    int out = start;
    while (left < middle && right < end) {
        const int reversed = from[right] < from[left] ? 1 : 0;
        to[out++] = std::min(from[left], from[right]);
        inversions += static_cast<Cost>(reversed) * (middle - left);
        left += 1 - reversed;
        right += reversed;
    }
    std::copy(from + right, from + end, std::copy(from + left, from + middle, to + out));
    return inversions;
}

Cost sort_counting_inversions(std::vector<Bucket> &keys, std::vector<Bucket> &spare) {
    const int size = count_of(keys);
    Cost inversions = 0;
    for (int start = 0; start < size; start += short_run) {
        inversions += insertion_sort(keys.data() + start, std::min(short_run, size - start));
    }
    for (int width = short_run; width < size; width *= 2) {
        spare.resize(size);
        for (int start = 0; start < size; start += 2 * width) {
            inversions +=
                merge_runs(keys.data(), spare.data(), start, std::min(start + width, size),
                           std::min(start + 2 * width, size));
        }
        keys.swap(spare);
    }
    return inversions;
}

class Tallier {
public:
    Tallier(const Instance &instance, const BucketOrder &consensus)
        : instance_(&instance), consensus_(&consensus), ahead_(bucket_count(consensus) + 1) {
        for (const Bucket bucket : consensus) {
            tied_pairs_ += ahead_[bucket + 1]++;
        }
        std::partial_sum(ahead_.begin(), ahead_.end(), ahead_.begin());
    }

    // Calls visit(task, ranking, tally) for every ranking, from task_count() parallel tasks.
    template <class Visitor>
    void run(Control &control, const Visitor &visit) const {
        const Cost rankings = instance_->rankings.size();
        const int tasks = task_count();
        control.parallel_for(tasks, [&](int task) {
            std::vector<Bucket> keys;
            std::vector<Bucket> spare;
            const auto end = static_cast<int>(rankings * (task + 1) / tasks);
            for (auto index = static_cast<int>(rankings * task / tasks); index < end; ++index) {
                PairTally tally;
                tally_held(instance_->rankings[index], keys, spare, tally);
                tally_missing(instance_->scope_gaps(index), keys, spare, tally);
                visit(task, index, tally);
            }
        });
    }

    int task_count() const {
        const RankingList &rankings = instance_->rankings;
        return std::min(rankings.size(),
                        static_cast<int>(1 + rankings.entry_count() / entries_per_task));
    }

private:
    // Leaves the ranking's keys sorted.
    void tally_held(RankingView ranking, std::vector<Bucket> &keys, std::vector<Bucket> &spare,
                    PairTally &tally) const {
        keys.resize(ranking.size());
        for (int at = 0; at < ranking.size(); ++at) {
            keys[at] = (*consensus_)[ranking.items[at]];
        }
        Cost ranking_ties = 0;
        if (ranking.has_ties()) {
            for_each_run(ranking.buckets.begin(), ranking.size(), [&](int start, int length) {
                std::sort(keys.begin() + start, keys.begin() + start + length);
                ranking_ties += pairs_among(length);
                tally.tied[both_tied] += equal_pairs(keys.data() + start, length);
            });
        }
        tally.before[both_tied] = ranking_ties - tally.tied[both_tied];
        tally.before[y_first] = sort_counting_inversions(keys, spare);
        tally.tied[x_first] = equal_pairs(keys.data(), ranking.size()) - tally.tied[both_tied];
        tally.before[x_first] = pairs_among(ranking.size()) - ranking_ties - tally.before[y_first] -
                                tally.tied[x_first];
    }

    void tally_missing(const std::vector<Item> *gaps, const std::vector<Bucket> &held,
                       std::vector<Bucket> &gap_keys, PairTally &tally) const {
        const Cost missing =
            gaps != nullptr ? count_of(*gaps) : instance_->item_count - count_of(held);
        if (missing == 0) {
            return;
        }
        tally.tied[neither] = tied_pairs_;
        if (gaps != nullptr) {
            gap_keys.clear();
            for (const Item item : *gaps) {
                gap_keys.push_back((*consensus_)[item]);
            }
            std::sort(gap_keys.begin(), gap_keys.end());
            tally.tied[neither] = equal_pairs(gap_keys.data(), count_of(gap_keys));
        }
        for_each_run(held.data(), count_of(held), [&](int start, int length) {
            const Bucket bucket = held[start];
            Cost ahead = ahead_[bucket] - start;
            Cost level = ahead_[bucket + 1] - ahead_[bucket] - length;
            if (gaps != nullptr) {
                const auto range = std::equal_range(gap_keys.begin(), gap_keys.end(), bucket);
                ahead = range.first - gap_keys.begin();
                level = range.second - range.first;
            } else {
                tally.tied[neither] -= pairs_among(level + length) - pairs_among(level);
            }
            tally.before[only_y] += length * ahead;
            tally.tied[only_x] += length * level;
            tally.before[only_x] += length * (missing - ahead - level);
        });
        tally.before[neither] = pairs_among(missing) - tally.tied[neither];
    }

    const Instance *instance_;
    const BucketOrder *consensus_;
    std::vector<int> ahead_; // items ahead of each bucket
    Cost tied_pairs_ = 0;
};

template <class Total, class Number>
Total price(const PairTally &tally, const PerStance<Number> &before,
            const PerStance<Number> &tied) {
    Total total = 0;
    for (int stance = 0; stance < stance_count; ++stance) {
        total += static_cast<Total>(tally.before[stance]) * before[stance] +
                 static_cast<Total>(tally.tied[stance]) * tied[stance];
    }
    return total;
}

Stance stance_of(RankingView ranking, Item x, Item y) {
    const auto bucket_of = [&](Item item) {
        const Item *found = std::find(ranking.items.begin(), ranking.items.end(), item);
        return found == ranking.items.end() ? -1 : ranking.buckets[found - ranking.items.begin()];
    };
    const Bucket of_x = bucket_of(x);
    const Bucket of_y = bucket_of(y);
    if (of_x < 0) {
        return of_y < 0 ? neither : only_y;
    }
    if (of_y < 0) {
        return only_x;
    }
    if (of_x == of_y) {
        return both_tied;
    }
    return of_x < of_y ? x_first : y_first;
}

} // namespace

std::vector<PairTally> tally_pairs(const Instance &instance, const BucketOrder &consensus,
                                   Control &control) {
    std::vector<PairTally> tallies(instance.rankings.size());
    Tallier(instance, consensus).run(control, [&](int /*task*/, int index, const PairTally &tally) {
        tallies[index] = tally;
    });
    return tallies;
}

Cost score(const Instance &instance, const BucketOrder &consensus, Control &control) {
    struct alignas(64) Subtotal { // a cache line each
        Cost cost = 0;
    };
    const Tallier tallier(instance, consensus);
    std::vector<Subtotal> subtotals(tallier.task_count());
    tallier.run(control, [&](int task, int index, const PairTally &tally) {
        if (instance.weights[index] > 0) {
            subtotals[task].cost +=
                instance.weights[index] *
                price<Cost>(tally, instance.penalties.before, instance.penalties.tied);
        }
    });
    return std::accumulate(subtotals.begin(), subtotals.end(), Cost{0},
                           [](Cost sum, const Subtotal &part) { return sum + part.cost; });
}

Distances distances(const Profile &profile, const Scheme &scheme, const Instance &instance,
                    const BucketOrder &consensus, Control &control) {
    // A long double holds every scaled cost exactly, so only the last division rounds.
    const Penalties &penalties = instance.penalties;
    std::vector<long double> costs(instance.rankings.size());
    const bool exact_penalties = !instance.penalty_unit.rounded;
    Tallier(instance, consensus).run(control, [&](int /*task*/, int index, const PairTally &tally) {
        costs[index] = exact_penalties ? price<long double>(tally, penalties.before, penalties.tied)
                                       : price<long double>(tally, scheme.before, scheme.tied);
    });
    const Unit unit = exact_penalties ? instance.penalty_unit : Unit{};
    Distances result;
    result.by_ranking.resize(profile.ranking_count());
    long double scaled_total = 0;
    long double total = 0;
    for (int index = 0; index < profile.ranking_count(); ++index) {
        const long double cost = costs[instance.merged_into[index]];
        const long double distance = cost * unit.numerator / unit.denominator;
        result.by_ranking[index] = static_cast<double>(distance);
        scaled_total += cost * instance.input_weights[index];
        total += distance * profile.info(index).weight;
    }
    result.score = instance.rounded() ? static_cast<double>(total)
                                      : instance.value(static_cast<Cost>(scaled_total));
    return result;
}

PerStance<Cost> pair_counts(const Instance &instance, Item x, Item y) {
    PerStance<Cost> counts{};
    for (int index = 0; index < instance.rankings.size(); ++index) {
        const Stance stance = stance_of(instance.rankings[index], x, y);
        const std::vector<Item> *gaps = instance.scope_gaps(index);
        const auto outside = [&](Item item) {
            return gaps != nullptr && !std::binary_search(gaps->begin(), gaps->end(), item);
        };
        const bool x_outside = (stance == only_y || stance == neither) && outside(x);
        const bool y_outside = (stance == only_x || stance == neither) && outside(y);
        counts[stance] += x_outside || y_outside ? 0 : instance.weights[index];
    }
    return counts;
}

} // namespace kcf

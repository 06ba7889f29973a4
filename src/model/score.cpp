// Write each item of a ranking as its bucket in the consensus. Reversed pairs are then the
// inversions of that sequence, counted while it is merge sorted (Knight, 1966); the sorted runs
// give the ties, and the places of the missing items.
#include "model/score.hpp"

#include "model/pair_costs.hpp"

namespace kcf {
namespace {

// Below this length, insertion sort beats merging.
constexpr int short_run = 16;

// Entries that are worth a thread of their own.
constexpr std::size_t entries_per_task = 100'000;

// How many pairs the consensus orders, and ties, for each way that one ranking stands to them.
struct PairTally {
    PerStance<Cost> before{};
    PerStance<Cost> tied{};
    Cost lean = 0; // each held item's lean, times the missing items ahead of it less those behind
};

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
                if (const RankingView ranking = instance_->rankings[index];
                    instance_->pairwise && ranking.size() == 2) {
                    tally_comparison(ranking, tally);
                } else {
                    tally_held(ranking, keys, spare, tally);
                    tally_missing(instance_->scope_gaps(index), keys, spare, tally);
                    tally_leans(index, keys, spare, tally);
                }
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
    void tally_comparison(RankingView ranking, PairTally &tally) const {
        const Bucket first = (*consensus_)[ranking.items[0]];
        const Bucket second = (*consensus_)[ranking.items[1]];
        const bool drawn = ranking.has_ties();
        if (first == second) {
            tally.tied[drawn ? both_tied : x_first] = 1;
        } else {
            tally.before[drawn ? both_tied : (first < second ? x_first : y_first)] = 1;
        }
    }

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

    // Takes the sorted keys of the held items, and of the gaps if there is a scope.
    void tally_leans(int index, const std::vector<Bucket> &held,
                     const std::vector<Bucket> &gap_keys, PairTally &tally) const {
        const Span<Lean> leans = instance_->leans_of(index);
        const auto ahead_less_behind = [](const std::vector<Bucket> &keys, Bucket bucket) {
            const auto [first, end] = std::equal_range(keys.begin(), keys.end(), bucket);
            return (first - keys.begin()) - (keys.end() - end);
        };
        const std::vector<Item> *gaps = leans.empty() ? nullptr : instance_->scope_gaps(index);
        for (int at = 0; at < count_of(leans) && (gaps == nullptr || !gaps->empty()); ++at) {
            const Bucket bucket = (*consensus_)[instance_->rankings[index].items[at]];
            const Cost of_all = ahead_[bucket] - (instance_->item_count - ahead_[bucket + 1]);
            tally.lean += leans[at] * (gaps != nullptr ? ahead_less_behind(gap_keys, bucket)
                                                       : of_all - ahead_less_behind(held, bucket));
        }
    }

    const Instance *instance_;
    const BucketOrder *consensus_;
    std::vector<int> ahead_; // items ahead of each bucket
    Cost tied_pairs_ = 0;
};

// Takes Penalties or Prices.
template <class Scale>
auto price(const PairTally &tally, const Scale &scale) {
    using Number = decltype(scale.lean_step);
    Number total = static_cast<Number>(tally.lean) * scale.lean_step;
    for (int stance = 0; stance < stance_count; ++stance) {
        total += static_cast<Number>(tally.before[stance]) * scale.before[stance] +
                 static_cast<Number>(tally.tied[stance]) * scale.tied[stance];
    }
    return total;
}

Cost matrix_score(const Instance &instance, const BucketOrder &consensus, VectorPath path) {
    if (!instance.matrix) {
        return 0;
    }
    const WinMatrix::Misses misses = instance.matrix->misses(consensus, path);
    return misses.reversed * instance.penalties.before[y_first] +
           misses.tied * instance.penalties.tied[x_first];
}

// Adds what each row of a matrix costs as it was given. Columns are read in the instance's order,
// which does not depend on the input's.
void add_row_costs(const ProfileMatrix &matrix, const Scheme &scheme, const Instance &instance,
                   const BucketOrder &consensus, std::vector<double> &costs) {
    const std::vector<Item> id = strict_order(instance.profile_item);
    std::vector<std::pair<Item, int>> lines;
    lines.reserve(matrix.items.size());
    for (const Item item : matrix.items) {
        lines.emplace_back(id[item], count_of(lines));
    }
    std::sort(lines.begin(), lines.end());
    std::vector<double> weights;
    for (const auto &[x, row] : lines) {
        matrix.cells->read_row(row, weights);
        double reversed = 0;
        double tied = 0;
        for (const auto &[y, column] : lines) {
            reversed += consensus[y] < consensus[x] ? weights[column] : 0;
            tied += consensus[y] == consensus[x] ? weights[column] : 0;
        }
        costs.push_back(reversed * scheme.before[y_first]);
        costs.push_back(tied * scheme.tied[x_first]);
    }
}

} // namespace

Cost score(const Instance &instance, const BucketOrder &consensus, Control &control) {
    struct alignas(64) Subtotal { // a cache line each
        Cost cost = 0;
    };
    const Tallier tallier(instance, consensus);
    std::vector<Subtotal> subtotals(tallier.task_count());
    tallier.run(control, [&](int task, int index, const PairTally &tally) {
        if (instance.weights[index] > 0) {
            subtotals[task].cost += instance.weights[index] * price(tally, instance.penalties);
        }
    });
    return std::accumulate(subtotals.begin(), subtotals.end(),
                           matrix_score(instance, consensus, control.vector_path()),
                           [](Cost sum, const Subtotal &part) { return sum + part.cost; });
}

Distances distances(const Profile &profile, const Scheme &scheme, const Instance &instance,
                    const BucketOrder &consensus, Control &control) {
    const Prices prices(instance.pairwise ? ignoring_missing(scheme) : scheme);
    std::vector<double> costs(instance.rankings.size());
    Tallier(instance, consensus).run(control, [&](int /*task*/, int index, const PairTally &tally) {
        costs[index] = price(tally, prices);
    });
    Distances result;
    result.by_ranking.resize(profile.ranking_count());
    for (int index = 0; index < profile.ranking_count(); ++index) {
        result.by_ranking[index] =
            costs[instance.merged_into[index]] * prices.unit.numerator / prices.unit.denominator;
    }
    if (!instance.rounded()) {
        // Whole numbers within 2^53, which a double holds exactly.
        Cost total = matrix_score(instance, consensus, control.vector_path());
        for (int index = 0; index < count_of(costs); ++index) {
            const Cost weight = instance.weights[index];
            total += weight > 0 ? weight * static_cast<Cost>(costs[index]) : 0;
        }
        result.score = instance.value(total);
        return result;
    }
    std::vector<double> terms = result.by_ranking;
    for (int index = 0; index < profile.ranking_count(); ++index) {
        terms[index] *= profile.info(index).weight;
    }
    for (const ProfileMatrix &matrix : profile.matrices()) {
        add_row_costs(matrix, scheme, instance, consensus, terms);
    }
    result.score = steady_sum(std::move(terms));
    return result;
}

} // namespace kcf

#include "heuristic/tier_search.hpp"

#include "model/tier_chains.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::tier_search;

// The best way to cut a sequence, which keeps to the requirements, into at most `tiers` buckets.
// Nothing if there is none or the budget runs out. O(K n^2).
BucketOrder best_cuts(const CostTable &table, const std::vector<Item> &items, int tiers,
                      Budget &budget) {
    const int size = count_of(items);
    const BucketOrder position = strict_order(items);
    std::vector<std::vector<Cost>> least(tiers + 1, std::vector<Cost>(size + 1, forbidden));
    std::vector<std::vector<int>> start(tiers + 1, std::vector<int>(size + 1));
    std::vector<Cost> as_bucket(size); // what tying first .. end - 1 adds
    for (std::vector<Cost> &costs : least) {
        costs[0] = 0;
    }
    for (int end = 1, earliest = 0; end <= size; ++end) {
        const Item last = items[end - 1];
        for (const auto [other, forced] : table.requirements().of(last)) {
            earliest = forced == Forced::after ? std::max(earliest, position[other] + 1) : earliest;
        }
        Cost added = 0;
        for (int first = end - 2; first >= earliest; --first) {
            as_bucket[first] += added +=
                table.tie(last, items[first]) - table.lead(last, items[first]);
        }
        for (int used = 1; used <= tiers; ++used) {
            for (int first = earliest; first < end; ++first) {
                const Cost cost = least[used - 1][first] + as_bucket[first];
                if (least[used - 1][first] < forbidden && cost < least[used][end]) {
                    least[used][end] = cost;
                    start[used][end] = first;
                }
            }
        }
        if (!budget.spend(static_cast<Work>(end) * (3 + tiers))) {
            return {};
        }
    }
    if (least[tiers][size] == forbidden) {
        return {};
    }
    std::vector<int> tier(size);
    for (int used = tiers, end = size; end > 0; end = start[used--][end]) {
        for (int at = start[used][end]; at < end; ++at) {
            tier[items[at]] = used;
        }
    }
    return order_by_key(tier);
}

class Tabu {
public:
    Tabu(const CostTable &table, int tiers, const BucketOrder &start, Budget &budget)
        : table_(&table), size_(table.size()), tiers_(tiers), tier_(start),
          leads_(static_cast<std::size_t>(tiers) * size_), ties_(leads_.size()),
          free_from_(size_), best_{start, regret(table, start, budget)} {
        for (Item item = 0; item < size_ && !budget.exhausted(); ++item) {
            count_in(item, tier_[item], 1, budget);
        }
    }

    Candidate run(Random &random, Budget &budget) {
        Cost now = best_.regret;
        for (int idle = 0; idle < idle_moves_per_item * size_ && !budget.exhausted();
             ++idle, ++step_) {
            const Move move = best_move(best_.regret - now, random.below(size_));
            budget.spend(static_cast<Work>(size_) * (4 + 2 * tiers_) +
                         2 * count_of(table_->requirements().pairs()));
            if (move.item < 0) {
                continue;
            }
            count_in(move.item, tier_[move.item], -1, budget);
            count_in(move.item, tier_[move.item] = move.tier, 1, budget);
            free_from_[move.item] = step_ + least_tenure + random.below(2 + size_ / 10);
            now += move.change;
            if (now < best_.regret) {
                best_ = {tier_, now};
                idle = 0;
            }
        }
        return {order_by_key(best_.order), best_.regret};
    }

private:
    struct Move {
        Item item = -1;
        int tier = 0;
        Cost change = forbidden;
    };

    // Adds the item to a tier's sums, or takes it out.
    void count_in(Item item, int tier, Cost sign, Budget &budget) {
        Cost *leads = &leads_[static_cast<std::size_t>(tier) * size_];
        Cost *ties = &ties_[static_cast<std::size_t>(tier) * size_];
        table_->visit([&](auto cell) {
            const auto *own_leads = table_->lead_row<decltype(cell)>(item);
            const auto *own_ties = table_->tie_row<decltype(cell)>(item);
            vectorised(budget.vector_path(), [=, size = size_,
                                              flip = sign < 0 ? Cost{-1} : 0]() KCF_KERNEL {
                for (Item other = 0; other < size; ++other) {
                    leads[other] -= (own_leads[other] ^ flip) - flip;
                    ties[other] += ((Cost{own_ties[other]} - own_leads[other]) ^ flip) - flip;
                }
            });
        });
        budget.spend(10 + size_ / 2);
    }

    std::pair<int, int> allowed_tiers(Item item) const {
        std::pair span(0, tiers_ - 1);
        for (const auto [other, forced] : table_->requirements().of(item)) {
            if (forced == Forced::before) {
                span.second = std::min(span.second, tier_[other] - 1);
            } else {
                span.first = std::max(span.first, tier_[other] + 1);
            }
        }
        return span;
    }

    // An item that must stay may move all the same, for a change below `record`.
    Move best_move(Cost record, Item first) const {
        Move best;
        for (int count = 0; count < size_; ++count) {
            const Item item = first + count - (first + count < size_ ? 0 : size_);
            const auto [least, most] = allowed_tiers(item);
            Move own{item};
            Cost behind = 0;
            Cost now = 0;
            for (int tier = 0; tier <= most; ++tier) {
                const std::size_t at = static_cast<std::size_t>(tier) * size_ + item;
                const Cost cost = behind + ties_[at];
                if (tier == tier_[item]) {
                    now = cost;
                } else if (tier >= least && cost < own.change) {
                    own = {item, tier, cost};
                }
                behind += leads_[at];
            }
            own.change -= own.change < forbidden ? now : 0;
            if (own.change < best.change && (free_from_[item] <= step_ || own.change < record)) {
                best = own;
            }
        }
        return best;
    }

    const CostTable *table_;
    int size_;
    int tiers_;
    std::vector<int> tier_;

    // By tier and item: what the item pays for being behind that tier, and in it, rather than
    // ahead.
    std::vector<Cost> leads_;
    std::vector<Cost> ties_;

    std::vector<std::int64_t> free_from_;
    std::int64_t step_ = 0;
    Candidate best_;
};

} // namespace

TierSearch::TierSearch(const CostTable &table, int tiers, const BucketOrder &guide,
                       std::uint64_t seed, Budget &budget)
    : whole_(&table), tiers_(tiers), group_(all_items(table.size())), random_(seed) {
    if (table.requirements().has_ties()) {
        for (const auto [first, second, tied] : table.requirements().pairs()) {
            int &later = group_[std::max(first, second)];
            later = tied ? std::min({later, first, second}) : later;
        }
        group_ = order_by_key(group_);
        Control unstoppable;
        Budget unlimited(unstoppable);
        merged_ = table.contracted(group_, unlimited);
    }
    guide_ = of_groups(guide);
    best_.order = of_groups(cut_into_tiers(guide, tiers, table.requirements()));
    best_.regret = regret(this->table(), best_.order, budget);
    const BucketOrder cut = best_cuts(this->table(), items_in_order(guide_), tiers, budget);
    keep_if_better(
        Tabu(this->table(), tiers, cut.empty() ? best_.order : cut, budget).run(random_, budget));
}

BucketOrder TierSearch::of_groups(const BucketOrder &order) const {
    BucketOrder merged(table().size());
    for (Item item = 0; item < count_of(order); ++item) {
        merged[group_[item]] = order[item];
    }
    return merged;
}

BucketOrder TierSearch::best() const {
    BucketOrder order(group_.size());
    std::transform(group_.begin(), group_.end(), order.begin(),
                   [&](int group) { return best_.order[group]; });
    return order;
}

void TierSearch::keep_if_better(Candidate candidate) {
    if (candidate.regret < best_.regret) {
        best_ = std::move(candidate);
    }
}

void TierSearch::improve(const BucketOrder &order, Budget &budget) {
    if (!order.empty() && whole_->requirements().allows(order)) {
        keep_if_better(Tabu(table(), tiers_, of_groups(order), budget).run(random_, budget));
    }
}

// The best ranking, refined by the guide, with one cut made anew at a random place.
BucketOrder TierSearch::shaken(Random &random) const {
    std::vector<std::pair<Bucket, Bucket>> keys(guide_.size());
    for (Item item = 0; item < count_of(keys); ++item) {
        keys[item] = {best_.order[item], guide_[item]};
    }
    const std::vector<Item> items = items_in_order(order_by_key(keys));
    const int added = random.below(count_of(items));
    const int dropped = bucket_count(best_.order) < tiers_ ? tiers_ : 1 + random.below(tiers_ - 1);
    std::vector<int> tier(items.size());
    for (int at = 0; at < count_of(items); ++at) {
        const Bucket bucket = best_.order[items[at]];
        tier[items[at]] = bucket + (at >= added ? 1 : 0) - (bucket >= dropped ? 1 : 0);
    }
    return order_by_key(tier);
}

void TierSearch::restart(int count, Budget &budget) {
    for (int done = 0; done < count && tiers_ > 1 && !budget.exhausted();
         done += starts_per_batch) {
        const std::uint64_t seed = random_.next();
        std::vector<Candidate> found(starts_per_batch);
        share_work(budget, starts_per_batch, [&](int index, Budget &own) {
            Random random(seed, index);
            const BucketOrder start = shaken(random);
            own.spend(100 * static_cast<Work>(start.size()));
            if (table().requirements().allows(start)) {
                found[index] = Tabu(table(), tiers_, start, own).run(random, own);
            }
        });
        Candidate &best = *std::min_element(found.begin(), found.end(), has_less_regret);
        if (best.regret <= best_.regret) {
            best_ = std::move(best);
        }
    }
}

} // namespace kcf

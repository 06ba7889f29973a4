#include "medians/neighbour_walk.hpp"

#include "model/limits.hpp"
#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::neighbour_walk;

// Items are ordered by keys. One that has moved has its id in the low bits, so it ties with none.
using Key = Cost;
constexpr Key key_step = Key{1} << 24U;
constexpr Key key_per_rank = 1024 * key_step;
static_assert(max_items < key_step);

struct Gap {
    Item ahead; // or -1 at either end of the ranking
    Item behind;
};

class Gaps {
public:
    explicit Gaps(const SparseCosts &costs) : costs_(&costs) {}

    // The gaps between x's neighbours that cost what its own place does, in order.
    const std::vector<Gap> &equal_for(Item x, const std::vector<Key> &keys, Budget &budget) {
        around_.clear();
        gaps_.clear();
        Cost now = 0;
        int broken = 0; // requirements, in the first gap
        costs_->for_each_link(x, [&](Link link, Item y) {
            around_.emplace_back(keys[y], link);
            now += keys[y] < keys[x]    ? costs_->lead(link)
                   : keys[y] == keys[x] ? costs_->tie(link)
                                        : 0;
            broken += costs_->forced(link) == Forced::after || costs_->forced(link) == Forced::tied
                          ? 1
                          : 0;
        });
        std::sort(around_.begin(), around_.end());
        Cost cost = 0;
        Item ahead = -1;
        for (const auto &[key, link] : around_) {
            if (cost == now && broken == 0 && (ahead < 0 || keys[ahead] < key)) {
                gaps_.push_back({ahead, costs_->other(link)});
            }
            cost += costs_->lead(link);
            broken += (costs_->forced(link) == Forced::before ? 1 : 0) -
                      (costs_->forced(link) == Forced::after ? 1 : 0);
            ahead = costs_->other(link);
        }
        if (cost == now && broken == 0) {
            gaps_.push_back({ahead, -1});
        }
        budget.spend(100 + 40 * static_cast<Work>(around_.size()));
        return gaps_;
    }

private:
    const SparseCosts *costs_;
    std::vector<std::pair<Key, Link>> around_;
    std::vector<Gap> gaps_;
};

std::vector<Key> keys_of(const std::vector<int> &ranks) {
    std::vector<Key> keys(ranks.size());
    std::transform(ranks.begin(), ranks.end(), keys.begin(),
                   [](int rank) { return (rank + 1) * key_per_rank; });
    return keys;
}

// An item's rank in the start, or else by its mean place.
std::vector<Key> preferred_keys(const std::vector<Leaning> &leanings) {
    std::vector<Key> means;
    BucketOrder starts;
    for (const Leaning leaning : leanings) {
        means.push_back(leaning.mean_place * key_step + leaning.id);
        starts.push_back(leaning.start < 0 ? count_of(leanings) - 1 : leaning.start);
    }
    std::sort(means.begin(), means.end());
    const std::vector<int> in_start = competition_ranks(starts);
    std::vector<int> ranks(leanings.size());
    for (int rank = 0; rank < count_of(ranks); ++rank) {
        const auto item = static_cast<Item>(static_cast<std::uint64_t>(means[rank]) % key_step);
        ranks[item] = leanings[item].start < 0 ? rank : in_start[item] - 1;
    }
    return keys_of(ranks);
}

// The first places and those around the user's cut, which are all the places unless there are many.
std::vector<Item> walked_items(const Findings &findings) {
    std::vector<Item> items = items_in_order(findings.rank);
    const auto is_far = [&](Item item) {
        const int rank = findings.rank[item];
        return rank >= most_walked_neighbours &&
               std::abs(rank - findings.top) >= most_walked_neighbours / 10;
    };
    items.erase(std::remove_if(items.begin(), items.end(), is_far), items.end());
    return items;
}

BucketOrder approach(Gaps &gaps, const Findings &findings, Budget &budget) {
    std::vector<Key> keys = keys_of(findings.rank);
    const std::vector<Key> preferred = preferred_keys(findings.leanings);
    std::vector<Item> items = walked_items(findings);
    for (int sweep = 0; sweep < neighbour_sweeps;
         ++sweep, std::reverse(items.begin(), items.end())) {
        for (int at = 0; at < count_of(items) && !budget.exhausted(); ++at) {
            const Item x = items[at];
            const Key wanted = preferred[x] / key_step;
            for (const auto [ahead, behind] : gaps.equal_for(x, keys, budget)) {
                const Key first = ahead < 0 ? 0 : keys[ahead] / key_step + 1;
                const Key last = behind < 0 ? std::max(first, wanted) : keys[behind] / key_step - 1;
                const Key nearest = std::min(std::max(wanted, first), last);
                if (first <= last &&
                    std::abs(nearest - wanted) < std::abs(keys[x] / key_step - wanted)) {
                    keys[x] = nearest * key_step + x + 1;
                }
            }
        }
    }
    return order_by_key(keys);
}

} // namespace

void walk_neighbours(const SparseCosts &costs, Findings &findings, Budget &budget) {
    const int size = costs.size();
    Stretch all(findings, all_items(size));
    Gaps gaps(costs);
    if (all.may_choose()) {
        all.choose(approach(gaps, findings, budget));
    }
    const std::vector<int> &rank = findings.rank;
    const std::vector<Key> keys = keys_of(rank);
    std::vector<int> bucket_size(size);
    for (const int first : rank) {
        ++bucket_size[first];
    }
    for (const Item x : walked_items(findings)) {
        if (budget.exhausted()) {
            return;
        }
        const std::vector<Gap> &equal = gaps.equal_for(x, keys, budget);
        if (equal.empty()) {
            continue;
        }
        const Item ahead = equal.front().ahead;
        const Item behind = equal.back().behind;
        for (const int position : {ahead < 0 ? 0 : rank[ahead] + bucket_size[rank[ahead]],
                                   behind < 0 ? size : rank[behind]}) {
            all.witness(x, position - (rank[x] < position ? 1 : 0), [&] {
                std::vector<Key> moved = keys;
                moved[x] = (position + 1) * key_per_rank - 1;
                return order_by_key(moved);
            });
        }
    }
}

} // namespace kcf

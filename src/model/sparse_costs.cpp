#include "model/sparse_costs.hpp"

#include "model/pair_costs.hpp"

namespace kcf {
namespace {

// Building holds the mentions, their two directions, and the finished lists.
constexpr double bytes_per_mention = 120;
constexpr double bytes_per_item = 16;

constexpr Work work_per_mention = 25;
constexpr Work work_per_placed_pair = 40;
constexpr Work work_per_sorted_link = 30;

Forced mirror(Forced forced) {
    if (forced == Forced::before || forced == Forced::after) {
        return forced == Forced::before ? Forced::after : Forced::before;
    }
    return forced;
}

// What one ranking of weight 1 adds to a pair, for each way that it can stand to it.
PerStance<ComparedPair> steps_of(const Penalties &penalties) {
    PerStance<ComparedPair> steps{};
    for (int stance = 0; stance < stance_count; ++stance) {
        PerStance<Cost> counts{};
        counts[stance] = 1;
        const PairCosts costs = pair_costs(penalties, counts);
        steps[stance] = {0, 0, costs.after - costs.before,
                         penalties.strict ? 0 : costs.tied - costs.before};
    }
    return steps;
}

bool is_silent(const ComparedPair &step) {
    return step.lead == 0 && step.tie == 0;
}

Span<Item> gaps_of(const Instance &instance, int ranking) {
    const std::vector<Item> *gaps = instance.scope_gaps(ranking);
    return gaps != nullptr ? Span<Item>(*gaps) : Span<Item>();
}

// Equal pairs are not added up yet.
std::vector<ComparedPair> mentioned_pairs(const Instance &instance, Budget &budget) {
    const PerStance<ComparedPair> steps = steps_of(instance.penalties);
    const bool gaps_count = !is_silent(steps[only_x]) || !is_silent(steps[neither]);
    std::vector<ComparedPair> pairs;
    pairs.reserve(static_cast<std::size_t>(SparseCosts::count_mentions(instance).value_or(0)) +
                  instance.requirements.pairs().size());
    for (int index = 0; index < instance.rankings.size() && !budget.control().interrupted();
         ++index) {
        const RankingView ranking = instance.rankings[index];
        const Span<Item> gaps = gaps_count ? gaps_of(instance, index) : Span<Item>();
        const Cost weight = instance.weights[index];
        const auto add = [&](Item x, Item y, Stance stance) {
            pairs.push_back({x, y, weight * steps[stance].lead, weight * steps[stance].tie});
            budget.spend(work_per_mention);
        };
        for (int at = 0; at < ranking.size(); ++at) {
            for (int later = at + 1; later < ranking.size(); ++later) {
                add(ranking.items[at], ranking.items[later],
                    ranking.buckets[at] == ranking.buckets[later] ? both_tied : x_first);
            }
            for (const Item missing : gaps) {
                add(ranking.items[at], missing, only_x);
            }
        }
        for (int at = 0; at < count_of(gaps); ++at) {
            for (int later = at + 1; later < count_of(gaps); ++later) {
                add(gaps[at], gaps[later], neither);
            }
        }
    }
    for (const auto [first, second, tied] : instance.requirements.pairs()) {
        pairs.push_back({first, second, 0, 0, tied ? Forced::tied : Forced::before});
    }
    return pairs;
}

} // namespace

struct SparseCosts::Entry {
    Item other;
    Forced forced;
    Cost lead;
    Cost tie;
};

std::optional<double> SparseCosts::count_mentions(const Instance &instance) {
    if (instance.matrix || instance.penalties.lean_step > 0) {
        return std::nullopt;
    }
    const PerStance<ComparedPair> steps = steps_of(instance.penalties);
    const bool gaps_count = !is_silent(steps[only_x]) || !is_silent(steps[neither]);
    double mentions = 0;
    for (int index = 0; index < instance.rankings.size(); ++index) {
        double items = instance.rankings[index].size();
        if (gaps_count && items < instance.item_count) {
            if (instance.scope_gaps(index) == nullptr) {
                return std::nullopt;
            }
            items += count_of(gaps_of(instance, index));
        }
        mentions += items * (items - 1) / 2;
    }
    return mentions;
}

double SparseCosts::bytes_needed(int size, double mentions) {
    return bytes_per_item * size + bytes_per_mention * mentions;
}

std::optional<SparseCosts> SparseCosts::of(const Instance &instance, Budget &budget) {
    SparseCosts costs(instance.item_count, mentioned_pairs(instance, budget),
                      instance.penalties.strict, budget);
    return budget.control().interrupted() ? std::nullopt : std::optional(std::move(costs));
}

SparseCosts::SparseCosts(int size, const std::vector<ComparedPair> &pairs, bool strict,
                         Budget &budget)
    : strict_(strict) {
    std::vector<Link> ends(size + 1);
    bool any_forced = false;
    for (const ComparedPair &pair : pairs) {
        ends[pair.x + 1] += pair.x != pair.y ? 1 : 0;
        ends[pair.y + 1] += pair.x != pair.y ? 1 : 0;
        any_forced = any_forced || (pair.forced != Forced::no && pair.x != pair.y);
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    const std::size_t links = ends.back();
    const Cells cells(sizeof(Entry) * links);
    auto *entries = cells.as<Entry>();
    for_each_counted(count_of(pairs), work_per_placed_pair, budget, [&](int index) {
        const auto &[x, y, lead, tie, forced] = pairs[index];
        if (x != y) {
            entries[ends[x]++] = {y, forced, lead, strict ? 0 : tie};
            entries[ends[y]++] = {x, mirror(forced), -lead, strict ? 0 : tie - lead};
        }
    });
    starts_.reserve(size + 1);
    others_.reserve(links);
    leads_.reserve(links);
    ties_.reserve(strict ? 0 : links);
    forced_.resize(any_forced ? links : 0);
    for (Item x = 0; x < size && !budget.control().interrupted(); ++x) {
        const Link first = x == 0 ? 0 : ends[x - 1];
        append_row(entries + first, entries + ends[x]);
        budget.spend(work_per_sorted_link * (ends[x] - first));
    }
    starts_.resize(size + 1, link_count());
}

// Adds up the entries for each neighbour, and keeps those that do not cancel.
void SparseCosts::append_row(Entry *first, Entry *last) {
    std::sort(first, last,
              [](const Entry &one, const Entry &two) { return one.other < two.other; });
    while (first != last) {
        Entry sum = *first;
        for (++first; first != last && first->other == sum.other; ++first) {
            sum = {sum.other, std::max(sum.forced, first->forced), sum.lead + first->lead,
                   sum.tie + first->tie};
        }
        if (sum.forced != Forced::no) {
            forced_[others_.size()] = sum.forced;
        } else if (sum.lead == 0 && sum.tie == 0) {
            continue;
        }
        others_.push_back(sum.other);
        leads_.push_back(sum.lead);
        if (!strict_) {
            ties_.push_back(sum.tie);
        }
    }
    starts_.push_back(link_count());
}

std::optional<Link> SparseCosts::find(Item x, Item y) const {
    const auto last = others_.begin() + starts_[x + 1];
    const auto found = std::lower_bound(others_.begin() + starts_[x], last, y);
    return found != last && *found == y ? std::optional(static_cast<Link>(found - others_.begin()))
                                        : std::nullopt;
}

SparseCosts SparseCosts::restricted(Span<Item> items, const std::vector<Item> &place,
                                    Budget &budget) const {
    SparseCosts part;
    part.strict_ = strict_;
    std::vector<Entry> row;
    for (const Item x : items) {
        row.clear();
        for_each_link(x, [&](Link link, Item y) {
            if (place[y] >= 0 && place[y] < count_of(items) && items[place[y]] == y) {
                row.push_back({place[y], forced(link), lead(link), tie(link)});
            }
        });
        part.forced_.resize(has_requirements() ? part.others_.size() + row.size() : 0);
        part.append_row(row.data(), row.data() + row.size());
        budget.spend(work_per_sorted_link * degree(x));
    }
    if (std::all_of(part.forced_.begin(), part.forced_.end(),
                    [](Forced forced) { return forced == Forced::no; })) {
        part.forced_ = {};
    }
    return part;
}

SparseCosts SparseCosts::contracted(const std::vector<int> &group, Budget &budget) const {
    std::vector<ComparedPair> pairs;
    pairs.reserve(link_count() / 2);
    for_each_pair([&](Item x, Item y, Link link) {
        pairs.push_back({group[x], group[y], lead(link), tie(link), forced(link)});
    });
    budget.spend(work_per_mention * count_of(pairs));
    return {bucket_count(group), pairs, strict_, budget};
}

CostTable SparseCosts::table(Budget &budget) const {
    Cost largest = 1;
    std::vector<RequiredPair> required;
    for_each_pair([&](Item x, Item y, Link link) {
        largest = std::max({largest, std::abs(lead(link)), std::abs(tie(link)),
                            strict_ ? 0 : std::abs(tie(link) - lead(link))});
        if (forced(link) == Forced::after) {
            required.push_back({y, x});
        } else if (forced(link) != Forced::no) {
            required.push_back({x, y, forced(link) == Forced::tied});
        }
    });
    CostTable all = CostTable::zeros(size(), largest, strict_);
    for_each_pair([&](Item x, Item y, Link link) { all.set(x, y, lead(link), tie(link)); });
    if (!required.empty()) {
        all.require(closed_requirements(size(), required));
    }
    for (const auto [first, second, tied] : all.requirements().pairs()) {
        const auto [forced_lead, forced_tie] =
            forced_entries(tied ? Forced::tied : Forced::before, largest);
        all.set(first, second, forced_lead, forced_tie);
    }
    budget.spend(static_cast<Work>(CostTable::bytes_needed(size(), largest, strict_) / 8) +
                 work_per_mention * link_count());
    return all;
}

bool SparseCosts::has_strict_median() const {
    for (Link link = 0; link < link_count() && !strict_; ++link) {
        if (forced(link) == Forced::tied ||
            (forced(link) == Forced::no && lead(link) > 2 * tie(link))) {
            return false;
        }
    }
    return true;
}

void SparseCosts::drop_ties() {
    strict_ = true;
    ties_ = std::vector<Cost>();
}

Cost regret(const SparseCosts &costs, const BucketOrder &order, Budget &budget) {
    Cost total = 0;
    costs.for_each_pair([&](Item x, Item y, Link link) {
        total = std::min(forbidden, total + costs.paid(link, order[x], order[y]));
    });
    budget.spend(6 * static_cast<Work>(costs.link_count()));
    return total;
}

} // namespace kcf

#include "model/sparse_costs.hpp"

#include "model/pair_costs.hpp"

namespace kcf {
namespace {

// Building holds the mentions, their two directions, and the finished lists.
constexpr double bytes_per_mention = 120;
constexpr double bytes_per_item = 16;

constexpr Work work_per_mention = 100;

Required mirror(Required required) {
    if (required == Required::before || required == Required::after) {
        return required == Required::before ? Required::after : Required::before;
    }
    return required;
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

} // namespace

struct SparseCosts::Entry {
    Item other;
    Required required;
    Cost lead;
    Cost tie;
};

std::optional<double> SparseCosts::count_mentions(const Instance &instance) {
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

std::vector<ComparedPair> mentioned_pairs(const Instance &instance, Budget &budget) {
    const PerStance<ComparedPair> steps = steps_of(instance.penalties);
    const bool gaps_count = !is_silent(steps[only_x]) || !is_silent(steps[neither]);
    std::vector<ComparedPair> pairs;
    pairs.reserve(static_cast<std::size_t>(SparseCosts::count_mentions(instance).value_or(0)));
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
    return pairs;
}

std::optional<SparseCosts> SparseCosts::of(const Instance &instance, Budget &budget) {
    const std::vector<ComparedPair> pairs = mentioned_pairs(instance, budget);
    if (budget.control().interrupted()) {
        return std::nullopt;
    }
    return SparseCosts(instance.item_count, pairs, instance.penalties.strict);
}

SparseCosts::SparseCosts(int size, const std::vector<ComparedPair> &pairs, bool strict)
    : strict_(strict) {
    std::vector<Link> ends(size + 1);
    bool any_required = false;
    for (const ComparedPair &pair : pairs) {
        ends[pair.x + 1] += pair.x != pair.y ? 1 : 0;
        ends[pair.y + 1] += pair.x != pair.y ? 1 : 0;
        any_required = any_required || (pair.required != Required::nothing && pair.x != pair.y);
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    const std::size_t links = ends.back();
    const Cells cells(sizeof(Entry) * links);
    auto *entries = cells.as<Entry>();
    for (const auto &[x, y, lead, tie, required] : pairs) {
        if (x != y) {
            entries[ends[x]++] = {y, required, lead, strict ? 0 : tie};
            entries[ends[y]++] = {x, mirror(required), -lead, strict ? 0 : tie - lead};
        }
    }
    starts_.reserve(size + 1);
    others_.reserve(links);
    leads_.reserve(links);
    ties_.reserve(strict ? 0 : links);
    required_.resize(any_required ? links : 0);
    for (Item x = 0; x < size; ++x) {
        append_row(entries + (x == 0 ? 0 : ends[x - 1]), entries + ends[x]);
    }
}

// Adds up the entries for each neighbour, and keeps those that do not cancel.
void SparseCosts::append_row(Entry *first, Entry *last) {
    std::sort(first, last,
              [](const Entry &one, const Entry &two) { return one.other < two.other; });
    while (first != last) {
        Entry sum = *first;
        for (++first; first != last && first->other == sum.other; ++first) {
            sum = {sum.other, std::max(sum.required, first->required), sum.lead + first->lead,
                   sum.tie + first->tie};
        }
        if (sum.required != Required::nothing) {
            required_[others_.size()] = sum.required;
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

std::vector<ComparedPair> SparseCosts::pairs() const {
    std::vector<ComparedPair> all;
    all.reserve(link_count() / 2);
    for_each_pair([&](Item x, Item y, Link link) { all.push_back(pair(x, y, link)); });
    return all;
}

SparseCosts SparseCosts::restricted(Span<Item> items, const std::vector<Item> &place) const {
    SparseCosts part;
    part.strict_ = strict_;
    std::vector<Entry> row;
    for (const Item x : items) {
        row.clear();
        for_each_link(x, [&](Link link, Item y) {
            if (place[y] >= 0 && place[y] < count_of(items) && items[place[y]] == y) {
                row.push_back({place[y], required(link), lead(link), tie(link)});
            }
        });
        part.required_.resize(has_requirements() ? part.others_.size() + row.size() : 0);
        part.append_row(row.data(), row.data() + row.size());
    }
    if (std::all_of(part.required_.begin(), part.required_.end(),
                    [](Required required) { return required == Required::nothing; })) {
        part.required_ = {};
    }
    return part;
}

bool SparseCosts::has_strict_median() const {
    for (Link link = 0; link < link_count() && !strict_; ++link) {
        if (required(link) == Required::tied ||
            (required(link) == Required::nothing && lead(link) > 2 * tie(link))) {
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
        const PairRegret choices = costs.regret(link);
        const Cost apart = order[x] < order[y] ? choices.before : choices.after;
        total = std::min(forbidden, total + (order[x] == order[y] ? choices.tied : apart));
    });
    budget.spend(6 * static_cast<Work>(costs.link_count()));
    return total;
}

} // namespace kcf

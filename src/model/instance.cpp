#include "model/instance.hpp"

#include "model/limits.hpp"
#include "support/error.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

// Significant digits kept of the greatest weight or penalty when they must be rounded. More would
// slow the proofs, and tell rankings apart by less than real weights are known to.
constexpr int rounded_digits = 7;
constexpr int fewest_rounded_digits = 3;

// Leaves room for weights and pairs within max_scaled_score.
constexpr double largest_scaled_penalty = 1e9;

using ScopeGaps = std::map<int, std::vector<Item>>;

const std::vector<Item> *find_gaps(const ScopeGaps &gaps, int ranking) {
    const auto found = gaps.find(ranking);
    return found == gaps.end() ? nullptr : &found->second;
}

std::string_view a_missing_label(const Profile &profile, int index) {
    if (profile.has_scope(index)) {
        return profile.labels()[profile.missing_in_scope(index).front()];
    }
    const RankingView ranking = profile.ranking(index);
    const BucketOrder order = with_missing_last(ranking, profile.item_count());
    return profile.labels()[items_in_order(order)[ranking.size()]];
}

void check_domain(const Profile &profile, const Scheme &scheme, const ScopeGaps &gaps) {
    for (int index = 0; index < profile.ranking_count(); ++index) {
        const RankingView ranking = profile.ranking(index);
        if (profile.info(index).weight == 0) {
            continue;
        }
        const std::vector<Item> *missing = find_gaps(gaps, index);
        const bool complete =
            missing != nullptr ? missing->empty() : ranking.size() == profile.item_count();
        if (!scheme.accepts_missing && !complete) {
            throw Error(Fault::scheme,
                        profile.place(index) + " leaves out " +
                            quoted(a_missing_label(profile, index)) +
                            (scheme.chosen ? ", and the scheme " + scheme.name +
                                                 " takes complete rankings only. Instead, set"
                                           : ", and what that means changes the answer. Set") +
                            " `unranked` to last (worse than the ranked items), tied-last (worse, "
                            "and equal to each other) or unknown (no information)");
        }
        if (!scheme.accepts_ties && ranking.has_ties()) {
            throw Error(Fault::scheme, profile.place(index) + " has a tie, and the scheme " +
                                           scheme.name +
                                           " takes rankings without ties only; eks takes them");
        }
    }
}

// The most that one ranking of weight 1 can add to a score, or to a single entry of the table.
double worst_cost(const Instance &instance, int ranking) {
    const auto top = [&](Stance stance) {
        const Penalties &penalties = instance.penalties;
        return static_cast<double>(
            std::max({penalties.before[stance], penalties.before[mirrored[stance]],
                      penalties.tied[stance]}));
    };
    const double held = instance.rankings[ranking].size();
    const std::vector<Item> *gaps = instance.scope_gaps(ranking);
    const double missing = gaps != nullptr ? count_of(*gaps) : instance.item_count - held;
    return std::max(1.0, held * (held - 1) / 2 * std::max(top(x_first), top(both_tied)) +
                             held * missing * top(only_x) +
                             missing * (missing - 1) / 2 * top(neither));
}

// The most that a score can be, given one weight for each input or merged ranking.
double worst_score(const Instance &instance, Span<Cost> weights, Span<int> merged_into) {
    double total = 0;
    for (int index = 0; index < count_of(weights); ++index) {
        total += static_cast<double>(weights[index]) *
                 worst_cost(instance, merged_into.empty() ? index : merged_into[index]);
    }
    return total;
}

[[noreturn]] void refuse_overflow() {
    throw Error(Fault::limit, "scores could overflow: in whole units of the weights and penalties "
                              "they may pass 2^53. Use smaller or rounder weights");
}

void scale_weights(const Profile &profile, Instance &instance) {
    std::vector<double> weights(profile.ranking_count());
    for (int index = 0; index < count_of(weights); ++index) {
        weights[index] = profile.info(index).weight;
    }
    const auto fits = [&](const std::optional<Scaled> &scaled) {
        return scaled && worst_score(instance, scaled->integers, instance.merged_into) <=
                             static_cast<double>(max_scaled_score);
    };
    std::optional<Scaled> scaled = scale_exactly(weights, max_weight);
    const bool whole_numbers = scaled && scaled->unit.denominator == 1;
    for (int digits = rounded_digits; !fits(scaled); --digits) {
        if (whole_numbers || digits < fewest_rounded_digits) {
            refuse_overflow();
        }
        scaled = scale_rounding_down(weights, digits);
    }
    instance.weight_unit = scaled->unit;
    instance.input_weights = std::move(scaled->integers);
    instance.weights.assign(instance.rankings.size(), 0);
    for (int index = 0; index < count_of(weights); ++index) {
        instance.weights[instance.merged_into[index]] += instance.input_weights[index];
    }
}

// Depends on what a ranking says, and not on the order in which tied items are listed.
std::uint64_t content_hash(RankingView ranking, const std::vector<Item> *gaps,
                           const std::vector<Item> &new_id) {
    const auto entry_hash = [](Item item, Bucket bucket) {
        return mix_bits((static_cast<std::uint64_t>(bucket + 2) << 32U) + item);
    };
    std::uint64_t hash = gaps != nullptr ? 1 : 0;
    for (int at = 0; at < ranking.size(); ++at) {
        hash += entry_hash(new_id[ranking.items[at]], ranking.buckets[at]);
    }
    for (const Item item : gaps != nullptr ? Span<Item>(*gaps) : Span<Item>()) {
        hash += entry_hash(item, -1);
    }
    return hash;
}

// A ranking's items under their new ids, each bucket sorted.
void renumber(RankingView ranking, const std::vector<Item> &new_id, std::vector<Item> &items) {
    items.resize(ranking.size());
    int bucket_start = 0;
    for (int at = 0; at < ranking.size(); ++at) {
        items[at] = new_id[ranking.items[at]];
        if (at + 1 == ranking.size() || ranking.buckets[at + 1] != ranking.buckets[at]) {
            if (at > bucket_start) {
                std::sort(items.begin() + bucket_start, items.begin() + at + 1);
            }
            bucket_start = at + 1;
        }
    }
}

bool equals_last(const Instance &instance, const std::vector<Item> &items, Span<Bucket> buckets,
                 const std::vector<Item> *gaps) {
    const int last = instance.rankings.size() - 1;
    const RankingView kept = instance.rankings[last];
    const std::vector<Item> *kept_gaps = instance.scope_gaps(last);
    return std::equal(items.begin(), items.end(), kept.items.begin(), kept.items.end()) &&
           std::equal(buckets.begin(), buckets.end(), kept.buckets.begin()) &&
           (gaps != nullptr && kept_gaps != nullptr ? *gaps == *kept_gaps : gaps == kept_gaps);
}

void merge_rankings(const Profile &profile, const ScopeGaps &gaps, const std::vector<Item> &new_id,
                    Instance &instance) {
    std::vector<std::pair<std::uint64_t, int>> by_hash(profile.ranking_count());
    std::size_t entries = 0;
    for (int index = 0; index < count_of(by_hash); ++index) {
        by_hash[index] = {content_hash(profile.ranking(index), find_gaps(gaps, index), new_id),
                          index};
        entries += profile.ranking(index).size();
    }
    std::sort(by_hash.begin(), by_hash.end());

    instance.rankings.reserve(by_hash.size(), entries);
    instance.merged_into.resize(by_hash.size());
    std::vector<Item> items;
    for (int at = 0; at < count_of(by_hash); ++at) {
        // Hash order is no order in memory.
        constexpr int lookahead = 8;
        const int later = by_hash[std::min(at + lookahead, count_of(by_hash) - 1)].second;
        __builtin_prefetch(profile.ranking(later).items.begin());
        __builtin_prefetch(profile.ranking(later).buckets.begin());
        const int index = by_hash[at].second;
        const RankingView ranking = profile.ranking(index);
        const std::vector<Item> *missing = find_gaps(gaps, index);
        renumber(ranking, new_id, items);
        if (at == 0 || by_hash[at - 1].first != by_hash[at].first ||
            !equals_last(instance, items, ranking.buckets, missing)) {
            if (missing != nullptr) {
                instance.missing_in_scope[instance.rankings.size()] = *missing;
            }
            for (int entry = 0; entry < ranking.size(); ++entry) {
                instance.rankings.push(items[entry], ranking.buckets[entry]);
            }
            instance.rankings.close();
        }
        instance.merged_into[index] = instance.rankings.size() - 1;
    }
}

} // namespace

double Instance::value(Cost cost) const {
    return Unit{weight_unit.numerator * penalty_unit.numerator,
                weight_unit.denominator * penalty_unit.denominator}
        .value(cost);
}

Cost Instance::total_weight() const {
    return std::accumulate(weights.begin(), weights.end(), Cost{0});
}

const std::vector<Item> *Instance::scope_gaps(int ranking) const {
    return find_gaps(missing_in_scope, ranking);
}

Penalties integer_penalties(const Scheme &scheme, Unit &unit) {
    std::vector<double> values(scheme.before.begin(), scheme.before.end());
    values.insert(values.end(), scheme.tied.begin(), scheme.tied.end());
    std::optional<Scaled> scaled = scale_exactly(values, largest_scaled_penalty);
    if (!scaled) {
        scaled = scale_rounding_down(values, rounded_digits);
    }
    unit = scaled->unit;
    Penalties penalties;
    std::copy_n(scaled->integers.begin(), stance_count, penalties.before.begin());
    std::copy_n(scaled->integers.begin() + stance_count, stance_count, penalties.tied.begin());
    penalties.strict = scheme.strict;
    return penalties;
}

Instance make_instance(const Profile &profile, const Scheme &scheme) {
    if (profile.item_count() == 0) {
        throw Error(Fault::input, "there is nothing to rank: the profile has no items");
    }
    if (profile.ranking_count() == 0) {
        throw Error(Fault::input, "there is nothing to merge: the profile has no rankings");
    }
    Instance instance;
    instance.item_count = profile.item_count();
    instance.penalties = integer_penalties(scheme, instance.penalty_unit);
    instance.profile_item = profile.labels().sorted();
    const std::vector<Item> new_id = strict_order(instance.profile_item);

    ScopeGaps gaps;
    for (int index = 0; index < profile.ranking_count(); ++index) {
        if (profile.has_scope(index)) {
            std::vector<Item> &missing = gaps[index] = profile.missing_in_scope(index);
            for (Item &item : missing) {
                item = new_id[item];
            }
            std::sort(missing.begin(), missing.end());
        }
    }
    check_domain(profile, scheme, gaps);
    merge_rankings(profile, gaps, new_id, instance);
    scale_weights(profile, instance);
    return instance;
}

Instance with_weights(Instance instance, std::vector<Cost> weights) {
    if (worst_score(instance, weights, {}) > static_cast<double>(max_scaled_score)) {
        refuse_overflow();
    }
    instance.weights = std::move(weights);
    return instance;
}

} // namespace kcf

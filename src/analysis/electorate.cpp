#include "analysis/electorate.hpp"

#include "analysis/binomial.hpp"
#include "model/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <cmath>
#include <tuple>

namespace kcf {
namespace {

void require_whole_voters(const Profile &profile, bool weights_are_counts) {
    double total = 0;
    for (int index = 0; index < profile.ranking_count(); ++index) {
        const double voters = profile.voters(index, weights_are_counts);
        if (voters != std::floor(voters)) {
            throw Error(Fault::input, profile.place(index) + " stands for " +
                                          format_number(voters) +
                                          " voters; weights that count voters must be whole "
                                          "numbers to be resampled");
        }
        total += voters;
    }
    if (total > static_cast<double>(max_scaled_score)) {
        throw Error(Fault::limit, "more than 2^53 voters cannot be resampled");
    }
}

// Appends the items under their new ids, in the order of those.
void append_renumbered(const Item *begin, const Item *end, const std::vector<Item> &new_id,
                       std::vector<Item> &items) {
    std::transform(begin, end, std::back_inserter(items), [&](Item item) { return new_id[item]; });
    std::sort(items.end() - (end - begin), items.end());
}

void append_ranking(const Instance &from, int index, const std::vector<Item> &new_id, Instance &to,
                    std::vector<Item> &items) {
    if (const std::vector<Item> *gaps = from.scope_gaps(index)) {
        append_renumbered(gaps->data(), gaps->data() + gaps->size(), new_id,
                          to.missing_in_scope[to.rankings.size()]);
    }
    const RankingView ranking = from.rankings[index];
    items.clear();
    for (int end = 1; end <= ranking.size(); ++end) {
        if (end == ranking.size() || ranking.buckets[end] != ranking.buckets[end - 1]) {
            append_renumbered(ranking.items.begin() + items.size(), ranking.items.begin() + end,
                              new_id, items);
        }
    }
    for (int at = 0; at < ranking.size(); ++at) {
        to.rankings.push(items[at], ranking.buckets[at]);
    }
    to.rankings.close();
}

} // namespace

Electorate::Electorate(const Profile &profile, const Instance &instance, bool weights_are_counts)
    : instance_(&instance) {
    require_whole_voters(profile, weights_are_counts);
    const auto counts_voters = [&](int index) {
        return weights_are_counts || profile.info(index).counts_voters;
    };

    // One voter can weigh less than the instance's unit, as when all counts are even. In the unit's
    // denominator, every weight is whole.
    bool any_counts = false;
    for (int index = 0; index < profile.ranking_count(); ++index) {
        any_counts = any_counts || (counts_voters(index) && profile.info(index).weight > 0);
    }
    const Cost factor = any_counts ? std::llround(instance.weight_unit.numerator) : 1;
    const Cost one_voter = any_counts ? std::llround(instance.weight_unit.denominator) : 1;

    std::vector<std::tuple<int, Cost, std::int64_t>> lines;
    for (int index = 0; index < profile.ranking_count(); ++index) {
        if (const std::int64_t voters = std::llround(profile.voters(index, weights_are_counts))) {
            const Cost weight =
                counts_voters(index) ? one_voter : factor * instance.input_weights[index];
            lines.emplace_back(instance.merged_into[index], weight, voters);
        }
    }
    std::sort(lines.begin(), lines.end());
    for (const auto &[ranking, weight, voters] : lines) {
        if (strata_.empty() || strata_.back().ranking != ranking ||
            strata_.back().voter_weight != weight) {
            strata_.push_back({ranking, weight});
            everyone_.push_back(0);
        }
        everyone_.back() += voters;
        size_ += voters;
    }
}

Turnout Electorate::bootstrap(Random &random) const {
    Turnout turnout(everyone_.size());
    std::int64_t draws_left = size_;
    std::int64_t voters_left = size_;
    for (int stratum = 0; stratum < count_of(everyone_) && draws_left > 0; ++stratum) {
        const double share =
            static_cast<double>(everyone_[stratum]) / static_cast<double>(voters_left);
        turnout[stratum] = draw_binomial(draws_left, share, random);
        draws_left -= turnout[stratum];
        voters_left -= everyone_[stratum];
    }
    return turnout;
}

Instance Electorate::without_voters() const {
    Instance made;
    made.item_count = instance_->item_count;
    made.penalties = instance_->penalties;
    made.pairwise = instance_->pairwise;
    made.profile_item = all_items(made.item_count);
    return made;
}

Instance Electorate::one_by_one(const Turnout &turnout) const {
    Instance made = without_voters();
    std::vector<Cost> weights;
    std::vector<Item> scratch;
    for (int at = 0; at < count_of(strata_); ++at) {
        for (std::int64_t voter = 0; voter < turnout[at]; ++voter) {
            append_ranking(*instance_, strata_[at].ranking, made.profile_item, made, scratch);
            weights.push_back(strata_[at].voter_weight);
        }
    }
    return with_weights(std::move(made), std::move(weights));
}

Instance Electorate::instance_of(const Turnout &turnout, Random &random) const {
    Instance made = without_voters();
    random.shuffle(made.profile_item);
    const std::vector<Item> new_id = strict_order(made.profile_item);

    made.requirements = instance_->requirements.restricted(made.profile_item);

    made.rankings.reserve(instance_->rankings.size(), instance_->rankings.entry_count());
    std::vector<Cost> weights;
    std::vector<Item> scratch;
    int last_ranking = -1;
    for (int at = 0; at < count_of(strata_); ++at) {
        if (turnout[at] == 0) {
            continue;
        }
        if (strata_[at].ranking != last_ranking) {
            last_ranking = strata_[at].ranking;
            append_ranking(*instance_, last_ranking, new_id, made, scratch);
            weights.push_back(0);
        }
        weights.back() += turnout[at] * strata_[at].voter_weight;
    }
    return with_weights(std::move(made), std::move(weights));
}

} // namespace kcf

#include "model/instance.hpp"

#include "model/limits.hpp"
#include "model/merging.hpp"
#include "model/weighting.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

// Significant digits kept of the greatest penalty when they must be rounded.
constexpr int rounded_penalty_digits = 7;

// Leaves room for weights and pairs within max_scaled_score.
constexpr double largest_scaled_penalty = 1e9;

// With fewer of all cells filled, a matrix is quicker to work on as a list of comparisons.
constexpr double least_dense_share = 1.0 / 16;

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
        const bool complete = missing != nullptr ? missing->empty()
                                                 : profile.info(index).comparison ||
                                                       ranking.size() == profile.item_count();
        if (!scheme.accepts_missing && !complete) {
            throw Error(
                Fault::scheme,
                profile.place(index) + " leaves out " + quoted(a_missing_label(profile, index)) +
                    (scheme.chosen ? ", and the scheme " + scheme.name +
                                         " takes complete rankings only. Instead, set"
                                   : ", and what that means changes the answer. Set") +
                    " `unranked` to last (worse than the ranked items), tied-last (worse, "
                    "and equal to each other), unknown (no information) or anywhere (unknown, but "
                    "silence wins nothing)");
        }
        if (!scheme.accepts_ties && ranking.has_ties()) {
            throw Error(Fault::scheme, profile.place(index) + " has a tie, and the scheme " +
                                           scheme.name +
                                           " takes rankings without ties only; eks takes them");
        }
    }
}

// By the profile's ids. Among rankings, a comparison has its own two items as its scope.
ScopeGaps gaps_of(const Profile &profile, bool pairwise) {
    ScopeGaps gaps;
    for (int index = 0; index < profile.ranking_count() && !pairwise; ++index) {
        if (profile.has_scope(index)) {
            gaps.emplace_hint(gaps.end(), index, profile.missing_in_scope(index));
        } else if (profile.info(index).comparison) {
            gaps.emplace_hint(gaps.end(), index, std::vector<Item>());
        }
    }
    return gaps;
}

bool matrices_are_dense(const Profile &profile) {
    double filled = 0;
    for (const ProfileMatrix &matrix : profile.matrices()) {
        filled += static_cast<double>(matrix.cells->filled_cells());
    }
    const double items = profile.item_count();
    return items <= max_table_items && filled >= least_dense_share * items * items;
}

// The sum of the profile's matrices.
std::shared_ptr<const WinMatrix> win_matrix(const Profile &profile, const Instance &instance) {
    const std::vector<ProfileMatrix> &matrices = profile.matrices();
    const std::vector<Item> new_id = strict_order(instance.profile_item);
    const Unit unit = instance.weight_unit;
    std::vector<std::vector<int>> line_of(matrices.size()); // by instance item, or -1
    Cost largest = 0;
    for (std::size_t at = 0; at < matrices.size(); ++at) {
        line_of[at].assign(instance.item_count, -1);
        for (int line = 0; line < count_of(matrices[at].items); ++line) {
            line_of[at][new_id[matrices[at].items[line]]] = line;
        }
        largest += weight_in(unit, matrices[at].cells->greatest());
    }
    const bool as_given = unit.numerator == unit.denominator && !unit.rounded;
    std::vector<double> weights;
    return std::make_shared<const WinMatrix>(instance.item_count, largest, [&](Item x, Cost *row) {
        for (std::size_t at = 0; at < matrices.size(); ++at) {
            const std::vector<int> &lines = line_of[at];
            if (lines[x] < 0) {
                continue;
            }
            matrices[at].cells->read_row(lines[x], weights);
            const bool whole = as_given && matrices[at].cells->is_whole();
            for (Item y = 0; y < count_of(lines); ++y) {
                const double weight = lines[y] < 0 ? 0 : weights[lines[y]];
                row[y] += whole ? static_cast<Cost>(weight) : weight_in(unit, weight);
            }
        }
    });
}

void set_leans(Instance &instance) {
    instance.leans.clear();
    for (int index = 0; index < instance.rankings.size() && instance.penalties.lean_step > 0;
         ++index) {
        const RankingView ranking = instance.rankings[index];
        const std::vector<Item> *gaps = instance.scope_gaps(index);
        const bool complete =
            gaps != nullptr ? gaps->empty() : ranking.size() == instance.item_count;
        for (int first = 0, end = 0; first < ranking.size(); first = end) {
            while (end < ranking.size() && ranking.buckets[end] == ranking.buckets[first]) {
                ++end;
            }
            instance.leans.insert(instance.leans.end(), end - first,
                                  complete ? Lean{0}
                                           : lean_of(first, end - first - 1, ranking.size()));
        }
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

std::vector<Item> Instance::listed(const BucketOrder &order) const {
    BucketOrder by_place(order.size());
    std::transform(by_label.begin(), by_label.end(), by_place.begin(),
                   [&](Item item) { return order[item]; });
    std::vector<Item> items = items_in_order(by_place);
    for (Item &item : items) {
        item = by_label[item];
    }
    return items;
}

Span<Lean> Instance::leans_of(int ranking) const {
    if (leans.empty()) {
        return {};
    }
    const Span<Item> items = rankings[ranking].items;
    return {leans.data() + (items.begin() - rankings[0].items.begin()), items.size()};
}

Penalties integer_penalties(const Scheme &scheme, Unit &unit) {
    const double lean_step = scheme.unranked_weight / lean_steps;
    const double greatest = std::max(*std::max_element(scheme.before.begin(), scheme.before.end()),
                                     *std::max_element(scheme.tied.begin(), scheme.tied.end()));
    CommonUnit common(greatest, largest_scaled_penalty);
    common.include({scheme.before.data(), stance_count});
    common.include({scheme.tied.data(), stance_count});
    common.include({&lean_step, 1});
    const std::optional<Unit> exact = common.unit();
    unit = exact ? *exact : rounding_unit(greatest, rounded_penalty_digits);

    Penalties penalties;
    for (int stance = 0; stance < stance_count; ++stance) {
        penalties.before[stance] = unit.count(scheme.before[stance]);
        penalties.tied[stance] = unit.count(scheme.tied[stance]);
    }
    penalties.strict = scheme.strict;
    if (lean_step > 0) {
        // In whole steps, so that no cost is rounded up, whatever the lean.
        penalties.lean_step = unit.count(lean_step);
        penalties.before[only_x] = penalties.before[only_y] = lean_steps / 2 * penalties.lean_step;
    }
    return penalties;
}

Instance make_instance(const Profile &profile, const Scheme &scheme,
                       std::optional<std::uint64_t> seed, Digits precision) {
    if (profile.item_count() == 0) {
        throw Error(Fault::input, "there is nothing to rank: the profile has no items");
    }
    if (profile.empty()) {
        throw Error(Fault::input, "there is nothing to merge: the profile has no rankings");
    }
    Instance instance;
    instance.item_count = profile.item_count();
    instance.pairwise = profile.is_pairwise();
    instance.penalties = instance.pairwise
                             ? integer_penalties(ignoring_missing(scheme), instance.penalty_unit)
                             : integer_penalties(scheme, instance.penalty_unit);

    std::optional<Profile> with_cells;
    if (profile.has_matrix() && !matrices_are_dense(profile)) {
        with_cells = profile.with_cells_as_comparisons();
    }
    const Profile &input = with_cells ? *with_cells : profile;
    const ScopeGaps gaps = gaps_of(input, instance.pairwise);
    if (!scheme.accepts_missing || !scheme.accepts_ties) {
        check_domain(input, scheme, gaps);
    }
    scale_weights(input, gaps, precision, instance);
    number_items(input, gaps, seed, instance);
    merge_rankings(input, gaps, instance);
    set_leans(instance);
    if (input.has_matrix()) {
        instance.matrix = win_matrix(input, instance);
    }
    return instance;
}

Instance with_weights(Instance instance, std::vector<Cost> weights) {
    instance.weights = std::move(weights);
    require_scores_fit(instance);
    set_leans(instance);
    return instance;
}

Instance with_matrix_as_rankings(Instance instance) {
    const std::shared_ptr<const WinMatrix> matrix = std::move(instance.matrix);
    instance.matrix = nullptr;
    for (Item x = 0; x < instance.item_count && matrix; ++x) {
        for (Item y = 0; y < instance.item_count; ++y) {
            if (const Cost weight = matrix->weight(x, y); weight > 0) {
                if (!instance.pairwise) {
                    instance.missing_in_scope.try_emplace(instance.rankings.size());
                }
                instance.rankings.push(x, 0);
                instance.rankings.push(y, 1);
                instance.rankings.close();
                instance.weights.push_back(weight);
            }
        }
    }
    set_leans(instance);
    return instance;
}

} // namespace kcf

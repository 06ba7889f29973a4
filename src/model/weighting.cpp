#include "model/weighting.hpp"

#include "model/limits.hpp"
#include "support/error.hpp"

#include <cmath>

namespace kcf {
namespace {

// Significant digits kept of the greatest weight when they must be rounded. More would slow the
// proofs, and tell rankings apart by less than real weights are known to.
constexpr int usual_digits = 7;
constexpr int fewest_digits = 3;

// Weights of very different sizes get a few more, so that the small ones keep some of theirs.
constexpr int digits_of_least = 3;
constexpr int most_digits_for_least = 9;

// So few items are solved over their subsets, where digits cost nothing.
constexpr int few_items = 12;
constexpr int digits_for_few_items = 13;

constexpr int digits_for_pairs = 15;

// The most that one ranking of weight 1 can cost.
class WorstCost {
public:
    WorstCost(const Instance &instance, Digits precision)
        : item_count_(instance.item_count), one_pair_(precision == Digits::for_pairs) {
        const Penalties &penalties = instance.penalties;
        const auto top = [&](Stance stance) {
            return static_cast<double>(
                std::max({penalties.before[stance], penalties.before[mirrored[stance]],
                          penalties.tied[stance]}));
        };
        both_ = std::max(top(x_first), top(both_tied));
        one_ = std::max(top(only_x), static_cast<double>(lean_steps * penalties.lean_step));
        none_ = top(neither);
    }

    double of_pair() const { return std::max({both_, one_, none_}); }
    double of_comparison() const { return std::max(1.0, both_); }

    double of(RankingView ranking, const std::vector<Item> *gaps) const {
        const double held = ranking.size();
        const double missing = gaps != nullptr ? count_of(*gaps) : item_count_ - held;
        const double all_pairs = held * (held - 1) / 2 * both_ + held * missing * one_ +
                                 missing * (missing - 1) / 2 * none_;
        return std::max(1.0, one_pair_ ? std::min(all_pairs, of_pair()) : all_pairs);
    }

private:
    double item_count_;
    bool one_pair_;
    double both_;
    double one_;
    double none_;
};

[[noreturn]] void refuse_overflow() {
    throw Error(Fault::limit, "scores could overflow: in whole units of the weights and penalties "
                              "they may pass 2^53. Use smaller or rounder weights");
}

class Weigher {
public:
    Weigher(const Profile &profile, const ScopeGaps &gaps, Digits precision, Instance &instance)
        : profile_(&profile), gaps_(&gaps), precision_(precision), instance_(&instance),
          worst_(instance, precision) {
        for (int index = 0; index < profile.ranking_count(); ++index) {
            const double weight = profile.info(index).weight;
            note_extremes(weight, weight);
        }
        for (const ProfileMatrix &matrix : profile.matrices()) {
            note_extremes(matrix.cells->least_positive(), matrix.cells->greatest());
        }
    }

    void run() {
        const std::optional<Unit> exact = exact_unit();
        if (!exact || !fits_in(*exact, false)) {
            if (exact && exact->denominator == 1) {
                refuse_overflow();
            }
            for (int digits = wanted_digits();
                 !fits_in(rounding_unit(greatest_, digits), digits > usual_digits);) {
                if (--digits < fewest_digits) {
                    refuse_overflow();
                }
            }
        }
        if (instance_->rounded()) {
            bound_errors();
        }
    }

private:
    void note_extremes(double least, double greatest) {
        greatest_ = std::max(greatest_, greatest);
        least_ = least > 0 ? std::min(least_, least) : least_;
    }

    std::optional<Unit> exact_unit() const {
        CommonUnit common(greatest_, max_weight);
        double last = 0;
        for (int index = 0; index < profile_->ranking_count(); ++index) {
            if (profile_->info(index).weight != last) {
                last = profile_->info(index).weight;
                common.include({&last, 1});
            }
        }
        std::vector<double> row;
        for (const auto &[items, cells] : profile_->matrices()) {
            if (cells->is_whole()) {
                last = static_cast<double>(cells->common_factor());
                common.include({&last, 1});
            }
            for (int at = 0; at < cells->size() && !cells->is_whole() && common.unit(); ++at) {
                cells->read_row(at, row);
                common.include(row);
            }
        }
        return common.unit();
    }

    int wanted_digits() const {
        if (precision_ == Digits::for_pairs) {
            return digits_for_pairs;
        }
        const int spread = decimal_exponent(greatest_) - decimal_exponent(least_);
        return instance_->item_count <= few_items
                   ? digits_for_few_items
                   : std::clamp(spread + digits_of_least, usual_digits, most_digits_for_least);
    }

    double worst_of(int index) const {
        return worst_.of(profile_->ranking(index), find_gaps(*gaps_, index));
    }

    // Gives the instance this unit, and says whether every score is then within the limit. With
    // `room_to_resample`, that must hold for a profile of copies of the heaviest ranking too.
    bool fits_in(const Unit &unit, bool room_to_resample) {
        instance_->weight_unit = unit;
        std::vector<Cost> &weights = instance_->input_weights;
        weights.resize(profile_->ranking_count());
        double worst_score = 0;
        double heaviest = 0;
        for (int index = 0; index < count_of(weights); ++index) {
            const double weight = profile_->info(index).weight;
            const bool as_before = index > 0 && weight == profile_->info(index - 1).weight;
            weights[index] = as_before ? weights[index - 1] : weight_in(unit, weight);
            const double worst = static_cast<double>(weights[index]) * worst_of(index);
            worst_score += worst;
            heaviest = std::max(heaviest, worst);
        }
        worst_score = room_to_resample ? heaviest * count_of(weights) : worst_score;
        for (const auto &[items, cells] : profile_->matrices()) {
            const auto filled = static_cast<double>(cells->filled_cells());
            const double total =
                room_to_resample ? filled * cells->greatest() : cells->total_weight();
            const double raised = unit.rounded ? filled : 0;
            worst_score +=
                (total * unit.denominator / unit.numerator + raised) * worst_.of_comparison();
        }
        return worst_score <= static_cast<double>(max_scaled_score);
    }

    // Each weight is off by less than a unit, and so is each penalty or step of a lean.
    void bound_errors() {
        const Unit &unit = instance_->weight_unit;
        const auto is_raised = [&](double weight) { return weight > 0 && unit.count(weight) == 0; };
        double overcount = 0;
        double voices = 0;
        double weight = 0;
        for (int index = 0; index < profile_->ranking_count(); ++index) {
            overcount += is_raised(profile_->info(index).weight) ? worst_of(index) : 0;
            voices += instance_->input_weights[index] > 0 ? 1 : 0;
            weight += static_cast<double>(instance_->input_weights[index] + 1);
        }
        for (const auto &[items, cells] : profile_->matrices()) {
            if (is_raised(cells->least_positive())) {
                overcount += static_cast<double>(cells->filled_cells()) * worst_.of_comparison();
            }
            voices += 2;
            weight += 2 * static_cast<double>(unit.count(cells->greatest()) + 1);
        }
        const double penalty_error = instance_->penalties.lean_step > 0 ? lean_steps : 1;
        const double error = (unit.rounded ? voices * worst_.of_pair() : 0) +
                             (instance_->penalty_unit.rounded ? weight * penalty_error : 0);
        instance_->overcount = static_cast<Cost>(overcount);
        instance_->pair_error = static_cast<Cost>(error);
    }

    const Profile *profile_;
    const ScopeGaps *gaps_;
    Digits precision_;
    Instance *instance_;
    WorstCost worst_;
    double greatest_ = 0;
    double least_ = max_weight; // above 0
};

} // namespace

void scale_weights(const Profile &profile, const ScopeGaps &gaps, Digits precision,
                   Instance &instance) {
    Weigher(profile, gaps, precision, instance).run();
}

void require_scores_fit(const Instance &instance) {
    const WorstCost worst(instance, Digits::for_scores);
    double total = 0;
    for (int index = 0; index < instance.rankings.size(); ++index) {
        total += static_cast<double>(instance.weights[index]) *
                 worst.of(instance.rankings[index], instance.scope_gaps(index));
    }
    if (total > static_cast<double>(max_scaled_score)) {
        refuse_overflow();
    }
}

} // namespace kcf

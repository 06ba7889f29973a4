#include "exact/proof/vipr/steps.hpp"

#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace kcf::vipr {
namespace {

using kernel::one;

// An inequality that holds on this side of a branch. The file states it with `sign` times its
// numbers, since the two sides must have the same terms.
struct Assumption {
    Inequality row;
    int index;
    int sign;
};

// The objective plus a weighted sum of inequalities, and the constraints that it is made from.
struct Combination {
    std::vector<Wide> costs;
    Wide constant = 0;
    std::vector<std::pair<int, Wide>> uses{};

    void add(const Inequality &row, int index, Wide weight, int sign = 1) {
        for (const Term term : row.terms) {
            costs[term.variable] += weight * term.coefficient;
        }
        constant -= weight * row.limit;
        uses.emplace_back(index, -sign * weight);
    }

    // The least that it can be, when each pair takes at most one of its `step` variables.
    Wide least(int step) const {
        Wide total = constant;
        for (std::size_t first = 0; first < costs.size(); first += step) {
            total += std::min({Wide{0}, costs[first], costs[first + step - 1]});
        }
        return total;
    }
};

// A sum that counts the broken decisions, and no choice twice.
Inequality none_broken(const Model &model, const std::vector<kernel::Decision> &decisions) {
    std::set<std::tuple<Item, Item, bool>> distinct;
    for (const auto [x, y, value] : decisions) {
        const bool turned = model.strict() && !value;
        distinct.emplace(turned ? y : x, turned ? x : y, value || turned);
    }
    std::vector<kernel::Term> terms;
    int limit = 0;
    for (const auto &[x, y, value] : distinct) {
        if (value || distinct.count({y, x, true}) == 0) {
            terms.push_back({x, y, value ? -1 : 1});
            limit -= value ? 1 : 0;
        }
    }
    return model.translate(terms, limit);
}

class Deriver {
public:
    Deriver(const Model &model, Cost bound, Steps &steps)
        : model_(&model), steps_(&steps), step_(model.strict() ? 1 : 2),
          needed_((bound - 1) * one + 1), cut_indices_(model.inequalities.size(), -1),
          weights_(model.inequalities.size()) {
        Text terms;
        int count = 0;
        for (int variable = 0; variable < count_of(model.variables); ++variable) {
            if (const Cost cost = model.variables[variable].cost; cost != 0) {
                terms << ' ' << model.index_of(variable) << ' ' << cost;
                ++count;
            }
        }
        claim_ << " G " << bound - model.constant << ' ' << count << terms.all;
        for (const int row : model.required_rows) {
            assumed_.push_back({model.inequalities[row], index_of(row), 1});
        }
    }

    int derive(const kernel::Reason &reason) {
        if (!steps_->is_complete()) {
            return 0;
        }
        if (!reason.sides[1]) {
            return close(combine(reason));
        }
        if (!reason.sum) {
            const kernel::Decision decision = reason.decisions.front();
            return branch(
                model_->translate({{decision.x, decision.y, 1}}, 0),
                [&] { return derive(*reason.sides[0]); }, [&] { return derive(*reason.sides[1]); });
        }
        if (reason.decisions.empty()) {
            return derive(*reason.sides[1]);
        }
        Combination sum = combine(reason);
        const Wide lack = needed_ - sum.least(step_);
        if (lack <= 0) {
            return close(std::move(sum));
        }
        return branch(
            none_broken(*model_, reason.decisions), [&] { return derive(*reason.sides[1]); },
            [&] {
                sum.add(assumed_.back().row, assumed_.back().index, lack, -1);
                return close(std::move(sum));
            });
    }

private:
    Text &begin_step() { return steps_->text << 's' << steps_->next_index; }
    int end_step() {
        steps_->text << " } -1\n";
        return steps_->next_index++;
    }

    void write(const Inequality &row, int sign) {
        Text &text = begin_step();
        text << (sign > 0 ? " L " : " G ") << sign * row.limit << ' ' << count_of(row.terms);
        for (const Term term : row.terms) {
            text << ' ' << model_->index_of(term.variable) << ' ' << sign * term.coefficient;
        }
    }

    int end_rounding(const std::vector<std::pair<int, Wide>> &uses) {
        steps_->text << " { rnd " << count_of(uses);
        for (const auto &[index, weight] : uses) {
            steps_->text << ' ' << index << ' ' << in_costs(weight);
        }
        return end_step();
    }

    int lower_bound(int variable) const { return 2 * model_->index_of(variable) - 1; }
    int upper_bound(int variable) const { return 2 * model_->index_of(variable); }

    // Derives a cut when it is first used.
    int index_of(int inequality) {
        const Inequality &row = model_->inequalities[inequality];
        if (row.stated >= 0) {
            return steps_->first_row + row.stated;
        }
        if (cut_indices_[inequality] < 0) {
            std::map<int, Wide> uses;
            std::map<int, int> missing; // twice the cut's coefficient, less the parents'
            for (const Term term : row.terms) {
                missing[term.variable] = 2 * term.coefficient;
            }
            for (const int parent : row.parents) {
                uses[index_of(parent)] += one / 2;
                for (const Term term : model_->inequalities[parent].terms) {
                    missing[term.variable] -= term.coefficient;
                }
            }
            for (const auto [variable, amount] : missing) {
                if (amount != 0) {
                    uses[amount > 0 ? upper_bound(variable) : lower_bound(variable)] =
                        amount * one / 2;
                }
            }
            write(row, 1);
            cut_indices_[inequality] = end_rounding({uses.begin(), uses.end()});
        }
        return cut_indices_[inequality];
    }

    Combination combine(const kernel::Reason &reason) {
        Combination sum{{}, model_->constant * one};
        sum.costs.reserve(model_->variables.size());
        for (const Variable &variable : model_->variables) {
            sum.costs.push_back(variable.cost * one);
        }
        // A step may use a constraint only once.
        for (const auto &[row, weight] : model_->rows_of(reason)) {
            weights_[row] += weight;
        }
        for (const auto &[row, weight] : model_->rows_of(reason)) {
            if (weights_[row] != 0) {
                sum.add(model_->inequalities[row], index_of(row), std::exchange(weights_[row], 0));
            }
        }
        const Wide lack = needed_ - sum.least(step_);
        if (lack > 0 && !assumed_.empty()) {
            const auto [low, high] = std::minmax_element(sum.costs.begin(), sum.costs.end());
            const Wide weight = (2 * std::max(*high, -*low) + 2 * lack) / one * one + one;
            for (const Assumption &assumption : assumed_) {
                sum.add(assumption.row, assumption.index, weight, assumption.sign);
            }
        }
        return sum;
    }

    int close(Combination sum) {
        if (sum.least(step_) < needed_) {
            kernel::refuse("a recorded leaf falls short of its bound");
        }
        for (int first = 0; first < count_of(sum.costs); first += step_) {
            const Wide least = std::min({Wide{0}, sum.costs[first], sum.costs[first + step_ - 1]});
            if (least < 0) {
                sum.uses.emplace_back(step_ == 1 ? upper_bound(first)
                                                 : index_of(model_->pair_rows[first / 2]),
                                      least);
            }
            for (int variable = first; variable < first + step_; ++variable) {
                if (sum.costs[variable] > least) {
                    sum.uses.emplace_back(lower_bound(variable), sum.costs[variable] - least);
                }
            }
        }
        begin_step() << claim_.all;
        return end_rounding(sum.uses);
    }

    // One side keeps to `row`, and the other breaks it.
    template <class Within, class Beyond>
    int branch(Inequality row, const Within &within, const Beyond &beyond) {
        const std::pair<int, int> low = assuming(row, 1, within);
        row.limit = -row.limit - 1;
        for (Term &term : row.terms) {
            term.coefficient = -term.coefficient;
        }
        const std::pair<int, int> high = assuming(row, -1, beyond);
        begin_step() << claim_.all << " { uns " << low.first << ' ' << low.second << ' '
                     << high.first << ' ' << high.second;
        return end_step();
    }

    // The indices of the side's conclusion and of its assumption.
    template <class Side>
    std::pair<int, int> assuming(const Inequality &row, int sign, const Side &side) {
        write(row, sign);
        steps_->text << " { asm";
        const int index = end_step();
        assumed_.push_back({row, index, sign});
        const int conclusion = side();
        assumed_.pop_back();
        return {conclusion, index};
    }

    const Model *model_;
    Steps *steps_;
    int step_;    // variables a pair
    Wide needed_; // the least sum that is rounded up to the bound
    Text claim_;
    std::vector<int> cut_indices_;
    std::vector<Wide> weights_; // all 0 between calls
    std::vector<Assumption> assumed_;
};

} // namespace

int derive(const Model &model, Cost bound, Steps &steps) {
    return Deriver(model, bound, steps).derive(model.reason());
}

} // namespace kcf::vipr

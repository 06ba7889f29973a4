#include "exact/tree/branching.hpp"

#include "support/tuning.hpp"

#include <cmath>

namespace kcf {
namespace {

using namespace tuning::branching;

// A gain grows faster than the distance that the variable is moved, and slower than its square.
Branching::Gains move_sizes(double value) {
    const auto size = [](double distance) {
        return (distance + 1e-3) * std::sqrt(distance + 1e-3);
    };
    return {size(value), size(1 - value)};
}

double merit(Branching::Gains gains) {
    constexpr double least = 1e-9;
    return std::max(gains[0], least) * std::max(gains[1], least);
}

} // namespace

int Branching::worth_probing(const Node &node, Cost cutoff) const {
    if (usual_gain_ <= 0) {
        return first_candidates;
    }
    const double levels = (static_cast<double>(cutoff - 1) - node.bound.value) / usual_gain_;
    return static_cast<int>(
        std::max(2.0, std::min<double>(candidates_per_level * levels, most_candidates)));
}

std::vector<Variable> Branching::candidates(const Node &parent, int item_count, int count,
                                            Budget &budget) const {
    if (parent.branch) { // it was interrupted before it started
        return {};
    }
    const RelaxationState &node = *parent.state;
    const auto is_fractional = [&](Variable variable) {
        return std::abs(node.values[variable] - 0.5) < 0.5 - least_branch_fraction;
    };
    std::vector<float> loads(node.variable_count());
    node.for_each_row(budget, [&](int /*index*/, const RowView &row) {
        const auto weight = static_cast<float>(std::sqrt(std::max(0.0, row.multiplier)));
        for (const Term term : row.terms) {
            loads[term.variable] += weight;
        }
    });
    using Ranked = std::vector<std::pair<double, Variable>>;
    Ranked fresh;
    Ranked known;
    for_each_counted(node.variable_count(), 12, budget, [&](Variable variable) {
        if (node.fixed[variable] != Fixed::no) {
            return;
        }
        const double value = node.values[variable];
        const auto [x, y] = node.ends(variable);
        const auto found = is_fractional(variable) ? rates_.find({x, y}) : rates_.end();
        if (found != rates_.end()) {
            const Gains sizes = move_sizes(value);
            known.emplace_back(merit({sizes[0] * found->second[0], sizes[1] * found->second[1]}),
                               variable);
        } else {
            fresh.emplace_back((1e-6 + value * (1 - value)) * loads[variable], variable);
        }
    });

    std::vector<Variable> chosen;
    std::vector<bool> used(item_count);
    const auto take = [&](Ranked &ranked, int until) {
        constexpr int most_tries = 1000;
        const auto end = ranked.begin() + std::min(most_tries, count_of(ranked));
        std::partial_sort(ranked.begin(), end, ranked.end(), std::greater<>());
        for (auto entry = ranked.begin(); entry != end && count_of(chosen) < until; ++entry) {
            const auto [x, y] = node.ends(entry->second);
            if (!used[x] && !used[y] && (chosen.empty() || is_fractional(entry->second))) {
                used[x] = used[y] = true;
                chosen.push_back(entry->second);
            }
        }
    };
    take(known, count / 2);
    take(fresh, count);
    take(known, count);
    return chosen;
}

std::array<Node, 2> Branching::children(const Node &node, Variable variable,
                                        const kernel::Proof &proof) {
    const auto [x, y] = node.state->ends(variable);
    const std::array<kernel::Node, 2> places = proof.branch(node.place, x, y);
    std::array<Node, 2> halves{node, node};
    for (const int side : {0, 1}) {
        halves[side].branch = {variable, side == 1};
        halves[side].place = places[side];
        halves[side].sharp = false;
    }
    return halves;
}

int Branching::choose(const Node &node, const std::vector<Variable> &candidates, const Task *probes,
                      Cost cutoff) {
    // A gain beyond the gap closes the child no better.
    const double gap = std::max(1.0, static_cast<double>(cutoff) - node.bound.value);
    std::vector<double> merits;
    for (const Variable variable : candidates) {
        const Gains gains{probes[0].node.bound.value - node.bound.value,
                          probes[1].node.bound.value - node.bound.value};
        probes += 2;
        observe(*node.state, variable, gains);
        merits.push_back(merit({std::min(gains[0], gap), std::min(gains[1], gap)}));
    }
    const auto chosen = std::max_element(merits.begin(), merits.end()) - merits.begin();
    const Task *halves = probes - 2 * (count_of(merits) - chosen);
    const double gain =
        (halves[0].node.bound.value + halves[1].node.bound.value) / 2 - node.bound.value;
    usual_gain_ += (usual_gain_ <= 0 ? 1 : 0.1) * (std::clamp(gain, 0.0, gap) - usual_gain_);
    return static_cast<int>(chosen);
}

void Branching::observe(const RelaxationState &node, Variable variable, Gains gains) {
    const Gains sizes = move_sizes(node.values[variable]);
    const Gains seen{std::max(0.0, gains[0]) / sizes[0], std::max(0.0, gains[1]) / sizes[1]};
    const auto [x, y] = node.ends(variable);
    Gains &rates = rates_.try_emplace({x, y}, seen).first->second;
    rates = {(rates[0] + seen[0]) / 2, (rates[1] + seen[1]) / 2};
}

} // namespace kcf

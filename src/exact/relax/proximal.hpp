// Improves a relaxation's multipliers and values without the simplex method.
//
// It is the proximal point method: each step minimises the cost plus a squared distance from the
// present values, a problem whose dual is smooth. Hildreth's method climbs that dual one row at a
// time. A small step size moves the values to where they belong; a large one sharpens the bound.
//
// With step size s, a variable's target is its value less s times its reduced cost, and the step
// would move it to the allowed point nearest to that. A row's update adds the row's excess at those
// points, over its squared norm, to s times its multiplier, which stays at least 0.
#pragma once

#include "exact/relax/row_blocks.hpp"

namespace kcf {

// Some steps of one size, on the rows that the relaxation has at the start.
class ProximalRound {
public:
    // `step_size` is how far a unit of reduced cost moves a value in one step. The reduced costs
    // must be up to date, and are not afterwards.
    ProximalRound(RelaxationState &relaxation, double step_size, Random &random, Budget &budget);

    void take_steps(int count, Budget &budget);

    // After the steps so far.
    void write_values(std::vector<float> &values, Budget &budget) const;

    // Hands the values and the multipliers back to the relaxation.
    void finish(Budget &budget);

private:
    Target *centres() const { return cells_.as<Target>(); }
    Target *targets() const { return centres() + relaxation_->variable_count(); }

    RelaxationState *relaxation_;
    RowBlocks rows_;
    Cells cells_; // each variable's value, and then its target
    int steps_ = 0;
};

} // namespace kcf

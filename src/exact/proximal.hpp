// Improves a relaxation's multipliers and values without the simplex method.
//
// It is the proximal point method: each step minimises the cost plus a squared distance from the
// present values, whose dual is smooth. Hildreth's method climbs that dual one row at a time.
#pragma once

#include "exact/relaxation.hpp"
#include "support/random.hpp"

namespace kcf {

class Proximal {
public:
    Proximal(Relaxation &relaxation, Random &random);

    // Takes `steps` steps on the present rows, and returns an estimate of the bound.
    double run(int steps, Budget &budget);

    // How far a unit of reduced cost moves a value in one step.
    double step_size() const { return step_size_; }
    void scale_step_size(double factor) { step_size_ *= factor; }

    double primal_move = 0, dual_move = 0, primal_value = 0;

private:
    template <bool strict>
    double run_steps(int steps, Budget &budget);

    template <bool strict>
    void sweep_triangles(bool all);

    template <bool strict>
    void sweep_long_rows();

    Relaxation *relaxation_;
    Random *random_;
    double step_size_;

    // By variable: the value less the step size times the reduced cost, before projection.
    std::vector<double> targets_;
    std::vector<int> hot_;
    double mean_change_ = 0;
    std::vector<double> norms_; // by long row
};

} // namespace kcf

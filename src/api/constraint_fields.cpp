#include "api/constraint_fields.hpp"

namespace kcf {

void add_constraint_fields(Computation &call, const Instance & /*instance*/,
                           const Solution &solution) {
    call.fields.add_number("fallback", solution.fallback);
    if (call.solve_options.tiers > 0) {
        call.fields.add_number("tiers", call.solve_options.tiers);
    }
    if (call.solve_options.proof) {
        call.fields.add_text("proof", solution.proof);
    }
}

} // namespace kcf

// A line of the trace for one step of a method: what it did, and the work that it cost.
#pragma once

#include "support/budget.hpp"

#include <string>

namespace kcf {

// `before` is what the budget had spent when the step began. describe() runs only when tracing.
template <class Describer>
void trace_step(const Budget &budget, Work before, const char *step, const Describer &describe) {
    if (budget.control().tracing()) {
        constexpr Work per_microsecond = work_per_second / 1'000'000;
        budget.control().trace(std::string(step) + ": " + describe() + " [work " +
                               std::to_string((budget.spent() - before) / per_microsecond) +
                               " us]");
    }
}

} // namespace kcf

// Which input options go with which format. An option that would be ignored is refused.
#pragma once

#include "formats/intake.hpp"

namespace kcf {

inline bool is_table(Format format) {
    return format >= Format::scores;
}

void check_option_use(Format format, const InputOptions &options);

// Where a table has its rankings, by `items_in`, `rankings_in` or the format's default.
Axis ranking_axis(const InputOptions &options);

// The error for a table given without `input`, which shows the layouts.
Error layout_needed(const Intake &intake);

} // namespace kcf

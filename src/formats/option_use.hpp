// Which input options go with which format. An option that would be ignored is refused.
#pragma once

#include "formats/intake.hpp"
#include "formats/words.hpp"

namespace kcf {

inline bool is_table(Format format) {
    return format >= Format::scores;
}

void check_option_use(Format format, const InputOptions &options);

// Where a table has its rankings, by `items_in`, `rankings_in` or the format's default.
Axis ranking_axis(const InputOptions &options);

// Calls take() with each label of a text in which `tie_mark` may join several.
template <class Take>
void for_each_tied(std::string_view text, const InputOptions &options, const Take &take) {
    if (options.tie_mark.empty() || options.tie_mark == "none") {
        return take(text);
    }
    while (!text.empty()) {
        const auto [label, rest] = split_at(text, options.tie_mark);
        if (!label.empty()) {
            take(label);
        }
        text = rest;
    }
}

// The error for a table given without `input`, which shows the layouts.
Error layout_needed(const Intake &intake);

} // namespace kcf

// The stated limits on input; docs/limits.md explains them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace kcf {

constexpr int max_items = 10'000'000;
constexpr int max_rankings = 100'000'000;
constexpr std::size_t max_entries = 1'000'000'000; // items summed over all rankings
constexpr std::size_t max_label_bytes = 4096;
constexpr double max_weight = 1e15;
constexpr double max_penalty = 1e9;

// Scaled scores stay where a double holds every integer.
constexpr std::int64_t max_scaled_score = std::int64_t{1} << 53U;

// The cost table compares ranks as 16-bit numbers.
constexpr int max_table_items = 65'000;

} // namespace kcf

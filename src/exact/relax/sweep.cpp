// The inner loop of the proximal method. It is bound by scattered loads and stores, which stay
// scalar; the arithmetic between them runs on all of a block's rows at once.
#include "exact/relax/row_blocks.hpp"

#include "support/tuning.hpp"

#include <cstring>

namespace kcf {
namespace {

using namespace tuning::sweep;

constexpr int lanes = RowBlocks::lanes;

// The compilers' own vector types: written as loops over lanes, the loads below are not vectorised.
// Vectors are passed by reference, since passing them by value depends on the instruction set.
using Ints = std::int32_t __attribute__((vector_size(4 * lanes)));
using Wrapping = std::uint32_t __attribute__((vector_size(4 * lanes)));
using Floats = float __attribute__((vector_size(4 * lanes)));
using Halves = std::uint64_t __attribute__((vector_size(4 * lanes)));
using Indices = std::array<std::uint32_t, lanes>;

template <class Vector, class Array>
KCF_KERNEL inline void load(Vector &to, const Array &from) {
    std::memcpy(&to, from.data(), sizeof to);
}

KCF_KERNEL inline void gather(Ints &to, const Target *from, const Indices &at, unsigned flip) {
    to = Ints{from[at[0] ^ flip], from[at[1] ^ flip], from[at[2] ^ flip], from[at[3] ^ flip],
              from[at[4] ^ flip], from[at[5] ^ flip], from[at[6] ^ flip], from[at[7] ^ flip]};
}

template <bool strict>
KCF_KERNEL inline void gather_projected(Wrapping &to, const Target *targets, const Indices &at) {
    Ints own;
    Ints reverse{};
    gather(own, targets, at, 0);
    if constexpr (!strict) {
        gather(reverse, targets, at, 1);
    }
    project<strict>(own, reverse);
    to = __builtin_convertvector(own, Wrapping);
}

// Sums wrap around. That takes rows that diverge, and then costs a round and nothing else.
KCF_KERNEL inline void lower(Target &target, std::uint32_t amount) {
    target = static_cast<Target>(static_cast<std::uint32_t>(target) - amount);
}

// Turns the rows' excesses into the changes of their multipliers, and says whether any is large.
template <class Head>
KCF_KERNEL inline bool raise_multipliers(Head &head, Wrapping &excess) {
    Wrapping multipliers;
    Floats gains;
    load(multipliers, head.multipliers);
    load(gains, head.gains);
    const Floats wanted =
        gains * __builtin_convertvector(__builtin_convertvector(excess, Ints), Floats);
    Ints raised = __builtin_convertvector(
        multipliers + __builtin_convertvector(__builtin_convertvector(wanted, Ints), Wrapping),
        Ints);
    raised = raised > Ints{} ? raised : Ints{};
    std::memcpy(head.multipliers.data(), &raised, sizeof raised);
    excess = __builtin_convertvector(raised, Wrapping) - multipliers;

    const auto least = static_cast<std::uint32_t>(negligible_change);
    const Ints large = excess + least > Wrapping{} + 2 * least;
    Halves any;
    std::memcpy(&any, &large, sizeof any);
    return (any[0] | any[1] | any[2] | any[3]) != 0;
}

} // namespace

template <bool strict>
inline bool RowBlocks::update(TriangleBlock &block, Target *targets) {
    const auto &[first, second, third] = block.variables;
    std::array<Wrapping, 3> values;
    gather_projected<strict>(values[0], targets, first);
    gather_projected<strict>(values[1], targets, second);
    gather_projected<strict>(values[2], targets, third);
    Wrapping signs;
    load(signs, block.signs);
    constexpr std::uint32_t half = target_unit / 2;
    Wrapping change = signs * (values[0] + values[1] - values[2] - half) - half;
    const bool moved = raise_multipliers(block.head, change);
    change *= signs;
    for (int lane = 0; lane < lanes; ++lane) {
        lower(targets[first[lane]], change[lane]);
        lower(targets[second[lane]], change[lane]);
        lower(targets[third[lane]], -change[lane]);
    }
    return moved;
}

template <bool strict>
inline bool RowBlocks::update(LongBlock &block, const Column *columns, Target *targets) {
    const Span<Column> own(columns + block.first_column, block.width);
    Wrapping change;
    Wrapping coefficients;
    load(change, block.limits);
    change = -change;
    for (const Column &column : own) {
        Wrapping values;
        gather_projected<strict>(values, targets, column.variables);
        load(coefficients, column.coefficients);
        change += coefficients * values;
    }
    const bool moved = raise_multipliers(block.head, change);
    for (const Column &column : own) {
        load(coefficients, column.coefficients);
        coefficients *= change;
        for (int lane = 0; lane < lanes; ++lane) {
            lower(targets[column.variables[lane]], coefficients[lane]);
        }
    }
    return moved;
}

void RowBlocks::sweep_all(Target *targets, Budget &budget) {
    moving_.resize(triangle_blocks_ + long_blocks_.size());
    std::iota(moving_.begin(), moving_.end(), 0);
    sweep(targets, true, budget);
}

void RowBlocks::sweep_moving(Target *targets, Budget &budget) {
    sweep(targets, false, budget);
}

void RowBlocks::sweep(Target *targets, bool all, Budget &budget) {
    constexpr std::ptrdiff_t batch = 4096;
    int *kept = moving_.data();
    const int *end = kept + moving_.size();
    for (const int *next = kept; next != end && !budget.control().interrupted();) {
        const Span<int> blocks(next, std::min(batch, end - next));
        const auto run = [&](auto strict) {
            return vectorised(
                budget.vector_path(),
                [=, &kept, triangles = triangles_.as<TriangleBlock>(), count = triangle_blocks_,
                 others = long_blocks_.data(), columns = columns_.data()]() KCF_KERNEL {
                    int *out = kept;
                    Work width = 0;
                    for (const int index : blocks) {
                        const bool moved =
                            index < count
                                ? update<strict.value>(triangles[index], targets)
                                : update<strict.value>(others[index - count], columns, targets);
                        width += index < count ? 3 : others[index - count].width + 1;
                        *out = index;
                        out += moved || !all ? 1 : 0;
                    }
                    kept = out;
                    return width;
                });
        };
        const Work width = strict_ ? run(std::true_type()) : run(std::false_type());
        budget.spend(width * (strict_ ? 6 : 8) * (1 + slowdown_) / 2);
        next = blocks.end();
    }
    moving_.resize(kept - moving_.data());
}

} // namespace kcf

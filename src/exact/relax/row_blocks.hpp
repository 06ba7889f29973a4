// A relaxation's rows in the form that the sweeps run on: blocks of eight rows, one a vector lane,
// in 32-bit fixed point. Only the changes of one round pass through these narrow numbers; the
// multipliers themselves stay doubles.
#pragma once

#include "exact/relax/relaxation.hpp"
#include "support/random.hpp"

namespace kcf {

// A value or a target, of which `target_unit` stands for 1.
using Target = std::int32_t;
constexpr Target target_unit = 1 << 20;

// No round moves a target or a scaled multiplier this far, so larger ones are cut off here.
constexpr double farthest_target = 750.0 * target_unit;

// Where a variable's target puts it: the nearest point of its pair's segment or triangle. For
// numbers and vectors alike; the result replaces `target`.
template <bool strict, class Number>
KCF_KERNEL inline void project(Number &target, const Number &reverse_target) {
    const Number zero{};
    if constexpr (!strict) {
        const Number shared = (target >> 1) - (reverse_target >> 1) + target_unit / 2;
        target = target < shared ? target : shared;
    }
    target = target > zero ? target : zero;
    target = target < zero + target_unit ? target : zero + target_unit;
}

class RowBlocks {
public:
    static constexpr int lanes = 8;

    // A multiplier of 1 becomes `scale`. Unusable if the call is interrupted.
    RowBlocks(const RelaxationState &relaxation, double scale, Random &random, Budget &budget);

    // Both update the rows in turn. The first visits all blocks and notes which of them moved; the
    // second visits only those. `targets` has room for two variables more, which fill unused lanes.
    void sweep_all(Target *targets, Budget &budget);
    void sweep_moving(Target *targets, Budget &budget);

    // The share of the blocks that moved in the last sweep_all().
    double moving_share() const;

    // Adds the changes to the relaxation's multipliers.
    void store(RelaxationState &relaxation, Budget &budget) const;

private:
    template <class Number>
    using Lanes = std::array<Number, lanes>;

    struct Head {
        Lanes<Target> multipliers;
        Lanes<float> gains;
    };
    struct TriangleBlock {
        Head head;
        std::array<Lanes<std::uint32_t>, 3> variables;
        Lanes<std::int32_t> signs;
    };
    // One term of each of a block's rows.
    struct Column {
        Lanes<std::uint32_t> variables;
        Lanes<std::int32_t> coefficients;
    };
    struct LongBlock {
        Head head;
        Lanes<Target> limits;
        int first_column;
        int width;
    };

    Target scaled(double multiplier) const;
    void pack_triangles(const RelaxationState &relaxation, Budget &budget);
    void pack_long_rows(const RelaxationState &relaxation, Budget &budget);
    void sweep(Target *targets, bool all, Budget &budget);

    template <bool strict>
    static KCF_KERNEL inline bool update(TriangleBlock &block, Target *targets);
    template <bool strict>
    static KCF_KERNEL inline bool update(LongBlock &block, const Column *columns, Target *targets);

    bool strict_;
    Work slowdown_;
    double scale_;
    std::vector<int> triangle_order_; // the row in each lane
    std::vector<int> long_order_;
    Cells triangles_;
    int triangle_blocks_ = 0;
    std::vector<LongBlock> long_blocks_;
    std::vector<Column> columns_;
    std::vector<int> moving_; // triangles' blocks first, then the others, numbered on from them
};

} // namespace kcf

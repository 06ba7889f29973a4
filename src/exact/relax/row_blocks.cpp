// Packing rows into blocks, and reading their multipliers back.
#include "exact/relax/row_blocks.hpp"

#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::row_blocks;

constexpr int lanes = RowBlocks::lanes;

// The moving rows in random order, then those at rest, so that whole blocks can be skipped.
template <class Row>
std::vector<int> visiting_order(const std::vector<Row> &rows, Random &random, Budget &budget) {
    std::vector<int> order(rows.size());
    int moving = 0;
    int resting = count_of(rows);
    for_each_counted(count_of(rows), 2, budget, [&](int index) {
        order[moving] = order[resting - 1] = index;
        moving += rows[index].activity.moving ? 1 : 0;
        resting -= rows[index].activity.moving ? 0 : 1;
    });
    const int reach = moving > 4 * local_shuffle ? local_shuffle : moving;
    for_each_counted(moving, 3, budget, [&](int at) {
        std::swap(order[at], order[at - random.below(std::min(at + 1, reach))]);
    });
    return order;
}

// A block is as wide as its longest row, so rows of one length go together.
void group_by_length(std::vector<int> &order, const std::vector<LongRow> &rows) {
    constexpr int classes = 48;
    const auto class_of = [&](int index) {
        const int length = rows[index].term_count;
        const int coarse = std::min(classes - 1, length < 16 ? length : 14 + length / 8);
        return coarse + (rows[index].activity.moving ? 0 : classes);
    };
    std::array<int, 2 * classes + 1> starts{};
    for (const int index : order) {
        ++starts[class_of(index) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const int index : std::vector<int>(order)) {
        order[starts[class_of(index)]++] = index;
    }
}

// The rows of a block are updated at once, so k of them that share a variable would move it k times
// too far. Counting its squared coefficient k times in each one's norm prevents that.
class Crowding {
public:
    explicit Crowding(int variable_count) : uses_(variable_count + 1) {}

    // Calls for_each_term(visit), which calls visit(lane, variable, coefficient) for a whole block.
    template <class Terms>
    std::array<float, lanes> gains(const Terms &for_each_term) {
        std::array<int, lanes> norms{};
        for_each_term([&](int /*lane*/, std::uint32_t variable, int) { ++uses_[variable]; });
        for_each_term([&](int lane, std::uint32_t variable, int coefficient) {
            norms[lane] += coefficient * coefficient * uses_[variable];
        });
        for_each_term([&](int /*lane*/, std::uint32_t variable, int) { uses_[variable] = 0; });
        std::array<float, lanes> gains{};
        for (int lane = 0; lane < lanes; ++lane) {
            gains[lane] =
                static_cast<float>(over_relaxation) / static_cast<float>(std::max(1, norms[lane]));
        }
        return gains;
    }

private:
    std::vector<std::uint8_t> uses_;
};

} // namespace

RowBlocks::RowBlocks(const RelaxationState &relaxation, double scale, Random &random,
                     Budget &budget)
    : strict_(relaxation.strict), slowdown_(relaxation.slowdown()), scale_(scale),
      triangle_order_(visiting_order(relaxation.triangles, random, budget)),
      long_order_(visiting_order(relaxation.long_rows, random, budget)) {
    if (!budget.control().interrupted()) {
        group_by_length(long_order_, relaxation.long_rows);
        pack_triangles(relaxation, budget);
        pack_long_rows(relaxation, budget);
    }
}

Target RowBlocks::scaled(double multiplier) const {
    return static_cast<Target>(std::min(farthest_target, multiplier * scale_));
}

void RowBlocks::pack_triangles(const RelaxationState &relaxation, Budget &budget) {
    const int count = count_of(triangle_order_);
    triangle_blocks_ = (count + lanes - 1) / lanes;
    triangles_ = Cells(sizeof(TriangleBlock) * triangle_blocks_);
    const Variable spare = relaxation.variable_count();
    const Triangle filler{{spare, spare, spare}, 0};
    const bool crowded =
        count < least_unrelated_rows ||
        !relaxation.triangles[triangle_order_[least_unrelated_rows - 1]].activity.moving;
    const auto pack = [&](int index, Crowding &crowding) {
        TriangleBlock &block = triangles_.as<TriangleBlock>()[index];
        for (int lane = 0, at = index * lanes; lane < lanes; ++lane, ++at) {
            const Triangle &row = at < count ? relaxation.triangles[triangle_order_[at]] : filler;
            for (int term = 0; term < 3; ++term) {
                block.variables[term][lane] = row.variables[term];
            }
            block.signs[lane] = int{row.sign};
            block.head.multipliers[lane] = scaled(row.multiplier);
        }
        const bool resting = !relaxation.triangles[triangle_order_[index * lanes]].activity.moving;
        // Rows at rest keep the order in which they were found, so neighbours are related.
        block.head.gains.fill(static_cast<float>((resting ? 1 : over_relaxation) / 3));
        if (crowded && !resting) {
            block.head.gains = crowding.gains([&](const auto &visit) {
                for (const Lanes<std::uint32_t> &column : block.variables) {
                    for (int lane = 0; lane < lanes; ++lane) {
                        visit(lane, column[lane], 1);
                    }
                }
            });
        }
    };
    for_stretches(triangle_blocks_, 4.0 * lanes * slowdown_, budget, [&](int first, int end) {
        const bool moving =
            first < end && relaxation.triangles[triangle_order_[first * lanes]].activity.moving;
        Crowding crowding(crowded && moving ? spare : 0);
        for (int index = first; index < end; ++index) {
            pack(index, crowding);
        }
    });
}

void RowBlocks::pack_long_rows(const RelaxationState &relaxation, Budget &budget) {
    const int count = count_of(long_order_);
    long_blocks_.resize((count + lanes - 1) / lanes);
    columns_.reserve(relaxation.terms.size() / 6 + 64);
    Column filler{};
    filler.variables.fill(relaxation.variable_count());
    Crowding crowding(count > 0 ? relaxation.variable_count() : 0);
    for_each_counted(count_of(long_blocks_), 10 * lanes, budget, [&](int index) {
        LongBlock &block = long_blocks_[index];
        block.first_column = count_of(columns_);
        for (int lane = 0; lane < std::min(lanes, count - index * lanes); ++lane) {
            const LongRow &row = relaxation.long_rows[long_order_[index * lanes + lane]];
            block.width = std::max(block.width, row.term_count);
            columns_.resize(block.first_column + block.width, filler);
            for (int at = 0; at < row.term_count; ++at) {
                const Term term = relaxation.terms[row.first_term + at];
                columns_[block.first_column + at].variables[lane] = term.variable;
                columns_[block.first_column + at].coefficients[lane] = term.coefficient;
            }
            block.limits[lane] = static_cast<Target>(Cost{row.limit} * target_unit);
            block.head.multipliers[lane] = scaled(row.multiplier);
        }
        block.head.gains = crowding.gains([&](const auto &visit) {
            for (const Column &column : Span<Column>(&columns_[block.first_column], block.width)) {
                for (int lane = 0; lane < lanes; ++lane) {
                    visit(lane, column.variables[lane], column.coefficients[lane]);
                }
            }
        });
    });
    budget.spend(4 * lanes * static_cast<Work>(columns_.size()));
}

double RowBlocks::moving_share() const {
    return count_of(moving_) / (1.0 + triangle_blocks_ + count_of(long_blocks_));
}

void RowBlocks::store(RelaxationState &relaxation, Budget &budget) const {
    const double inverse = 1 / scale_;
    const auto store_row = [&](auto &row, Target now) {
        const double change = static_cast<double>(now) - scaled(row.multiplier);
        row.multiplier = (now > 0 ? 1 : 0) * (row.multiplier + change * inverse);
        row.activity.moving = std::abs(change) > least_movement * target_unit;
    };
    const TriangleBlock *blocks = triangles_.as<TriangleBlock>();
    for_stretches(count_of(triangle_order_), 3.0 * slowdown_, budget,
                  [&](unsigned first, unsigned end) {
                      for (unsigned at = first; at < end; ++at) {
                          store_row(relaxation.triangles[triangle_order_[at]],
                                    blocks[at / lanes].head.multipliers[at % lanes]);
                      }
                  });
    for_each_counted(count_of(long_order_), 4, budget, [&](unsigned at) {
        store_row(relaxation.long_rows[long_order_[at]],
                  long_blocks_[at / lanes].head.multipliers[at % lanes]);
    });
}

} // namespace kcf

// Each separator finds the row that a textbook point violates, and none at a ranking.
#include "exact/cuts/cycles.hpp"
#include "exact/cuts/stars.hpp"
#include "exact/cuts/triangles.hpp"
#include "solver_cases.hpp"

using namespace kcf;
using solver_cases::unlimited;

namespace {

struct Value {
    Item x;
    Item y;
    float before; // b(x, y)
};

// The greatest violation among the rows found. Pairs not named are tied, or free if `strict`.
template <class Found>
double violation(bool strict, const std::vector<Value> &point) {
    constexpr int size = 4;
    CostTable table = CostTable::zeros(size, 1, strict);
    for (const Value value : point) {
        table.set(value.x, value.y, 1, 1);
    }
    kernel::Proof proof(table);
    const BucketOrder reference = strict ? all_items(size) : BucketOrder(size);
    Relaxation lp(proof, reference, PairIndex());
    for (const auto [x, y, before] : point) {
        const Literal literal = lp.literal(x, y);
        lp.values[literal.variable] = literal.negated ? 1 - before : before;
    }
    ValueMatrix matrix(table, reference, unlimited());
    matrix.update(lp, lp.values, unlimited());
    Random random(1);
    lp.add(Found(matrix).find(lp, Precision::fine, random, unlimited()), unlimited());
    double greatest = 0;
    lp.for_each_row(unlimited(), [&](int /*index*/, const RowView &row) {
        double excess = -row.limit;
        for (const Term term : row.terms) {
            excess += term.coefficient * double{lp.values[term.variable]};
        }
        EXPECT_GT(excess, 0);
        greatest = std::max(greatest, excess);
    });
    return greatest;
}

} // namespace

TEST(Separators, Triangles) {
    EXPECT_EQ(violation<TriangleSeparator>(false, {{0, 2, 0.75}}), 0.75);
    EXPECT_EQ(violation<TriangleSeparator>(false, {{0, 1, 1}, {0, 2, 1}, {0, 3, 1}}), 0);
}

TEST(Separators, Cycles) {
    EXPECT_EQ(violation<CycleSeparator>(true, {{0, 1, 1}, {1, 2, 0.75}, {2, 3, 1}, {3, 0, 0.5}}),
              0.25);
    EXPECT_EQ(violation<CycleSeparator>(true, {{0, 1, 1}, {1, 2, 0.5}, {2, 3, 1}, {3, 0, 0.5}}), 0);
}

// 2 and 3 are apart, and each is half tied to 0 and to 1; all triangles hold.
TEST(Separators, FourItems) {
    const std::vector<Value> point{{2, 3, 1},   {0, 1, 0.5}, {2, 1, 0.5},
                                   {0, 3, 0.5}, {2, 0, 0.5}, {1, 3, 0.5}};
    EXPECT_EQ(violation<TriangleSeparator>(false, point), 0);
    EXPECT_EQ(violation<StarSeparator>(false, point), 0.5);
    EXPECT_EQ(violation<StarSeparator>(false, {{0, 1, 1}, {0, 2, 1}, {0, 3, 1}}), 0);
}

TEST(Separators, Stars) {
    EXPECT_EQ(violation<StarSeparator>(
                  false, {{1, 2, 1}, {1, 3, 1}, {2, 3, 1}, {1, 0, 0.5}, {2, 0, 0.5}, {0, 3, 0.5}}),
              0.5);
    EXPECT_EQ(violation<StarSeparator>(false, {{0, 1, 1}, {0, 2, 1}, {0, 3, 1}}), 0);
}

// A tie below 0 would let a star take one item twice.
TEST(ValueMatrix, LeavesNoTieBelowZeroWhenBothValuesRoundUp) {
    const CostTable table = CostTable::zeros(2, 1, false);
    kernel::Proof proof(table);
    const BucketOrder reference(2);
    Relaxation lp(proof, reference, PairIndex());
    const Variable forward = lp.literal(0, 1).variable;
    lp.values[forward] = 0.25F + 0.5F / full_level;
    lp.values[forward + 1] = 1 - lp.values[forward];
    ValueMatrix matrix(table, reference, unlimited());
    matrix.update(lp, lp.values, unlimited());
    EXPECT_EQ(matrix.before(0)[1], full_level / 4 + 1);
    EXPECT_EQ(matrix.not_after(0)[1], matrix.before(0)[1]);
}

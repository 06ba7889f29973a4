#include "exact/cuts/stars.hpp"

#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::stars;

constexpr int least_leaves = 3;
constexpr int most_leaves = 5;

// The centre is item 0.
kernel::Family star_family(int leaves) {
    std::vector<kernel::Term> terms;
    for (Item x = 0; x <= leaves; ++x) {
        for (Item y = 0; y <= leaves; ++y) {
            if (x != y) {
                terms.push_back({x, y, x == 0 || y == 0 ? -1 : 1});
            }
        }
    }
    return {leaves + 1, std::move(terms), 1 - leaves + leaves * (leaves - 1) / 2};
}

kernel::Row star_row(std::vector<Item> items) {
    static const std::array families{star_family(3), star_family(4), star_family(5)};
    const kernel::Family &family = families[items.size() - 1 - least_leaves];
    return kernel::Row::of(family, std::move(items));
}

int tie(const ValueMatrix &matrix, Item x, Item y) {
    return matrix.not_after(x)[y] - matrix.before(x)[y];
}

// The centre and its leaves, or nothing if their row is not violated enough.
std::vector<Item> grow_star(const ValueMatrix &matrix, Item centre, const std::vector<Item> &near,
                            Random &random) {
    std::vector<int> gains(near.size());
    std::transform(near.begin(), near.end(), gains.begin(),
                   [&](Item x) { return tie(matrix, centre, x) - random.below(full_level / 64); });
    std::vector<Item> items{centre};
    int violation = -full_level;
    for (int at = random.below(count_of(near)); gains[at] > 0 && count_of(items) <= most_leaves;) {
        violation += gains[at];
        items.push_back(near[at]);
        for (int other = 0; other < count_of(near); ++other) {
            gains[other] -= tie(matrix, items.back(), near[other]);
            at = other == 0 || gains[other] > gains[at] ? other : at;
        }
    }
    const bool pays =
        count_of(items) > least_leaves && violation > least_star_violation * full_level;
    return pays ? items : std::vector<Item>();
}

} // namespace

int StarSeparator::separate(Relaxation &relaxation, Precision /*precision*/, Random &random,
                            Budget &budget) {
    constexpr int margin = full_level / 8;
    const ValueMatrix &matrix = *matrix_;
    std::vector<Item> near;
    for (Item centre = 0; centre < matrix.size() && !budget.control().interrupted(); ++centre) {
        near.clear();
        for (Item x = matrix.lowest(centre); x <= matrix.highest(centre); ++x) {
            if (std::abs(tie(matrix, centre, x) - full_level / 2) < full_level / 2 - margin) {
                near.push_back(x);
            }
        }
        budget.spend(matrix.highest(centre) - matrix.lowest(centre));
        // A centre is left at its first failure.
        for (int tries = 0; tries < star_tries && count_of(near) >= least_leaves; ++tries) {
            std::vector<Item> items = grow_star(matrix, centre, near, random);
            budget.spend(100 + 12 * static_cast<Work>(near.size()) +
                         150 * static_cast<Work>(items.size()));
            if (items.empty()) {
                break;
            }
            relaxation.propose_row(star_row(std::move(items)));
        }
    }
    return relaxation.add_proposed_rows(budget);
}

} // namespace kcf

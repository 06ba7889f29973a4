// Finds the transitivity rows that a relaxation's values violate.
//
// The reference ranking satisfies every row, so a violated row has a variable that has left its
// reference value. Only those variables are tried, each against all third items at once, on dense
// 16-bit copies of the values.
//
// Where many pairs cost nothing either way, as when unranked means unknown, a strict problem is a
// feedback arc set problem on the other pairs. Free pairs then get no variables, and the rows are
// cycles of any length (Groetschel, Juenger and Reinelt, 1985), found as shortest paths.
#pragma once

#include "exact/relaxation.hpp"
#include "support/random.hpp"

namespace kcf {

class Separation {
public:
    Separation(Relaxation &relaxation, Random &random, Budget &budget);

    static double bytes_needed(int item_count);

    void copy_values(Budget &budget);

    // Adds violated rows, and returns how many.
    int add_violated_rows(double tolerance, Budget &budget);

    // The items in the order that the values suggest, as of the last search for rows.
    std::vector<Item> rounded_order(Budget &budget);

private:
    using Level = std::int16_t;

    Level *before(Item x) const {
        return before_.as<Level>() + static_cast<std::size_t>(x) * stride_;
    }
    Level *not_after(Item x) const {
        return (not_after_.empty() ? before_ : not_after_).as<Level>() +
               static_cast<std::size_t>(x) * stride_;
    }

    int add_triangles(int tolerance, std::vector<Pair> &unblocked, Budget &budget);
    int add_cycles(int tolerance, std::vector<Pair> &arcs, Budget &budget);

    Relaxation *relaxation_;
    Random *random_;
    int size_;
    int stride_;
    bool sparse_ = false;
    Cells before_;    // b(x, y)
    Cells not_after_; // 1 - b(y, x); the same cells where that is b(x, y)
    Cells noise_;

    // Outside lowest_[x] .. highest_[x], item x stands to the others as their numbers say.
    std::vector<Item> lowest_;
    std::vector<Item> highest_;
    std::vector<Item> reference_lowest_;
    std::vector<Item> reference_highest_;
    std::vector<Pair> moved_; // each b(x, y) that has left its reference value
    std::vector<int> idle_, wake_;
    int round_ = 0;
};

} // namespace kcf

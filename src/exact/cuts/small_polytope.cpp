#include "exact/cuts/small_polytope.hpp"

#include "support/tuning.hpp"

#include <cmath>
#include <numeric>

namespace kcf {
namespace {

using namespace tuning::small_polytope;

constexpr int places = most_local_items * most_local_items;

// A ranking, as the bits pair_place(x, y) of its b(x, y).
using Corner = std::uint64_t;
using Set = unsigned;
using ByItem = std::array<float, most_local_items>;

// The order of the sums is fixed, so that every vector path rounds alike.
KCF_KERNEL inline float dot(const ByPair &one, const ByPair &other) {
    ByItem sums{};
    for (int x = 0; x < most_local_items; ++x) {
        for (int y = 0; y < most_local_items; ++y) {
            sums[y] += one[pair_place(x, y)] * other[pair_place(x, y)];
        }
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

KCF_KERNEL inline ByPair point_of(Corner corner) {
    ByPair point{};
    for (; corner != 0; corner &= corner - 1) {
        point[__builtin_ctzll(corner)] = 1;
    }
    return point;
}

// Finds the ranking with the greatest sum of gains over its b(x, y).
class Rankings {
public:
    Rankings(int size, bool strict)
        : all_((1U << size) - 1), strict_(strict),
          steps_(strict ? size << size : bucket_choices(size)) {}

    KCF_KERNEL float greatest(const ByPair &gains) {
        std::array<ByItem, most_local_items> before{};
        for (int place = 0; place < places; ++place) {
            before[place % most_local_items][place / most_local_items] = gains[place];
        }
        for (Set set = 1; set <= all_; ++set) {
            ByItem sums = ahead_of_[set & (set - 1)];
            for (int x = 0; x < most_local_items; ++x) {
                sums[x] += before[__builtin_ctz(set)][x];
            }
            ahead_of_[set] = sums;
            float best = -HUGE_VALF;
            for_each_start(set, [&](Set, float sum) KCF_KERNEL { best = std::max(best, sum); });
            best_[set] = best;
        }
        work += steps_;
        return best_[all_];
    }

    // The ranking of the last greatest().
    KCF_KERNEL Corner corner() {
        Corner corner = 0;
        for (Set set = all_; set != 0;) {
            Set first = 0;
            for_each_start(set, [&](Set start, float sum)
                                    KCF_KERNEL { first = sum == best_[set] ? start : first; });
            for (set ^= first; first != 0; first &= first - 1) {
                corner |= Corner{set} << pair_place(__builtin_ctz(first), 0);
            }
        }
        return corner;
    }

    Work work = 0;

private:
    // Calls visit(first bucket, the greatest sum of a ranking of `set` that starts so).
    template <class Visitor>
    KCF_KERNEL void for_each_start(Set set, const Visitor &visit) {
        const ByItem &ahead = ahead_of_[set];
        if (strict_) {
            for (Set rest = set; rest != 0; rest &= rest - 1) {
                visit(rest & -rest, ahead[__builtin_ctz(rest)] + best_[set ^ (rest & -rest)]);
            }
            return;
        }
        for (Set part = set & -set; part != 0; part = (part - set) & set) {
            leading_[part] = leading_[part & (part - 1)] + ahead[__builtin_ctz(part)];
            if (part == set) {
                within_[set] = leading_[set];
            }
            visit(part, leading_[part] - within_[part] + best_[set ^ part]);
        }
    }

    static constexpr int sets = 1 << most_local_items;

    Set all_;
    bool strict_;
    Work steps_;
    std::array<ByItem, sets> ahead_of_{}; // the gain of each item before all of a set
    std::array<float, sets> best_{};
    std::array<float, sets> within_{};  // the gains of a set's pairs, in both directions
    std::array<float, sets> leading_{}; // of a part before all of the present set
};

// Affinely independent rankings, and the weights of their hull's nearest point to the target.
class Corral {
public:
    explicit Corral(const ByPair &target) : target_(&target), square_(dot(target, target)) {}

    // False if the ranking adds no dimension, which only rounding errors can bring about.
    KCF_KERNEL bool add(Corner corner) {
        if (count_ == most) {
            return false;
        }
        members_[count_] = {corner, dot(point_of(corner), *target_), count_ == 0 ? 1.0 : 0.0};
        for (int factored = count_++; factored >= 0; factored = step()) {
            for (int row = factored; row < count_; ++row) {
                if (!factor_row(row)) {
                    return false;
                }
            }
        }
        return true;
    }

    // From the nearest point to the target.
    KCF_KERNEL ByPair way_out() {
        ByPair way = *target_;
        for (int index = 0; index < count_; ++index) {
            const auto weight = static_cast<float>(members_[index].weight);
            for (Corner bits = members_[index].corner; bits != 0; bits &= bits - 1) {
                way[__builtin_ctzll(bits)] -= weight;
            }
        }
        work += 100 + 15 * count_;
        return way;
    }

    Work work = 0;

private:
    static constexpr int most = places - most_local_items + 1;

    struct Member {
        Corner corner;
        double overlap; // its product with the target
        double weight;
    };

    // A row of the Cholesky factor of 1 + the products of the members, seen from the target.
    KCF_KERNEL bool factor_row(int row) {
        const Member &one = members_[row];
        auto &entries = factor_[row];
        double sum = 1;
        for (int column = 0; column <= row; ++column) {
            const Member &other = members_[column];
            double entry = 1 + square_ - one.overlap - other.overlap +
                           __builtin_popcountll(one.corner & other.corner);
            for (int at = 0; at < column; ++at) {
                entry -= entries[at] * factor_[column][at];
            }
            if (column < row) {
                entries[column] = entry * inverses_[column];
                sum -= entries[column] * halfway_[column];
            } else if (entry < 1e-5) {
                return false;
            } else {
                inverses_[row] = 1 / std::sqrt(entry);
            }
        }
        halfway_[row] = sum * inverses_[row];
        work += 20 + row * (row + 12) / 2;
        return true;
    }

    // Moves towards the affine hull's nearest point. Returns the member dropped on the way, or -1.
    KCF_KERNEL int step() {
        std::array<double, most> aims = halfway_;
        double total = 0;
        for (int row = count_ - 1; row >= 0; --row) {
            const double aim = aims[row] *= inverses_[row];
            total += aim;
            for (int at = 0; at < row; ++at) {
                aims[at] -= aim * factor_[row][at];
            }
        }
        double length = 1;
        int dropped = -1;
        for (int index = 0; index < count_; ++index) {
            const double weight = members_[index].weight;
            const double aim = aims[index] /= total;
            if (aim < 0 && weight < length * (weight - aim)) {
                length = weight / (weight - aim);
                dropped = index;
            }
        }
        for (int index = 0; index < count_; ++index) {
            members_[index].weight += length * (aims[index] - members_[index].weight);
        }
        if (dropped >= 0) {
            std::copy(&members_[dropped] + 1, members_.data() + count_--, &members_[dropped]);
        }
        work += count_ * (count_ + 40) / 4;
        return dropped;
    }

    const ByPair *target_;
    double square_;
    int count_ = 0;
    std::array<Member, most> members_{};
    std::array<std::array<double, most>, most> factor_{}; // below the diagonal
    std::array<double, most> inverses_{};                 // of the diagonal
    std::array<double, most> halfway_{};                  // solves factor * x = ones
};

// The way from the hull's nearest point to `point`, or nothing if it is short.
KCF_KERNEL inline std::optional<ByPair> way_out(const ByPair &point, Rankings &rankings) {
    constexpr int most_steps = 100;
    Corral corral(point);
    ByPair way{};
    for (int place = 0; place < places; ++place) {
        way[place] = point[place] - 0.5F;
    }
    double square = HUGE_VAL;
    for (int step = 0; step < most_steps && square > least_distance * least_distance; ++step) {
        const float excess = dot(way, point) - rankings.greatest(way);
        if (excess > nearness * square || !corral.add(rankings.corner())) {
            break;
        }
        way = corral.way_out();
        square = dot(way, way);
    }
    rankings.work += corral.work;
    return square > least_distance * least_distance ? std::optional(way) : std::nullopt;
}

} // namespace

float SmallCut::depth(const ByPair &point) const {
    return (dot(coefficients, point) - static_cast<float>(limit)) /
           std::sqrt(dot(coefficients, coefficients));
}

std::optional<SmallCut> cut_off(const ByPair &point, int size, bool strict, Budget &budget) {
    constexpr double first_scale = 0.8;
    constexpr auto scales =
        1 + static_cast<int>((largest_coefficient + 0.4 - first_scale) / scale_step);
    Rankings rankings(size, strict);
    std::optional<SmallCut> best;
    vectorised(budget.vector_path(), [&]() KCF_KERNEL {
        const std::optional<ByPair> way = way_out(point, rankings);
        if (!way) {
            return;
        }
        float longest = 0;
        for (const float part : *way) {
            longest = std::max(longest, std::abs(part));
        }
        float depth = 0;
        for (int step = 0; step < scales; ++step) {
            const float scale = static_cast<float>(first_scale + step * scale_step) / longest;
            SmallCut cut;
            for (int place = 0; place < places; ++place) {
                const float part = (*way)[place] * scale;
                const int whole = static_cast<int>(part + (part < 0 ? -0.5F : 0.5F));
                cut.coefficients[place] = static_cast<float>(strict ? std::max(0, whole) : whole);
            }
            cut.limit = static_cast<int>(rankings.greatest(cut.coefficients));
            if (const float found = cut.depth(point); found > least_deepening * depth) {
                depth = found;
                best = cut;
            }
        }
    });
    budget.spend(1000 + rankings.work);
    return best;
}

} // namespace kcf

// A relaxation's values as a length on each link of sparse costs: ValueMatrix without the matrix.
#pragma once

#include "exact/relax/relaxation.hpp"
#include "model/sparse_costs.hpp"

namespace kcf {

class SparseValues {
public:
    using Length = std::int32_t;
    static constexpr Length full = 1 << 28; // the value 1

    // Starts at the reference ranking. Both outlive this.
    SparseValues(const SparseCosts &costs, const BucketOrder &reference, Budget &budget);

    void update(const Relaxation &relaxation, Span<float> values, Budget &budget);

    // Returns the relaxation's pairs to the reference, before it forgets them.
    void reset(const Relaxation &relaxation);

    const SparseCosts &costs() const { return *costs_; }
    const BucketOrder &reference() const { return *reference_; }

    // For the link (x, y): b(x, y) on side 0, and b(y, x) on side 1. Without ties, only a pair's
    // costlier direction shows its value; the other shows 1, which keeps it out of every path.
    Length length(int side, Link link) const { return lengths_[side][link]; }

    // b(x, y), for the link (x, y); without ties, x before y must be the cheaper direction.
    Length before(Link link) const {
        return costs_->strict() ? full - lengths_[1][link] : lengths_[0][link];
    }

private:
    void set(Link link, Length forward, Length backward);

    const SparseCosts *costs_;
    const BucketOrder *reference_;
    std::array<std::vector<Length>, 2> lengths_;
    std::vector<std::array<Link, 2>> links_; // of the relaxation's pairs, both ways
};

} // namespace kcf

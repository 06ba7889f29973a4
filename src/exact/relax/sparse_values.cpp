#include "exact/relax/sparse_values.hpp"

#include "support/assert.hpp"

namespace kcf {
namespace {

SparseValues::Length length_of(float value) {
    return static_cast<SparseValues::Length>(std::clamp(value, 0.0F, 1.0F) * SparseValues::full);
}

} // namespace

SparseValues::SparseValues(const SparseCosts &costs, const BucketOrder &reference, Budget &budget)
    : costs_(&costs), reference_(&reference) {
    for (std::vector<Length> &side : lengths_) {
        side.resize(costs.link_count());
    }
    for (Item x = 0; x < costs.size(); ++x) {
        costs.for_each_link(x, [&](Link link, Item y) {
            set(link, reference[x] < reference[y] ? full : 0,
                reference[y] < reference[x] ? full : 0);
        });
    }
    budget.spend(8 * static_cast<Work>(costs.link_count()));
}

void SparseValues::set(Link link, Length forward, Length backward) {
    const PairRegret regret = costs_->regret(link);
    lengths_[0][link] = costs_->strict() && regret.before == 0 ? full : forward;
    lengths_[1][link] = costs_->strict() && regret.after == 0 ? full : backward;
}

void SparseValues::update(const Relaxation &relaxation, Span<float> values, Budget &budget) {
    for (int index = count_of(links_); index < count_of(relaxation.pairs); ++index) {
        const auto [x, y] = relaxation.pairs[index];
        const std::array<Link, 2> both{costs_->find(x, y).value_or(-1),
                                       costs_->find(y, x).value_or(-1)};
        KCF_ASSERT(both[0] >= 0); // rows mention compared pairs only
        links_.push_back(both);
        budget.spend(60 * relaxation.slowdown());
    }
    const int step = relaxation.variables_per_pair();
    for_each_counted(count_of(links_), 12 * relaxation.slowdown(), budget, [&](int index) {
        const Variable first = index * step;
        const Length forward = length_of(values[first]);
        const Length backward = costs_->strict() ? full - forward : length_of(values[first + 1]);
        set(links_[index][0], forward, backward);
        set(links_[index][1], backward, forward);
    });
}

void SparseValues::reset(const Relaxation &relaxation) {
    for (int index = 0; index < count_of(links_); ++index) {
        const auto [x, y] = relaxation.pairs[index];
        const Length forward = reference()[x] < reference()[y] ? full : 0;
        const Length backward = reference()[y] < reference()[x] ? full : 0;
        set(links_[index][0], forward, backward);
        set(links_[index][1], backward, forward);
    }
    links_.clear();
}

} // namespace kcf

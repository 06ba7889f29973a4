// A choice is drawn by adding Gumbel noise to -cost / temperature and taking the greatest, which
// needs no exponentials. Costs are floats, since they only steer; the caller recomputes the regret.
#include "heuristic/sparse_annealing.hpp"

#include "support/tuning.hpp"

#include <cmath>
#include <cstring>
#include <limits>

namespace kcf {
namespace {

using namespace tuning::sparse_annealing;

constexpr int lanes = 8;
using Keys = std::int32_t __attribute__((vector_size(4 * lanes)));
using Prices = float __attribute__((vector_size(4 * lanes)));

constexpr std::int32_t key_limit = 1 << 30;
constexpr float infinite = std::numeric_limits<float>::infinity();

// Up to this degree, comparing each neighbour with all others in vectors beats sorting them.
constexpr int most_compared_degree = 256;

constexpr int noise_count = 4096;
using Noise = std::array<float, noise_count>;

// Evenly spaced quantiles in a random order, rounded so that every platform's logarithm agrees.
const Noise &gumbel_noise() {
    static const Noise noise = [] {
        std::vector<Item> ranks = all_items(noise_count);
        Random(0).shuffle(ranks);
        Noise values{};
        std::transform(ranks.begin(), ranks.end(), values.begin(), [](int rank) {
            const double quantile = -std::log(-std::log((rank + 0.5) / noise_count));
            return static_cast<float>(std::round(256 * quantile) / 256);
        });
        return values;
    }();
    return noise;
}

Work work_per_step(int degree, bool strict) {
    const Work pricing =
        degree > most_compared_degree ? Work{80} * degree : Work{degree} * (degree / lanes + 1) / 2;
    return 20 + (2 * Work{degree} + pricing) * (strict ? 1 : 2);
}

} // namespace

Cooling::Cooling(const SparseCosts &costs) {
    constexpr int most_samples = 1000;
    std::vector<double> margins;
    for (Link link = 0; link < costs.link_count(); link += 1 + costs.link_count() / most_samples) {
        const PairRegret regret = costs.regret(link);
        for (const Cost margin : {regret.before, regret.after, regret.tied}) {
            if (margin > 0 && margin < forbidden) {
                margins.push_back(static_cast<double>(margin));
            }
        }
    }
    margins.resize(std::max<std::size_t>(1, margins.size()), 1);
    std::sort(margins.begin(), margins.end());
    const double degree = static_cast<double>(costs.link_count()) / costs.size();
    first_ = hottest * margins[margins.size() * 3 / 4] * std::sqrt(std::max(1.0, degree / 20));
    last_ = coldest * margins[margins.size() / 10];
}

double Cooling::at(double progress) const {
    return progress > 1 ? last_ / 100 : first_ * std::pow(last_ / first_, progress);
}

// Choice j is the gap just above keys[j], or the key itself. The last key is the lowest allowed.
struct Annealer::Scratch {
    explicit Scratch(int degree)
        : keys(degree + lanes), leads(keys.size()), gaps(keys.size()), ties(keys.size()) {}

    // What each choice costs beyond being ahead of all neighbours.
    template <bool strict>
    KCF_KERNEL void price_by_comparing(int degree, const float *tie_costs) {
        for (int first = 0; first <= degree; first += lanes) {
            Keys own;
            std::memcpy(&own, &keys[first], sizeof own);
            Prices gap{};
            Prices tie{};
            for (int at = 0; at < degree; ++at) {
                const Keys ahead = (keys[at] - 1 - own) >> 31; // or level
                gap +=
                    reinterpret_cast<Prices>(ahead & reinterpret_cast<Keys>(leads[at] - Prices{}));
                if constexpr (!strict) {
                    const Keys level = ahead & ((own - 1 - keys[at]) >> 31);
                    tie += reinterpret_cast<Prices>(
                        level & reinterpret_cast<Keys>((tie_costs[at] - leads[at]) - Prices{}));
                }
            }
            tie += gap;
            std::memcpy(&gaps[first], &gap, sizeof gap);
            std::memcpy(&ties[first], &tie, sizeof tie);
        }
    }

    void price_by_sorting(int degree, const float *tie_costs) {
        sorted.clear();
        for (int at = 0; at <= degree; ++at) {
            sorted.push_back(Cost{keys[at]} * key_limit + at);
        }
        std::sort(sorted.begin(), sorted.end());
        float gap = 0;
        for (std::size_t first = 0, end = 0; first < sorted.size(); first = end) {
            float tie = gap;
            for (; end < sorted.size() && sorted[end] / key_limit == sorted[first] / key_limit;
                 ++end) {
                const Cost at = sorted[end] % key_limit;
                gap += at < degree ? leads[at] : 0;
                tie += at < degree && tie_costs != nullptr ? tie_costs[at] : 0;
            }
            for (std::size_t at = first; at < end; ++at) {
                gaps[sorted[at] % key_limit] = gap;
                ties[sorted[at] % key_limit] = tie;
            }
        }
    }

    // Finds the keys that the required pairs leave, and bars the choices outside them.
    std::pair<Key, Key> apply_requirements(int degree) {
        Key floor = 0;
        Key ceiling = key_limit;
        for (int at = 0; at < degree; ++at) {
            floor = leads[at] == -infinite ? std::max(floor, keys[at]) : floor;
            ceiling = leads[at] == infinite ? std::min(ceiling, keys[at]) : ceiling;
            leads[at] = std::isinf(leads[at]) ? 0 : leads[at];
        }
        return {floor, ceiling};
    }
    void bar_outside(int degree, Key floor, Key ceiling) {
        for (int at = 0; at <= degree; ++at) {
            gaps[at] = keys[at] < floor || keys[at] >= ceiling ? infinite : gaps[at];
            ties[at] = keys[at] <= floor || keys[at] >= ceiling ? infinite : ties[at];
        }
    }

    // The choice among prices[0 .. count - 1], and its merit.
    KCF_KERNEL std::pair<int, float> draw(const float *prices, int count, float coldness,
                                          std::uint64_t dice) const {
        int chosen = 0;
        float best = -infinite;
        for (int at = 0; at < count; ++at) {
            const float merit = noise[(dice + at) % noise_count] - coldness * prices[at];
            chosen += (at - chosen) & -static_cast<int>(merit > best);
            best = std::max(best, merit);
        }
        return {chosen, best};
    }

    std::vector<Key> keys;
    std::vector<float> leads;
    std::vector<float> gaps;
    std::vector<float> ties;
    std::vector<Cost> sorted;
    const float *noise = gumbel_noise().data();
};

Annealer::Annealer(const SparseCosts &costs, Span<Item> items, const std::vector<int> &position,
                   const BucketOrder &order, Budget &budget)
    : strict_(costs.strict()), has_requirements_(costs.has_requirements()) {
    const int size = count_of(items);
    const int first = position[items[0]];
    const Key spacing = key_limit / (bucket_count(order) + 1);
    for (int at = 0; at < size; ++at) {
        constexpr int lookahead = 4;
        costs.prefetch(items[std::min(at + lookahead, size - 1)]);
        int end = starts_.back();
        neighbours_.resize(end + costs.degree(items[at]));
        ties_.resize(strict_ ? 0 : neighbours_.size());
        costs.for_each_link(items[at], [&](Link link, Item other) {
            const Forced forced = costs.forced(link);
            const float required = forced == Forced::before ? infinite : -infinite;
            neighbours_[end] = {position[other] - first, forced == Forced::no
                                                             ? static_cast<float>(costs.lead(link))
                                                             : required};
            if (!strict_) {
                ties_[end] = forced == Forced::no ? static_cast<float>(costs.tie(link)) : 0;
            }
            end +=
                static_cast<unsigned>(neighbours_[end].item) < static_cast<unsigned>(size) ? 1 : 0;
        });
        const int degree = end - starts_.back();
        largest_degree_ = std::max(largest_degree_, degree);
        sweep_work_ += work_per_step(degree, strict_);
        starts_.push_back(end);
        keys_.push_back(spacing * (order[at] + 1));
        budget.spend(40 + 5 * costs.degree(items[at]));
    }
}

template <bool strict>
KCF_KERNEL inline void Annealer::step(Item item, float coldness, std::uint64_t dice,
                                      Scratch &scratch) {
    const int degree = starts_[item + 1] - starts_[item];
    const Neighbour *neighbours = neighbours_.data() + starts_[item];
    const float *tie_costs = strict ? nullptr : ties_.data() + starts_[item];
    Key *keys = scratch.keys.data();
    for (int at = 0; at < degree; ++at) {
        keys[at] = keys_[neighbours[at].item];
        scratch.leads[at] = neighbours[at].lead;
    }
    keys[degree] = 0;
    const auto [floor, ceiling] =
        has_requirements_ ? scratch.apply_requirements(degree) : std::pair(0, key_limit);
    if (degree > most_compared_degree) {
        scratch.price_by_sorting(degree, tie_costs);
    } else {
        scratch.price_by_comparing<strict>(degree, tie_costs);
    }
    if (has_requirements_) {
        scratch.bar_outside(degree, floor, ceiling);
    }
    const auto [gap, merit] = scratch.draw(scratch.gaps.data(), degree + 1, coldness, dice);
    if constexpr (!strict) {
        const auto [tie, tie_merit] =
            scratch.draw(scratch.ties.data(), degree, coldness, dice >> 16U);
        if (tie_merit > merit) {
            keys_[item] = keys[tie];
            return;
        }
    }
    // Keys below the gap wrap round to large numbers.
    const Key lowest = keys[gap] + 1;
    auto width = static_cast<std::uint32_t>(key_limit - lowest);
    for (int at = 0; at < degree; ++at) {
        width = std::min(width, static_cast<std::uint32_t>(keys[at] - lowest));
    }
    keys_[item] =
        width == 0 ? keys_[item] : lowest + static_cast<Key>((dice >> 32U) * width >> 32U);
}

void Annealer::sweep(double temperature, Random &random, Budget &budget) {
    constexpr int batch = 4096;
    const auto coldness = static_cast<float>(1 / temperature);
    const int size = count_of(keys_);
    Scratch scratch(largest_degree_);
    backwards_ = !backwards_;
    for (int first = 0; first < size && !budget.control().interrupted(); first += batch) {
        const int end = std::min(size, first + batch);
        vectorised(budget.vector_path(), [&]() KCF_KERNEL {
            for (int at = first; at < end; ++at) {
                const Item item = backwards_ ? size - 1 - at : at;
                if (strict_) {
                    step<true>(item, coldness, random.next(), scratch);
                } else {
                    step<false>(item, coldness, random.next(), scratch);
                }
            }
        });
        budget.spend(sweep_work_ * (end - first) / size);
    }
}

// In a strict ranking, only items that were not compared can have equal keys.
BucketOrder Annealer::order(Budget &budget) const {
    budget.spend(100 * static_cast<Work>(keys_.size()));
    return strict_ ? without_ties(order_by_key(keys_)) : order_by_key(keys_);
}

double Annealer::work_per_sweep(const SparseCosts &costs) {
    double work = 0;
    for (Item item = 0; item < costs.size(); ++item) {
        work += static_cast<double>(work_per_step(costs.degree(item), costs.strict()));
    }
    return work;
}

} // namespace kcf

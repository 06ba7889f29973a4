#include "exact/relax/value_matrix.hpp"

#include "support/tuning.hpp"

#include <limits>

namespace kcf {
namespace {

using namespace tuning::value_matrix;

KCF_KERNEL inline Level level_of(float value) {
    return static_cast<Level>((static_cast<int>(value * (2 * full_level)) + 1) >> 1);
}

// For each pair, whether a level of its variables has left the reference.
std::vector<std::uint8_t> mark_away(const RelaxationState &lp, Span<float> shown, Budget &budget) {
    std::vector<std::uint8_t> marks(lp.pairs.size());
    vectorised(budget.vector_path(),
               [away = marks.data(), values = shown.begin(), homes = lp.homes.data(),
                count = count_of(marks), strict = lp.strict]() KCF_KERNEL {
                   const auto left = [=](Variable variable) KCF_KERNEL {
                       return level_of(values[variable]) != homes[variable] * full_level ? 1 : 0;
                   };
                   for (int pair = 0; pair < (strict ? count : 0); ++pair) {
                       away[pair] = left(pair);
                   }
                   for (int pair = 0; pair < (strict ? 0 : count); ++pair) {
                       away[pair] = left(2 * pair) | left(2 * pair + 1);
                   }
               });
    budget.spend(lp.variable_count() / 2);
    return marks;
}

bool is_sparse(const CostTable &table, Budget &budget) {
    Cost free_pairs = 0;
    table.visit([&](auto cell) {
        using Cell = decltype(cell);
        for (Item x = 0; x < table.size() && table.strict(); ++x) {
            free_pairs +=
                vectorised(budget.vector_path(), [leads = table.lead_row<Cell>(x), x]() KCF_KERNEL {
                    int count = 0;
                    for (Item y = 0; y < x; ++y) {
                        count += leads[y] == 0 ? 2 : 0;
                    }
                    return count;
                });
            budget.spend(x / 8);
        }
    });
    return static_cast<double>(free_pairs) > sparse_share * table.size() * table.size();
}

// For each item, the lowest id that the order does not put before it, and the highest not after.
std::vector<Pair> ranges_of(const BucketOrder &order) {
    const int buckets = bucket_count(order);
    std::vector<Pair> by_bucket(buckets, {count_of(order), 0});
    for (Item item = 0; item < count_of(order); ++item) {
        by_bucket[order[item]] = {std::min(by_bucket[order[item]].first, item), item};
    }
    for (int at = 1; at < buckets; ++at) {
        by_bucket[at].second = std::max(by_bucket[at].second, by_bucket[at - 1].second);
        Item &lowest = by_bucket[buckets - 1 - at].first;
        lowest = std::min(lowest, by_bucket[buckets - at].first);
    }
    std::vector<Pair> ranges(order.size());
    std::transform(order.begin(), order.end(), ranges.begin(),
                   [&](Bucket bucket) { return by_bucket[bucket]; });
    return ranges;
}

} // namespace

int ValueMatrix::tolerance(Precision precision) {
    return precision == Precision::coarse ? coarse_tolerance : 3;
}

double ValueMatrix::bytes_needed(int item_count) {
    return 2.0 * sizeof(Level) * item_count * CostTable::stride_for(item_count);
}

ValueMatrix::ValueMatrix(const CostTable &table, const BucketOrder &reference, Budget &budget)
    : size_(table.size()), stride_(table.stride()), sparse_(is_sparse(table, budget)),
      before_(sizeof(Level) * size_ * stride_),
      not_after_(sparse_ || !table.strict() ? Cells(sizeof(Level) * size_ * stride_) : Cells()),
      reference_ranges_(ranges_of(reference)), ranges_(reference_ranges_) {
    Random random(0);
    for (const Precision precision : {Precision::coarse, Precision::fine}) {
        Cells &cells = noise_[precision == Precision::coarse ? 0 : 1] =
            Cells(sizeof(Level) * (stride_ + noise_offsets));
        std::generate_n(cells.as<Level>(), stride_ + noise_offsets,
                        [&] { return random.below(noise(precision) / 2 + 1); });
    }
    table.visit([&](auto cell) {
        for (Item x = 0; x < size_ && !budget.control().interrupted(); ++x) {
            const auto *leads = table.lead_row<decltype(cell)>(x);
            const Bucket *buckets = reference.data();
            vectorised(budget.vector_path(), [=, weak = not_after(x), strong = before(x),
                                              size = size_, sparse = sparse_ ? 1 : 0,
                                              own = buckets[x]]() KCF_KERNEL {
                for (Item y = 0; y < size; ++y) {
                    const int free = sparse & (leads[y] == 0 ? 1 : 0);
                    weak[y] = static_cast<Level>(((own <= buckets[y] ? 1 : 0) | free) * full_level);
                }
                for (Item y = 0; y < size; ++y) {
                    const int free = sparse & (leads[y] == 0 ? 1 : 0);
                    strong[y] =
                        static_cast<Level>(((own < buckets[y] ? 1 : 0) & ~free) * full_level);
                }
            });
            std::fill(not_after(x) + size_, not_after(x) + stride_, 0);
            std::fill(before(x) + size_, before(x) + stride_, 0);
            budget.spend(size_ / 2);
        }
    });
}

void ValueMatrix::set(Pair pair, Level forward, Level backward) const {
    const auto [x, y] = pair;
    if (before(x)[y] != forward || not_after(x)[y] != full_level - backward) {
        before(x)[y] = forward;
        before(y)[x] = backward;
        not_after(x)[y] = static_cast<Level>(full_level - backward);
        not_after(y)[x] = static_cast<Level>(full_level - forward);
    }
}

void ValueMatrix::send_home(const RelaxationState &relaxation, int pair) const {
    const Variable first = pair * relaxation.variables_per_pair();
    const bool ahead = relaxation.homes[first] != 0;
    const bool behind = relaxation.strict ? !ahead : relaxation.homes[first + 1] != 0;
    set(relaxation.pairs[pair], ahead ? full_level : 0, behind ? full_level : 0);
}

void ValueMatrix::reset(const RelaxationState &relaxation) {
    for (const int pair : away_) {
        send_home(relaxation, pair);
    }
    away_.clear();
}

void ValueMatrix::update(const RelaxationState &relaxation, Span<float> values, Budget &budget) {
    const std::vector<std::uint8_t> marks = mark_away(relaxation, values, budget);
    for_each_counted(count_of(away_), 2, budget, [&](int at) {
        if (marks[away_[at]] == 0) {
            send_home(relaxation, away_[at]);
        }
    });
    away_.resize(marks.size() + 1);
    int count = 0;
    for (int pair = 0, *away = away_.data(); pair < count_of(marks); ++pair) {
        away[count] = pair;
        count += marks[pair];
    }
    away_.resize(count);
    budget.spend(count_of(marks));

    const bool strict = relaxation.strict;
    ranges_ = reference_ranges_;
    moved_.clear();
    for_each_counted(count, 10 * relaxation.slowdown(), budget, [&](int at) {
        const auto [x, y] = relaxation.pairs[away_[at]];
        const Variable first = away_[at] * relaxation.variables_per_pair();
        const Level forward = level_of(values[first]);
        const auto rest = static_cast<Level>(full_level - forward);
        // Both values may be rounded up, and the searches rely on no tie being below 0.
        const Level backward = strict ? rest : std::min(rest, level_of(values[first + 1]));
        set({x, y}, forward, backward);
        ranges_[y].first = std::min(ranges_[y].first, x);
        ranges_[x].second = std::max(ranges_[x].second, y);
        if (strict) {
            moved_.push_back(relaxation.homes[first] != 0 ? Pair{x, y} : Pair{y, x});
            return;
        }
        if (forward != relaxation.homes[first] * full_level) {
            moved_.push_back({x, y});
        }
        if (backward != relaxation.homes[first + 1] * full_level) {
            moved_.push_back({y, x});
        }
    });
}

BucketOrder ValueMatrix::rounded_buckets(const std::vector<Item> &items) const {
    BucketOrder order(size_);
    for (int at = 1; at < size_; ++at) {
        order[items[at]] =
            order[items[at - 1]] + (before(items[at - 1])[items[at]] > full_level / 2 ? 1 : 0);
    }
    return order;
}

// Takes next, each time, the item that those left are least before.
std::vector<Item> ValueMatrix::rounded_order(Budget &budget) const {
    constexpr std::int32_t taken = std::numeric_limits<std::int32_t>::max();
    std::vector<std::int32_t> loads(size_);
    std::vector<Item> order;
    order.reserve(size_);
    vectorised(budget.vector_path(), [&, size = size_, load = loads.data()]() KCF_KERNEL {
        const auto add_row = [=](const Level *row, int sign) KCF_KERNEL {
            for (Item y = 0; y < size; ++y) {
                load[y] += sign * row[y];
            }
        };
        for (Item x = 0; x < size; ++x) {
            add_row(before(x), 1);
        }
        for (int step = 0; step < size; ++step) {
            std::int32_t least = taken;
            for (Item y = 0; y < size; ++y) {
                least = load[y] < least ? load[y] : least;
            }
            Item next = size;
            for (Item y = 0; y < size; ++y) {
                const Item match = load[y] == least ? y : size;
                next = match < next ? match : next;
            }
            order.push_back(next);
            load[next] = taken;
            add_row(before(next), -1);
            budget.spend(size / 5);
        }
    });
    return order;
}

} // namespace kcf

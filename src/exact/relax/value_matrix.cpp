#include "exact/relax/value_matrix.hpp"

#include <limits>

namespace kcf {
namespace {

// With fewer free pairs than this, triangles through them are cheaper than finding paths.
constexpr double sparse_share = 0.2;

Level level_of(double value) {
    return static_cast<Level>((static_cast<int>(value * (2 * full_level)) + 1) / 2);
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

double ValueMatrix::bytes_needed(int item_count) {
    return 2.0 * sizeof(Level) * item_count * CostTable::stride_for(item_count);
}

ValueMatrix::ValueMatrix(const Relaxation &relaxation, Budget &budget)
    : size_(relaxation.table().size()), stride_(relaxation.table().stride()),
      sparse_(is_sparse(relaxation.table(), budget)), before_(sizeof(Level) * size_ * stride_),
      not_after_(sparse_ || !relaxation.strict ? Cells(sizeof(Level) * size_ * stride_) : Cells()),
      reference_ranges_(ranges_of(relaxation.reference())), ranges_(reference_ranges_) {
    Random random(0);
    for (const Precision precision : {Precision::coarse, Precision::fine}) {
        Cells &cells = noise_[precision == Precision::coarse ? 0 : 1] =
            Cells(sizeof(Level) * (stride_ + noise_offsets));
        std::generate_n(cells.as<Level>(), stride_ + noise_offsets,
                        [&] { return random.below(noise(precision) / 2 + 1); });
    }
    relaxation.table().visit([&](auto cell) {
        for (Item x = 0; x < size_ && !budget.control().interrupted(); ++x) {
            const auto *leads = relaxation.table().lead_row<decltype(cell)>(x);
            const Bucket *buckets = relaxation.reference().data();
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

void ValueMatrix::reset(const Relaxation &relaxation) {
    const BucketOrder &reference = relaxation.reference();
    for (const Pair pair : moved_) {
        set(pair, reference[pair.first] < reference[pair.second] ? full_level : 0,
            reference[pair.second] < reference[pair.first] ? full_level : 0);
    }
    moved_.clear();
}

void ValueMatrix::update(const Relaxation &relaxation, Budget &budget) {
    const bool strict = relaxation.strict;
    const BucketOrder &reference = relaxation.reference();
    ranges_ = reference_ranges_;
    moved_.clear();
    for_each_counted(count_of(relaxation.pairs), 4 * relaxation.slowdown() * relaxation.slowdown(),
                     budget, [&](int index) {
                         const auto [x, y] = relaxation.pairs[index];
                         const Level forward =
                             level_of(relaxation.values[strict ? index : 2 * index]);
                         const Level backward = strict ? static_cast<Level>(full_level - forward)
                                                       : level_of(relaxation.values[2 * index + 1]);
                         set({x, y}, forward, backward);
                         if (forward != full_level) {
                             ranges_[y].first = std::min(ranges_[y].first, x);
                             ranges_[x].second = std::max(ranges_[x].second, y);
                         }
                         const bool ahead = reference[x] < reference[y];
                         const bool behind = reference[y] < reference[x];
                         if (forward != (ahead ? full_level : 0) && (ahead || !strict)) {
                             moved_.push_back({x, y});
                         }
                         if (backward != (behind ? full_level : 0) && (behind || !strict)) {
                             moved_.push_back({y, x});
                         }
                     });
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

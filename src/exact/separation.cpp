#include "exact/separation.hpp"
#include "support/tune.hpp"

namespace kcf {
namespace {

using Level = std::int16_t;

// The level that stands for the value 1.
constexpr Level full = 1 << 14;

constexpr int noise_offsets = 1024;

Level level_of(double value) {
    return static_cast<Level>(value * full + 0.5);
}

// The item at which plus - minus is greatest, or -1 if that is not above `floor`.
KCF_KERNEL inline Item widest_gap(const Level *plus, const Level *minus, const Level *noise,
                                  int stride, int floor) {
    Level widest = -full;
    for (int z = 0; z < stride; ++z) {
        const auto gap = static_cast<Level>(plus[z] - minus[z] - noise[z]);
        widest = gap > widest ? gap : widest;
    }
    if (widest <= floor) {
        return -1;
    }
    std::uint16_t found = 0;
    std::uint16_t item = 0;
    for (int z = 0; z < stride; ++z, ++item) {
        const std::uint16_t match =
            static_cast<Level>(plus[z] - minus[z] - noise[z]) == widest ? item : std::uint16_t{0};
        found = match > found ? match : found;
    }
    return found;
}

} // namespace

double Separation::bytes_needed(int item_count) {
    return 2.0 * sizeof(Level) * item_count * CostTable::stride_for(item_count);
}

Separation::Separation(Relaxation &relaxation, Random &random, Budget &budget)
    : relaxation_(&relaxation), random_(&random), size_(relaxation.table().size()),
      stride_(relaxation.table().stride()), noise_(stride_ + noise_offsets) {
    const CostTable &table = relaxation.table();
    for (Level &level : noise_) {
        level = static_cast<Level>(random.below(P("NOISE", 32)));
    }
    table.visit([&](auto cell) {
        using Cell = decltype(cell);
        double free_pairs = 0;
        for (Item x = 0; x < size_ && table.strict(); ++x) {
            free_pairs += static_cast<double>(
                std::count(table.lead_row<Cell>(x), table.lead_row<Cell>(x) + size_, Cell{0}) - 1);
        }
        sparse_ = free_pairs > P("SPARSE", 0.2) * size_ * size_;
        if (P("V", 0))
            printf("free %.2f\n", free_pairs / size_ / size_);
        const std::size_t bytes = sizeof(Level) * size_ * stride_;
        before_ = Cells(bytes);
        not_after_ = sparse_ || !table.strict() ? Cells(bytes) : Cells();
        const Bucket *reference = relaxation.reference().data();
        const bool sparse = sparse_;
        for (Item x = 0; x < size_; ++x) {
            const Cell *leads = table.lead_row<Cell>(x);
            Level *weak = not_after(x);
            Level *strong = before(x);
            const Bucket own = reference[x];
            const int size = size_;
            for (Item y = 0; y < size; ++y) {
                weak[y] = (own <= reference[y]) | (sparse & (leads[y] == 0)) ? full : 0;
            }
            for (Item y = 0; y < size; ++y) {
                strong[y] = (own < reference[y]) & !(sparse & (leads[y] == 0)) ? full : 0;
            }
            std::fill(weak + size_, weak + stride_, 0);
            std::fill(strong + size_, strong + stride_, 0);
            budget.spend(size_);
        }
    });
}

void Separation::copy_values(Budget &budget) {
    const Relaxation &lp = *relaxation_;
    const bool strict = lp.strict();
    for (int index = 0; index < count_of(lp.pairs); ++index) {
        const auto [x, y] = lp.pairs[index];
        const Level forward = level_of(lp.values[strict ? index : 2 * index]);
        const Level backward =
            strict ? static_cast<Level>(full - forward) : level_of(lp.values[2 * index + 1]);
        if (before(x)[y] != forward || !strict) {
            before(x)[y] = forward;
            before(y)[x] = backward;
            not_after(x)[y] = static_cast<Level>(full - backward);
            not_after(y)[x] = static_cast<Level>(full - forward);
        }
    }
    budget.spend(4 * static_cast<Work>(lp.pairs.size()));
}

int Separation::add_triangles(int tolerance, std::vector<Pair> &unblocked, Budget &budget) {
    Relaxation &lp = *relaxation_;
    const BucketOrder &reference = lp.reference();
    const int pairs = count_of(lp.pairs);
    std::vector<std::array<Item, 3>> triples;
    Work scans = 0;
    vectorised(budget.vector_path(), [&]() KCF_KERNEL {
        const int stride = stride_;
        const auto scan = [&](const Level *plus, const Level *minus, int floor) KCF_KERNEL {
            ++scans;
            return widest_gap(plus, minus, &noise_[random_->below(noise_offsets)], stride,
                              floor + tolerance);
        };
        const auto try_variable = [&](Item x, Item y) KCF_KERNEL {
            const int level = before(x)[y];
            if (reference[x] < reference[y] && level < full - tolerance) {
                const Item z = scan(before(x), lp.strict() ? not_after(y) : before(y), level);
                if (z >= 0) {
                    triples.push_back({x, y, z});
                } else {
                    unblocked.push_back({x, y});
                }
                const Item w = lp.strict() ? -1 : scan(not_after(x), not_after(y), level);
                if (w >= 0) {
                    triples.push_back({w, x, y});
                }
            } else if (!lp.strict() && reference[x] >= reference[y] && level > tolerance) {
                const Item middle = scan(not_after(y), before(x), full - level);
                if (middle >= 0) {
                    triples.push_back({x, middle, y});
                }
            }
        };
        for (int index = 0; index < pairs; ++index) {
            try_variable(lp.pairs[index].first, lp.pairs[index].second);
            try_variable(lp.pairs[index].second, lp.pairs[index].first);
        }
    });
    std::vector<Triangle> found;
    found.reserve(triples.size());
    for (const auto [x, y, z] : triples) {
        found.push_back(lp.triangle(x, y, z));
    }
    budget.spend(scans * (15 + stride_ / 32) + 4 * pairs + 30 * found.size() +
                 4 * lp.triangles.size());
    return lp.add_triangles(found);
}

// Each arc (x, y) has x before y in the reference, and some weight on y before x. A path from x to
// y closes a cycle with it.
int Separation::add_cycles(int tolerance, std::vector<Pair> &arcs, Budget &budget) {
    Relaxation &lp = *relaxation_;
    std::stable_sort(arcs.begin(), arcs.end(),
                     [](Pair one, Pair other) { return one.first < other.first; });
    const std::vector<Item> order = items_in_order(lp.reference());
    std::vector<Level> reach(stride_), relaxed(stride_);
    std::vector<Term> terms;
    const int hop = P("HOP", 64);
    int added = 0;
    for (std::size_t first = 0, last = 0; first < arcs.size(); first = last) {
        const Item source = arcs[first].first;
        int floor = full;
        int farthest = 0;
        for (; last < arcs.size() && arcs[last].first == source; ++last) {
            floor = std::min(floor, before(source)[arcs[last].second] + tolerance);
            farthest = std::max(farthest, lp.reference()[arcs[last].second]);
        }
        Work relaxations = 0;
        vectorised(budget.vector_path(), [&]() KCF_KERNEL {
            const int stride = stride_;
            Level *__restrict best = reach.data();
            std::fill(reach.begin(), reach.end(), 0);
            std::fill(relaxed.begin(), relaxed.end(), floor);
            best[source] = full;
            const bool deep = random_->unit() < P("DEEP", 1);
            for (bool changed = true; changed;) {
                changed = false;
                for (int at = deep ? 0 : lp.reference()[source]; at < (deep ? size_ : farthest);
                     ++at) {
                    const Item via = order[at];
                    if (best[via] > relaxed[via]) {
                        relaxed[via] = best[via];
                        changed = deep;
                        const Level *__restrict onward = before(via);
                        const auto loss = static_cast<Level>(full - best[via] + hop);
                        for (int z = 0; z < stride; ++z) {
                            const auto offered = static_cast<Level>(onward[z] - loss);
                            best[z] = offered > best[z] ? offered : best[z];
                        }
                        ++relaxations;
                    }
                }
            }
            for (std::size_t at = first; at < last; ++at) {
                const Item target = arcs[at].second;
                if (best[target] <= before(source)[target] + tolerance) {
                    continue;
                }
                terms.clear();
                int limit = -1;
                const auto add_arc = [&](Item x, Item y) {
                    const Literal literal = lp.literal(x, y);
                    terms.push_back({literal.variable, literal.negated ? -1 : 1});
                    limit += literal.negated ? 0 : 1;
                };
                add_arc(target, source);
                for (Item item = target; item != source;) {
                    const Item previous =
                        widest_gap(best, not_after(item), &noise_[random_->below(noise_offsets)],
                                   stride, best[item]);
                    add_arc(previous, item);
                    item = previous;
                    relaxations += 4;
                }
                added += lp.add_long_row(terms, limit, false) ? 1 : 0;
            }
        });
        budget.spend(relaxations * (4 + stride_ / 64) + 2 * size_);
    }
    return added;
}

int Separation::add_violated_rows(double tolerance, Budget &budget) {
    copy_values(budget);
    std::vector<Pair> unblocked;
    const int triangles = add_triangles(level_of(tolerance), unblocked, budget);
    return triangles + (sparse_ ? add_cycles(level_of(tolerance), unblocked, budget) : 0);
}

// Takes next, each time, the item that the others left are least before.
std::vector<Item> Separation::rounded_order(Budget &budget) {
    constexpr std::int32_t taken = std::numeric_limits<std::int32_t>::max();
    std::vector<std::int32_t> ahead(size_);
    std::vector<Item> order;
    order.reserve(size_);
    vectorised(budget.vector_path(), [&]() KCF_KERNEL {
        const int size = size_;
        std::int32_t *__restrict load = ahead.data();
        for (Item x = 0; x < size; ++x) {
            const Level *row = before(x);
            for (Item y = 0; y < size; ++y) {
                load[y] += row[y];
            }
        }
        for (int step = 0; step < size; ++step) {
            std::int32_t least = taken;
            for (Item y = 0; y < size; ++y) {
                least = load[y] < least ? load[y] : least;
            }
            const auto next = static_cast<Item>(std::find(load, load + size, least) - load);
            order.push_back(next);
            load[next] = taken;
            const Level *row = before(next);
            for (Item y = 0; y < size; ++y) {
                load[y] -= row[y];
            }
        }
    });
    budget.spend(static_cast<Work>(size_) * size_ / 2);
    return order;
}

} // namespace kcf

#include "exact/separation.hpp"
#include "support/tune.hpp"

#include <utility>

namespace kcf {
namespace {

using Level = std::int16_t;

// The level that stands for the value 1.
constexpr Level full = 1 << 14;

constexpr int noise_offsets = 1024;

Level level_of(double value) {
    return static_cast<Level>(value * full + 0.5);
}

constexpr int lanes = 32;

// The item from `lowest` to `highest` at which plus - minus is greatest, or -1 if that is not
// above `floor`. A little noise spreads the choice among near equals.
KCF_KERNEL inline Item widest_gap(const Level *plus, const Level *minus, const Level *noise,
                                  Item lowest, Item highest, int floor, std::uint64_t dice) {
    std::array<Level, lanes> widest{};
    std::array<std::uint16_t, lanes> start{};
    const Level *jitter = noise + (dice % (noise_offsets / lanes)) * lanes;
    for (int first = lowest & -lanes; first <= highest; first += lanes) {
        for (int lane = 0; lane < lanes; ++lane) {
            const auto gap =
                static_cast<Level>(plus[first + lane] - minus[first + lane] - jitter[first + lane]);
            start[lane] = gap > widest[lane] ? static_cast<std::uint16_t>(first) : start[lane];
            widest[lane] = gap > widest[lane] ? gap : widest[lane];
        }
    }
    jitter = noise + (dice >> 32U) % noise_offsets;
    std::int32_t best = 0;
    for (int lane = 0; lane < lanes; ++lane) {
        const std::int32_t key = (widest[lane] - jitter[lane]) * 65536 + start[lane] + lane;
        best = key > best ? key : best;
    }
    return best / 65536 > floor ? best % 65536 : -1;
}

} // namespace

double Separation::bytes_needed(int item_count) {
    return 2.0 * sizeof(Level) * item_count * CostTable::stride_for(item_count);
}

Separation::Separation(Relaxation &relaxation, Random &random, Budget &budget)
    : relaxation_(&relaxation), random_(&random), size_(relaxation.table().size()),
      stride_(relaxation.table().stride()), noise_(sizeof(Level) * (stride_ + noise_offsets)),
      idle_(size_), wake_(size_) {
    const CostTable &table = relaxation.table();
    std::generate_n(noise_.as<Level>(), stride_ + noise_offsets,
                    [&] { return random.below(P("NOISE", 32)); });
    const std::vector<Item> order = items_in_order(relaxation.reference());
    const BucketOrder &buckets = relaxation.reference();
    std::vector<Item> least_from(size_ + 1, size_), most_until(size_ + 1, 0);
    for (Item item = 0; item < size_; ++item) {
        least_from[buckets[item]] = std::min(least_from[buckets[item]], item);
        most_until[buckets[item]] = item;
    }
    for (int at = 1; at < size_; ++at) {
        most_until[at] = std::max(most_until[at], most_until[at - 1]);
        least_from[size_ - 1 - at] = std::min(least_from[size_ - 1 - at], least_from[size_ - at]);
    }
    for (Item item = 0; item < size_; ++item) {
        reference_lowest_.push_back(least_from[buckets[item]]);
        reference_highest_.push_back(most_until[buckets[item]]);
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
    const BucketOrder &reference = lp.reference();
    lowest_ = reference_lowest_;
    highest_ = reference_highest_;
    moved_.clear();
    for (int index = 0; index < count_of(lp.pairs); ++index) {
        const auto [x, y] = lp.pairs[index];
        const Level forward = level_of(lp.values[strict ? index : 2 * index]);
        const Level backward =
            strict ? static_cast<Level>(full - forward) : level_of(lp.values[2 * index + 1]);
        if (before(x)[y] != forward || not_after(x)[y] != full - backward) {
            before(x)[y] = forward;
            before(y)[x] = backward;
            not_after(x)[y] = static_cast<Level>(full - backward);
            not_after(y)[x] = static_cast<Level>(full - forward);
        }
        if (forward != full) {
            lowest_[y] = std::min(lowest_[y], x);
            highest_[x] = std::max(highest_[x], y);
        }
        const bool ahead = reference[x] < reference[y];
        const bool behind = reference[y] < reference[x];
        if (forward != (ahead ? full : 0) && (ahead || !strict)) {
            moved_.push_back({x, y});
        }
        if (backward != (behind ? full : 0) && (behind || !strict)) {
            moved_.push_back({y, x});
        }
    }
    budget.spend(4 * static_cast<Work>(lp.pairs.size()));
}

int Separation::add_triangles(int tolerance, std::vector<Pair> &unblocked, Budget &budget) {
    Relaxation &lp = *relaxation_;
    const BucketOrder &reference = lp.reference();
    std::vector<std::array<Item, 3>> triples;
    triples.reserve(moved_.size());
    Work work = 0;
    vectorised(budget.vector_path(), [&]() KCF_KERNEL {
        Random random(random_->next());
        const auto scan = [&](const Level *plus, const Level *minus, Item x, Item y, int floor)
                              KCF_KERNEL {
                                  work += 10 + std::max(0, highest_[y] - lowest_[x]) / lanes;
                                  return widest_gap(plus, minus, noise_.as<Level>(), lowest_[x],
                                                    highest_[y], floor + tolerance, random.next());
                              };
        for (const auto [x, y] : moved_) {
            const int level = before(x)[y];
            if (reference[x] >= reference[y]) {
                const Item middle = scan(not_after(y), before(x), y, x, full - level);
                if (middle >= 0) {
                    triples.push_back({x, middle, y});
                }
                continue;
            }
            const Item z = scan(before(x), lp.strict() ? not_after(y) : before(y), x, y, level);
            if (z >= 0) {
                triples.push_back({x, y, z});
            } else if (sparse_) {
                unblocked.push_back({x, y});
            }
            const Item w = lp.strict() ? -1 : scan(not_after(x), not_after(y), x, y, level);
            if (w >= 0) {
                triples.push_back({w, x, y});
            }
        }
    });
    std::vector<Triangle> found;
    found.reserve(triples.size());
    for (const auto [x, y, z] : triples) {
        found.push_back(lp.triangle(x, y, z));
    }
    budget.spend(work + 30 * found.size() + 4 * lp.triangles.size());
    return lp.add_triangles(found);
}

// Each arc (x, y) has x before y in the reference, and some weight on y before x. A path from x to
// y closes a cycle with it.
int Separation::add_cycles(int tolerance, std::vector<Pair> &arcs, Budget &budget) {
    Relaxation &lp = *relaxation_;
    ++round_;
    arcs.erase(std::remove_if(arcs.begin(), arcs.end(),
                              [&](Pair arc) {
                                  return wake_[arc.first] > round_ ||
                                         before(arc.first)[arc.second] >=
                                             full - tolerance - 3 * P("HOP", 64);
                              }),
               arcs.end());
    std::stable_sort(arcs.begin(), arcs.end(),
                     [](Pair one, Pair other) { return one.first < other.first; });
    const Cells cells(2 * sizeof(Level) * stride_);
    std::vector<Term> terms;
    const int hop = P("HOP", 64);
    int added = 0;
    for (std::size_t first = 0, last = 0; first < arcs.size(); first = last) {
        const Item source = arcs[first].first;
        int floor = full;
        Item farthest = 0;
        for (; last < arcs.size() && arcs[last].first == source; ++last) {
            floor = std::min(floor, before(source)[arcs[last].second] + tolerance);
            farthest = std::max(farthest, arcs[last].second);
        }
        Work work = 0;
        const int added_before = added;
        vectorised(budget.vector_path(), [&]() KCF_KERNEL {
            const int stride = stride_ & -lanes;
            Level *__restrict best = cells.as<Level>();
            Level *__restrict relaxed = best + stride;
            std::fill_n(best, stride, 0);
            std::fill_n(relaxed, stride, floor);
            best[source] = full;
            const bool deep = idle_[source] >= P("DEEP", 1);
            const int end = deep ? stride : (farthest + lanes) & -lanes;
            for (Item restart = source; restart < size_;) {
                Item via = std::exchange(restart, size_);
                for (; via < (deep ? size_ : farthest); ++via) {
                    if (best[via] > relaxed[via]) {
                        relaxed[via] = best[via];
                        const Level *__restrict onward = before(via);
                        const auto loss = static_cast<Level>(full - best[via] + hop);
                        restart = deep ? std::min(restart, lowest_[via]) : restart;
                        for (int z = lowest_[via] & -lanes; z < end; z += lanes) {
                            for (int lane = 0; lane < lanes; ++lane) {
                                const auto offered = static_cast<Level>(onward[z + lane] - loss);
                                best[z + lane] =
                                    offered > best[z + lane] ? offered : best[z + lane];
                            }
                        }
                        work += 8 + (end - lowest_[via]) / 64;
                    }
                }
                work += size_ / 2;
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
                    const Item previous = widest_gap(best, not_after(item), noise_.as<Level>(), 0,
                                                     highest_[item], best[item], random_->next());
                    add_arc(previous, item);
                    item = previous;
                    work += 60 + size_ / 64;
                }
                added += lp.add_long_row(terms, limit, false) ? 1 : 0;
            }
        });
        idle_[source] = added > added_before ? idle_[source] / 2 : idle_[source] + 1;
        wake_[source] = round_ + std::min<int>(P("SLEEP", 4), idle_[source]);
        budget.spend(work);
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

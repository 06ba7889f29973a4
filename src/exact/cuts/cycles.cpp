#include "exact/cuts/cycles.hpp"

#include <utility>

namespace kcf {
namespace {

constexpr int lanes = ValueMatrix::lanes;
constexpr int longest_rest = 4;

// Shortest paths from one source, as `reach`: 1 less the length.
class Paths {
public:
    Paths(const ValueMatrix &matrix, Precision precision)
        : matrix_(&matrix), precision_(precision), cells_(2 * sizeof(Level) * matrix.stride()) {}

    // Added to each arc's length, so that paths are short in arcs too and noise cannot make them
    // loop.
    int hop() const { return ValueMatrix::noise(precision_) + 2; }
    Level *reach() const { return cells_.as<Level>(); }

    // Bellman and Ford's method. Items are numbered almost in order, so one pass up to `last` finds
    // most paths, and a `thorough` search repeats until it has them all.
    KCF_KERNEL Work search(Item source, Item last, int floor, bool thorough) const {
        const int size = matrix_->size();
        const int stride = matrix_->stride() & -lanes;
        Level *__restrict best = reach();
        Level *__restrict relaxed = best + stride;
        std::fill_n(best, stride, 0);
        std::fill_n(relaxed, stride, floor);
        best[source] = full_level;
        const int end = thorough ? size : last + 1;
        Work work = 0;
        for (Item restart = source; restart < size; work += size / 2) {
            for (Item via = std::exchange(restart, size); via < end; ++via) {
                if (best[via] <= relaxed[via]) {
                    continue;
                }
                relaxed[via] = best[via];
                const Level *__restrict onward = matrix_->before(via);
                const auto loss = static_cast<Level>(full_level - best[via] + hop());
                const Item lowest = matrix_->lowest(via);
                for (int first = lowest & -lanes; first < end; first += lanes) {
                    for (int lane = 0; lane < lanes; ++lane) {
                        const auto offered = static_cast<Level>(onward[first + lane] - loss);
                        best[first + lane] =
                            offered > best[first + lane] ? offered : best[first + lane];
                    }
                }
                restart = thorough ? std::min(restart, lowest) : restart;
                work += 8 + (end - lowest) / 64;
            }
        }
        return work;
    }

    KCF_KERNEL Item previous(Item item, Random &random) const {
        return matrix_->widest_gap(reach(), matrix_->not_after(item), {0, matrix_->highest(item)},
                                   reach()[item], precision_, random.next());
    }

private:
    const ValueMatrix *matrix_;
    Precision precision_;
    Cells cells_;
};

} // namespace

int CycleSeparator::separate(Relaxation &relaxation, Precision precision, Random &random,
                             Budget &budget) {
    const ValueMatrix &matrix = *matrix_;
    std::vector<Pair> arcs = triangles_->unblocked();
    ++round_;
    const Paths paths(matrix, precision);
    const auto floor_of = [&](Pair arc) {
        return matrix.before(arc.first)[arc.second] + ValueMatrix::tolerance(precision);
    };
    const auto is_idle = [&](Pair arc) {
        return sources_[arc.first].next_round > round_ ||
               floor_of(arc) + 3 * paths.hop() >= full_level;
    };
    arcs.erase(std::remove_if(arcs.begin(), arcs.end(), is_idle), arcs.end());
    std::stable_sort(arcs.begin(), arcs.end(),
                     [](Pair one, Pair other) { return one.first < other.first; });
    budget.spend(20 * static_cast<Work>(arcs.size()));

    std::vector<Item> cycle;
    for (std::size_t first = 0, end = 0; first < arcs.size() && !budget.control().interrupted();
         first = end) {
        const Item item = arcs[first].first;
        int floor = full_level;
        Item last = 0;
        for (; end < arcs.size() && arcs[end].first == item; ++end) {
            floor = std::min(floor, floor_of(arcs[end]));
            last = std::max(last, arcs[end].second);
        }
        Source &source = sources_[item];
        bool found = false;
        budget.spend(vectorised(budget.vector_path(), [&]() KCF_KERNEL {
            Work work = paths.search(item, last, floor, source.failures > 0);
            for (std::size_t at = first; at < end; ++at) {
                if (paths.reach()[arcs[at].second] > floor_of(arcs[at])) {
                    cycle.assign(1, arcs[at].second);
                    while (cycle.back() != item) {
                        cycle.push_back(paths.previous(cycle.back(), random));
                    }
                    relaxation.propose_row(kernel::Row::cycle({cycle.rbegin(), cycle.rend()}));
                    work += count_of(cycle) * (50 + matrix.size() / 64);
                    found = true;
                }
            }
            return work;
        }));
        source.failures = found ? source.failures / 2 : source.failures + 1;
        source.next_round = round_ + std::min(longest_rest, source.failures);
    }
    return relaxation.add_proposed_rows(budget);
}

} // namespace kcf

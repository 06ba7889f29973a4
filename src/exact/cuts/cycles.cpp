#include "exact/cuts/cycles.hpp"

#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::cycles;

constexpr int lanes = ValueMatrix::lanes;

class Paths {
public:
    Paths(const ValueMatrix &matrix, Level *reaches, Precision precision, Budget &budget)
        : matrix_(&matrix), reaches_(reaches), precision_(precision),
          order_(matrix.rounded_order(budget)), position_(strict_order(order_)) {}

    const std::vector<Item> &order() const { return order_; }
    Level *reach(Item x) const {
        return reaches_ + static_cast<std::size_t>(x) * matrix_->stride();
    }

    // Needs the rows of all later items, which have no id below `lowest`.
    KCF_KERNEL Work fill_row(Item x, Item lowest) const {
        const int begin = lowest & -lanes;
        const int end = (matrix_->size() + lanes - 1) & -lanes;
        const Level *arcs = matrix_->before(x);
        Level *__restrict own = reach(x);
        std::fill_n(own, end, 0);
        Work work = count_of(order_) - position_[x] + end / 16;
        for (const Item via :
             Span<Item>(order_.data() + position_[x] + 1, order_.size() - position_[x] - 1)) {
            if (arcs[via] <= own[via]) {
                continue;
            }
            const Level *__restrict onward = reach(via);
            const auto length = static_cast<Level>(full_level - arcs[via]);
            for (int first = begin; first < end; first += lanes) {
                for (int y = first; y < first + lanes; ++y) {
                    const auto offered = static_cast<Level>(onward[y] - length);
                    own[y] = offered > own[y] ? offered : own[y];
                }
            }
            own[via] = arcs[via];
            work += 15 + (end - begin) / 24;
        }
        return work;
    }

    // Lists each y whose arc to x closes a violated cycle.
    KCF_KERNEL void closing_items(Item x, std::vector<Item> &found) const {
        const Level *own = reach(x);
        const Level *lengths = matrix_->not_after(x);
        const auto tolerance = static_cast<Level>(ValueMatrix::tolerance(precision_));
        found.clear();
        for (int first = 0; first < matrix_->size(); first += lanes) {
            Level widest = 0;
            for (int y = first; y < first + lanes; ++y) {
                const auto gap = static_cast<Level>(own[y] - lengths[y]);
                widest = gap > widest ? gap : widest;
            }
            for (int y = first; widest > tolerance && y < first + lanes; ++y) {
                if (own[y] - lengths[y] > tolerance) {
                    found.push_back(y);
                }
            }
        }
    }

    // The item before `to` on a best path whose start reaches it as `from` says; -1 if that path
    // does not reach `to` above `floor`.
    KCF_KERNEL Item previous(const Level *from, Item to, int floor, Random &random) {
        scan_work += 25 + matrix_->highest(to) / 16;
        return matrix_->widest_gap(from, matrix_->not_after(to), {0, matrix_->highest(to)}, floor,
                                   precision_, random.next());
    }

    // A path of three arcs or more from x that reaches y above `floor`, backwards. Empty if none is
    // found.
    KCF_KERNEL std::vector<Item> long_path(Item x, Item y, int floor, Random &random) {
        const int longest =
            precision_ == Precision::coarse ? longest_coarse_cycle : matrix_->size();
        std::vector<Item> path;
        path.reserve(8);
        path.push_back(y);
        while (count_of(path) < longest) {
            const Item to = path.back();
            Item earliest = to;
            for (int tries = 0; tries < last_arc_tries; ++tries) {
                const Item last = previous(reach(x), to, floor, random);
                if (last < 0 || last == to) {
                    continue;
                }
                const int rest = floor + matrix_->not_after(to)[last];
                const Item first = previous(matrix_->before(x), last, rest, random);
                if (first >= 0 && first != y && first != to) {
                    path.insert(path.end(), {last, first, x});
                    return path;
                }
                earliest = position_[last] < position_[earliest] ? last : earliest;
            }
            if (earliest == to) {
                break;
            }
            floor += matrix_->not_after(to)[earliest];
            path.push_back(earliest);
            if (matrix_->before(x)[earliest] > floor) {
                path.push_back(x);
                return path;
            }
        }
        return {};
    }

    Work scan_work = 0;

private:
    const ValueMatrix *matrix_;
    Level *reaches_;
    Precision precision_;
    std::vector<Item> order_;
    std::vector<int> position_;
};

} // namespace

FoundRows CycleSeparator::find(const Relaxation & /*relaxation*/, Precision precision,
                               Random &random, Budget &budget) {
    const ValueMatrix &matrix = *matrix_;
    if (reaches_.empty()) {
        reaches_ = Cells(sizeof(Level) * matrix.size() * matrix.stride());
    }
    Paths paths(matrix, reaches_.as<Level>(), precision, budget);
    FoundRows found;
    std::vector<Item> closing;
    const auto close_cycle = [&](Item x, Item y) KCF_KERNEL {
        const int floor = matrix.not_after(x)[y] + ValueMatrix::tolerance(precision) / 2;
        if (const Item middle = paths.previous(matrix.before(x), y, floor, random); middle >= 0) {
            found.triangles.push_back({x, y, middle});
        } else if (const std::vector<Item> path = paths.long_path(x, y, floor, random);
                   !path.empty()) {
            found.others.push_back(kernel::Row::cycle({path.rbegin(), path.rend()}));
            paths.scan_work += 50 * static_cast<Work>(path.size());
        }
    };
    Item lowest = matrix.size();
    for (auto x = paths.order().rbegin();
         x != paths.order().rend() && !budget.control().interrupted(); ++x) {
        budget.spend(vectorised(budget.vector_path(), [&]() KCF_KERNEL {
            const Work work = paths.fill_row(*x, lowest);
            paths.closing_items(*x, closing);
            for (const Item y : closing) {
                close_cycle(*x, y);
            }
            return work + matrix.size() / 8;
        }));
        lowest = std::min(lowest, *x);
    }
    budget.spend(paths.scan_work);
    return found;
}

} // namespace kcf

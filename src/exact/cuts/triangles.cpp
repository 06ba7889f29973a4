#include "exact/cuts/triangles.hpp"

#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::triangles;

using Batch = std::vector<kernel::Triangle>;

Work search(Span<Pair> moved, const Relaxation &lp, const ValueMatrix &matrix, Precision precision,
            Random random, Batch &batch, VectorPath path) {
    batch.reserve(moved.size());
    return vectorised(path, [&]() KCF_KERNEL {
        Work work = 0;
        const int items_per_unit = matrix.size() > 2000 ? 6 : 16; // beyond the cache, or within it
        const int tolerance = ValueMatrix::tolerance(precision);
        const auto scan = [&](const Level *plus, const Level *minus, Item from, Item to,
                              int floor) KCF_KERNEL {
            const Pair range{matrix.lowest(from), matrix.highest(to)};
            work += 22 + std::max(0, range.second - range.first) / items_per_unit;
            return matrix.widest_gap(plus, minus, range, floor + tolerance, precision,
                                     random.next());
        };
        for (const auto [x, y] : moved) {
            const int level = matrix.before(x)[y];
            if (lp.reference()[x] >= lp.reference()[y]) { // it rose, so it is a row's left side
                const Item middle =
                    scan(matrix.not_after(y), matrix.before(x), y, x, full_level - level);
                if (middle >= 0) {
                    batch.push_back({x, middle, y});
                }
                continue;
            }
            // Without ties, the three places in a row are the same.
            const Item last = scan(matrix.before(x),
                                   lp.strict ? matrix.not_after(y) : matrix.before(y), x, y, level);
            const Item first =
                lp.strict ? -1 : scan(matrix.not_after(x), matrix.not_after(y), x, y, level);
            if (last >= 0) {
                batch.push_back({x, y, last});
            }
            if (first >= 0) {
                batch.push_back({first, x, y});
            }
        }
        return work;
    });
}

} // namespace

FoundRows TriangleSeparator::find(const Relaxation &relaxation, Precision precision, Random &random,
                                  Budget &budget) {
    const ValueMatrix &matrix = *matrix_;
    const std::vector<Pair> &moved = matrix.moved();
    std::vector<Batch> batches(1 + moved.size() / triangle_batch_size);
    const std::uint64_t seed = random.next();
    share_work(budget, count_of(batches), [&](int index, Budget &own) {
        const std::size_t first = moved.size() * index / batches.size();
        const std::size_t end = moved.size() * (index + 1) / batches.size();
        if (!own.control().interrupted()) {
            own.spend(search({moved.data() + first, end - first}, relaxation, matrix, precision,
                             Random(seed, index), batches[index], own.vector_path()));
        }
    });
    Batch &all = batches.front();
    for (int index = 1; index < count_of(batches); ++index) {
        all.insert(all.end(), batches[index].begin(), batches[index].end());
    }
    return {std::move(all), {}};
}

} // namespace kcf

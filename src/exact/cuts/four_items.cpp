#include "exact/cuts/four_items.hpp"

#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::four_items;

constexpr int lanes = ValueMatrix::lanes;

const kernel::Family &family() {
    enum { w, x, y, z };
    static const kernel::Family checked(4,
                                        {{w, x, 1},
                                         {x, w, 1},
                                         {y, z, 1},
                                         {w, z, -1},
                                         {x, z, -1},
                                         {y, w, -1},
                                         {y, x, -1},
                                         {z, y, -1}},
                                        0);
    return checked;
}

struct Found {
    int violation;
    std::array<Item, 4> items;
};

// For one (y, z). With detour(w) = b(y, w) + b(w, z) and apart(w, x) = b(w, x) + b(x, w), the
// violation is apart(w, x) - detour(w) - detour(x) + b(y, z) - b(z, y).
class PairSearch {
public:
    explicit PairSearch(const ValueMatrix &matrix)
        : matrix_(&matrix), detours_(matrix.stride()), near_(matrix.stride() + 1) {}

    // Takes w at random among the items with a short detour, then the best x for that w, then the
    // best w for that x.
    KCF_KERNEL Found best(Item y, Item z, Random &random, Work &work) {
        const int lean = matrix_->before(y)[z] - matrix_->before(z)[y];
        const int near =
            find_detours(y, z, static_cast<Level>((full_level + lean) / 2 - least() / 2));
        Found best{0, {}};
        work += 30 + (end_ - begin_);
        for (int tries = std::min(near, four_item_tries); tries > 0; --tries) {
            const Item x = partner_of(near_[random.below(near)]).second;
            const auto [gain, w] = partner_of(x);
            const int violation = gain - detours_[x] + lean;
            if (violation > best.violation && w != x) {
                best = {violation, {w, x, y, z}};
            }
            work += 30 + (end_ - begin_) / 3;
        }
        return best;
    }

    static int least() { return static_cast<int>(least_four_item_violation * full_level); }

private:
    // Lists the items whose detour is below `limit`, and returns their number.
    KCF_KERNEL int find_detours(Item y, Item z, Level limit) {
        begin_ = matrix_->lowest(z) & -lanes;
        end_ = (matrix_->highest(y) + lanes) & -lanes;
        const Level *after_y = matrix_->before(y);
        const Level *not_before_z = matrix_->not_after(z);
        Level *detours = detours_.data();
        for (Item w = begin_, end = end_; w < end; ++w) {
            const Level capped = after_y[w] < not_before_z[w] ? after_y[w] : not_before_z[w];
            detours[w] = static_cast<Level>(full_level - not_before_z[w] + capped);
        }
        detours[y] = detours[z] = full_level;
        int near = 0;
        for (Item w = begin_, end = end_, *list = near_.data(); w < end; ++w) {
            list[near] = w;
            near += detours[w] < limit ? 1 : 0;
        }
        return near;
    }

    // The greatest apart(w, x) - detour(x), at least 0, and an x that has it; w itself if none.
    KCF_KERNEL std::pair<int, Item> partner_of(Item w) const {
        constexpr int item_range = 1 << 16;
        const Level *before = matrix_->before(w);
        const Level *not_after = matrix_->not_after(w);
        const Level *detours = detours_.data();
        std::int32_t best = 0;
        for (Item x = begin_, end = end_; x < end; ++x) {
            const auto gain =
                static_cast<Level>(before[x] - not_after[x] + full_level - detours[x]);
            const std::int32_t key = gain * item_range + x;
            best = key > best ? key : best;
        }
        return {best / item_range, best < item_range ? w : best % item_range};
    }

    const ValueMatrix *matrix_;
    std::vector<Level> detours_;
    std::vector<Item> near_;
    Item begin_ = 0;
    Item end_ = 0;
};

std::vector<Pair> partly_tied(const RelaxationState &lp, Budget &budget) {
    std::vector<Pair> pairs;
    for_each_counted(count_of(lp.pairs), 2, budget, [&](std::size_t pair) {
        const float apart = lp.values[2 * pair] + lp.values[2 * pair + 1];
        if (std::abs(apart - 0.5) < 0.5 - least_four_item_violation) {
            pairs.push_back(lp.pairs[pair]);
        }
    });
    return pairs;
}

} // namespace

int FourItemSeparator::separate(Relaxation &relaxation, Precision /*precision*/, Random &random,
                                Budget &budget) {
    const std::vector<Pair> pairs = partly_tied(relaxation, budget);
    constexpr int batch_size = 1000;
    std::vector<std::vector<Found>> batches((pairs.size() + batch_size - 1) / batch_size);
    const std::uint64_t seed = random.next();
    share_work(budget, count_of(batches), [&](int index, Budget &own) {
        PairSearch search(*matrix_);
        Random dice(seed, index);
        const int end =
            own.control().interrupted() ? 0 : std::min(count_of(pairs), (index + 1) * batch_size);
        own.spend(vectorised(own.vector_path(), [&]() KCF_KERNEL {
            Work work = 0;
            for (int at = 2 * index * batch_size; at < 2 * end; ++at) {
                const auto [one, other] = pairs[at / 2];
                const Found found =
                    search.best(at % 2 == 0 ? one : other, at % 2 == 0 ? other : one, dice, work);
                if (found.violation > PairSearch::least()) {
                    batches[index].push_back(found);
                }
            }
            return work;
        }));
    });

    std::vector<Found> all;
    for (const std::vector<Found> &batch : batches) {
        all.insert(all.end(), batch.begin(), batch.end());
    }
    std::stable_sort(all.begin(), all.end(), [](const Found &one, const Found &other) {
        return one.violation > other.violation;
    });
    budget.spend(60 * static_cast<Work>(all.size()));
    const int most = 10 + static_cast<int>(most_four_item_share * relaxation.row_count());
    for_each_counted(std::min(most, count_of(all)), 400, budget, [&](int index) {
        const std::array<Item, 4> &items = all[index].items;
        relaxation.propose_row(kernel::Row::of(family(), {items.begin(), items.end()}));
    });
    return relaxation.add_proposed_rows(budget);
}

} // namespace kcf

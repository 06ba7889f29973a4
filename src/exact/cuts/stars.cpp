#include "exact/cuts/stars.hpp"

#include "support/tuning.hpp"

namespace kcf {
namespace {

using namespace tuning::stars;

constexpr int lanes = ValueMatrix::lanes;

constexpr int most_items = 6;

// The centre comes first.
kernel::Row star_family(int centre_size, int leaves) {
    const Item y = 0;
    const Item z = centre_size - 1;
    const int size = centre_size + leaves;
    std::vector<kernel::Term> terms;
    if (y != z) {
        terms = {{y, z, 1}, {z, y, 1 - leaves}};
    }
    for (Item w = centre_size; w < size; ++w) {
        terms.insert(terms.end(), {{y, w, -1}, {w, z, -1}});
        for (Item x = centre_size; x < w; ++x) {
            terms.insert(terms.end(), {{w, x, 1}, {x, w, 1}});
        }
    }
    return kernel::Row::family(size, std::move(terms), 1 - leaves + leaves * (leaves - 1) / 2);
}

struct Star {
    int violation = 0;
    int merit = 0; // the violation, less what its terms cost the sweeps
    int centre_size = 0;
    int size = 0;
    std::array<Item, most_items> items{};
};

kernel::Row row_of(const Star &star) {
    static const std::array families{star_family(1, 3), star_family(2, 2), star_family(1, 4),
                                     star_family(2, 3), star_family(1, 5), star_family(2, 4)};
    return kernel::Row::of(families[2 * (star.size - 4) + star.centre_size - 1],
                           {star.items.begin(), star.items.begin() + star.size});
}

int tie(const ValueMatrix &matrix, Item x, Item y) {
    return matrix.not_after(x)[y] - matrix.before(x)[y];
}

int level_of(double share) {
    return static_cast<int>(share * full_level);
}

// The violation of a star is -tie(y, z), plus for each leaf its gain: within(w) - b(z, y), less its
// ties to the leaves before it.
class StarSearch {
public:
    explicit StarSearch(const ValueMatrix &matrix)
        : matrix_(&matrix), first_gains_(matrix.stride()), gains_(matrix.stride()),
          promising_(matrix.stride() + 1) {}

    // A random leaf is seldom in the best star, but its best partner often is.
    KCF_KERNEL Star best(Item y, Item z, Random &random, Work &work) {
        const int count = list_leaves(y, z);
        Star best;
        work += 30 + (end_ - begin_);
        for (int tries = std::min(count, star_tries); tries > 0; --tries) {
            const Item partner = take_leaf(promising_[random.below(count)], first_gains_);
            const Star star = partner < 0 ? Star{} : grown(y, z, partner);
            best = star.merit > best.merit ? star : best;
            work += (15 + (end_ - begin_) / 6) * std::max(1, star.size - 1);
        }
        return best;
    }

private:
    // Sets the first gains, lists the promising leaves, and returns their number.
    KCF_KERNEL int list_leaves(Item y, Item z) {
        begin_ = matrix_->lowest(z) & -lanes;
        end_ = (matrix_->highest(y) + lanes) & -lanes;
        const Level *after_y = matrix_->before(y);
        const Level *not_before_z = matrix_->not_after(z);
        const Level backward = matrix_->before(z)[y];
        Level *gains = first_gains_.data();
        for (Item w = begin_, end = end_; w < end; ++w) {
            gains[w] = above_zero(above_zero(not_before_z[w] - after_y[w]) - backward);
        }
        gains[y] = gains[z] = 0;
        const auto least = static_cast<Level>(tie(*matrix_, y, z) * promising_gain);
        int count = 0;
        for (Item w = begin_, end = end_, *list = promising_.data(); w < end; ++w) {
            list[count] = w;
            count += gains[w] > least ? 1 : 0;
        }
        return count;
    }

    // Sets the gains to `earlier` less the ties to `leaf`. Returns the best next leaf, or -1.
    KCF_KERNEL Item take_leaf(Item leaf, const std::vector<Level> &earlier) {
        constexpr int item_range = 1 << 16;
        const Level *before = matrix_->before(leaf);
        const Level *not_after = matrix_->not_after(leaf);
        const Level *from = earlier.data();
        Level *gains = spare_.data();
        std::int32_t best = 0;
        for (Item x = begin_, end = end_; x < end; ++x) {
            gains[x] = above_zero(from[x] - (not_after[x] - before[x]));
            const std::int32_t key = gains[x] * item_range + x;
            best = key > best ? key : best;
        }
        gains_.swap(spare_);
        return best < item_range ? -1 : best % item_range;
    }

    KCF_KERNEL Star grown(Item y, Item z, Item first) {
        const int centre_size = y == z ? 1 : 2;
        Star star{
            first_gains_[first] - tie(*matrix_, y, z), 0, centre_size, centre_size + 1, {y, z}};
        star.items[centre_size] = first;
        const int surcharge = level_of(leaf_surcharge);
        for (Item next = take_leaf(first, first_gains_);
             next >= 0 && (star.size < 4 || gains_[next] > surcharge);
             next = star.size < most_items ? take_leaf(next, gains_) : -1) {
            star.violation += gains_[next];
            star.items[star.size++] = next;
        }
        star.merit = star.size < 4 ? 0 : star.violation - surcharge * (star.size - 4);
        return star;
    }

    static KCF_KERNEL Level above_zero(int difference) {
        const auto level = static_cast<Level>(difference);
        return level > 0 ? level : Level{0};
    }

    const ValueMatrix *matrix_;
    std::vector<Level> first_gains_;
    std::vector<Level> gains_;
    std::vector<Level> spare_ = gains_;
    std::vector<Item> promising_;
    Item begin_ = 0;
    Item end_ = 0;
};

// Each partly tied pair in both directions, and each of their items alone.
std::vector<Pair> centres_of(const ValueMatrix &matrix, Budget &budget) {
    const int least = level_of(least_star_violation);
    const std::vector<Pair> &moved = matrix.moved();
    std::vector<Pair> centres;
    std::vector<bool> used(matrix.size());
    for_each_counted(count_of(moved), 4, budget, [&](int at) {
        const auto [y, z] = moved[at];
        const bool repeated = at > 0 && moved[at - 1].first == z && moved[at - 1].second == y;
        if (!repeated && std::abs(tie(matrix, y, z) - full_level / 2) < full_level / 2 - least) {
            centres.insert(centres.end(), {{y, z}, {z, y}});
            used[y] = used[z] = true;
        }
    });
    for (Item item = 0; item < matrix.size(); ++item) {
        if (used[item]) {
            centres.push_back({item, item});
        }
    }
    return centres;
}

} // namespace

FoundRows StarSeparator::find(const Relaxation & /*relaxation*/, Precision /*precision*/,
                              Random &random, Budget &budget) {
    const std::vector<Pair> centres = centres_of(*matrix_, budget);
    constexpr int batch_size = 2000;
    std::vector<std::vector<Star>> batches((centres.size() + batch_size - 1) / batch_size);
    const std::uint64_t seed = random.next();
    share_work(budget, count_of(batches), [&](int index, Budget &own) {
        StarSearch search(*matrix_);
        Random dice(seed, index);
        const int end =
            own.control().interrupted() ? 0 : std::min(count_of(centres), (index + 1) * batch_size);
        own.spend(vectorised(own.vector_path(), [&]() KCF_KERNEL {
            Work work = 0;
            for (int at = index * batch_size; at < end; ++at) {
                const Star star = search.best(centres[at].first, centres[at].second, dice, work);
                if (star.merit > level_of(least_star_violation)) {
                    batches[index].push_back(star);
                }
            }
            return work;
        }));
    });

    std::vector<Star> all;
    for (const std::vector<Star> &batch : batches) {
        all.insert(all.end(), batch.begin(), batch.end());
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const Star &one, const Star &other) { return one.merit > other.merit; });
    budget.spend(80 * static_cast<Work>(all.size()));
    const int most = 10 + static_cast<int>(most_star_share * count_of(matrix_->moved()));
    FoundRows found;
    for_each_counted(std::min(most, count_of(all)), 200, budget,
                     [&](int index) { found.others.push_back(row_of(all[index])); });
    return found;
}

} // namespace kcf

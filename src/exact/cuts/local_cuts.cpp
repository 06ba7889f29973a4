#include "exact/cuts/local_cuts.hpp"

#include "exact/cuts/small_polytope.hpp"
#include "support/tuning.hpp"

#include <unordered_map>

namespace kcf {
namespace {

using namespace tuning::local_cuts;

constexpr int lanes = ValueMatrix::lanes;

using Items = std::array<Item, most_local_items>;

struct LocalCut {
    SmallCut shape;
    int size = 0;
    Items items{};
    float depth = 0;
    const kernel::Row *model = nullptr; // a row of the same shape, if there is one

    bool has(Item item) const { return std::count(items.data(), items.data() + size, item) > 0; }
    int coefficient(int x, int y) const {
        return static_cast<int>(shape.coefficients[pair_place(x, y)]);
    }
};

LocalCut cut_like(const kernel::Row &model) {
    LocalCut cut{{{}, model->limit}, count_of(model->items), {}, 0, &model};
    std::copy(model->items.begin(), model->items.end(), cut.items.begin());
    for (const auto [x, y, coefficient] : model->terms) {
        const int place =
            pair_place(static_cast<int>(model.place_of(x)), static_cast<int>(model.place_of(y)));
        cut.shape.coefficients[place] += static_cast<float>(coefficient);
    }
    return cut;
}

// Leaves out the items that the cut does not mention.
LocalCut trimmed(const SmallCut &shape, const LocalCut &from) {
    LocalCut cut{{{}, shape.limit}};
    std::array<int, most_local_items> kept{};
    for (int x = 0; x < from.size; ++x) {
        bool used = false;
        for (int y = 0; y < from.size; ++y) {
            used = used || shape.coefficients[pair_place(x, y)] != 0 ||
                   shape.coefficients[pair_place(y, x)] != 0;
        }
        if (used) {
            cut.items[cut.size] = from.items[x];
            kept[cut.size++] = x;
        }
    }
    for (int x = 0; x < cut.size; ++x) {
        for (int y = 0; y < cut.size; ++y) {
            cut.shape.coefficients[pair_place(x, y)] =
                shape.coefficients[pair_place(kept[x], kept[y])];
        }
    }
    return cut;
}

// Calls visit(x, y, coefficient) with the places of the items.
template <class Visitor>
void for_each_term(const LocalCut &cut, const Visitor &visit) {
    for (int x = 0; x < cut.size; ++x) {
        for (int y = 0; y < cut.size; ++y) {
            if (cut.coefficient(x, y) != 0) {
                visit(x, y, cut.coefficient(x, y));
            }
        }
    }
}

kernel::Row row_of(const LocalCut &cut, Budget &budget) {
    std::vector<Item> items(cut.items.begin(), cut.items.begin() + cut.size);
    if (cut.model != nullptr) {
        return kernel::Row::of(*cut.model, std::move(items));
    }
    std::vector<kernel::Term> terms;
    for_each_term(cut, [&](int x, int y, int factor) { terms.push_back({x, y, factor}); });
    budget.spend(count_of(terms) * bucket_choices(cut.size) / 2);
    return kernel::Row::of(kernel::Row::family(cut.size, std::move(terms), cut.shape.limit),
                           std::move(items));
}

// The pairs whose values are far from whole.
struct Fractions {
    Fractions(const ValueMatrix &matrix, Budget &budget) : neighbours(matrix.size()) {
        const auto reach = static_cast<int>((0.5 - least_fraction) * full_level);
        for_each_counted(count_of(matrix.moved()), 10, budget, [&](int index) {
            const auto [x, y] = matrix.moved()[index];
            if (std::abs(matrix.before(x)[y] - full_level / 2) < reach) {
                pairs.push_back({x, y});
                neighbours[x].push_back(y);
                neighbours[y].push_back(x);
            }
        });
    }

    std::vector<Pair> pairs;
    std::vector<std::vector<Item>> neighbours;
};

class LocalCutSearch {
public:
    LocalCutSearch(const ValueMatrix &matrix, const Fractions &fractions,
                   const std::vector<kernel::Row> &models, bool strict, Random dice, Budget &budget)
        : matrix_(&matrix), fractions_(&fractions), models_(&models), strict_(strict),
          size_(std::min(matrix.size(), strict ? items_without_ties : items_with_ties)),
          dice_(dice), budget_(&budget), gains_(matrix.stride()) {}

    // Starts from a fractional pair, or from a model's items with room for one more.
    LocalCut discover() {
        LocalCut cut;
        if (!models_->empty() && dice_.unit() < extension_share) {
            cut = cut_like(any_of(*models_));
            if (cut.size >= size_) {
                cut.size = size_ - 1;
                cut.items[dice_.below(size_)] = cut.items.at(cut.size);
            }
        } else {
            const auto [x, y] = any_of(fractions_->pairs);
            cut.items = {x, y};
            cut.size = 2;
        }
        gather(cut);
        LocalCut best;
        for (int round = 0; round <= refinements; ++round) {
            const auto shape = cut_off(values_of(cut), cut.size, strict_, *budget_);
            if (!shape) {
                break;
            }
            cut = trimmed(*shape, cut);
            const Items before = cut.items;
            deepen(cut, -1);
            best = cut.depth > best.depth ? cut : best;
            if (cut.items == before) {
                break;
            }
        }
        return best;
    }

    // Changes one of a model's items, and fits the others to it.
    LocalCut breed() {
        LocalCut cut = cut_like(any_of(*models_));
        const int place = dice_.below(cut.size);
        const Item item = dice_.below(2) == 0 ? best_item(cut, place, true) : near(cut);
        cut.items[place] = cut.has(item) ? cut.items[place] : item;
        deepen(cut, place);
        return cut;
    }

private:
    template <class T>
    const T &any_of(const std::vector<T> &values) {
        return values[dice_.below(count_of(values))];
    }

    Item near(const LocalCut &cut) {
        const std::vector<Item> &items = fractions_->neighbours[cut.items[dice_.below(cut.size)]];
        return items.empty() ? dice_.below(matrix_->size()) : any_of(items);
    }

    // Adds items, each the most fractional of a few neighbours.
    void gather(LocalCut &cut) {
        const auto fraction = [](Level value) { return std::min<int>(value, full_level - value); };
        for (int left = size_ - cut.size; left > 0; --left) {
            int most = 0;
            for (int tries = contenders; tries > 0; --tries) {
                const Item item = near(cut);
                int sum = 0;
                for (int x = 0; x < cut.size; ++x) {
                    sum += fraction(matrix_->before(cut.items[x])[item]) +
                           fraction(matrix_->not_after(cut.items[x])[item]);
                }
                if (sum > most && !cut.has(item)) {
                    most = sum;
                    cut.items[cut.size] = item;
                }
            }
            cut.size += most > 0 ? 1 : 0;
            budget_->spend(Work{30} * contenders);
        }
    }

    ByPair values_of(const LocalCut &cut) const {
        ByPair values{};
        for (int x = 0; x < cut.size; ++x) {
            for (int y = 0; y < cut.size; ++y) {
                const Level level = x == y ? Level{0} : matrix_->before(cut.items[x])[cut.items[y]];
                values[pair_place(x, y)] = static_cast<float>(level) / full_level;
            }
        }
        return values;
    }

    // Replaces the items in turn, but for the one at `kept`, until none has a better one.
    void deepen(LocalCut &cut, int kept) {
        int place = dice_.below(cut.size);
        for (int settled = 0, left = 3 * cut.size; settled < cut.size && left > 0; --left) {
            place = (place + 1) % cut.size;
            const Item item = place == kept ? cut.items[place] : best_item(cut, place, false);
            settled = item == cut.items[place] ? settled + 1 : 1;
            cut.items[place] = item;
        }
        cut.depth = cut.shape.depth(values_of(cut));
        budget_->spend(300);
    }

    // The item that makes the cut deepest at `place`. The present one wins a draw, unless
    // `another`.
    Item best_item(const LocalCut &cut, int place, bool another) {
        Item begin = matrix_->size();
        Item end = 0;
        for (int x = 0; x < cut.size; ++x) {
            begin = std::min({begin, cut.items[x], matrix_->lowest(cut.items[x])});
            end = std::max({end, cut.items[x], matrix_->highest(cut.items[x])});
        }
        begin &= -lanes;
        end = (end + lanes) & -lanes;
        budget_->spend(50 + (end - begin) * cut.size / 16);
        const int draws = dice_.below(1 << 16);
        return vectorised(budget_->vector_path(), [&]() KCF_KERNEL {
            return scan(cut, place, another, {begin, end}, draws);
        });
    }

    KCF_KERNEL Item scan(const LocalCut &cut, int place, bool another, Pair range, int draws) {
        constexpr int shift = 5;
        static_assert(2 * (most_local_items - 1) * largest_coefficient * (full_level >> shift) <
                      INT16_MAX);
        constexpr int item_range = 1 << 16;
        const auto [begin, end] = range;
        Level *gains = gains_.data();
        std::fill(gains + begin, gains + end, Level{0});
        for (int x = 0; x < cut.size; ++x) {
            const auto forward = static_cast<Level>(cut.coefficient(x, place));
            const auto backward = static_cast<Level>(cut.coefficient(place, x));
            const Level *before = matrix_->before(cut.items[x]);
            const Level *not_after = matrix_->not_after(cut.items[x]);
            for (Item w = forward == 0 && backward == 0 ? end : begin; w < end; ++w) {
                gains[w] = static_cast<Level>(gains[w] + forward * (before[w] >> shift) -
                                              backward * (not_after[w] >> shift));
            }
        }
        const Item present = cut.items[place];
        const int to_beat = another ? INT16_MIN : gains[present] + 1;
        for (int x = 0; x < cut.size; ++x) {
            gains[cut.items[x]] = INT16_MIN;
        }
        std::fill(gains + std::min(end, matrix_->size()), gains + end, INT16_MIN);
        std::int32_t best = INT32_MIN;
        for (Item w = begin; w < end; ++w) {
            const std::int32_t key = gains[w] * item_range + (w ^ draws);
            best = key > best ? key : best;
        }
        const Item item = (best & (item_range - 1)) ^ draws;
        return best >= (to_beat + 1) * item_range ? item : present;
    }

    const ValueMatrix *matrix_;
    const Fractions *fractions_;
    const std::vector<kernel::Row> *models_;
    bool strict_;
    int size_;
    Random dice_;
    Budget *budget_;
    std::vector<Level> gains_;
};

// The deepest cuts, but for repeats and those whose pairs are crowded by deeper ones.
FoundRows choose(std::vector<const LocalCut *> cuts, int most, Budget &budget) {
    std::stable_sort(cuts.begin(), cuts.end(), [](const LocalCut *one, const LocalCut *other) {
        return one->depth > other->depth;
    });
    std::unordered_map<std::uint64_t, int> uses; // of pairs, and of whole sets of them
    FoundRows found;
    for (const LocalCut *next : cuts) {
        if (found.count() == most || budget.control().interrupted()) {
            break;
        }
        const LocalCut &cut = *next;
        const auto key_of = [&](int x, int y) {
            return mix_bits((static_cast<std::uint64_t>(cut.items[x]) << 32U) + cut.items[y]);
        };
        std::uint64_t whole = 0;
        int crowding = 0;
        for_each_term(cut, [&](int x, int y, int /*factor*/) {
            whole += key_of(x, y);
            crowding += uses[key_of(x, y)] - most_crowding;
        });
        if (crowding <= 0 && uses[whole]++ == 0) {
            for_each_term(cut, [&](int x, int y, int /*factor*/) { ++uses[key_of(x, y)]; });
            found.others.push_back(row_of(cut, budget));
        }
        budget.spend(600);
    }
    return found;
}

} // namespace

void LocalCutSeparator::study(const Relaxation &relaxation, Budget &budget) {
    models_.clear();
    for_each_counted(count_of(relaxation.long_rows), 20, budget, [&](int index) {
        if (relaxation.long_rows[index].source->rule == kernel::Row::Rule::family) {
            models_.push_back(relaxation.long_rows[index].source);
        }
    });
}

FoundRows LocalCutSeparator::find(const Relaxation &relaxation, Precision /*precision*/,
                                  Random &random, Budget &budget) {
    constexpr Work batch_work = 500'000;
    const Fractions fractions(*matrix_, budget);
    const Work work = Work{work_per_fraction} * count_of(fractions.pairs);
    std::vector<std::vector<LocalCut>> batches((work + batch_work - 1) / batch_work);
    const std::uint64_t seed = random.next();
    share_work(budget, count_of(batches), [&](int index, Budget &own) {
        LocalCutSearch search(*matrix_, fractions, models_, relaxation.strict, Random(seed, index),
                              own);
        const Work quota = work / count_of(batches);
        while (own.spent() < quota && !own.exhausted()) {
            const bool fresh = models_.empty() || static_cast<double>(own.spent()) <
                                                      discovery_share * static_cast<double>(quota);
            const LocalCut cut = fresh ? search.discover() : search.breed();
            if (cut.depth > least_depth) {
                batches[index].push_back(cut);
            }
        }
    });

    std::vector<const LocalCut *> all;
    for (const std::vector<LocalCut> &batch : batches) {
        for (const LocalCut &cut : batch) {
            all.push_back(&cut);
        }
    }
    return choose(std::move(all), 10 + static_cast<int>(most_cut_share * count_of(fractions.pairs)),
                  budget);
}

} // namespace kcf

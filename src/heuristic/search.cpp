#include "heuristic/search.hpp"

#include "heuristic/buckets.hpp"
#include "support/tune.hpp"

#include <cmath>

namespace kcf {
namespace {

struct Individual {
    Candidate candidate;
    std::vector<Item> items;    // by position
    std::vector<int> positions; // by item
};

Individual individual_of(Candidate candidate) {
    Individual individual{std::move(candidate), {}, {}};
    individual.items = items_in_order(individual.candidate.order);
    individual.positions = strict_order(individual.items);
    return individual;
}

// Spearman's footrule.
std::int64_t distance(const Individual &one, const Individual &other, VectorPath path) {
    const int *first = one.positions.data();
    const int *second = other.positions.data();
    const int size = count_of(one.positions);
    return vectorised(path, [=]() KCF_KERNEL {
        std::uint32_t sum = 0;
        for (Item item = 0; item < size; ++item) {
            sum += std::abs(first[item] - second[item]);
        }
        return sum;
    });
}

// Keeps one parent's sequence, with a random half of the items in the other parent's order.
std::vector<Item> cross(const Individual &one, const Individual &other, Random &random) {
    const int size = count_of(one.items);
    std::vector<Item> child = one.items;
    if (P("CX", 0) == 1) {
        std::vector<bool> seen(size);
        for (int start = 0; start < size; ++start) {
            const bool take = random.below(2) == 0;
            for (int at = start; !seen[at]; at = one.positions[other.items[at]]) {
                seen[at] = true;
                if (take)
                    child[at] = other.items[at];
            }
        }
        return child;
    }
    if (P("CX", 0) == 2) {
        std::vector<std::pair<int, Item>> keyed(size);
        for (Item item = 0; item < size; ++item)
            keyed[item] = {2 * (random.below(2) ? one.positions[item] : other.positions[item]) +
                               random.below(2),
                           item};
        std::sort(keyed.begin(), keyed.end());
        for (int at = 0; at < size; ++at)
            child[at] = keyed[at].second;
        return child;
    }
    std::vector<std::uint8_t> chosen(size);
    for (std::uint8_t &flag : chosen) {
        flag = random.unit() < P("OBP", 0.5);
    }
    std::vector<Item> moved(size + 1);
    int count = 0;
    for (const Item item : other.items) {
        moved[count] = item;
        count += chosen[item];
    }
    count = 0;
    for (Item &item : child) {
        const int flag = chosen[item];
        item = flag != 0 ? moved[count] : item;
        count += flag;
    }
    return child;
}

class Population {
public:
    Population(const CostTable &table, Random &random, Budget &budget)
        : table_(&table), random_(&random), budget_(&budget) {}

    // Improves `count` sequences that make(random) gives, and adds them.
    template <class Maker>
    void breed(int count, const Maker &make) {
        constexpr int most_tasks = 8;
        const int tasks = std::min(most_tasks, count);
        const std::uint64_t seed = random_->next();
        std::vector<Individual> born(count);
        share_work(*budget_, tasks, [&](int task, Budget &own) {
            Random random(seed, task);
            LocalSearch search = search_;
            for (int child = task; child < count && !own.exhausted(); child += tasks) {
                own.spend(30 * static_cast<Work>(table_->size()));
                born[child] = individual_of(
                    search.descend(best_split(*table_, make(random), own), own, P("SDRIFT", 0)));
            }
        });
        std::copy_if(std::make_move_iterator(born.begin()), std::make_move_iterator(born.end()),
                     std::back_inserter(members),
                     [](const Individual &one) { return !one.items.empty(); });
    }

    const Individual &tournament(Random &random) const {
        const Individual &one = members[random.below(count_of(members))];
        const Individual &other = members[random.below(count_of(members))];
        return one.candidate.regret <= other.candidate.regret ? one : other;
    }

    double mean_distance() const {
        double sum = 0;
        for (int index = 1; index < count_of(members); ++index) {
            sum += static_cast<double>(
                distance(members[index - 1], members[index], budget_->vector_path()));
        }
        return sum / std::max(1, count_of(members) - 1);
    }

    // Keeps the best that are more than `spacing` from all kept so far, and then the farthest.
    void select(int count, double spacing) {
        std::stable_sort(members.begin(), members.end(),
                         [](const Individual &one, const Individual &other) {
                             return one.candidate.regret < other.candidate.regret;
                         });
        std::vector<Individual> kept;
        std::vector<std::int64_t> nearest(members.size(), forbidden);
        while (count_of(kept) < count && !members.empty()) {
            auto next = std::find_if(nearest.begin(), nearest.end(), [&](std::int64_t gap) {
                return static_cast<double>(gap) > spacing;
            });
            next = next != nearest.end() ? next : std::max_element(nearest.begin(), nearest.end());
            const auto chosen = members.begin() + (next - nearest.begin());
            kept.push_back(std::move(*chosen));
            members.erase(chosen);
            nearest.erase(next);
            for (int index = 0; index < count_of(members); ++index) {
                nearest[index] = std::min(
                    nearest[index], distance(members[index], kept.back(), budget_->vector_path()));
            }
            budget_->spend(count_of(members) * static_cast<Work>(15 + table_->size() / 16));
        }
        members = std::move(kept);
    }

    std::vector<Individual> members;

private:
    const CostTable *table_;
    Random *random_;
    Budget *budget_;
    LocalSearch search_{*table_, *budget_};
};

} // namespace

Candidate search(const CostTable &table, const Candidate &start, SearchSpan span, Random &random,
                 Budget &budget) {
    const Work first_work = budget.spent();
    const double first_time = budget.control().seconds();
    const auto progress = [&] {
        const double by_work =
            static_cast<double>(budget.spent() - first_work) /
            std::min(static_cast<double>(span.work), 100 * std::pow(table.size(), 4));
        return std::max(by_work, span.end_time > 0 ? (budget.control().seconds() - first_time) /
                                                         std::max(1e-9, span.end_time - first_time)
                                                   : 0);
    };
    const auto shuffled = [&](Random &own) {
        std::vector<Item> items = all_items(table.size());
        own.shuffle(items);
        return items;
    };

    Population population(table, random, budget);
    constexpr int smallest = 8;
    population.breed(smallest, shuffled);
    const double descents = smallest / std::max(progress(), 1e-9);
    const int size =
        static_cast<int>(std::clamp<double>(P("POP", 0.5) * std::sqrt(descents), smallest, 400));
    population.breed(size - smallest, shuffled);
    const double first_spacing = P("SPACE", 1) * population.mean_distance();
    int generations = 0;
    for (double done = progress(); done < 1 && !budget.exhausted(); done = progress()) {
        population.breed(size, [&](Random &own) {
            const Individual &one = population.tournament(own);
            return cross(one, population.tournament(own), own);
        });
        population.select(size, first_spacing * std::pow(1 - done, P("POW", 1)));
        ++generations;
    }
    if (P("SV", 0))
        printf("pop %d generations %d\n", size, generations);
    Candidate best = start;
    if (!population.members.empty()) {
        population.select(1, 0);
        LocalSearch local(table, budget);
        best = best_of_both(table, best,
                            polish(table, local, population.members[0].candidate.order, budget, 1),
                            budget);
    }
    return best;
}

} // namespace kcf

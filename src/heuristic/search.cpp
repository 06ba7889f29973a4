#include "heuristic/search.hpp"

#include "heuristic/buckets.hpp"
#include "heuristic/crossover.hpp"
#include "support/tuning.hpp"

#include <cmath>
#include <iterator>

namespace kcf {
namespace {

using namespace tuning::search;

struct Individual {
    Candidate candidate;
    Sequence sequence;
};

Individual individual_of(Candidate candidate) {
    Individual individual{std::move(candidate), {}};
    individual.sequence.items = items_in_order(individual.candidate.order);
    individual.sequence.positions = strict_order(individual.sequence.items);
    return individual;
}

// Spearman's footrule.
double distance(const Individual &one, const Individual &other, VectorPath path) {
    return vectorised(path, [first = one.sequence.positions.data(),
                             second = other.sequence.positions.data(),
                             size = count_of(one.sequence.positions)]() KCF_KERNEL {
        std::uint32_t sum = 0;
        for (Item item = 0; item < size; ++item) {
            sum += std::abs(first[item] - second[item]);
        }
        return sum;
    });
}

class Population {
public:
    Population(const CostTable &table, Random &random, Budget &budget)
        : table_(&table), random_(&random), budget_(&budget),
          searches_(most_tasks, LocalSearch(table, budget)) {}

    void add(Candidate candidate) { members_.push_back(individual_of(std::move(candidate))); }

    // Improves `count` sequences that make(random) gives, and adds them.
    template <class Maker>
    void breed(int count, const Maker &make) {
        const bool threaded =
            count * work_per_child(table_->size(), table_->strict()) > least_threaded_work;
        const int tasks = threaded ? std::min(most_tasks, count) : 1;
        const std::uint64_t seed = random_->next();
        std::vector<Individual> born(count);
        share_work(*budget_, tasks, [&](int task, Budget &own) {
            Random random(seed, task);
            for (int child = task; child < count && own.spend(500 + 20 * table_->size());
                 child += tasks) {
                born[child] = individual_of(
                    searches_[task].descend(best_buckets(*table_, make(random), own), own));
            }
        });
        std::copy_if(std::make_move_iterator(born.begin()), std::make_move_iterator(born.end()),
                     std::back_inserter(members_),
                     [](const Individual &child) { return !child.candidate.order.empty(); });
    }

    const Sequence &tournament(Random &random) const {
        const Individual &one = members_[random.below(count_of(members_))];
        const Individual &other = members_[random.below(count_of(members_))];
        return (one.candidate.regret <= other.candidate.regret ? one : other).sequence;
    }

    double mean_distance() const {
        double sum = 0;
        for (int index = 1; index < count_of(members_); ++index) {
            sum += distance(members_[index - 1], members_[index], budget_->vector_path());
        }
        return sum / std::max(1, count_of(members_) - 1);
    }

    // Keeps the best of those more than `spacing` from all kept so far, or else the farthest.
    void select(int count, double spacing) {
        std::stable_sort(members_.begin(), members_.end(),
                         [](const Individual &one, const Individual &other) {
                             return has_less_regret(one.candidate, other.candidate);
                         });
        constexpr double taken = -1;
        std::vector<Individual> kept;
        std::vector<double> nearest(members_.size(), HUGE_VAL);
        while (count_of(kept) < std::min(count, count_of(members_)) &&
               (kept.empty() || !budget_->exhausted())) {
            auto next = std::find_if(nearest.begin(), nearest.end(),
                                     [&](double gap) { return gap > spacing; });
            next = next != nearest.end() ? next : std::max_element(nearest.begin(), nearest.end());
            *next = taken;
            kept.push_back(std::move(members_[next - nearest.begin()]));
            for (int index = 0; index < count_of(members_); ++index) {
                if (nearest[index] != taken) {
                    nearest[index] = std::min(nearest[index], distance(members_[index], kept.back(),
                                                                       budget_->vector_path()));
                }
            }
            budget_->spend(count_of(members_) * static_cast<Work>(12 + table_->size() / 16));
        }
        members_ = std::move(kept);
    }

    Candidate polished_best() {
        select(1, 0);
        const Candidate &best = members_.front().candidate;
        return budget_->exhausted() ? best
                                    : polish(*table_, searches_.front(), best.order, *budget_, 1);
    }

private:
    const CostTable *table_;
    Random *random_;
    Budget *budget_;
    std::vector<LocalSearch> searches_; // by task
    std::vector<Individual> members_;
};

} // namespace

double work_per_child(int item_count, bool strict) {
    return 2000 + (strict ? 1.0 : 3.0) * item_count * item_count;
}

Candidate search(const CostTable &table, const Candidate &start, SearchSpan span, Random &random,
                 Budget &budget) {
    const Work first_work = budget.spent();
    const double first_time = budget.control().seconds();
    const double work =
        std::min(static_cast<double>(span.work), enough_work_factor * std::pow(table.size(), 4));
    const auto progress = [&] {
        const double by_work = static_cast<double>(budget.spent() - first_work + 1) / work;
        if (span.end_time <= 0) {
            return by_work;
        }
        const double now = budget.control().seconds();
        return now >= span.end_time
                   ? 1
                   : std::max(by_work, (now - first_time) / (span.end_time - first_time));
    };
    const auto shuffled = [&](Random &own) {
        std::vector<Item> items = all_items(table.size());
        own.shuffle(items);
        return items;
    };

    Population population(table, random, budget);
    population.add(start);
    population.breed(smallest_population, shuffled);
    const auto size = static_cast<int>(
        std::clamp<double>(population_factor * std::sqrt(smallest_population / progress()),
                           smallest_population, largest_population));
    population.breed(size - smallest_population, shuffled);
    const double first_spacing = first_spacing_share * population.mean_distance();
    while (progress() < 1 && !budget.exhausted()) {
        population.breed(size, [&](Random &own) {
            const Sequence &one = population.tournament(own);
            return offspring(one, population.tournament(own), own);
        });
        population.select(size, first_spacing * std::max(0.0, 1 - progress()));
    }
    return best_of_both(table, start, population.polished_best(), budget);
}

} // namespace kcf

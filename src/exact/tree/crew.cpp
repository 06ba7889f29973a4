#include "exact/tree/crew.hpp"

#include "support/tuning.hpp"

#include <utility>

namespace kcf {
namespace {

using namespace tuning::crew;

struct Outcome {
    Candidate best;
    Effort effort;
    Ledger ledger;
};

} // namespace

Candidate Crew::run(std::vector<Task> &tasks, int count, std::uint64_t seed, const Candidate &best,
                    Budget &budget) {
    if (!workers_[0]) {
        workers_[0] = std::make_unique<Worker>(*problem_, *proof_, *settings_, budget);
    }
    const RelaxationState *sample = tasks.front().node.state.get();
    const bool threaded = sample != nullptr && sample->row_count() >= least_threaded_rows;
    const int shares = std::accumulate(tasks.begin(), tasks.end(), 0,
                                       [](int sum, const Task &task) { return sum + task.shares; });
    const Work share = budget.left() / shares + 1;
    std::vector<Outcome> outcomes(tasks.size());
    std::atomic<int> next{0};
    const auto take_tasks = [&](int lane) {
        for (int index = next++; index < count_of(tasks); index = next++) {
            if (!workers_[lane]) {
                Budget uncounted(budget.control()); // how many are made depends on the threads
                workers_[lane] =
                    std::make_unique<Worker>(*problem_, *proof_, *settings_, uncounted);
            }
            if (budget.control().poll()) {
                return;
            }
            Worker &worker = *workers_[lane];
            Task &task = tasks[index];
            Budget own = budget.slice(share * task.shares);
            worker.load(task.node, best, seed + index, own);
            task.node.state.reset();
            task.job(worker, own);
            task.node = worker.unload(own);
            task.work = own.spent();
            task.improved = worker.best.regret < best.regret;
            outcomes[index] = {std::move(worker.best), std::exchange(worker.effort, {}),
                               std::exchange(worker.ledger, {})};
        }
    };
    budget.control().parallel_for(threaded ? std::min({count, most, count_of(tasks)}) : 1,
                                  take_tasks);

    for (const Task &task : tasks) {
        budget.spend(task.work);
    }
    Candidate found = best;
    for (Outcome &outcome : outcomes) {
        effort.add(outcome.effort);
        ledger.add(outcome.ledger);
        if (outcome.best.regret < found.regret) {
            found = std::move(outcome.best);
        }
    }
    return found;
}

} // namespace kcf

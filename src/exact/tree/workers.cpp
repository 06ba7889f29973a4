#include "exact/tree/workers.hpp"

#include <utility>

namespace kcf {
namespace {

// A task on fewer rows is done before a thread has started.
constexpr int least_threaded_rows = 1000;

} // namespace

Candidate Workers::run(std::vector<Task> &tasks, const Job &job, int count, std::uint64_t seed,
                       const Candidate &best, Effort &effort, Budget &budget) {
    const bool threaded = root_->relaxation.row_count() >= least_threaded_rows;
    const Work share = budget.left() / count_of(tasks) + 1;
    std::vector<Candidate> found(tasks.size(), best);
    std::vector<Effort> efforts(tasks.size());
    std::atomic<int> next{0};
    std::atomic<Work> spent{0};
    budget.control().parallel_for(
        threaded ? std::min({count, most, count_of(tasks)}) : 1, [&](int lane) {
            for (int index = next++; index < count_of(tasks) && !budget.control().poll();
                 index = next++) {
                if (!workers_[lane]) {
                    Budget uncounted(budget.control()); // how many are made depends on the threads
                    workers_[lane] = root_->make_worker(uncounted);
                }
                Bounding &worker = *workers_[lane];
                Task &task = tasks[index];
                Budget own = budget.slice(share);
                worker.load(*task.node.state, task.node.bound, *root_, seed + index, own);
                worker.best = best;
                if (task.variable) {
                    worker.relaxation.fixed[*task.variable] = task.value ? Fixed::one : Fixed::zero;
                }
                job(worker, own);
                if (!own.control().interrupted()) {
                    task = {{worker.closed() ? nullptr
                                             : std::make_shared<RelaxationState>(worker.relaxation),
                             worker.bound}};
                }
                found[index] = std::move(worker.best);
                efforts[index] = std::exchange(worker.effort, {});
                spent += own.spent();
            }
        });
    budget.spend(spent);
    for (const Effort &part : efforts) {
        effort.add(part);
    }
    return std::move(*std::min_element(found.begin(), found.end(), has_less_regret));
}

} // namespace kcf

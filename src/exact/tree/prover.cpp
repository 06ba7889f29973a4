#include "exact/tree/prover.hpp"

#include "exact/tree/climb.hpp"
#include "exact/tree/dense_problem.hpp"
#include "exact/tree/dive.hpp"
#include "support/assert.hpp"
#include "support/tuning.hpp"

#include <utility>

namespace kcf {
namespace {

using namespace tuning::prover;

constexpr Work long_run = 4 * work_per_second;

// Vectors hold up to twice what they use, and a round's work space is as much again.
constexpr double working_overhead = 4;

// A paid pair brings a row or two and their variables, with that overhead.
constexpr double bytes_per_paid_pair = 600;

// Open nodes keep their relaxations. Past this, the newest goes first, which adds few more.
constexpr double most_open_bytes = 400e6;

void climb_and_round(Worker &node, Budget &budget) {
    climb(node, budget);
    node.round_values(budget);
    node.certify(budget);
}

void probe_child(Worker &node, Budget &budget) {
    probe(node, probe_rounds, budget);
}

void bound_node(Worker &node, Budget &budget) {
    settle(node, budget);
    node.round_values(budget);
    node.tighten(budget);
}

} // namespace

Prover::Prover(std::unique_ptr<const Problem> problem, kernel::Proof &proof, Candidate start,
               ProverSettings settings)
    : problem_(std::move(problem)), proof_(&proof), settings_(std::move(settings)),
      best_(std::move(start)), random_(settings_.seed), crew_(*problem_, proof, settings_) {}

Prover::Prover(const CostTable &table, kernel::Proof &proof, const Candidate &start,
               ProverSettings settings)
    : Prover(std::make_unique<DenseProblem>(table, start.order), proof, start,
             std::move(settings)) {}

Prover::Prover(const CostTable &table, const Candidate &start, ProverSettings settings)
    : problem_(std::make_unique<DenseProblem>(table, start.order)),
      own_proof_(std::make_unique<kernel::Proof>(table)), proof_(own_proof_.get()),
      settings_(std::move(settings)), best_(start), random_(settings_.seed),
      crew_(*problem_, *proof_, settings_) {}

double Prover::bytes_needed(int item_count) {
    return DenseProblem::bytes_needed(item_count);
}

bool Prover::fits(const CostTable &table, const BucketOrder &order, double memory_limit,
                  Budget &budget) {
    const double room = (memory_limit - bytes_needed(table.size())) / bytes_per_paid_pair;
    const double pairs = 0.5 * table.size() * table.size();
    return room >= pairs ||
           (room > 0 && room >= DenseProblem::count_paid_pairs(table, order, budget));
}

void Prover::offer(const Candidate &candidate, Budget &budget) {
    Candidate both = problem_->combined(best_, candidate, budget);
    const Cost checked = proof_->offer(both.order, budget);
    KCF_ASSERT(checked == both.regret || budget.control().interrupted());
    if (checked <= best_.regret) {
        best_ = {std::move(both.order), checked};
    }
}

double Prover::open_bytes() const {
    return std::accumulate(open_.begin(), open_.end(), 0.0, [](double bytes, const Node &node) {
        return bytes + node.state->bytes();
    });
}

// Beside the first; negative when even that does not fit.
double Prover::room_for_workers() const {
    const double each =
        problem_->bytes_per_worker() + (root_.state ? working_overhead * root_.state->bytes() : 0);
    return (settings_.memory_limit - open_bytes()) / each - 1;
}

void Prover::run(Work quota, Budget &budget) {
    if (std::exchange(crew_.effort.nodes, std::max<std::int64_t>(1, crew_.effort.nodes)) == 0) {
        best_.regret = proof_->offer(best_.order, budget);
    }
    const Work start = budget.spent();
    // Only a run that ends with its budget, or a long one, is likely to be the last.
    const Work span = std::min(quota, budget.left());
    const Work sharpen_from =
        quota < budget.left() && quota < long_run
            ? unlimited_work
            : start + span - static_cast<Work>(sharpening_share * static_cast<double>(span));
    while ((!proven() || (settings_.root_only && !root_.state)) && !budget.exhausted() &&
           budget.spent() - start < quota && !(root_done_ && settings_.root_only)) {
        out_of_memory_ = root_.state && room_for_workers() < (root_done_ ? 1 : 0);
        if (out_of_memory_) {
            break;
        }
        const Work before = budget.spent();
        if (before < sharpen_from && restart_is_due()) {
            restart();
        }
        if (!root_done_) {
            work_on_root(budget);
            root_work_ += budget.spent() - before;
        } else if (before < sharpen_from || !sharpen_bound(budget)) {
            work_on_tree(budget);
        }
        all_work_ += budget.spent() - before;
    }
    if (budget.control().tracing()) {
        trace(budget.control(), proven() ? "proven" : "so far");
        for (const std::string &line : crew_.ledger.lines()) {
            budget.control().trace("  " + line);
        }
    }
}

void Prover::trace(Control &control, const char *stage) const {
    if (control.tracing()) {
        control.trace("branch and cut on " + std::to_string(proof_->size()) + " items, " + stage +
                      ": regret " + std::to_string(best_.regret) + ", bound " +
                      std::to_string(bound()) + ", " + std::to_string(crew_.effort.nodes) +
                      " nodes, " + std::to_string(root_.state ? root_.state->row_count() : 0) +
                      " rows at the root, " + std::to_string(all_work_ / 1000) + " us of work");
    }
}

bool Prover::dive_is_due() const {
    return !settings_.root_only && !settings_.simplex_only && room_for_workers() >= 1 &&
           static_cast<double>(dive_work_) * (1 + idle_dives_ / 2.0) <=
               dive_share * static_cast<double>(all_work_);
}

// A dive that is due runs beside the tasks, and starts first since it is the longest. It may use
// half the budget, for it finds its best rankings last.
void Prover::run_tasks(std::vector<Task> &tasks, const Node *dive_from, Budget &budget) {
    const bool dives = dive_from != nullptr && dive_is_due();
    if (dives) {
        tasks.insert(tasks.begin(), {*dive_from, dive, std::max(1, count_of(tasks))});
    }
    if (tasks.empty()) {
        return;
    }
    const auto count = static_cast<int>(std::clamp<double>(room_for_workers(), 1, Crew::most));
    const Candidate found = crew_.run(tasks, count, random_.next(), best_, budget);
    if (found.regret < best_.regret) {
        offer(found, budget);
    }
    if (dives) {
        const Task &done = tasks.front();
        crew_.ledger.add({"dives, with their rounds", 1, done.improved ? 1 : 0, done.work});
        dive_work_ += done.work;
        idle_dives_ = done.improved ? idle_dives_ / 2 : idle_dives_ + 1;
        tasks.erase(tasks.begin());
    }
}

void Prover::work_on_root(Budget &budget) {
    const bool last = settings_.simplex_only || root_stalled_;
    const double before = root_.bound.value;
    std::vector<Task> tasks{{root_, last ? bound_node : climb_and_round}};
    run_tasks(tasks, root_.pace.climbed ? &root_ : nullptr, budget);
    root_ = std::move(tasks.front().node);
    trace(budget.control(), "root");
    if (budget.exhausted()) {
        return;
    }
    const double shortfall = static_cast<double>(best_.regret - 1) - root_.bound.estimate;
    const bool second = root_.pace.costly_cuts == CostlyCuts::sought;
    const double share = second ? paying_second_share : paying_climb_share;
    root_stalled_ = ++root_climbs_ >= least_root_climbs &&
                    root_.bound.value - before < share * (shortfall + share);
    if (second && root_stalled_) {
        root_.pace.costly_cuts = CostlyCuts::none;
    }
    if (last) {
        root_done_ = true;
        root_gap_ = static_cast<double>(best_.regret - 1) - root_.bound.value;
        open_.push_back(root_);
    }
}

// Most trees end sooner than a root with the costly cuts would. So those wait until the pace at
// which a first tree closes the gap shows that it will be long.
bool Prover::restart_is_due() const {
    if (!root_done_ || root_.pace.costly_cuts != CostlyCuts::held_back) {
        return false;
    }
    double gap = 0;
    for (const Node &node : open_) {
        gap = std::max(gap, static_cast<double>(best_.regret - 1) - node.bound.value);
    }
    const double roots =
        static_cast<double>(all_work_ - root_work_) / static_cast<double>(root_work_);
    return roots >= least_first_tree && roots * gap > longest_first_tree * (root_gap_ - gap);
}

// The kernel keeps the first tree's bound until the second passes it.
void Prover::restart() {
    open_.clear();
    root_.pace.costly_cuts = CostlyCuts::sought;
    root_climbs_ = 0;
    root_done_ = root_stalled_ = false;
}

std::vector<Node> Prover::take_next_nodes() {
    open_.erase(std::remove_if(open_.begin(), open_.end(),
                               [&](const Node &node) { return is_closed(node); }),
                open_.end());
    if (open_.empty()) {
        kernel::refuse("every node is closed, but the tree does not prove the best ranking");
    }
    const bool roomy = open_bytes() < std::min(most_open_bytes, settings_.memory_limit / 4);
    std::vector<Node> nodes;
    while (!open_.empty() && count_of(nodes) < (roomy ? nodes_at_once : 1)) {
        const auto next = !roomy ? open_.end() - 1
                                 : std::min_element(open_.begin(), open_.end(),
                                                    [](const Node &one, const Node &other) {
                                                        return one.bound.value < other.bound.value;
                                                    });
        nodes.push_back(std::move(*next));
        open_.erase(next);
    }
    return nodes;
}

int Prover::candidates_wanted(const Node &node, int node_count) const {
    const int worthwhile =
        settings_.simplex_only ? 1 : branching_.worth_probing(node, best_.regret);
    return static_cast<int>(std::clamp<double>(room_for_workers() / node_count, 1, worthwhile));
}

// A node that will not close is left with its bound below its value. That costs the proof nothing,
// but the lowest of them is the bound reported. False if that one is as high as it will go.
bool Prover::sharpen_bound(Budget &budget) {
    std::stable_sort(open_.begin(), open_.end(), [](const Node &one, const Node &other) {
        return one.bound.proven < other.bound.proven;
    });
    std::vector<Task> tasks;
    for (const Node &node : open_) {
        if (node.sharp || is_closed(node) || count_of(tasks) == 2) {
            break;
        }
        tasks.push_back({node, climb_and_round});
    }
    run_tasks(tasks, nullptr, budget);
    for (std::size_t at = 0; at < tasks.size(); ++at) {
        open_[at] = std::move(tasks[at].node);
        open_[at].sharp = true;
    }
    return !tasks.empty();
}

void Prover::work_on_tree(Budget &budget) {
    const std::vector<Node> nodes = take_next_nodes();
    std::vector<Task> probes;
    std::vector<Task> children;
    std::vector<std::vector<Variable>> candidates;
    for (const Node &node : nodes) {
        candidates.push_back(branching_.candidates(
            node, proof_->size(), candidates_wanted(node, count_of(nodes)), budget));
        if (candidates.back().empty()) {
            children.push_back({node, bound_node});
        }
        for (const Variable variable : candidates.back()) {
            for (Node &child : Branching::children(node, variable, *proof_)) {
                (candidates.back().size() == 1 ? children : probes)
                    .push_back({std::move(child), probe_child});
            }
        }
    }
    run_tasks(probes, &nodes.front(), budget);
    const Task *next = probes.data();
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        if (candidates[at].size() > 1) {
            const int chosen = branching_.choose(nodes[at], candidates[at], next, best_.regret);
            children.insert(children.end(), next + 2 * chosen, next + 2 * chosen + 2);
            next += 2 * candidates[at].size();
        }
    }
    for (const Task &probe : probes) {
        crew_.ledger.add(
            {"probes, with their rounds", 1, is_closed(probe.node) ? 1 : 0, probe.work});
    }
    probes.clear();

    crew_.effort.nodes += count_of(children);
    children.erase(std::remove_if(children.begin(), children.end(),
                                  [&](const Task &child) { return is_closed(child.node); }),
                   children.end());
    if (children.empty() || proven()) {
        return;
    }
    for (Task &child : children) {
        child.job = bound_node;
    }
    run_tasks(children, nullptr, budget);
    for (Task &child : children) {
        if (!is_closed(child.node)) {
            open_.push_back(std::move(child.node));
        }
    }
}

} // namespace kcf

#include "exact/tree/prover.hpp"

#include "exact/tree/climb.hpp"
#include "exact/tree/dense_problem.hpp"
#include "exact/tree/dive.hpp"
#include "support/assert.hpp"

#include <utility>

namespace kcf {
namespace {

// The root climbs at least this often before it branches.
constexpr int least_root_climbs = 3; // tune 1 .. 10

// The root branches once a climb closes less than this share of the gap.
constexpr double paying_climb_share = 0.05; // tune 0.01 .. 0.3

// Dives may take this share of the work; it shrinks while they find nothing.
constexpr double dive_share = 0.5; // tune 0.05 .. 1

// Variables probed for a branch at the root, where the choice matters most.
constexpr int most_candidates = 8; // tune 1 .. 20

// Variables probed for a branch in a large tree.
constexpr int least_candidates = 2; // tune 1 .. 8

// One variable fewer is probed for a branch after each so many nodes.
constexpr int nodes_per_candidate = 3; // tune 1 .. 30

// Rounds in which a probe shows what fixing a variable does.
constexpr int probe_rounds = 2; // tune 1 .. 5

// Open nodes that are branched together, so that threads have tasks enough to share evenly.
constexpr int nodes_at_once = 3; // tune 1 .. 8

// Vectors hold up to twice what they use, and a round's work space is as much again.
constexpr double working_overhead = 4;

// A paid pair brings a row or two and their variables, with that overhead.
constexpr double bytes_per_paid_pair = 600;

// Open nodes keep their relaxations. Past this, the newest goes first, which adds few more.
constexpr double most_open_bytes = 400e6;

void climb_root(Worker &node, Budget &budget) {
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
    : old_table_(&table), problem_(std::make_unique<DenseProblem>(table, start.order)),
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
    while ((!proven() || (settings_.root_only && !root_.state)) && !budget.exhausted() &&
           budget.spent() - start < quota && !(root_done_ && settings_.root_only)) {
        out_of_memory_ = root_.state && room_for_workers() < (root_done_ ? 1 : 0);
        if (out_of_memory_) {
            break;
        }
        const Work before = budget.spent();
        if (root_done_) {
            work_on_tree(budget);
        } else {
            work_on_root(budget);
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

void Prover::run_tasks(std::vector<Task> &tasks, Budget &budget) {
    const auto count = static_cast<int>(std::clamp<double>(room_for_workers(), 1, Crew::most));
    const Candidate found = crew_.run(tasks, count, random_.next(), best_, budget);
    if (found.regret < best_.regret) {
        offer(found, budget);
    }
}

void Prover::work_on_root(Budget &budget) {
    const auto advance = [&](void (*job)(Worker &, Budget &)) {
        std::vector<Task> tasks{{root_, job}};
        run_tasks(tasks, budget);
        root_ = std::move(tasks.front().node);
    };
    const double before = root_.bound.estimate;
    if (!settings_.simplex_only) {
        advance(climb_root);
        root_climbs_ += budget.exhausted() ? 0 : 1;
    }
    const double shortfall = static_cast<double>(best_.regret - 1) - root_.bound.estimate;
    const bool stalled =
        settings_.simplex_only ||
        (root_climbs_ >= least_root_climbs &&
         root_.bound.estimate - before < paying_climb_share * (shortfall + paying_climb_share));
    if (stalled && !proven()) {
        advance(bound_node);
    }
    trace(budget.control(), "root");
    if (proven() || budget.exhausted()) {
        return;
    }
    dive_if_due(root_, root_climbs_ == 1 ? 1 : 2, budget);
    if (stalled) {
        root_done_ = true;
        open_.push_back(root_);
    }
}

void Prover::dive_if_due(const Node &node, int count, Budget &budget) {
    const bool due = static_cast<double>(dive_work_) * (1 + idle_dives_ / 2.0) <=
                     dive_share * static_cast<double>(all_work_);
    if (!due || settings_.root_only || settings_.simplex_only || room_for_workers() < 1) {
        return;
    }
    const Work start = budget.spent();
    const bool found = crew_.ledger.record("dives, with their rounds", budget, [&] {
        const Cost before = best_.regret;
        std::vector<Task> tasks(count, {node, dive});
        run_tasks(tasks, budget);
        return best_.regret < before ? 1 : 0;
    }) > 0;
    dive_work_ += budget.spent() - start;
    idle_dives_ = found ? idle_dives_ / 2 : idle_dives_ + 1;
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
        const auto next =
            !roomy ? open_.end() - 1
                   : std::min_element(open_.begin(), open_.end(),
                                      [](const Node &one, const Node &other) {
                                          return one.bound.estimate < other.bound.estimate;
                                      });
        nodes.push_back(std::move(*next));
        open_.erase(next);
    }
    return nodes;
}

std::vector<Task> Prover::children_of(const Node &node, Variable variable) const {
    const auto [x, y] = node.state->ends(variable);
    const std::array<kernel::Node, 2> places = proof_->branch(node.place, x, y);
    std::vector<Task> children(2, {node, probe_child});
    for (const int side : {0, 1}) {
        children[side].node.branch = {variable, side == 1};
        children[side].node.place = places[side];
    }
    return children;
}

// The tasks cover the nodes: the two halves of each, or the node itself once every variable is
// fixed.
std::vector<Task> Prover::choose_children(const std::vector<Node> &nodes, Budget &budget) {
    const auto by_size = std::max<std::int64_t>(
        least_candidates, most_candidates - crew_.effort.nodes / nodes_per_candidate);
    const auto wanted = static_cast<int>(std::clamp<double>(room_for_workers() / count_of(nodes), 1,
                                                            settings_.simplex_only ? 1 : by_size));
    std::vector<Task> children;
    std::vector<Task> probes;
    std::vector<std::vector<Variable>> candidates;
    for (const Node &node : nodes) {
        // A node that still has its branch to take was interrupted before it started.
        std::vector<Variable> &own = candidates.emplace_back(
            node.branch ? std::vector<Variable>()
                        : branching_.candidates(*node.state, proof_->size(), wanted, budget));
        if (own.empty()) {
            children.push_back({node, bound_node});
        }
        for (const Variable variable : own) {
            const std::vector<Task> both = children_of(node, variable);
            std::vector<Task> &to = own.size() == 1 ? children : probes;
            to.insert(to.end(), both.begin(), both.end());
        }
    }
    if (!probes.empty()) {
        crew_.ledger.record("probes, with their rounds", budget, [&] {
            run_tasks(probes, budget);
            return count_of(probes);
        });
    }
    auto next = probes.begin();
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        const Node &node = nodes[at];
        // A gain beyond the gap closes the child no better.
        const double gap = std::max(1.0, static_cast<double>(best_.regret) - node.bound.value);
        auto chosen = probes.end();
        double best_merit = -1;
        for (const Variable variable :
             candidates[at].size() > 1 ? Span<Variable>(candidates[at]) : Span<Variable>()) {
            const Branching::Gains gains{next[0].node.bound.value - node.bound.value,
                                         next[1].node.bound.value - node.bound.value};
            branching_.observe(*node.state, variable, gains);
            const double merit =
                Branching::merit({std::min(gains[0], gap), std::min(gains[1], gap)});
            chosen = merit > best_merit ? next : chosen;
            best_merit = std::max(best_merit, merit);
            next += 2;
        }
        if (chosen != probes.end()) {
            children.insert(children.end(), chosen, chosen + 2);
        }
    }
    return children;
}

void Prover::work_on_tree(Budget &budget) {
    const std::vector<Node> nodes = take_next_nodes();
    dive_if_due(nodes.front(), 2, budget);
    std::vector<Task> children = choose_children(nodes, budget);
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
    run_tasks(children, budget);
    for (Task &child : children) {
        if (!is_closed(child.node)) {
            open_.push_back(std::move(child.node));
        }
    }
}

} // namespace kcf

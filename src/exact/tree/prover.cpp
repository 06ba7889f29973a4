#include "exact/tree/prover.hpp"

#include "exact/tree/dive.hpp"
#include "heuristic/buckets.hpp"

#include <utility>

namespace kcf {
namespace {

// The root is left after this many climbs, once one closes less than this share of the gap.
constexpr int least_root_climbs = 3;
constexpr double paying_share = 0.05;

// Dives may take this share of the work; it shrinks while they find nothing.
constexpr double dive_share = 0.5;

// Choices near the root matter most, so the number of candidates probed falls with the nodes.
constexpr int most_candidates = 8;
constexpr int least_candidates = 2;
constexpr int nodes_per_candidate = 3;
constexpr int probe_rounds = 2;

// Vectors hold up to twice what they use, and a round's work space is as much again.
constexpr double working_overhead = 4;

// A paid pair brings a row or two and their variables, with that overhead.
constexpr double bytes_per_paid_pair = 500;

// Open nodes keep their relaxations. Past this, the newest goes first, which adds few more.
constexpr double most_open_bytes = 400e6;

} // namespace

Prover::Prover(const CostTable &table, Candidate start, ProverSettings settings)
    : table_(&table), settings_(std::move(settings)), reference_(start.order),
      best_(std::move(start)), random_(settings_.seed) {}

double Prover::bytes_needed(int item_count) {
    return ValueMatrix::bytes_needed(item_count) + 2.0 * item_count * item_count;
}

bool Prover::fits(const CostTable &table, const BucketOrder &order, double memory_limit,
                  Budget &budget) {
    const double room = (memory_limit - bytes_needed(table.size())) / bytes_per_paid_pair;
    const double pairs = 0.5 * table.size() * table.size();
    return room >= pairs ||
           (room > 0 && room >= Relaxation::count_paid_pairs(table, order, budget));
}

Cost Prover::bound() const {
    if (!root_done_) {
        return root_ ? std::min(best_.regret, root_->bound.proven) : 0;
    }
    Cost least = best_.regret;
    for (const Node &node : open_) {
        least = std::min(least, node.bound.proven);
    }
    return least;
}

void Prover::offer(const Candidate &candidate, Budget &budget) {
    best_ = best_of_both(*table_, best_, candidate, budget);
}

double Prover::open_bytes() const {
    return std::accumulate(open_.begin(), open_.end(), 0.0, [](double bytes, const Node &node) {
        return bytes + node.state->bytes();
    });
}

// Negative when even the root does not fit.
double Prover::room_for_workers() const {
    const double each = bytes_needed(table_->size()) + working_overhead * root_->relaxation.bytes();
    return (settings_.memory_limit - open_bytes()) / each - 1;
}

void Prover::run(Work quota, Budget &budget) {
    if (!root_) {
        root_ = std::make_unique<Bounding>(*table_, reference_, settings_, budget);
        root_->start_root(budget);
        workers_ = std::make_unique<Workers>(*root_);
        effort_.nodes = 1;
    }
    const Work start = budget.spent();
    while (!proven() && !budget.exhausted() && budget.spent() - start < quota &&
           !(root_done_ && settings_.root_only)) {
        out_of_memory_ = room_for_workers() < (root_done_ ? 1 : 0);
        if (out_of_memory_) {
            return;
        }
        const Work before = budget.spent();
        if (root_done_) {
            expand(take_next_node(), budget);
        } else {
            work_on_root(budget);
        }
        all_work_ += budget.spent() - before;
    }
}

void Prover::work_on_root(Budget &budget) {
    Bounding &root = *root_;
    root.best = best_;
    const double before = root.bound.estimate;
    if (!settings_.simplex_only) {
        root.climb(root_climbs_ == 0 ? Climb::first : Climb::with_cuts, budget);
        root.round_values(budget);
        root_climbs_ += budget.exhausted() ? 0 : 1;
    }
    const bool stalled =
        settings_.simplex_only ||
        (root_climbs_ >= least_root_climbs &&
         root.bound.estimate - before < paying_share * (root.shortfall() + paying_share));
    if (stalled) {
        root.settle(budget);
        root.round_values(budget);
    }
    best_ = root.best;
    effort_.add(std::exchange(root.effort, {}));
    if (root.closed() || budget.exhausted()) {
        return;
    }
    root.relaxation.drop_idle_pairs(budget);
    // The root keeps its own state, which no longer changes once it is a node.
    const Node node{{std::shared_ptr<void>(), &root.relaxation}, root.bound};
    dive_if_due(node, root_climbs_ == 1 ? 1 : 2, budget);
    if (stalled) {
        root_done_ = true;
        open_.push_back(node);
    }
}

void Prover::run_tasks(std::vector<Task> &tasks, const Workers::Job &job, Budget &budget) {
    const auto count = static_cast<int>(std::clamp<double>(room_for_workers(), 1, Workers::most));
    const Candidate found =
        workers_->run(tasks, job, count, random_.next(), best_, effort_, budget);
    if (found.regret < best_.regret) {
        offer(found, budget);
    }
}

void Prover::dive_if_due(const Node &node, int count, Budget &budget) {
    const bool due = static_cast<double>(dive_work_) * (1 + idle_dives_ / 2.0) <=
                     dive_share * static_cast<double>(all_work_);
    if (!due || settings_.root_only || settings_.simplex_only || room_for_workers() < 1) {
        return;
    }
    const Work start = budget.spent();
    const Cost before = best_.regret;
    std::vector<Task> tasks(count, {node});
    run_tasks(tasks, dive, budget);
    dive_work_ += budget.spent() - start;
    idle_dives_ = best_.regret < before ? idle_dives_ / 2 : idle_dives_ + 1;
}

Node Prover::take_next_node() {
    const auto is_closed = [&](const Node &node) { return node.bound.proven >= best_.regret; };
    open_.erase(std::remove_if(open_.begin(), open_.end(), is_closed), open_.end());
    auto next = open_.end() - 1;
    if (open_bytes() < std::min(most_open_bytes, settings_.memory_limit / 4)) {
        next = std::min_element(open_.begin(), open_.end(), [](const Node &one, const Node &other) {
            return one.bound.estimate < other.bound.estimate;
        });
    }
    Node node = std::move(*next);
    open_.erase(next);
    return node;
}

// The tasks cover the node: its two halves, or the node itself once every variable is fixed.
std::vector<Task> Prover::choose_children(const Node &node, Budget &budget) {
    const auto by_depth = std::max<std::int64_t>(
        least_candidates, most_candidates - effort_.nodes / nodes_per_candidate);
    const auto wanted = static_cast<int>(
        std::clamp<double>(room_for_workers(), 1, settings_.simplex_only ? 1 : by_depth));
    const std::vector<Variable> candidates =
        branching_.candidates(*node.state, table_->size(), wanted, budget);
    std::vector<Task> probes;
    for (const Variable variable : candidates) {
        probes.push_back({node, variable, false});
        probes.push_back({node, variable, true});
    }
    if (candidates.size() <= 1) {
        return candidates.empty() ? std::vector<Task>{{node}} : probes;
    }
    run_tasks(
        probes, [](Bounding &worker, Budget &own) { worker.probe(probe_rounds, own); }, budget);

    // A gain beyond the gap closes the child no better.
    const double gap = std::max(1.0, static_cast<double>(best_.regret) - node.bound.value);
    std::vector<double> merits;
    for (std::size_t at = 0; at < candidates.size(); ++at) {
        const Branching::Gains gains{probes[2 * at].node.bound.value - node.bound.value,
                                     probes[2 * at + 1].node.bound.value - node.bound.value};
        branching_.observe(*node.state, candidates[at], gains);
        merits.push_back(Branching::merit({std::min(gains[0], gap), std::min(gains[1], gap)}));
    }
    const auto chosen = std::max_element(merits.begin(), merits.end()) - merits.begin();
    return {probes[2 * chosen], probes[2 * chosen + 1]};
}

void Prover::expand(const Node &node, Budget &budget) {
    dive_if_due(node, 2, budget);
    std::vector<Task> children = choose_children(node, budget);
    effort_.nodes += count_of(children);
    const auto is_closed = [&](const Task &child) {
        return child.node.bound.proven >= best_.regret;
    };
    children.erase(std::remove_if(children.begin(), children.end(), is_closed), children.end());
    if (children.empty()) {
        return;
    }
    const auto bound_child = [](Bounding &worker, Budget &own) {
        worker.settle(own);
        worker.round_values(own);
        worker.tighten(own);
    };
    run_tasks(children, bound_child, budget);
    for (Task &child : children) {
        if (!is_closed(child)) {
            open_.push_back(std::move(child.node));
        }
    }
}

} // namespace kcf

#include "exact/cuts/odd_cycle_cuts.hpp"

#include "support/tuning.hpp"

#include <utility>

namespace kcf {
namespace {

using namespace tuning::odd_cycle_cuts;

// The sweeps add up a row in 32-bit fixed point, which holds no more.
constexpr int most_total_coefficient = 1000;

struct Edge {
    int from;
    int to;
    int row;
    bool odd;
    float weight;
};

double distance_to_bound(double value) {
    return std::min(value, 1 - value);
}

// The relaxation's rows, then for ties those that let a pair take one direction only.
RowView row_of(const Relaxation &lp, int index, std::array<Term, 3> &storage) {
    if (index < lp.row_count()) {
        return lp.row(index, storage);
    }
    const Variable first = 2 * (index - lp.row_count());
    storage = {{{first, 1}, {first + 1, 1}}};
    return {{storage.data(), 2}, 1, 1};
}

class ParityGraph {
public:
    ParityGraph(const Relaxation &lp, Budget &budget) : node_of_(lp.variable_count(), -1) {
        int nodes = 0;
        for_each_counted(lp.variable_count(), 1, budget, [&](Variable variable) {
            node_of_[variable] =
                distance_to_bound(lp.values[variable]) > least_cut_fraction ? nodes++ : -1;
        });
        std::vector<Edge> edges;
        std::array<Term, 3> storage{};
        for_each_counted(
            lp.row_count() + (lp.strict ? 0 : count_of(lp.pairs)), 15, budget,
            [&](int index) { add_edges(lp, index, row_of(lp, index, storage), edges); });
        starts_.assign(nodes + 2, 0);
        for (const Edge &edge : edges) {
            ++starts_[edge.from + 2];
            ++starts_[edge.to + 2];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        edges_.resize(2 * edges.size());
        for_each_counted(count_of(edges), 20, budget, [&](int index) {
            Edge edge = edges[index];
            edges_[starts_[edge.from + 1]++] = edge;
            std::swap(edge.from, edge.to);
            edges_[starts_[edge.from + 1]++] = edge;
        });
    }

    int node_count() const { return count_of(starts_) - 2; }
    Span<Edge> edges_from(int node) const {
        return {edges_.data() + starts_[node],
                static_cast<std::size_t>(starts_[node + 1] - starts_[node])};
    }

private:
    void add_edges(const Relaxation &lp, int index, const RowView &row, std::vector<Edge> &edges) {
        if (row.multiplier <= 0) {
            return;
        }
        double slack = row.limit;
        double moved = 0;
        bool odd = row.limit % 2 != 0;
        fractional_.clear();
        for (const Term term : row.terms) {
            const double value = lp.values[term.variable];
            slack -= term.coefficient * value;
            if (term.coefficient % 2 != 0) {
                moved += distance_to_bound(value);
                odd = odd != (value > 0.5);
                if (node_of_[term.variable] >= 0) {
                    fractional_.push_back(term.variable);
                }
            }
        }
        const int count = count_of(fractional_);
        for (int first = 0; first < count && count <= most_fractional_in_row; ++first) {
            for (int second = first + 1; second < count; ++second) {
                const double one = lp.values[fractional_[first]];
                const double other = lp.values[fractional_[second]];
                const double weight = std::max(slack, 0.0) + moved - distance_to_bound(one) -
                                      distance_to_bound(other);
                if (weight < 1 - 2 * least_violation) {
                    edges.push_back({node_of_[fractional_[first]], node_of_[fractional_[second]],
                                     index, odd != ((one > 0.5) != (other > 0.5)),
                                     static_cast<float>(weight + edge_surcharge)});
                }
            }
        }
    }

    std::vector<int> node_of_;
    std::vector<int> starts_;
    std::vector<Edge> edges_;
    std::vector<Variable> fractional_;
};

// Dijkstra's method from one node, until an edge joins two paths into an odd cycle lighter than 1.
class CycleFinder {
public:
    explicit CycleFinder(const ParityGraph &graph) : graph_(&graph), labels_(graph.node_count()) {}

    // Empty if there is none. Each source is tried once.
    std::vector<Edge> find(int source, Budget &budget) {
        near_.clear();
        heap_.assign(1, {0.0F, source});
        labels_[source] = {source, false, false, 0, nullptr};
        lightest_ = 1;
        closing_ = nullptr;
        Work work = 0;
        while (!heap_.empty() && -2 * heap_.front().first < lightest_ &&
               work < cut_work_per_source) {
            const int node = heap_.front().second;
            std::pop_heap(heap_.begin(), heap_.end());
            heap_.pop_back();
            work += 40 + (std::exchange(labels_[node].settled, true) ? 0 : settle(node, source));
        }
        budget.spend(work);
        std::vector<Edge> cycle;
        if (closing_ != nullptr) {
            cycle.push_back(*closing_);
            for (int one = closing_->from, other = closing_->to; one != other;) {
                int &farther = labels_[one].distance > labels_[other].distance ? one : other;
                cycle.push_back(*labels_[farther].via);
                farther = cycle.back().from;
            }
        }
        return cycle;
    }

    const std::vector<int> &near_source() const { return near_; }

private:
    struct Label {
        int source = -1;
        bool settled = false;
        bool odd = false;
        float distance = 0;
        const Edge *via = nullptr;
    };

    Work settle(int node, int source) {
        const Label here = labels_[node];
        if (here.distance < near_failure) {
            near_.push_back(node);
        }
        for (const Edge &edge : graph_->edges_from(node)) {
            Label &there = labels_[edge.to];
            const float distance = here.distance + edge.weight;
            const bool odd = here.odd != edge.odd;
            if (there.source == source && there.settled) {
                if (odd != there.odd && distance + there.distance < lightest_) {
                    lightest_ = distance + there.distance;
                    closing_ = &edge;
                }
            } else if (2 * distance < lightest_ &&
                       (there.source != source || distance < there.distance)) {
                there = {source, false, odd, distance, &edge};
                heap_.emplace_back(-distance, edge.to);
                std::push_heap(heap_.begin(), heap_.end());
            }
        }
        return 6 * static_cast<Work>(graph_->edges_from(node).size());
    }

    const ParityGraph *graph_;
    std::vector<Label> labels_;
    std::vector<std::pair<float, int>> heap_;
    std::vector<int> near_;
    float lightest_ = 1;
    const Edge *closing_ = nullptr;
};

kernel::Row source_of(const Relaxation &lp, int index) {
    if (index < count_of(lp.triangles)) {
        const auto [x, y, z] = lp.items_of(lp.triangles[index]);
        return kernel::Row::path({x, y, z});
    }
    if (index < lp.row_count()) {
        return lp.long_rows[index - lp.triangles.size()].source;
    }
    const auto [x, y] = lp.pairs[index - lp.row_count()];
    return kernel::Row::cycle({x, y});
}

// Works out the cut as the kernel would, but faster. `sums` is all zeros.
bool is_worth_adding(const Relaxation &lp, const std::vector<Edge> &cycle, std::vector<int> &sums) {
    std::vector<Variable> variables;
    int limit = 0;
    std::array<Term, 3> storage{};
    for (const Edge &edge : cycle) {
        const RowView row = row_of(lp, edge.row, storage);
        limit += row.limit;
        for (const Term term : row.terms) {
            sums[term.variable] += term.coefficient;
            variables.push_back(term.variable);
        }
    }
    double twice_activity = 0;
    int terms = 0;
    int total = 0;
    for (const Variable variable : variables) {
        int sum = std::exchange(sums[variable], 0);
        if (sum % 2 != 0) { // add b <= 1, or -b <= 0
            const bool high = lp.values[variable] > 0.5;
            sum += high ? 1 : -1;
            limit += high ? 1 : 0;
        }
        twice_activity += double{lp.values[variable]} * sum;
        terms += sum != 0 ? 1 : 0;
        total += std::abs(sum) / 2;
    }
    return twice_activity > limit - std::abs(limit % 2) + 2 * least_violation && terms > 0 &&
           terms <= most_terms && total <= most_total_coefficient;
}

// The cut is valid for any set of rows, whatever the graph said.
kernel::Row cut_from(const Relaxation &lp, const std::vector<Edge> &cycle) {
    std::vector<kernel::Row> rows;
    rows.reserve(cycle.size());
    for (const Edge &edge : cycle) {
        rows.push_back(source_of(lp, edge.row));
    }
    return kernel::Row::half_sum(std::move(rows), lp.strict,
                                 [&](Item x, Item y) { return lp.value(x, y) > 0.5; });
}

} // namespace

FoundRows OddCycleSeparator::find(const Relaxation &relaxation, Precision /*precision*/,
                                  Random &random, Budget &budget) {
    const ParityGraph graph(relaxation, budget);
    CycleFinder finder(graph);
    std::vector<int> sources = all_items(graph.node_count());
    random.shuffle(sources);
    std::vector<bool> covered(graph.node_count());
    std::vector<int> sums(relaxation.variable_count());
    FoundRows found;
    Budget own = budget.slice(5 * Work{cut_work_per_source} +
                              Work{cut_work_per_row} * relaxation.row_count());
    for (auto source = sources.begin(); source != sources.end() && !own.exhausted(); ++source) {
        if (covered[*source]) {
            continue;
        }
        const std::vector<Edge> cycle = finder.find(*source, own);
        for (const int node : cycle.empty() ? Span<int>(finder.near_source()) : Span<int>()) {
            covered[node] = true;
        }
        for (const Edge &edge : cycle) {
            covered[edge.from] = covered[edge.to] = true;
        }
        own.spend(100 * static_cast<Work>(cycle.size()));
        if (is_worth_adding(relaxation, cycle, sums)) {
            found.others.push_back(cut_from(relaxation, cycle));
            own.spend(600 * static_cast<Work>(cycle.size()));
        }
    }
    budget.spend(own.spent());
    return found;
}

} // namespace kcf

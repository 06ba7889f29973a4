#include "exact/odd_cycle_cuts.hpp"
#include "support/tune.hpp"

#include <utility>

namespace kcf {
namespace {

constexpr int ground = 0;
constexpr int no_row = -1;
constexpr int largest_coefficient = 100;

struct Edge {
    int from;
    int to;
    int row; // no_row for a bound
    bool odd;
    float weight;
};

class CutSearch {
public:
    explicit CutSearch(Relaxation &relaxation)
        : lp_(&relaxation), known_rows_(relaxation.row_count()),
          node_of_(relaxation.variable_count(), ground), sum_(relaxation.variable_count()) {
        for (Variable variable = 0; variable < lp_->variable_count(); ++variable) {
            if (distance_to_bound(variable) > P("FRAC", 0.05)) {
                node_of_[variable] = nodes_++;
            }
        }
        build_graph();
    }

    int run(Random &random, Budget &budget);

private:
    double distance_to_bound(Variable variable) const {
        return std::min(lp_->values[variable], 1 - lp_->values[variable]);
    }

    // Past the relaxation's rows come those that let a pair take one direction only.
    RowView row(int index, std::array<Term, 3> &terms) const {
        if (index < known_rows_) {
            return lp_->row(index, terms);
        }
        const Variable first = 2 * (index - known_rows_);
        terms = {{{first, 1}, {first + 1, 1}}};
        return {{terms.data(), 2}, 1, 1};
    }

    void build_graph();
    void add_edges(int index, std::vector<Edge> &edges);
    Work find_cycle(int source, std::vector<Edge> &cycle);
    bool add_cut(const std::vector<Edge> &cycle);

    Relaxation *lp_;
    int known_rows_;
    int nodes_ = 1;
    std::vector<int> node_of_;
    std::vector<int> edge_starts_;
    std::vector<Edge> edges_;

    struct Label {
        int search = -1;
        bool settled;
        bool odd;
        float distance;
        int via; // edge
    };
    std::vector<Label> labels_;
    std::vector<std::pair<float, int>> heap_;
    std::vector<Variable> odd_variables_;
    std::vector<int> sum_;
};

void CutSearch::add_edges(int index, std::vector<Edge> &edges) {
    std::array<Term, 3> storage{};
    const RowView view = row(index, storage);
    double slack = view.limit;
    double rounding = 0;
    bool odd = view.limit % 2 != 0;
    odd_variables_.clear();
    for (const Term term : view.terms) {
        slack -= term.coefficient * lp_->values[term.variable];
        if (term.coefficient % 2 != 0) {
            rounding += distance_to_bound(term.variable);
            odd = odd != (lp_->values[term.variable] > 0.5);
            if (node_of_[term.variable] != ground) {
                odd_variables_.push_back(term.variable);
            }
        }
    }
    const double base = std::max(slack, 0.0) + rounding;
    const int count = count_of(odd_variables_);
    for (int first = 0; first < count && count <= P("MAXODD", 8); ++first) {
        const Variable one = odd_variables_[first];
        for (int second = first + 1; second < count; ++second) {
            const Variable other = odd_variables_[second];
            const double weight = base - distance_to_bound(one) - distance_to_bound(other);
            if (weight < 1 - P("VIOL", 0.1)) {
                edges.push_back({node_of_[one], node_of_[other], index,
                                 odd != ((lp_->values[one] > 0.5) != (lp_->values[other] > 0.5)),
                                 static_cast<float>(weight + P("EPS", 0.02))});
            }
        }
    }
}

void CutSearch::build_graph() {
    std::vector<Edge> edges;
    const int rows = known_rows_ + (lp_->strict() ? 0 : count_of(lp_->pairs));
    for (int index = 0; index < rows; ++index) {
        add_edges(index, edges);
    }
    edge_starts_.assign(nodes_ + 2, 0);
    for (const Edge &edge : edges) {
        ++edge_starts_[edge.from + 2];
        ++edge_starts_[edge.to + 2];
    }
    std::partial_sum(edge_starts_.begin(), edge_starts_.end(), edge_starts_.begin());
    edges_.resize(2 * edges.size());
    for (Edge edge : edges) {
        edges_[edge_starts_[edge.from + 1]++] = edge;
        std::swap(edge.from, edge.to);
        edges_[edge_starts_[edge.from + 1]++] = edge;
    }
    labels_.resize(nodes_);
}

// Grows shortest paths until an edge joins two of them into an odd cycle.
Work CutSearch::find_cycle(int source, std::vector<Edge> &cycle) {
    cycle.clear();
    heap_.assign(1, {0.0F, source});
    labels_[source] = {source, false, false, 0, -1};
    float lightest = P("MAXW", 1.0);
    int closing = -1;
    Work work = 0;
    while (!heap_.empty() && -2 * heap_.front().first < lightest && work < P("CAP", 1e5)) {
        const int node = heap_.front().second;
        std::pop_heap(heap_.begin(), heap_.end());
        heap_.pop_back();
        Label &here = labels_[node];
        if (std::exchange(here.settled, true)) {
            continue;
        }
        for (int at = edge_starts_[node]; at < edge_starts_[node + 1]; ++at) {
            const Edge &edge = edges_[at];
            Label &there = labels_[edge.to];
            const float distance = here.distance + edge.weight;
            if (there.search == source && there.settled) {
                if ((here.odd != edge.odd) != there.odd && distance + there.distance < lightest) {
                    lightest = distance + there.distance;
                    closing = at;
                }
            } else if (2 * distance < lightest &&
                       (there.search != source || distance < there.distance)) {
                there = {source, false, here.odd != edge.odd, distance, at};
                heap_.emplace_back(-distance, edge.to);
                std::push_heap(heap_.begin(), heap_.end());
                work += 30;
            }
        }
        work += 20 + 4 * (edge_starts_[node + 1] - edge_starts_[node]);
    }
    if (closing >= 0) {
        cycle.push_back(edges_[closing]);
        for (int one = cycle[0].from, other = cycle[0].to; one != other;) {
            int &farther = labels_[one].distance > labels_[other].distance ? one : other;
            cycle.push_back(edges_[labels_[farther].via]);
            farther = cycle.back().from;
        }
    }
    return work;
}

bool CutSearch::add_cut(const std::vector<Edge> &cycle) {
    std::vector<Term> terms;
    int limit = 0;
    std::array<Term, 3> storage{};
    for (const Edge &edge : cycle) {
        const RowView view = row(edge.row, storage);
        limit += view.limit;
        for (const Term term : view.terms) {
            sum_[term.variable] += term.coefficient;
            terms.push_back(term);
        }
    }
    std::size_t kept = 0;
    double activity = 0;
    int largest = 0;
    for (const Term term : terms) {
        int coefficient = std::exchange(sum_[term.variable], 0);
        if (coefficient % 2 != 0) { // add b <= 1, or -b <= 0
            const bool high = lp_->values[term.variable] > 0.5;
            coefficient += high ? 1 : -1;
            limit += high ? 1 : 0;
        }
        if (coefficient != 0) {
            terms[kept++] = {term.variable, coefficient / 2};
            activity += lp_->values[term.variable] * terms[kept - 1].coefficient;
            largest = std::max(largest, std::abs(coefficient));
        }
    }
    terms.resize(kept);
    const int rounded = (limit - (limit % 2 != 0 ? 1 : 0)) / 2;
    return activity > rounded + P("VIOL", 0.1) / 2 && largest <= largest_coefficient &&
           count_of(terms) <= P("MAXLEN", 200) && lp_->add_long_row(terms, rounded, true);
}

int CutSearch::run(Random &random, Budget &budget) {
    budget.spend(20 * static_cast<Work>(known_rows_) + 10 * static_cast<Work>(edges_.size()));
    std::vector<int> sources = all_items(nodes_);
    random.shuffle(sources);
    std::vector<int> uses(nodes_);
    std::vector<Edge> cycle;
    int added = 0;
    Work allowance = P("CUTW", 300) * known_rows_ + 1e5;
    for (const int source : sources) {
        if (uses[source] >= P("USES", 1)) {
            continue;
        }
        const Work work = find_cycle(source, cycle) + 100 * cycle.size();
        added += add_cut(cycle) ? 1 : 0;
        for (const Edge &edge : cycle) {
            ++uses[edge.from];
            ++uses[edge.to];
        }
        allowance -= work;
        if (!budget.spend(work) || allowance < 0) {
            break;
        }
    }
    return added;
}

} // namespace

int add_odd_cycle_cuts(Relaxation &relaxation, Random &random, Budget &budget) {
    return CutSearch(relaxation).run(random, budget);
}

} // namespace kcf

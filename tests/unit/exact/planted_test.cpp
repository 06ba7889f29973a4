// Profiles too large for brute force, whose optimum is known by construction: each is a sum of
// small profiles on overlapping items, and the planted ranking is a median of every one of them.
#include "exact/tree/climb.hpp"
#include "exact/tree/dense_problem.hpp"
#include "exact/tree/prover.hpp"
#include "solver_cases.hpp"

using namespace kcf;
using namespace solver_cases;

namespace {

constexpr int tied_bucket_size = 5;

struct Gadget {
    Case small;
    naive::Order median;
};

bool needs_branch(const Case &small) {
    const Table problem(small);
    naive::Dice dice(1);
    ProverSettings settings;
    settings.use_cuts = false;
    Prover prover(problem.table, problem.random_start(dice), settings);
    prover.run(unlimited_work, unlimited());
    return prover.effort().nodes > 1;
}

// Fences, whose relaxations are fractional, and every ranking of which lists two items.
std::vector<Gadget> gadgets(naive::Dice &dice, bool strict) {
    std::vector<Gadget> found;
    while (found.size() < 6) {
        Case small = random_fence(dice, strict ? 8 : 6, strict);

        for (naive::Ranking &ranking : small.profile.rankings) {
            ranking.weight *= 20;
        }
        if (strict && !needs_branch(small)) {
            continue;
        }
        const naive::Order median = naive::brute_force(small.costs()).orders.front();
        if (bucket_count(median) > 1) {
            found.push_back({small, median});
        }
    }
    return found;
}

struct Planted {
    // With `dense`, one ranking lists all items, so that no pair is free.
    Planted(naive::Dice &dice, const std::vector<Gadget> &parts, int items, bool dense)
        : whole{{items, {}, 1}, parts.front().small.scheme}, order(items) {
        const int size = parts.front().small.costs().strict ? 1 : tied_bucket_size;
        const std::vector<int> by_place = naive::random_order(dice, items, 0);
        for (int place = 0; place < items; ++place) {
            order[by_place[place]] = place / size;
        }
        if (dense) {
            whole.profile.rankings.push_back({order, 1});
        }
        for (int count = 0; count < items / 8; ++count) {
            const Gadget &part = parts[count % parts.size()];
            const int buckets = bucket_count(part.median);
            // Gadgets that overlap much close each other's gaps, so most take neighbouring buckets.
            const int width = count % 4 == 3 ? items / size : buckets;
            const int first = dice.between(0, items / size - width);
            std::vector<int> chosen = naive::random_order(dice, width, 0);
            std::sort(chosen.begin(), chosen.begin() + buckets);
            std::vector<int> used(buckets);
            std::vector<int> names;
            for (const int bucket : part.median) {
                names.push_back(by_place[(first + chosen[bucket]) * size + used[bucket]++]);
            }
            add(part.small, names);
        }
    }

    void add(const Case &small, const std::vector<int> &names) {
        for (auto ranking : small.profile.rankings) {
            std::vector<int> places(order.size(), naive::missing);
            for (std::size_t item = 0; item < names.size(); ++item) {
                places[names[item]] = ranking.place[item];
            }
            ranking.place = places;
            whole.profile.rankings.push_back(ranking);
        }
    }

    Case whole;
    naive::Order order;
};

template <class Check>
void for_each_planted(std::uint64_t seed, const Check &check) {
    naive::Dice dice(seed);
    for (const bool strict : {true, false}) {
        const std::vector<Gadget> parts = gadgets(dice, strict);
        for (const int items : {30, 40, 60, strict ? 300 : 100}) {
            for (const bool dense : {false, true}) {
                SCOPED_TRACE(std::to_string(items) + (strict ? " strict" : " tied") +
                             (dense ? ", dense" : ""));
                const Planted planted(dice, parts, items, dense);
                const Table problem(planted.whole);
                check(problem, planted.order, problem.random_start(dice));
            }
        }
    }
}

int value_in(const naive::Order &order, Item x, Item y) {
    return order[x] < order[y] ? 1 : 0;
}

// Returns how many variables are fixed.
int expect_kept(const RelaxationState &lp, const naive::Order &order) {
    const auto value = [&](Variable variable) {
        return value_in(order, lp.ends(variable).first, lp.ends(variable).second);
    };
    int broken = 0;
    lp.for_each_row(unlimited(), [&](int /*index*/, const RowView &row) {
        int sum = 0;
        for (const Term term : row.terms) {
            sum += term.coefficient * value(term.variable);
        }
        broken += sum > row.limit ? 1 : 0;
    });
    int fixed = 0;
    for (Variable variable = 0; variable < lp.variable_count(); ++variable) {
        fixed += lp.fixed[variable] != Fixed::no ? 1 : 0;
        broken += lp.fixed[variable] == (value(variable) == 1 ? Fixed::zero : Fixed::one) ? 1 : 0;
    }
    EXPECT_EQ(broken, 0);
    return fixed;
}

// Follows the ranking down the recorded tree: no node that holds it may claim more than it costs.
void expect_not_pruned(const kernel::Reason &reason, const naive::Order &order, Cost regret) {
    EXPECT_LE(reason.bound, regret);
    if (reason.sides[0]) {
        const bool keeps = std::all_of(
            reason.decisions.begin(), reason.decisions.end(), [&](kernel::Decision decision) {
                return value_in(order, decision.x, decision.y) == (decision.value ? 1 : 0);
            });
        expect_not_pruned(*reason.sides[keeps ? 1 : 0], order, regret);
    }
}

} // namespace

// The cutoff is one above the optimum, so nothing may ever rule the planted ranking out.
TEST(Planted, NoCutOrFixingOrBoundRulesOutTheOptimum) {
    std::int64_t cuts = 0;
    int fixed = 0;
    int branches = 0;
    for_each_planted(
        1, [&](const Table &problem, const naive::Order &order, const Candidate &start) {
            const Cost least = problem.regret(order);
            const DenseProblem dense(
                problem.table,
                LocalSearch(problem.table, unlimited()).descend(start.order, unlimited()).order);
            kernel::Proof proof(problem.table);
            const ProverSettings settings;
            Worker worker(dense, proof, settings, unlimited());
            Node node;
            for (int depth = 0; depth < 4; ++depth) {
                Budget budget = unlimited().slice(work_per_second / 100);
                worker.load(node, {order, least + 1}, depth, budget);
                climb(worker, budget);
                expect_kept(worker.relaxation, order);
                settle(worker, budget);
                worker.tighten(unlimited());
                fixed += expect_kept(worker.relaxation, order);
                ASSERT_LE(worker.bound.proven, least);
                node = worker.unload(unlimited());
                node.pace.costly_cuts = depth == 1 ? CostlyCuts::sought : CostlyCuts::none;
                for (const Variable variable :
                     Branching().candidates(node, proof.size(), 1, unlimited())) {
                    const auto [x, y] = node.state->ends(variable);
                    node = Branching::children(node, variable, proof)[value_in(order, x, y)];
                    ++branches;
                }
            }
            cuts += worker.effort.cuts;
        });
    EXPECT_GT(cuts, 100);
    EXPECT_GT(fixed, 100);
    EXPECT_GT(branches, 20);
}

TEST(Planted, TheTreeNeverPrunesTheOptimumAndEndsAtIt) {
    int proven = 0;
    std::int64_t nodes = 0;
    for_each_planted(
        2, [&](const Table &problem, const naive::Order &order, const Candidate &start) {
            const Cost least = problem.regret(order);
            kernel::Proof proof(problem.table, true);
            ProverSettings settings;
            settings.use_cuts = problem.table.size() > 60;
            Prover prover(problem.table, proof,
                          LocalSearch(problem.table, unlimited()).descend(start.order, unlimited()),
                          settings);
            for (Budget budget = unlimited().slice(work_per_second / 20);
                 !prover.proven() && !budget.exhausted();) {
                prover.run(1, budget);
                expect_not_pruned(*proof.reason(), order, least);
                ASSERT_EQ(prover.best().regret, problem.regret(prover.best().order));
                ASSERT_GE(prover.best().regret, least);
            }
            EXPECT_EQ(prover.proven(), proof.proven());
            proven += prover.proven() ? 1 : 0;
            nodes += prover.effort().nodes - 1;
        });
    EXPECT_GE(proven, 10);
    EXPECT_GT(nodes, 10);
}

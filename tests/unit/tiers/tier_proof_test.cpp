// The kernel for tiers, fed by a solver that is wrong in every way.
#include "exact/proof/tier_proof.hpp"
#include "solver_cases.hpp"

using namespace solver_cases;
using kcf::kernel::TierProof;
using kcf::kernel::TierShares;

namespace {

TierShares random_shares(naive::Dice &dice, const kcf::kernel::TierNode &node, Cost largest) {
    TierShares shares;
    for (const kcf::Item x : node.free) {
        for (const kcf::Item y : node.free) {
            if (x < y && dice.chance(0.8)) {
                shares.pairs.emplace_back(x, y);
                for (int left = node.spans[x].width(); left > 0; --left) {
                    shares.shares.push_back(kcf::kernel::one / 8 * largest * dice.between(-4, 4));
                }
            }
        }
    }
    return shares;
}

} // namespace

TEST(TierProof, FindsTheOptimumWhateverTheSharesAndSplits) {
    naive::Dice dice(4);
    for (int round = 0; round < 200; ++round) {
        const Case drawn = analysis_cases::random_case(dice, 2, 6);
        if (drawn.scheme.strict) {
            continue;
        }
        const Table costs(drawn);
        const int tiers = dice.between(2, 4);
        const Cost least = naive::brute_force(costs.costs, {{}, tiers}).score - costs.floor;
        TierProof proof(costs.table, tiers, false);
        for (std::vector<TierProof::NodeId> open{0}; !open.empty();) {
            ASSERT_LE(proof.bound(), least) << drawn.text();
            const kcf::kernel::TierNode *node = proof.node(open.back());
            if (node == nullptr) {
                open.pop_back();
            } else if (node->free.empty()) {
                proof.finish(open.back(), unlimited());
            } else if (dice.chance(0.5)) {
                proof.tighten(open.back(), random_shares(dice, *node, costs.table.largest()),
                              unlimited());
            } else {
                const kcf::Item item = dice.pick(node->free);
                const int tier = dice.between(node->spans[item].first, node->spans[item].last - 1);
                open.push_back(proof.split(open.back(), item, tier, unlimited()));
            }
        }
        ASSERT_EQ(proof.bound(), least) << drawn.text();
        ASSERT_EQ(costs.regret(proof.best()), least) << drawn.text();
    }
}

TEST(TierProof, RefusesAPairTwiceAndARankingWithTooManyBuckets) {
    const kcf::CostTable table = kcf::CostTable::zeros(3, 1, false);
    TierProof proof(table, 2, false);
    EXPECT_ANY_THROW(proof.tighten(0, {{{0, 1}, {0, 1}}, {0, 0, 0, 0}}, unlimited()));
    EXPECT_EQ(proof.offer({0, 1, 2}, unlimited()), kcf::forbidden);
    EXPECT_ANY_THROW(proof.finish(0, unlimited()));
}

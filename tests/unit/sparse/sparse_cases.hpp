// Comparisons and short rankings for the tests of sparse costs.
#pragma once

#include "model/sparse_costs.hpp"
#include "solve/sparse_solve.hpp"
#include "solver_cases.hpp"

namespace sparse_cases {

using analysis_cases::Case;
using solver_cases::unlimited;

// Rankings of two or three items. Under a scheme with a say on missing items, each has a scope.
inline Case short_rankings(naive::Dice &dice, int items, int rankings) {
    const bool scoped = dice.chance(0.2);
    Case made{{items, {}, 1},
              scoped ? naive::random_scheme(dice)
                     : naive::preset(dice.chance(0.5) ? "eks" : "igks", dice.between(1, 4), 4)};
    const int most_weight = dice.pick(std::array{1, 1, 4, 1'000'000});
    const double draw_share = dice.pick(std::array{0.0, 0.2});
    for (int index = 0; index < rankings; ++index) {
        std::vector<int> place(items, scoped ? naive::out_of_scope : naive::missing);
        const naive::Order chosen = naive::random_order(dice, items, 0);
        const int length = dice.chance(0.8) ? 2 : 3;
        for (int at = 0, bucket = 0; at < length; ++at) {
            bucket += dice.chance(draw_share) ? 0 : 1;
            place[chosen[at]] = scoped && at > 0 && dice.chance(0.3) ? naive::missing : bucket;
        }
        made.profile.rankings.push_back({place, dice.between(1, most_weight)});
    }
    return made;
}

// Pairs that some ranking keeps to, so they hold no contradiction.
inline kcf::Requirements random_requirements(naive::Dice &dice, int items, int count, bool ties) {
    const naive::Order order = naive::random_order(dice, items, ties ? 0.3 : 0);
    std::vector<kcf::RequiredPair> pairs;
    while (kcf::count_of(pairs) < count) {
        const int x = dice.between(0, items - 1);
        const int y = dice.between(0, items - 1);
        if (x != y && order[x] <= order[y]) {
            pairs.push_back({x, y, order[x] == order[y]});
        }
    }
    return kcf::closed_requirements(items, pairs);
}

struct Games {
    int items;
    int count;
    int reach;          // an opponent is at most this many places away
    double upset_share; // of the games
    double draw_share = 0;
};

// Too many items for a naive profile, which has a place for each in each ranking.
inline kcf::Instance instance_of(const Games &games, naive::Dice &dice) {
    kcf::Profile profile;
    for (int item = 0; item < games.items; ++item) {
        profile.add_item(std::to_string(item));
    }
    std::vector<kcf::Entry> entries;
    while (profile.ranking_count() < games.count) {
        const int better = dice.between(0, games.items - 1);
        const int worse = better + dice.between(1, games.reach);
        const double key = dice.chance(games.upset_share) ? -1 : 1;
        if (worse < games.items) {
            entries = {{better, 0}, {worse, dice.chance(games.draw_share) ? 0 : key}};
            profile.add_ranking(entries, {}, kcf::Duplicates::error);
        }
    }
    return kcf::make_instance(profile, kcf::preset_scheme(games.draw_share > 0 ? "igks" : "eks"));
}

inline kcf::SparseCosts costs_of(const kcf::Instance &instance) {
    return kcf::SparseCosts::of(instance, unlimited()).value_or(kcf::SparseCosts());
}

} // namespace sparse_cases

#include "random_cases.hpp"

#include <numeric>

namespace naive {

Scheme random_scheme(Dice &dice) {
    Scheme scheme;
    const int denominator = dice.pick(std::array{1, 1, 2, 3, 10});
    if (dice.chance(1.0 / 3)) {
        scheme = preset(dice.pick(std::array{"gpdp", "uksp", "igks"}), dice.between(1, denominator),
                        denominator);
    } else {
        // Few distinct values make equal costs, where mistakes hide.
        const int most = dice.pick(std::array{1, 2, 4, 9});
        const auto any = [&] { return dice.between(0, most); };
        const int only_x = dice.chance(0.5) ? 0 : any();
        const int tie_of_ordered = any();
        const int tie_of_one = any();
        scheme.before = {0, dice.between(1, most), any(), only_x, only_x + any(), any()};
        scheme.tied = {tie_of_ordered, tie_of_ordered, 0, tie_of_one, tie_of_one, any()};
        scheme.denominator = denominator;
    }
    if (dice.chance(0.25)) {
        scheme.strict = true;
        scheme.tied = {};
    }
    return scheme;
}

Order random_order(Dice &dice, int items, double tie_share) {
    std::vector<int> listed(items);
    std::iota(listed.begin(), listed.end(), 0);
    dice.shuffle(listed);
    Order order(items);
    for (int at = 1; at < items; ++at) {
        order[listed[at]] = order[listed[at - 1]] + (dice.chance(tie_share) ? 0 : 1);
    }
    return order;
}

Profile random_profile(Dice &dice, const Shape &shape) {
    Profile profile{shape.items, {}, shape.denominator};
    for (int index = 0; index < shape.rankings; ++index) {
        const int least_weight = index > 0 && shape.max_weight > 1 ? 0 : 1;
        Ranking ranking{random_order(dice, shape.items, shape.tie_share),
                        dice.between(least_weight, shape.max_weight)};
        const bool scoped = dice.chance(shape.scoped_share);
        for (int &place : ranking.place) {
            if (dice.chance(shape.missing_share)) {
                place = scoped && dice.chance(0.5) ? out_of_scope : missing;
            }
        }
        profile.rankings.push_back(ranking);
    }
    return profile;
}

Shape random_shape(Dice &dice, int least_items, int most_items) {
    Shape shape;
    shape.items = dice.between(least_items, most_items);
    shape.rankings = dice.between(1, 8);
    shape.missing_share = dice.pick(std::array{0.0, 0.2, 0.4, 0.7});
    shape.tie_share = dice.pick(std::array{0.0, 0.0, 0.2, 0.5});
    shape.max_weight = dice.pick(std::array{1, 1, 3, 20, 5000, 100'000'000});
    shape.denominator = shape.max_weight > 5000 ? 1 : dice.pick(std::array{1, 1, 3, 10});
    return shape;
}

Profile random_tournament(Dice &dice, int items, int max_weight) {
    Profile profile{items, {}, 1};
    for (int x = 0; x < items; ++x) {
        for (int y = 0; y < x; ++y) {
            Ranking ranking{std::vector<int>(items, missing), dice.between(1, max_weight)};
            ranking.place[x] = dice.between(0, 1);
            ranking.place[y] = 1 - ranking.place[x];
            profile.rankings.push_back(ranking);
        }
    }
    return profile;
}

} // namespace naive

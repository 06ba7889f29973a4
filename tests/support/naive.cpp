#include "naive.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <sstream>
#include <stdexcept>

namespace naive {
namespace {

int stance(int x_place, int y_place) {
    if (x_place == missing) {
        return y_place == missing ? 5 : 4;
    }
    if (y_place == missing) {
        return 3;
    }
    if (x_place == y_place) {
        return 2;
    }
    return x_place < y_place ? 0 : 1;
}

Cost dot(const Six &left, const Six &right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), Cost{0});
}

// In 64ths, the chance that a missing item is ahead of x: the nearest, and of two the nearer to 32.
Cost chance_of_trailing(const Ranking &ranking, int x) {
    Cost held = 0;
    Cost half_gaps = 1; // x's own makes it twice (ahead + others tied / 2 + 1)
    for (const int place : ranking.place) {
        held += place >= 0 ? 1 : 0;
        half_gaps += place >= 0 && place < ranking.place[x] ? 2 : 0;
        half_gaps += place == ranking.place[x] ? 1 : 0;
    }
    const auto misfit = [&](Cost steps) {
        return std::pair(std::abs(steps * (held + 1) - 32 * half_gaps), std::abs(steps - 32));
    };
    const Cost below = 32 * half_gaps / (held + 1);
    return misfit(below) < misfit(below + 1) ? below : below + 1;
}

Cost cost_before(const Profile &profile, const Scheme &scheme, int x, int y) {
    Cost cost = dot(scheme.before, counts(profile, x, y));
    for (const Ranking &ranking : profile.rankings) {
        if (scheme.vote > 0 && ranking.place[x] >= 0 && ranking.place[y] == missing) {
            cost += ranking.weight * scheme.vote / 64 * chance_of_trailing(ranking, x);
        } else if (scheme.vote > 0 && ranking.place[y] >= 0 && ranking.place[x] == missing) {
            cost += ranking.weight * scheme.vote / 64 * (64 - chance_of_trailing(ranking, y));
        }
    }
    return cost;
}

} // namespace

Scheme anywhere(int p_tenths, int w_tenths) {
    constexpr int one = 6400;
    Scheme scheme = preset("igks", p_tenths * (one / 10), one);
    scheme.vote = Cost{w_tenths} * (one / 10);
    scheme.tied[3] = scheme.tied[4] = scheme.vote * p_tenths / 10;
    return scheme;
}

Scheme preset(const std::string &name, int p_numerator, int p_denominator) {
    const Cost p = p_numerator;
    const Cost one = p_denominator;
    if (name == "gpdp") {
        return {{0, one, p, 0, one, 0}, {p, p, 0, p, p, 0}, false, p_denominator};
    }
    if (name == "uksp") {
        return {{0, one, p, 0, one, p}, {p, p, 0, p, p, 0}, false, p_denominator};
    }
    if (name == "igks") {
        return {{0, one, p, 0, 0, 0}, {p, p, 0, 0, 0, 0}, false, p_denominator};
    }
    if (name == "eks") {
        return {{0, 1, 0, 0, 0, 0}, {}, true, 1};
    }
    throw std::invalid_argument("no naive preset " + name);
}

Six counts(const Profile &profile, int x, int y) {
    Six weights{};
    for (const Ranking &ranking : profile.rankings) {
        if (ranking.place[x] != out_of_scope && ranking.place[y] != out_of_scope) {
            weights[stance(ranking.place[x], ranking.place[y])] += ranking.weight;
        }
    }
    return weights;
}

Cost score(const Profile &profile, const Scheme &scheme, const Order &consensus) {
    Cost total = 0;
    for (int x = 0; x < profile.item_count; ++x) {
        for (int y = 0; y < profile.item_count; ++y) {
            if (consensus[x] < consensus[y]) {
                total += cost_before(profile, scheme, x, y);
            } else if (consensus[x] == consensus[y] && x < y) {
                total += dot(scheme.tied, counts(profile, x, y));
            }
        }
    }
    return total;
}

double value(const Profile &profile, const Scheme &scheme, Cost score) {
    return static_cast<double>(score) /
           (static_cast<double>(profile.denominator) * scheme.denominator);
}

Costs costs(const Profile &profile, const Scheme &scheme) {
    const int size = profile.item_count;
    const std::vector<std::vector<Cost>> zeros(size, std::vector<Cost>(size));
    Costs table{zeros, zeros, scheme.strict};
    for (int x = 0; x < size; ++x) {
        for (int y = 0; y < size; ++y) {
            table.before[x][y] = x == y ? 0 : cost_before(profile, scheme, x, y);
            table.tied[x][y] = x == y ? 0 : dot(scheme.tied, counts(profile, x, y));
        }
    }
    return table;
}

Order order_of(const std::vector<double> &keys) {
    const std::set<double> distinct(keys.begin(), keys.end());
    const std::vector<double> sorted(distinct.begin(), distinct.end());
    Order order;
    for (const double key : keys) {
        const auto found = std::lower_bound(sorted.begin(), sorted.end(), key);
        order.push_back(static_cast<int>(found - sorted.begin()));
    }
    return order;
}

std::string show(const Profile &profile, const Scheme &scheme) {
    std::ostringstream text;
    const auto list = [&](const char *name, const auto &numbers) {
        text << name;
        for (const auto number : numbers) {
            text << ' ' << number;
        }
        text << '\n';
    };
    text << "penalties over " << scheme.denominator << "; anywhere's vote " << scheme.vote << '\n';
    list("B", scheme.before);
    list(scheme.strict ? "no ties, T" : "T", scheme.tied);
    text << "weights over " << profile.denominator << "; -1 is missing, -2 out of scope\n";
    for (const Ranking &ranking : profile.rankings) {
        text << "weight " << ranking.weight;
        list(", places", ranking.place);
    }
    return text.str();
}

} // namespace naive

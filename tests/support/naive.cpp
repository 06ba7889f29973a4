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

} // namespace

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
                total += dot(scheme.before, counts(profile, x, y));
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
            const Six weights = x == y ? Six{} : counts(profile, x, y);
            table.before[x][y] = dot(scheme.before, weights);
            table.tied[x][y] = dot(scheme.tied, weights);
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
    text << "penalties over " << scheme.denominator << '\n';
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

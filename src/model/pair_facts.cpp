#include "model/pair_facts.hpp"

#include "model/instance.hpp"
#include "model/limits.hpp"
#include "model/pair_costs.hpp"

#include <cmath>

namespace kcf {
namespace {

// How one ranking, or one cell of a matrix, stands to the pair.
struct Voice {
    double weight;
    Stance stance;
    int lean = 0; // in favour of x
};

// The item's place in the ranking, or -1.
int place_of(RankingView ranking, Item item) {
    const Item *found = std::find(ranking.items.begin(), ranking.items.end(), item);
    return found == ranking.items.end() ? -1 : static_cast<int>(found - ranking.items.begin());
}

int lean_at(RankingView ranking, int place) {
    const auto [first, end] =
        std::equal_range(ranking.buckets.begin(), ranking.buckets.end(), ranking.buckets[place]);
    return lean_of(static_cast<int>(first - ranking.buckets.begin()),
                   static_cast<int>(end - first) - 1, ranking.size());
}

bool has_in_scope(const Profile &profile, int index, Item missing) {
    if (!profile.has_scope(index)) {
        return !profile.info(index).comparison;
    }
    const std::vector<Item> gaps = profile.missing_in_scope(index);
    return std::find(gaps.begin(), gaps.end(), missing) != gaps.end();
}

std::optional<Voice> voice_of(const Profile &profile, int index, Item x, Item y) {
    const RankingView ranking = profile.ranking(index);
    const double weight = profile.info(index).weight;
    const int of_x = place_of(ranking, x);
    const int of_y = place_of(ranking, y);
    if ((of_x < 0 && !has_in_scope(profile, index, x)) ||
        (of_y < 0 && !has_in_scope(profile, index, y))) {
        return std::nullopt;
    }
    if (of_x < 0) {
        return of_y < 0 ? Voice{weight, neither} : Voice{weight, only_y, -lean_at(ranking, of_y)};
    }
    if (of_y < 0) {
        return Voice{weight, only_x, lean_at(ranking, of_x)};
    }
    if (ranking.buckets[of_x] == ranking.buckets[of_y]) {
        return Voice{weight, both_tied};
    }
    return Voice{weight, of_x < of_y ? x_first : y_first};
}

std::vector<Voice> voices_on(const Profile &profile, Item x, Item y) {
    std::vector<Voice> voices;
    for (int index = 0; index < profile.ranking_count(); ++index) {
        if (const std::optional<Voice> voice = voice_of(profile, index, x, y)) {
            voices.push_back(*voice);
        }
    }
    std::vector<double> row;
    for (const auto &[items, cells] : profile.matrices()) {
        const int of_x = place_of({items, {}}, x);
        const int of_y = place_of({items, {}}, y);
        if (of_x >= 0 && of_y >= 0) {
            cells->read_row(of_x, row);
            voices.push_back({row[of_y], x_first});
            cells->read_row(of_y, row);
            voices.push_back({row[of_x], y_first});
        }
    }
    return voices;
}

// The sum of weight * factor(voice) * scale. Where the weights have a common unit it is taken in
// that, so that 0.1 and 0.2 give 0.3.
template <class Factor>
double weighted_sum(const std::vector<Voice> &voices, const Unit &scale, const Factor &factor) {
    double greatest = 0;
    for (const Voice &voice : voices) {
        greatest = std::max(greatest, voice.weight);
    }
    CommonUnit common(greatest, max_weight);
    for (const Voice &voice : voices) {
        common.include({&voice.weight, 1});
    }
    const std::optional<Unit> exact = common.unit();
    std::vector<double> terms;
    terms.reserve(voices.size());
    for (const Voice &voice : voices) {
        const double weight =
            exact ? static_cast<double>(exact->count(voice.weight)) : voice.weight;
        terms.push_back(weight * factor(voice));
    }
    const Unit unit = exact.value_or(Unit{});
    return steady_sum(std::move(terms)) * (unit.numerator * scale.numerator) /
           (unit.denominator * scale.denominator);
}

} // namespace

PairFacts pair_facts(const Profile &profile, const Scheme &scheme, Item x, Item y) {
    const std::vector<Voice> voices = voices_on(profile, x, y);
    PairFacts facts;
    for (int stance = 0; stance < stance_count; ++stance) {
        facts.counts[stance] = weighted_sum(
            voices, {}, [&](const Voice &voice) { return voice.stance == stance ? 1 : 0; });
    }
    const Prices prices(scheme);
    facts.before = weighted_sum(voices, prices.unit, [&](const Voice &voice) {
        return prices.before[voice.stance] - voice.lean * prices.lean_step;
    });
    facts.after = weighted_sum(voices, prices.unit, [&](const Voice &voice) {
        return prices.before[mirrored[voice.stance]] + voice.lean * prices.lean_step;
    });
    facts.tied = scheme.strict ? NAN : weighted_sum(voices, prices.unit, [&](const Voice &voice) {
        return prices.tied[voice.stance];
    });
    return facts;
}

} // namespace kcf

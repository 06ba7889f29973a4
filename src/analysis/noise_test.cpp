#include "analysis/noise_test.hpp"

#include "analysis/binomial.hpp"
#include "analysis/lanes.hpp"
#include "heuristic/borda.hpp"
#include "model/score.hpp"

#include <cmath>

namespace kcf {
namespace {

// With a multiple of 20 profiles, the real one included, 5% of them is a whole number.
constexpr int profiles_at_5_percent = 20;

// Draws past those that can show 2.5% get no more work than this.
constexpr Work work_for_precision = 500'000'000;
constexpr int fewest_wanted_draws = 39;

constexpr Work work_per_entry = 60;
constexpr Work work_per_item = 150;
constexpr Work work_per_draw = 2000;

// Where weights count more voters than fill this, a random sample of them is tested.
constexpr double entries_always_tested = 200'000;

constexpr double most_lanes = 64;

double scope_size(const Instance &instance, int ranking) {
    const std::vector<Item> *gaps = instance.scope_gaps(ranking);
    return 1 + instance.rankings[ranking].size() + (gaps != nullptr ? count_of(*gaps) : 0);
}

Turnout tested_voters(const Instance &instance, const Electorate &electorate, Random &random) {
    Turnout turnout = electorate.everyone();
    double distinct = 0;
    double all = 0;
    for (int stratum = 0; stratum < count_of(turnout); ++stratum) {
        const double size = scope_size(instance, electorate.ranking_of(stratum));
        distinct += size;
        all += size * static_cast<double>(turnout[stratum]);
    }
    const double share = std::max(entries_always_tested, 2 * distinct) / all;
    for (std::int64_t &voters : turnout) {
        voters = share < 1 ? draw_binomial(voters, share, random) : voters;
    }
    return turnout;
}

// Puts a random sample of the pool, in random order, in its first `count` places.
void deal(std::vector<Item> &pool, int count, Random &random) {
    for (int at = 0; at < count; ++at) {
        std::swap(pool[at], pool[at + random.below(count_of(pool) - at)]);
    }
}

Instance noise_like(const Instance &voters, Random &random) {
    Instance noise;
    noise.item_count = voters.item_count;
    noise.penalties = voters.penalties;
    noise.pairwise = voters.pairwise;
    noise.weights = voters.weights;
    noise.leans = voters.leans;
    noise.missing_in_scope = voters.missing_in_scope;
    noise.rankings.reserve(voters.rankings.size(), voters.rankings.entry_count());
    const bool keeps_items = voters.penalties.missing_is_unknown();
    std::vector<Item> everything = all_items(keeps_items ? 0 : voters.item_count);
    std::vector<Item> own;
    for (int index = 0; index < voters.rankings.size(); ++index) {
        const RankingView ranking = voters.rankings[index];
        const std::vector<Item> *gaps = keeps_items ? nullptr : voters.scope_gaps(index);
        own.assign(ranking.items.begin(), ranking.items.end());
        if (gaps != nullptr) {
            own.insert(own.end(), gaps->begin(), gaps->end());
        }
        std::vector<Item> &pool = keeps_items || gaps != nullptr ? own : everything;
        deal(pool, ranking.size(), random);
        for (int at = 0; at < ranking.size(); ++at) {
            noise.rankings.push(pool[at], ranking.buckets[at]);
        }
        noise.rankings.close();
        if (gaps != nullptr) {
            noise.missing_in_scope[index].assign(own.begin() + ranking.size(), own.end());
        }
    }
    return noise;
}

double spread_of_places(const Instance &instance) {
    std::vector<Cost> sums(instance.item_count);
    for (int index = 0; index < instance.rankings.size(); ++index) {
        const RankingView ranking = instance.rankings[index];
        for (int at = 0; at < ranking.size(); ++at) {
            sums[ranking.items[at]] +=
                instance.weights[index] * (2 * ranking.buckets[at] + 1 - ranking.bucket_count());
        }
    }
    std::vector<double> squares(sums.size());
    std::transform(sums.begin(), sums.end(), squares.begin(),
                   [](Cost sum) { return static_cast<double>(sum) * static_cast<double>(sum); });
    return std::accumulate(squares.begin(), squares.end(), 0.0);
}

// Less is better agreement.
std::pair<Cost, double> discord(const Instance &instance, VectorPath path) {
    ControlSettings settings;
    settings.vector_path = path;
    Control control(settings);
    Budget budget(control);
    return {score(instance, without_ties(borda(instance, budget)), control),
            -spread_of_places(instance)};
}

int draw_count(const Instance &voters, const NoiseTest &test) {
    double entries = 0;
    for (int index = 0; index < voters.rankings.size(); ++index) {
        entries += scope_size(voters, index);
    }
    const Work each = work_per_draw + work_per_item * voters.item_count +
                      work_per_entry * static_cast<Work>(entries);
    const Work wanted = std::max<Work>(fewest_wanted_draws, work_for_precision / each);
    const auto fitting =
        static_cast<int>(std::min({wanted, Work{test.most_draws}, test.most_work / each}));
    return (fitting + 1) / profiles_at_5_percent * profiles_at_5_percent - 1;
}

} // namespace

double noise_p(const Instance &instance, const Electorate &electorate, const NoiseTest &test,
               Control &control) {
    if (control.poll()) {
        return NAN;
    }
    Random random(mix_bits(test.seed));
    const Instance voters = electorate.one_by_one(tested_voters(instance, electorate, random));
    const int draws = draw_count(voters, test);
    if (draws < 0) {
        return NAN;
    }
    const std::pair<Cost, double> real = discord(voters, control.vector_path());
    const std::uint64_t seed = random.next();
    std::atomic<int> drawn{0};
    std::atomic<int> as_good{0};
    const double lanes = std::clamp(test.memory_limit / copy_bytes(voters), 1.0, most_lanes);
    in_lanes(control, static_cast<int>(lanes), draws, [&](int draw) {
        if (!control.poll()) {
            Random own(seed, draw);
            as_good += discord(noise_like(voters, own), control.vector_path()) <= real ? 1 : 0;
            ++drawn;
        }
    });
    return drawn + 1 < profiles_at_5_percent ? NAN : (as_good + 1.0) / (drawn + 1.0);
}

} // namespace kcf

// Separate contexts work from separate threads. ThreadSanitizer gives these tests their teeth.
#include "claims.hpp"
#include "random_cases.hpp"

#include <gtest/gtest.h>

#include <future>

using namespace naive;

namespace {

constexpr int thread_count = 8;

// The sum of work(0), work(1) and so on, each on a thread of its own.
template <class Work>
double sum_over_threads(const Work &work) {
    std::vector<std::future<double>> running(thread_count);
    for (int thread = 0; thread < thread_count; ++thread) {
        running[thread] = std::async(std::launch::async, work, thread);
    }
    double sum = 0;
    for (std::future<double> &one : running) {
        sum += one.get();
    }
    return sum;
}

} // namespace

TEST(ManyContexts, UseLpSolveAtOnce) {
    const double nodes = sum_over_threads([](int thread) {
        Dice dice(thread);
        double own_nodes = 0;
        for (int round = 0; round < 6; ++round) {
            const Profile profile = random_tournament(dice, 10, 5);
            const Scheme scheme = preset("eks");
            const Result result = Context(profile, scheme).set("method", "ilp").solve();
            const Cost least = subset_optimum(costs(profile, scheme)).score;
            EXPECT_EQ(false_claim(result, profile, scheme, least), "");
            EXPECT_EQ(kcf_result_is_optimal(result), 1);
            own_nodes += result.number("lp_solve_nodes");
        }
        return own_nodes;
    });
    EXPECT_GE(nodes, thread_count);
}

TEST(ManyContexts, GiveTheAnswersOfASerialRun) {
    const auto work = [](int thread) {
        Dice dice(thread);
        const Profile profile = random_profile(dice, {18, 5, 0.3, 0.2, 0.2, 4});
        Context ctx(profile, random_scheme(dice));
        ctx.set("threads", "2").set("work_limit", "0.002").set("resamples", "4");
        double sum = ctx.run(kcf_medians).number("count") +
                     ctx.run(kcf_partition).numbers("block")[0] +
                     ctx.run(kcf_stability).numbers("rank_median")[0];
        for (const std::string &method : method_names()) {
            sum += ctx.set("method", method).solve().number("score");
        }
        return sum;
    };
    const double at_once = sum_over_threads(work);
    double serial = 0;
    for (int thread = 0; thread < thread_count; ++thread) {
        serial += work(thread);
    }
    EXPECT_EQ(at_once, serial);
}

TEST(ManyContexts, ShareOneResult) {
    Dice dice(1);
    const Profile profile = random_profile(dice, {9, 5});
    const Result result = Context(profile, preset("gpdp")).solve();
    sum_over_threads([&](int /*thread*/) {
        EXPECT_EQ(false_claim(result, profile, preset("gpdp"), std::nullopt), "");
        return 0.0;
    });
}

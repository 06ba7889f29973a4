// However and whenever a method is stopped, its result is true.
#include "claims.hpp"
#include "random_cases.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

using namespace naive;

namespace {

class Interruption : public testing::TestWithParam<std::string> {
protected:
    Interruption() {
        ctx_.set("method", GetParam()).set("progress_interval", "0").set("work_limit", "0.004");
    }

    void expect_true(const Result &result) const {
        EXPECT_EQ(false_claim(result, profile_, scheme_, least_), "");
    }

    Dice dice_{6};
    const Profile profile_ =
        random_profile(dice_, {GetParam() == "ilp" ? 16 : 36, 7, 0.1, 0.1, 0, 9});
    const Scheme scheme_ = preset("uksp", 1, 2);
    Context ctx_{profile_, scheme_};
    const Cost least_ = score(profile_, scheme_, ctx_.solve().consensus());
};

struct Countdown {
    int polls_left;
    std::thread::id caller = std::this_thread::get_id();
};

int32_t count_down(void *user, double /*score*/, double /*bound*/, double /*seconds*/) {
    auto &countdown = *static_cast<Countdown *>(user);
    EXPECT_EQ(std::this_thread::get_id(), countdown.caller);
    EXPECT_GT(countdown.polls_left, 0) << "called again after it cancelled";
    return --countdown.polls_left == 0 ? 1 : 0;
}

} // namespace

TEST_P(Interruption, AtEachPoll) {
    for (const char *threads : {"1", "3"}) {
        ctx_.set("threads", threads);
        for (int poll = 1;; poll += 1 + poll / 2) {
            SCOPED_TRACE(poll);
            Countdown countdown{poll};
            ctx_.require(kcf_set_progress(ctx_, count_down, &countdown));
            const Result result = ctx_.solve();
            expect_true(result);
            if (countdown.polls_left > 0) {
                break;
            }
            EXPECT_TRUE(result.number("optimal") == 1 || result.text("stop_reason") == "cancelled")
                << result.text("stop_reason");
        }
    }
}

TEST_P(Interruption, ByEachLimit) {
    for (const char *limit : {"time_limit", "work_limit"}) {
        for (const char *seconds : {"0", "0.00001", "0.0001", "0.001"}) {
            expect_true(ctx_.set(limit, seconds).solve());
        }
        ctx_.require(kcf_set_option(ctx_, limit, nullptr));
    }
}

TEST_P(Interruption, BeforeItStarts) {
    kcf_cancel(ctx_);
    const Result result = ctx_.solve();
    expect_true(result);
    // A quick method ends before it looks at the flag.
    EXPECT_TRUE(result.text("stop_reason") == "cancelled" || result.number("work") < 0.001);
}

TEST_P(Interruption, FromAnotherThread) {
    std::atomic<bool> done{false};
    std::thread canceller([&] {
        while (!done) {
            std::this_thread::sleep_for(std::chrono::microseconds(200));
            kcf_cancel(ctx_);
        }
    });
    for (int round = 0; round < 5; ++round) {
        expect_true(ctx_.set("threads", "2").solve());
    }
    done = true;
    canceller.join();
}

INSTANTIATE_TEST_SUITE_P(Methods, Interruption, testing::ValuesIn(method_names()),
                         [](const auto &method) { return method.param; });

TEST(ProgressCallback, AnExceptionCancels) {
    Dice dice(7);
    Context ctx(random_profile(dice, {150, 7}), preset("eks"));
    const auto fail = [](void *, double, double, double) -> int32_t {
        throw std::runtime_error("from the host");
    };
    ctx.require(kcf_set_progress(ctx, fail, nullptr));
    EXPECT_EQ(ctx.set("threads", "2").solve().text("stop_reason"), "cancelled");
}

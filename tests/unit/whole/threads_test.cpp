// Control::parallel_for(), on which all threads rest.
#include "support/control.hpp"

#include <gtest/gtest.h>

#include <stdexcept>

namespace {

kcf::ControlSettings with_threads(int threads) {
    kcf::ControlSettings settings;
    settings.threads = threads;
    return settings;
}

TEST(ParallelFor, RunsEachNestedTaskOnce) {
    for (const int threads : {1, 2, 5}) {
        kcf::Control control(with_threads(threads));
        std::vector<int> runs(60);
        for (int round = 0; round < 100; ++round) {
            control.parallel_for(3, [&](int outer) {
                control.parallel_for(20, [&](int inner) { ++runs[20 * outer + inner]; });
            });
        }
        EXPECT_EQ(runs, std::vector<int>(60, 100));
    }
}

TEST(ParallelFor, PassesOnAFailureAndGoesOnWorking) {
    kcf::Control control(with_threads(3));
    const auto fail = [](int index) {
        if (index == 7) {
            throw std::runtime_error("seven");
        }
    };
    EXPECT_THROW(control.parallel_for(50, fail), std::runtime_error);
    std::atomic<int> sum{0};
    control.parallel_for(50, [&](int index) { sum += index; });
    EXPECT_EQ(sum, 49 * 25);
}

TEST(Trace, ReachesTheCallbackOnTheCallingThread) {
    kcf::ControlSettings settings = with_threads(3);
    int lines = 0;
    settings.trace = [&, caller = std::this_thread::get_id()](const std::string & /*line*/) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        ++lines;
    };
    kcf::Control control(settings);
    control.parallel_for(200, [&](int index) { control.trace(std::to_string(index)); });
    control.flush_trace();
    EXPECT_EQ(lines, 200);
}

} // namespace

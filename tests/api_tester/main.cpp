// Makes random calls on the C interface, valid and not, with forced stops and failed allocations,
// and checks each against a naive model.
//
//     api_tester [CALLS [FIRST_SEED]]
#include "allocator.hpp"
#include "trial.hpp"

#include <iostream>

using namespace tester;

namespace {

constexpr std::int64_t quick_calls = 20'000;
constexpr int steps_per_trial = 50;

// A crash prints no seed, so the last report says where to start again.
constexpr int seeds_per_report = 100;

bool run_trial(std::uint64_t seed, Totals &totals) {
    Trial trial(seed, totals);
    try {
        for (int step = 0; step < steps_per_trial; ++step) {
            trial.dice.pick(std::array{add_something, add_something, add_something, adjust_profile,
                                       choose_scheme, choose_scheme, set_an_option, set_an_option,
                                       update_something, constrain_something, compute_something,
                                       compute_something, compute_something})(trial);
            require_none(difference(trial.ctx, trial.model));
        }
        return true;
    } catch (const std::exception &fault) {
        std::cerr << trial.history << "Seed " << seed << ": " << fault.what() << '\n';
        if (trial.model.readiness() == KCF_OK) {
            std::cerr << naive::show(trial.model.profile(), trial.model.scheme());
        }
        return false;
    }
}

// The library's constant tables are made on first use, so a leak is what a repeat leaves too.
bool run_without_leaks(std::uint64_t seed, Totals &totals) {
    for (int round = 0; round < 2; ++round) {
        const std::int64_t live = live_allocations();
        if (!run_trial(seed, totals)) {
            return false;
        }
        if (live_allocations() == live) {
            return true;
        }
    }
    std::cerr << "Seed " << seed << ": memory leaks\n";
    return false;
}

// Runs first, so that it also meets the making of the default options.
bool new_survives_a_shortage() {
    for (int nth = 1;; ++nth) {
        const Shortage shortage(nth, true);
        kcf_ctx *ctx = kcf_new();
        const bool made = ctx != nullptr;
        kcf_free(ctx);
        if (made || !shortage.struck()) {
            return made && nth > 1;
        }
    }
}

} // namespace

int main(int argc, char **argv) {
    const std::int64_t calls = argc > 1 ? std::stoll(argv[1]) : quick_calls;
    std::uint64_t seed = argc > 2 ? std::stoull(argv[2]) : 1;
    if (!new_survives_a_shortage()) {
        std::cerr << "kcf_new() did not fail and then work as memory allowed\n";
        return 1;
    }
    Totals totals;
    for (; totals.calls < calls; ++seed) {
        if (seed % seeds_per_report == 0) {
            std::cout << "At seed " << seed << ", after " << totals.calls << " calls\n"
                      << std::flush;
        }
        if (!run_without_leaks(seed, totals)) {
            return 1;
        }
    }
    std::cout << totals.calls << " calls: " << totals.refusals << " refusals, "
              << totals.failed_allocations << " failed allocations, " << totals.forced_stops
              << " forced stops, " << totals.results << " results\n";
    // A full run that met none of these has tested less than it says.
    const bool met_all = totals.refusals > 0 && totals.failed_allocations > 0 &&
                         totals.forced_stops > 0 && totals.results > 0;
    return met_all || calls < quick_calls ? 0 : 1;
}

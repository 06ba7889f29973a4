#include "trial.hpp"

#include "allocator.hpp"

#include <stdexcept>

namespace tester {
namespace {

// The status, and whether an allocation failed.
std::pair<kcf_status, bool> call_in_shortage(const std::function<kcf_status()> &call, int nth,
                                             bool lasting) {
    const Shortage shortage(nth, lasting);
    const kcf_status status = call();
    return {status, shortage.struck()};
}

} // namespace

Trial::Trial(std::uint64_t seed, Totals &all_totals) : dice(seed), totals(all_totals) {
    // Brute force checks the small ones; only larger ones run long enough to be stopped midway.
    pool = {"a", "7", "007", "\xc3\xa9t\xc3\xa9", "B b", "a label too long to be stored inline"};
    const int size = dice.pick(std::array{2, 3, 4, 5, 5, 6, 6, 10, 10, 24, 40});
    while (static_cast<int>(pool.size()) < size) {
        pool.push_back("item" + std::to_string(pool.size()));
    }
    dice.shuffle(pool);
    pool.resize(size);
    ctx.set("work_limit", "0.002").set("resamples", "3").set("progress_interval", "0");
    model.choice.unranked_weight = dice.pick(std::array{0, 3, 10});
    ctx.set("unranked_weight", std::to_string(model.choice.unranked_weight) + "/10");
    compares = dice.chance(0.25);
    if (dice.chance(0.6)) { // or most computing calls would be refused for want of a scheme
        model.choice.preset = dice.pick(std::array{"gpdp", "uksp", "igks"});
        ctx.set("scheme", model.choice.preset);
    }
}

bool Trial::attempt(const std::string &name, kcf_status expected,
                    const std::function<kcf_status()> &call,
                    const std::set<kcf_status> &also_fine) {
    // A sweep fails one allocation after another, until the call gets through.
    const bool sweep = dice.chance(0.03);
    int nth = dice.chance(0.25) ? dice.between(1, dice.pick(std::array{3, 20, 150, 1000})) : 0;
    for (nth = sweep ? 1 : nth;; nth += dice.between(1, 1 + nth / 8)) {
        history += name + (nth > 0 ? ", failing allocation " + std::to_string(nth) : "") + "\n";
        const auto [status, struck] = call_in_shortage(call, nth, dice.chance(0.5));
        ++totals.calls;
        totals.failed_allocations += struck ? 1 : 0;
        totals.refusals += expected != KCF_OK && status == expected ? 1 : 0;

        const std::string message = kcf_error(ctx);
        const bool fine = status == expected || also_fine.count(status) != 0 ||
                          (struck && status == KCF_ERROR_MEMORY);
        if (!fine || message.empty() != (status == KCF_OK)) {
            require_none("the status is " + std::to_string(status) + " (" + message + "), not " +
                         std::to_string(expected));
        }
        if (!sweep || status != KCF_ERROR_MEMORY) {
            return status == KCF_OK;
        }
        require_none(difference(ctx, model));
    }
}

void require_none(const std::string &fault) {
    if (!fault.empty()) {
        throw std::runtime_error(fault);
    }
}

} // namespace tester

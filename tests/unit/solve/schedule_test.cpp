#include "solve/schedule.hpp"

#include <gtest/gtest.h>

using namespace kcf;

namespace {

// Its proof takes a set amount of work. In the round in which that ends, its search never would.
class ScriptedPart : public ScheduledPart {
public:
    ScriptedPart(Work needed, int rounds_of_search) : needed_(needed), rounds_(rounds_of_search) {}

    void prepare_proof(Budget & /*budget*/) override { --rounds_; }

    bool prove(Work quota, Budget &budget) override {
        const Work work = std::min(quota, needed_);
        budget.spend(work);
        needed_ -= work;
        return needed_ == 0;
    }

    void search(SearchSpan span, Budget &budget) override {
        while (rounds_ < 0 && !budget.exhausted()) {
            std::this_thread::yield();
        }
        budget.spend(span.work);
    }

    Gains exchange(Budget & /*budget*/) override { return {}; }
    int size() const override { return 100; }
    double pair_count() const override { return 1; }
    Cost regret() const override { return 10; }
    Cost bound() const override { return needed_ == 0 ? 10 : 0; }
    bool is_being_proven() const override { return true; }
    bool awaits_first_bound() const override { return false; }
    bool out_of_memory() const override { return false; }

private:
    Work needed_;
    int rounds_;
};

} // namespace

TEST(Schedule, AProofEndsTheSearchBesideItWhoseWorkIsNotCounted) {
    constexpr Work needed = work_per_second * 3 / 10;
    for (const int threads : {1, 2}) {
        ControlSettings settings;
        settings.threads = threads;
        Control control(settings);
        Budget budget(control, 10 * work_per_second);
        ScriptedPart part(needed, 1);
        bool resorted = false;
        prove_and_search({{&part}, [] {}}, 1, budget, {[&] { resorted = true; }, work_per_second});
        EXPECT_TRUE(part.proven());
        EXPECT_FALSE(resorted);
        EXPECT_NEAR(budget.spent(), needed, 2);
    }
}

TEST(Schedule, WithoutAProofTheLastResortRunsOnceWhileThereIsWorkForIt) {
    Control control;
    Budget budget(control, 10 * work_per_second);
    ScriptedPart part(unlimited_work, 1000);
    std::vector<Work> left;
    prove_and_search({{&part}, [] {}}, 1, budget,
                     {[&] { left.push_back(budget.left()); }, 2 * work_per_second});
    ASSERT_EQ(left.size(), 1U);
    EXPECT_GE(left.front(), 2 * work_per_second);
}

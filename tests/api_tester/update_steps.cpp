// Calls that replace, remove and copy.
#include "allocator.hpp"
#include "plan.hpp"

namespace tester {
namespace {

void replace_ranking(Trial &trial) {
    Plan plan(trial);
    const std::int32_t index = plan.any_ranking();
    Labels labels = some_of(trial, trial.pool);
    labels.resize(trial.compares ? std::min<std::size_t>(2, labels.size()) : labels.size());
    const naive::Order ranks = naive::random_order(trial.dice, count_of(labels), 0.2);
    if (plan.expected == KCF_OK) {
        ModelRanking &ranking = plan.after.rankings[index];
        ranking.places.clear();
        ranking.comparison = ranking.comparison && labels.size() <= 2;
        for (int at = 0; at < count_of(labels); ++at) {
            ranking.places[labels[at]] = ranks[at];
            plan.after.declare(labels[at]);
        }
    }
    std::vector<const char *> pointers = pointers_to(labels);
    plan.spoil_a_label(pointers);
    plan.carry_out("kcf_replace_ranking", [&] {
        return kcf_replace_ranking(trial.ctx, index, pointers.data(), ranks.data(),
                                   count_of(labels));
    });
}

void remove_ranking(Trial &trial) {
    Plan plan(trial);
    const std::int32_t index = plan.any_ranking();
    if (plan.expected == KCF_OK) {
        plan.after.rankings.erase(plan.after.rankings.begin() + index);
    }
    plan.carry_out("kcf_remove_ranking", [&] { return kcf_remove_ranking(trial.ctx, index); });
}

void remove_item(Trial &trial) {
    Plan plan(trial);
    const int count = trial.model.item_count();
    const std::int32_t item = trial.dice.between(-1, count);
    if (item < 0 || item == count) {
        plan.expected = KCF_ERROR_ARGUMENT;
    } else {
        plan.after.remove(trial.model.labels[item]);
    }
    plan.carry_out("kcf_remove_item", [&] { return kcf_remove_item(trial.ctx, item); });
}

// The trial goes on with the copy, so the later steps check all that it holds.
void go_on_with_a_copy(Trial &trial) {
    trial.history += "kcf_copy\n";
    ++trial.totals.calls;
    kcf_ctx *copy = nullptr;
    bool struck = false;
    {
        const Shortage shortage(trial.dice.chance(0.3) ? trial.dice.between(1, 20) : 0, true);
        copy = kcf_copy(trial.ctx);
        struck = shortage.struck();
    }
    require_none(copy != nullptr || struck ? "" : "there is no copy");
    if (copy != nullptr) {
        trial.ctx = naive::Context(copy);
    }
}

// The next computation finds out if the cancel is still there.
void cancel_too_late(Trial &trial) {
    trial.history += "kcf_cancel, kcf_clear_cancel\n";
    kcf_cancel(trial.ctx);
    kcf_clear_cancel(trial.ctx);
}

} // namespace

void update_something(Trial &trial) {
    trial.dice.pick(std::array{replace_ranking, replace_ranking, replace_ranking, remove_ranking,
                               remove_item, go_on_with_a_copy, cancel_too_late})(trial);
}

} // namespace tester

// Calls that set or clear requirements, tiers and the start. What they ask is checked only when a
// computation needs it.
#include "plan.hpp"

namespace tester {
namespace {

// Half the time each is cleared, or few computations would be without them.
bool clears(Trial &trial) {
    return trial.dice.chance(0.5);
}

Labels any_labels(Trial &trial) {
    Labels labels = trial.dice.chance(0.9) ? trial.model.labels : trial.pool;
    trial.dice.shuffle(labels);
    return labels;
}

std::string text_of(const ModelRequirement &requirement) {
    const Labels &labels = requirement.labels;
    std::string text;
    for (std::size_t at = 0; at < labels.size(); ++at) {
        text += at == 0 ? "" : (requirement.tied[at] ? " = " : " > ");
        text += labels[at] == "*" ? "*" : '"' + labels[at] + '"';
    }
    return text +
           (requirement.then_reversed ? "\n\"" + labels[1] + "\" > \"" + labels[0] + '"' : "");
}

void set_requirement(Trial &trial) {
    Plan plan(trial);
    ModelRequirement &requirement = plan.after.requirement = {};
    if (Labels labels = any_labels(trial); labels.size() > 1 && !clears(trial)) {
        labels.resize(trial.dice.between(2, std::min(4, count_of(labels))));
        requirement.then_reversed = trial.dice.chance(fault_share);
        if (!requirement.then_reversed && trial.dice.chance(0.2)) {
            labels.back() = "*";
        }
        for (const std::string &label : labels) {
            requirement.tied.push_back(label != "*" && trial.dice.chance(0.2));
        }
        requirement.labels = labels;
    }
    const std::string text = text_of(requirement);
    plan.carry_out("kcf_set_option require " + text, [&] {
        return kcf_set_option(trial.ctx, "require", text.empty() ? nullptr : text.c_str());
    });
}

void set_tiers(Trial &trial) {
    Plan plan(trial);
    const std::string tiers = plan.after.options["tiers"] =
        clears(trial) ? "0" : trial.dice.pick(std::array{"1", "2", "3", "50"});
    plan.carry_out("kcf_set_option tiers " + tiers, [&] {
        return kcf_set_option(trial.ctx, "tiers", tiers == "0" ? nullptr : tiers.c_str());
    });
}

void set_start(Trial &trial) {
    Plan plan(trial);
    const Labels &labels = plan.after.start = clears(trial) ? Labels() : some_of(trial, trial.pool);
    const naive::Order ranks = naive::random_order(trial.dice, count_of(labels), 0.2);
    std::vector<const char *> pointers = pointers_to(labels);
    plan.spoil_a_label(pointers);
    plan.carry_out("kcf_set_start of " + std::to_string(labels.size()), [&] {
        return kcf_set_start(trial.ctx, pointers.data(), ranks.data(), count_of(labels));
    });
}

} // namespace

void constrain_something(Trial &trial) {
    trial.dice.pick(std::array{set_requirement, set_tiers, set_start})(trial);
}

} // namespace tester

// Calls that choose the scheme or set other options.
#include "trial.hpp"

namespace tester {
namespace {

// A null value unsets the option.
bool try_option(Trial &trial, const std::string &name, const char *value, kcf_status expected) {
    return trial.attempt("kcf_set_option " + name + " " + (value != nullptr ? value : "NULL"),
                         expected, [&] { return kcf_set_option(trial.ctx, name.c_str(), value); });
}

void set_penalties(Trial &trial) {
    ModelScheme after;
    const naive::Scheme scheme = naive::random_scheme(trial.dice);
    after.custom = scheme;
    after.has_before = true;
    after.has_tied = !scheme.strict;
    after.tied_declined = scheme.strict;
    after.no_ties = trial.model.choice.no_ties;
    std::array<double, 6> before{};
    std::array<double, 6> tied{};
    for (std::size_t at = 0; at < before.size(); ++at) {
        before[at] = static_cast<double>(scheme.before[at]) / scheme.denominator;
        tied[at] = static_cast<double>(scheme.tied[at]) / scheme.denominator;
    }
    const bool valid = trial.dice.chance(0.8);
    if (!valid) {
        before[trial.dice.between(0, 5)] = -1;
    }
    if (trial.attempt("kcf_set_penalties", valid ? KCF_OK : KCF_ERROR_SCHEME, [&] {
            return kcf_set_penalties(trial.ctx, before.data(),
                                     scheme.strict ? nullptr : tied.data());
        })) {
        trial.model.choice = after;
    }
}

} // namespace

void choose_scheme(Trial &trial) {
    constexpr std::array presets{"", "gpdp", "uksp", "igks", "eks"};
    constexpr std::array unranked{"", "last", "tied-last", "unknown", "anywhere"};
    ModelScheme after = trial.model.choice;
    const std::string name = trial.dice.pick(std::array{
        "unranked", "unranked", "scheme", "tie_penalty", "no_ties", "before", "tied", "", ""});
    std::string value;
    if (name == "unranked") {
        const int choice = trial.dice.between(0, 4);
        after.unranked = choice == 4 ? "anywhere" : presets[choice];
        value = unranked[choice];
    } else if (name == "scheme") {
        value = after.preset = trial.dice.pick(presets);
    } else if (name == "tie_penalty") {
        after.tie_penalty = trial.dice.pick(std::array{3, 5, tenths});
        value = std::to_string(after.tie_penalty) + "/10";
    } else if (name == "no_ties") {
        after.no_ties = trial.dice.chance(0.3);
        value = after.no_ties ? "true" : "0";
    } else if (name.empty() || after.is_half()) {
        set_penalties(trial);
        return;
    } else {
        (name == "before" ? after.has_before : after.has_tied) = false;
        after.tied_declined = false;
    }
    if (try_option(trial, name, value.empty() ? nullptr : value.c_str(),
                   after.conflicts() ? KCF_ERROR_OPTION : KCF_OK)) {
        trial.model.choice = after;
    }
}

void set_an_option(Trial &trial) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> options{
        {"method", naive::method_names()},
        {"method", naive::method_names()},
        {"threads", {"0", "1", "2", "3"}},
        {"seed", {"0", "2", "9007199254740991"}},
        {"time_limit", {"0", "0.0002", "inf", "inf"}},
        {"memory_limit", {"1", "40K", "1G", "1G"}},
        {"vector", {"auto", "baseline"}},
        {"use_components", {"0", "1"}},
        {"use_strict_median", {"0", "1"}},
        {"parcons_size", {"0", "3", "80"}},
        {"medrank_share", {"0", "1/3", "0.99"}},
        {"duplicates", {"error", "first"}},
        {"limit", {"0", "2", "1000"}},
        {"resampling", {"bootstrap", "leave-one-out"}},
        {"level", {"0.5", "1"}},
        {"rank_ranges", {"0", "1"}},
        {"proof", {"0", "0", "1"}},
        {"top", {"1", "100"}}};
    const auto [name, values] = trial.dice.pick(options);
    const std::string value = trial.dice.pick(values);
    if (trial.dice.chance(0.2)) {
        const char *bad = trial.dice.pick(std::array{"", "-1", "nan", "1/0", "x", "\xff", "1,"});
        try_option(trial, trial.dice.chance(0.2) ? name + "?" : name, bad, KCF_ERROR_OPTION);
    } else if (trial.dice.chance(0.2)) {
        if (try_option(trial, name, nullptr, KCF_OK)) {
            trial.model.options.erase(name);
        }
    } else if (try_option(trial, name, value.c_str(), KCF_OK)) {
        trial.model.options[name] = value;
    }
}

} // namespace tester

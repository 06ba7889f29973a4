// What the steps that change a context share. A bad call has one fault, so its status is certain.
#pragma once

#include "trial.hpp"

#include <algorithm>
#include <cmath>

namespace tester {

constexpr double fault_share = 0.06;

using Labels = std::vector<std::string>;

inline Labels some_of(Trial &trial, Labels labels) {
    trial.dice.shuffle(labels);
    const int size = static_cast<int>(labels.size());
    labels.resize(trial.dice.chance(0.6) ? size : trial.dice.between(0, size));
    return labels;
}

inline std::vector<const char *> pointers_to(const Labels &labels) {
    std::vector<const char *> pointers;
    pointers.reserve(labels.size() + 1); // never NULL
    for (const std::string &label : labels) {
        pointers.push_back(label.c_str());
    }
    return pointers;
}

template <class Container>
std::int32_t count_of(const Container &container) {
    return static_cast<std::int32_t>(container.size());
}

// What a call about to be made would do.
struct Plan {
    explicit Plan(Trial &of) : trial(of), after(of.model) {}

    bool goes_wrong(kcf_status status) {
        const bool wrong = expected == KCF_OK && trial.dice.chance(fault_share);
        expected = wrong ? status : expected;
        return wrong;
    }

    double weight_for(ModelRanking &ranking) {
        ranking.weight = trial.dice.pick(std::array{10, 10, 10, 20, 1, 2, 3, 25, 0, 70'000});
        return goes_wrong(KCF_ERROR_INPUT) ? trial.dice.pick(std::array{NAN, -1.0F, INFINITY})
                                           : static_cast<double>(ranking.weight) / tenths;
    }

    void spoil_a_label(std::vector<const char *> &labels) {
        if (!labels.empty() && goes_wrong(KCF_ERROR_INPUT)) {
            labels.back() = trial.dice.pick(std::array{"", "\xff", "\xc3"});
        } else if (!labels.empty() && goes_wrong(KCF_ERROR_ARGUMENT)) {
            labels.back() = nullptr;
        }
    }

    // A ranking's index; out of range if the call goes wrong.
    std::int32_t any_ranking() {
        if (after.rankings.empty() || goes_wrong(KCF_ERROR_ARGUMENT)) {
            expected = KCF_ERROR_ARGUMENT;
            return trial.dice.pick(std::array{-1, after.ranking_count(), INT32_MAX, INT32_MIN});
        }
        return trial.dice.between(0, after.ranking_count() - 1);
    }

    void carry_out(const std::string &name, const std::function<kcf_status()> &call) {
        if (trial.attempt(name, expected, call)) {
            trial.model = after;
        }
    }

    Trial &trial;
    Model after;
    kcf_status expected = KCF_OK;
};

void add_comparisons(Trial &trial);
void add_matrix(Trial &trial);

} // namespace tester

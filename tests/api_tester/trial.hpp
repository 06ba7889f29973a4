// One context's life: a seeded run of calls, each checked against the model.
#pragma once

#include "handles.hpp"
#include "model.hpp"
#include "random_cases.hpp"

#include <functional>

namespace tester {

struct Totals {
    std::int64_t calls = 0;
    std::int64_t refusals = 0;
    std::int64_t failed_allocations = 0;
    std::int64_t forced_stops = 0;
    std::int64_t results = 0;
};

struct Trial {
    Trial(std::uint64_t seed, Totals &all_totals);

    // Makes a call, at times short of memory, and says whether it worked. The status must be
    // `expected`, or one of `also_fine`.
    bool attempt(const std::string &name, kcf_status expected,
                 const std::function<kcf_status()> &call,
                 const std::set<kcf_status> &also_fine = {});

    naive::Dice dice;
    naive::Context ctx;
    Model model;
    std::vector<std::string> pool; // the labels to draw from
    bool compares = false;         // adds comparisons and matrices, and hardly any rankings
    std::string history;
    Totals &totals;
};

// Throws unless `fault` is empty.
void require_none(const std::string &fault);

// Each makes one random call of its kind, valid or not.
void add_something(Trial &trial);
void adjust_profile(Trial &trial);
void update_something(Trial &trial);
void constrain_something(Trial &trial);
void choose_scheme(Trial &trial);
void set_an_option(Trial &trial);
void compute_something(Trial &trial);

} // namespace tester

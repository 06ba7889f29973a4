// What each technique did and cost, for the trace.
#pragma once

#include "support/budget.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace kcf {

class Ledger {
public:
    struct Entry {
        std::string_view name;
        std::int64_t calls;
        std::int64_t found;
        Work work;
    };

    // Runs a technique, which returns how much it found: rows, fixed variables, closed nodes or
    // better rankings. The name is a literal.
    template <class Technique>
    std::int64_t record(std::string_view name, const Budget &budget, const Technique &run) {
        const Work before = budget.spent();
        const std::int64_t found = run();
        add({name, 1, found, budget.spent() - before});
        return found;
    }

    void add(const Entry &more);
    void add(const Ledger &other);

    // A line for each technique.
    std::vector<std::string> lines() const;

private:
    std::vector<Entry> entries_;
};

} // namespace kcf

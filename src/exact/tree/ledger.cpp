#include "exact/tree/ledger.hpp"

namespace kcf {

void Ledger::add(const Entry &more) {
    const auto known = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const Entry &entry) { return entry.name == more.name; });
    if (known == entries_.end()) {
        entries_.push_back(more);
    } else {
        *known = {more.name, known->calls + more.calls, known->found + more.found,
                  known->work + more.work};
    }
}

void Ledger::add(const Ledger &other) {
    for (const Entry &entry : other.entries_) {
        add(entry);
    }
}

std::vector<std::string> Ledger::lines() const {
    std::vector<std::string> lines;
    lines.reserve(entries_.size());
    for (const Entry &entry : entries_) {
        lines.push_back(std::string(entry.name) + ": " + std::to_string(entry.calls) +
                        " calls, found " + std::to_string(entry.found) + ", " +
                        std::to_string(entry.work / 1000) + " us of work");
    }
    return lines;
}

} // namespace kcf

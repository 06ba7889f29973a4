// Replaces operator new in the whole process, libkcf included, to count and to fail allocations.
#pragma once

#include <cstdint>

namespace tester {

// While it lives, allocation number `nth` from now fails, and all later ones too if `lasting`.
// With 0, none does.
class Shortage {
public:
    Shortage(std::int64_t nth, bool lasting);
    Shortage(const Shortage &) = delete;
    Shortage &operator=(const Shortage &) = delete;
    ~Shortage();

    bool struck() const;

private:
    std::int64_t nth_;
};

// Allocations that have not been freed.
std::int64_t live_allocations();

} // namespace tester

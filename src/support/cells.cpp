#include "support/cells.hpp"

#include <cstdint>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace kcf {

namespace {

constexpr std::size_t alignment = 64;

} // namespace

// Aligned allocation would do this, but glibc's fragments the heap when it is called again and
// again between small allocations.
Cells::Cells(std::size_t bytes)
    : memory_(::operator new(bytes + alignment)), aligned_(memory_.get()) {
    std::size_t room = bytes + alignment;
    std::align(alignment, bytes, aligned_, room);
#if defined(MADV_HUGEPAGE)
    // Large tables are read out of order, and with small pages most reads would miss the TLB.
    constexpr std::size_t huge_page = 2U << 20U;
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(aligned_) % huge_page;
    if (bytes >= skipped + 2 * huge_page) {
        madvise(as<char>() + skipped, (bytes - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
    }
#endif
}

} // namespace kcf

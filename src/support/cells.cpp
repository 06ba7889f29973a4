#include "support/cells.hpp"

#include <cstdint>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace kcf {

Cells::Cells(std::size_t bytes) : memory_(::operator new(bytes, alignment)) {
#if defined(MADV_HUGEPAGE)
    // Large tables are read out of order, and with small pages most reads would miss the TLB.
    constexpr std::size_t huge_page = 2U << 20U;
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(memory_.get()) % huge_page;
    if (bytes >= skipped + 2 * huge_page) {
        madvise(as<char>() + skipped, (bytes - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
    }
#endif
}

} // namespace kcf

#include "allocator.hpp"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <new>

namespace {

std::atomic<std::int64_t> requests{0};
std::atomic<std::int64_t> first_failure{0};
std::atomic<std::int64_t> last_failure{0};
std::atomic<std::int64_t> live{0};

constexpr std::align_val_t usual{alignof(std::max_align_t)};

void *try_allocate(std::size_t size, std::align_val_t alignment) noexcept {
    const std::int64_t request = ++requests;
    void *memory = nullptr;
    if ((request >= first_failure && request <= last_failure) ||
        posix_memalign(&memory, static_cast<std::size_t>(std::max(alignment, usual)),
                       std::max<std::size_t>(size, 1)) != 0) {
        return nullptr;
    }
    ++live;
    return memory;
}

void *allocate(std::size_t size, std::align_val_t alignment) {
    void *memory = try_allocate(size, alignment);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void release(void *memory) noexcept {
    live -= memory != nullptr ? 1 : 0;
    std::free(memory);
}

} // namespace

namespace tester {

Shortage::Shortage(std::int64_t nth, bool lasting) : nth_(nth) {
    requests = 0;
    first_failure = nth;
    last_failure = lasting && nth > 0 ? std::numeric_limits<std::int64_t>::max() : nth;
}

Shortage::~Shortage() {
    last_failure = 0;
}

bool Shortage::struck() const {
    return nth_ > 0 && requests >= nth_;
}

std::int64_t live_allocations() {
    return live;
}

} // namespace tester

// Every form, since a sanitizer's own would not pass on to the plain ones.
// clang-format off
using Alignment = std::align_val_t;
using Nothrow = const std::nothrow_t &;
void *operator new(std::size_t size) { return allocate(size, usual); }
void *operator new[](std::size_t size) { return allocate(size, usual); }
void *operator new(std::size_t size, Alignment to) { return allocate(size, to); }
void *operator new[](std::size_t size, Alignment to) { return allocate(size, to); }
void *operator new(std::size_t size, Nothrow) noexcept { return try_allocate(size, usual); }
void *operator new[](std::size_t size, Nothrow) noexcept { return try_allocate(size, usual); }
void operator delete(void *memory) noexcept { release(memory); }
void operator delete[](void *memory) noexcept { release(memory); }
void operator delete(void *memory, std::size_t) noexcept { release(memory); }
void operator delete[](void *memory, std::size_t) noexcept { release(memory); }
void operator delete(void *memory, Alignment) noexcept { release(memory); }
void operator delete[](void *memory, Alignment) noexcept { release(memory); }
void operator delete(void *memory, std::size_t, Alignment) noexcept { release(memory); }
void operator delete[](void *memory, std::size_t, Alignment) noexcept { release(memory); }
void operator delete(void *memory, Nothrow) noexcept { release(memory); }
void operator delete[](void *memory, Nothrow) noexcept { release(memory); }
// clang-format on

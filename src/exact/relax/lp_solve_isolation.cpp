#include "exact/relax/lp_solve_isolation.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <new>

namespace kcf {
namespace {

thread_local Sandbox *current = nullptr;
std::atomic<bool> ever_allocated{false};

} // namespace

Sandbox::Sandbox() : outer_(std::exchange(current, this)) {}

Sandbox::~Sandbox() {
    for (Block *block = ring_.next; block != &ring_;) {
        ::operator delete(std::exchange(block, block->next));
    }
    current = outer_;
}

bool Sandbox::is_known_to_work() {
    return ever_allocated;
}

void *Sandbox::allocate(std::size_t bytes) {
    if (!ever_allocated) {
        ever_allocated = true;
    }
    void *memory = ::operator new(sizeof(Block) + bytes, std::nothrow);
    if (memory == nullptr) {
        ran_out_ = true;
        throw std::bad_alloc();
    }
    auto *block = new (memory) Block{&ring_, ring_.next, bytes};
    block->next->previous = block;
    ring_.next = block;
    return block + 1;
}

void Sandbox::release(void *memory) {
    if (memory != nullptr) {
        Block *block = static_cast<Block *>(memory) - 1;
        block->previous->next = block->next;
        block->next->previous = block->previous;
        ::operator delete(block);
    }
}

std::size_t Sandbox::size_of(const void *memory) {
    return (static_cast<const Block *>(memory) - 1)->bytes;
}

extern "C" {

void *isolated_malloc(std::size_t bytes) {
    return current->allocate(bytes);
}

void *isolated_calloc(std::size_t count, std::size_t size) {
    return std::memset(current->allocate(count * size), 0, count * size);
}

void *isolated_realloc(void *old, std::size_t bytes) {
    void *memory = bytes == 0 ? nullptr : current->allocate(bytes);
    if (memory != nullptr && old != nullptr) {
        std::memcpy(memory, old, std::min(bytes, Sandbox::size_of(old)));
    }
    Sandbox::release(old);
    return memory;
}

char *isolated_strdup(const char *text) {
    const std::size_t bytes = std::strlen(text) + 1;
    return static_cast<char *>(std::memcpy(current->allocate(bytes), text, bytes));
}

void isolated_free(void *memory) {
    Sandbox::release(memory);
}

int isolated_rand() {
    return current->random().below(RAND_MAX);
}

void isolated_srand(unsigned /*seed*/) {}

void *isolated_dlopen(const char * /*file*/, int /*mode*/) {
    return nullptr;
}
}

} // namespace kcf

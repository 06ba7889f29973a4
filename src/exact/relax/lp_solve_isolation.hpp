// Keeps lp_solve from harming the host. It crashes when an allocation fails, looks for a
// "libmyBLAS.so" whenever it makes a model, and seeds and draws from the host's rand().
//
// The build renames those calls in a copy of its static archive (packaging/lp_solve.symbols), so
// that they come here. A failed allocation then throws std::bad_alloc through lp_solve's frames,
// and the Sandbox frees what the broken model held. A shared lp_solve cannot be redirected.
#pragma once

#include "support/random.hpp"

#include <cstddef>

namespace kcf {

// Owns all that lp_solve allocates on this thread while it lives, and its random numbers.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox &) = delete;
    Sandbox &operator=(const Sandbox &) = delete;

    // Whether lp_solve has been seen to allocate here, which a shared one never does.
    static bool is_known_to_work();

    // After this, lp_solve must not see its model again, not even to delete it.
    bool ran_out() const { return ran_out_; }

    void *allocate(std::size_t bytes);
    static void release(void *memory);
    static std::size_t size_of(const void *memory);

    Random &random() { return random_; }

private:
    // Stands before each allocation, in a ring of them all.
    struct alignas(std::max_align_t) Block {
        Block *previous;
        Block *next;
        std::size_t bytes;
    };

    Block ring_{&ring_, &ring_, 0};
    Sandbox *outer_; // a progress callback may solve another problem
    Random random_{0};
    bool ran_out_ = false;
};

} // namespace kcf

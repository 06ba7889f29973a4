// lp_solve looks for a "libmyBLAS.so" whenever it makes a model, and seeds and draws from the
// host's rand() when a basis is degenerate. Where it is linked from a static archive, the linker's
// --wrap sends those three calls here.
#include "support/random.hpp"

#include <cstdlib>

namespace {

thread_local kcf::Random perturbations(0);

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
extern "C" {

// Each new model passes through here, so each sees the same random numbers on whichever thread.
void *__wrap_dlopen(const char * /*file*/, int /*mode*/) {
    perturbations = kcf::Random(0);
    return nullptr;
}

void __wrap_srand(unsigned /*seed*/) {}

int __wrap_rand() {
    return perturbations.below(RAND_MAX);
}
}
// NOLINTEND(bugprone-reserved-identifier)

// A hot loop is written once, as a lambda, and compiled for each instruction set:
//
//     vectorised(path, [&]() KCF_KERNEL { for (...) ... });
//
// Functions that the lambda calls in its loops are declared KCF_KERNEL inline as well.
#pragma once

namespace kcf {

// The baseline is a vector path too: SSE2 on x86-64, and NEON on ARM.
enum class VectorPath { baseline, avx2, avx512 };

#define KCF_KERNEL __attribute__((always_inline))

// GCC at -O2, which R uses, vectorises only on request. Fused multiply-adds stay off so that every
// path rounds alike.
#if defined(__clang__)
#define KCF_PATH __attribute__((noinline))
#else
#define KCF_PATH                                                                                   \
    __attribute__((noinline, optimize("O3", "no-loop-unroll-and-jam", "fp-contract=off")))
#endif

template <class Kernel>
KCF_PATH auto on_baseline(const Kernel &kernel) {
    return kernel();
}

// Windows aligns its stack to 16 bytes, and GCC spills wider registers as if it were 32 or 64
// (its bug 54412). They are safe only where the assembler turns aligned moves into unaligned ones:
// -Wa,-muse-unaligned-vector-move -DKCF_UNALIGNED_VECTOR_MOVES.
#if defined(__x86_64__) &&                                                                         \
    (!defined(_WIN32) || defined(__clang__) || defined(KCF_UNALIGNED_VECTOR_MOVES))

template <class Kernel>
KCF_PATH __attribute__((target("avx2,bmi,bmi2,popcnt"))) auto on_avx2(const Kernel &kernel) {
    return kernel();
}

template <class Kernel>
KCF_PATH __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt"))) auto
on_avx512(const Kernel &kernel) {
    return kernel();
}

inline VectorPath widest_vector_path() {
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) {
        return VectorPath::baseline;
    }
    const bool avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                        __builtin_cpu_supports("avx512vl");
    return avx512 ? VectorPath::avx512 : VectorPath::avx2;
}

template <class Kernel>
auto vectorised(VectorPath path, const Kernel &kernel) {
    if (path == VectorPath::avx512) {
        return on_avx512(kernel);
    }
    return path == VectorPath::avx2 ? on_avx2(kernel) : on_baseline(kernel);
}

#else

inline VectorPath widest_vector_path() {
    return VectorPath::baseline;
}

template <class Kernel>
auto vectorised(VectorPath /*path*/, const Kernel &kernel) {
    return on_baseline(kernel);
}

#endif

} // namespace kcf

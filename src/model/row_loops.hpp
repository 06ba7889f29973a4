// The vector loops that add one ranking, or a matrix, to a row of the cost table. Sums are taken in
// the cell's unsigned type: partial sums may wrap, and the final ones fit.
#pragma once

#include "model/instance.hpp"
#include "support/budget.hpp"

#include <limits>

namespace kcf::row_loops {

template <class Word>
KCF_KERNEL inline Word wrapped_product(Cost one, Cost other) {
    return static_cast<Word>(static_cast<std::uint64_t>(one) * static_cast<std::uint64_t>(other));
}

template <class Word>
struct WordSteps {
    Word behind;
    Word ahead;
    Word level;
};

// Signed, since only AVX-512 compares unsigned numbers in one step.
constexpr std::int16_t absent = std::numeric_limits<std::int16_t>::min();

inline std::int16_t dense_rank(Bucket bucket) {
    return static_cast<std::int16_t>(absent + 1 + bucket);
}

template <class Word>
KCF_KERNEL inline void add_dense(Word *__restrict row, const std::int16_t *__restrict ranks,
                                 int size, std::int16_t own, WordSteps<Word> steps) {
    for (int y = 0; y < size; ++y) {
        Word step = ranks[y] > own ? steps.behind : steps.ahead;
        step = ranks[y] == own ? steps.level : step;
        row[y] += ranks[y] == absent ? Word{0} : step;
    }
}

// A ranking of all items without ties needs one comparison. The caller adds `ahead` everywhere.
template <class Word>
KCF_KERNEL inline void add_permutation(Word *__restrict row, const std::int16_t *__restrict ranks,
                                       int size, std::int16_t own, Word extra_if_behind) {
    for (int y = 0; y < size; ++y) {
        row[y] += static_cast<Word>(-(ranks[y] > own ? 1 : 0)) & extra_if_behind;
    }
}

template <class Word>
KCF_KERNEL inline void add_sparse(Word *row, RankingView ranking, Bucket own,
                                  WordSteps<Word> steps) {
    const std::array<Word, 3> by_side{steps.ahead, steps.level, steps.behind};
    for (int at = 0; at < ranking.size(); ++at) {
        const Bucket bucket = ranking.buckets[at];
        row[ranking.items[at]] += by_side[(bucket >= own ? 1 : 0) + (bucket > own ? 1 : 0)];
    }
}

// Narrow words are promoted to int, whose overflow is undefined.
template <class Word>
using Factor = std::common_type_t<Word, unsigned>;

template <class Word, class Number>
KCF_KERNEL inline void add_multiple(Word *__restrict row, const Number *__restrict numbers,
                                    int size, Factor<Word> factor) {
    for (int y = 0; y < size; ++y) {
        row[y] += static_cast<Word>(static_cast<Factor<Word>>(Cost{numbers[y]}) * factor);
    }
}

template <class Word>
Work add_comparisons(const WinMatrix &matrix, Item x, const PerStance<Cost> &by_stance, Word *row,
                     int stride, VectorPath path) {
    const auto per_win = static_cast<Word>(by_stance[x_first]);
    const auto per_loss = static_cast<Word>(by_stance[y_first]);
    matrix.visit_row(x, [&](const auto *over, const auto *under) {
        vectorised(path, [=]() KCF_KERNEL {
            add_multiple(row, over, stride, per_win);
            add_multiple(row, under, stride, per_loss);
        });
    });
    return stride * static_cast<int>(sizeof(Word)) / 8;
}

} // namespace kcf::row_loops

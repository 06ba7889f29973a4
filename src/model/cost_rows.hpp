// Computes the cost table one row at a time, so that callers keep only the pairs that they need.
//
// A ranking that lacks an item treats every pair with that item alike, so those costs follow from
// each item's total weight. Only the pairs that a ranking holds are visited: O(k^2) a ranking.
// Leans work the same way: each item's are summed as if every ranking lacked all other items, and
// then taken back for the pairs that a ranking holds.
#pragma once

#include "model/cost_table.hpp"
#include "model/instance.hpp"

#include <optional>

namespace kcf {

// Whether ties in the consensus are of interest.
enum class Ties {
    when_needed, // not where some median is sure to be strict
    when_allowed // wherever the scheme allows them, as listing all medians requires
};

class CostRows {
public:
    // The instance has at most max_table_items items, and outlives this.
    CostRows(const Instance &instance, Ties ties, VectorPath path);

    int size() const { return size_; }
    bool strict() const { return strict_; }
    Cost largest() const { return largest_; }
    Cost pair_error() const { return instance_->pair_error; }

    // Keeps all rows if they are few and slow to compute, for a caller that reads them twice.
    void keep_if_small(Budget &budget);

    // Writes row x to arrays of the cell type for largest(), padded as CostTable's rows are.
    // `ties` is unused when strict. Returns the work done.
    Work fill(Item x, void *leads, void *ties) const;

    // Calls visit(index, leads, ties) with the row of each items[index], on several threads.
    // Returns false if the call was interrupted. Work is counted, but its limit stops nothing.
    using RowVisitor = std::function<void(int index, const void *leads, const void *ties)>;
    bool for_each_row(Span<Item> items, Budget &budget, const RowVisitor &visit) const;

    // The sub-matrix on `items`, or nothing if the call was interrupted.
    std::optional<CostTable> table(Span<Item> items, Budget &budget) const;

private:
    // A ranking whose pairs add to the table. A scope is a layer too: its held items are one
    // bucket, and its missing items the next.
    enum LayerKind : std::uint8_t { unscoped, scoped, scope_held, scope_missing, kind_count };
    struct Layer {
        int ranking; // of the instance, or of scopes_
        LayerKind kind;
        bool is_permutation;
        int dense_row; // in dense_ranks_, or -1 for a short ranking
        Cost weight;
    };
    struct Mention {
        int layer;
        Bucket bucket;
    };

    // What a layer adds, for each unit of weight, for an item behind, ahead of or tied with x.
    struct Steps {
        Cost behind;
        Cost ahead;
        Cost level;
    };

    // One of the two matrices: leads or ties.
    struct Matrix {
        PerStance<Cost> by_stance{};
        std::array<Steps, kind_count> steps{};
        Cost by_lean = 0;   // for each step of x's lean where y is missing
        Cells column_terms; // the part that depends on y alone
    };

    RankingView ranking_of(const Layer &layer) const;
    Span<Lean> leans_of(const Layer &layer) const;
    void add_layers();
    void index_layers();
    void index_leans();
    void prepare(Matrix &matrix, const PerStance<Cost> &by_stance, Cost by_lean) const;

    template <class Word>
    Work add_leans(Cost by_lean, Item x, Word *row) const;

    template <class Word>
    Work fill_row(const Matrix &matrix, Item x, Word *row) const;

    const Instance *instance_;
    VectorPath path_;
    int size_;
    int stride_;
    bool strict_ = false;
    Cost largest_ = 0;

    Cost unscoped_weight_ = 0;
    std::vector<Cost> held_weight_; // of the unscoped rankings that hold each item
    RankingList scopes_;
    std::vector<Layer> layers_;
    std::vector<std::int16_t> dense_ranks_; // by item
    std::vector<std::size_t> mention_starts_;
    std::vector<Mention> mentions_;

    // Under `anywhere` only.
    std::vector<Cost> held_lean_;   // by weight, over the unscoped rankings that hold each item
    std::vector<Lean> scope_leans_; // by entry of scopes_
    std::vector<Lean> dense_leans_; // as dense_ranks_
    std::vector<Lean> mention_leans_;

    Matrix leads_;
    Matrix ties_;
    std::optional<CostTable> kept_;
};

} // namespace kcf

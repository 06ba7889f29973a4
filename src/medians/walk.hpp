// The choice and the witnesses that moves of equal cost can give. None of it needs a proof, or
// makes a range exact by itself.
#pragma once

#include "medians/equal_moves.hpp"
#include "medians/findings.hpp"

namespace kcf {

class Walk {
public:
    // The table and the stretch outlive this. A strict table needs a stretch without ties.
    Walk(const CostTable &table, Stretch &stretch, int most_buckets = 0)
        : table_(&table), stretch_(&stretch), most_buckets_(most_buckets) {}

    // Moves towards the preferred ranking while that is free, and witnesses what lies around it.
    // Takes a few passes over the table.
    void explore(Budget &budget);

    // The same moves at a falling temperature, which gets past what stops explore().
    void anneal(Random &random, Budget &budget);

    // Looks for more witnesses from random equally good rankings, while it finds any.
    void wander(Random &random, Budget &budget);

private:
    BucketOrder approach(const BucketOrder &start, Budget &budget) const;
    void witness_move(const EqualMoves &moves, EqualMoves::Slot slot);
    void witness_drags(const BucketOrder &order, End end, Budget &budget);
    void witness_moves(const BucketOrder &order, Budget &budget);
    void witness_around(const BucketOrder &order, Budget &budget);

    const CostTable *table_;
    Stretch *stretch_;
    int most_buckets_;
};

} // namespace kcf

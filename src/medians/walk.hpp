// The choice and the witnesses that moves of equal cost can give. None of it needs a proof, or
// makes a range exact by itself. Each function takes a few passes over the stretch's table.
#pragma once

#include "medians/findings.hpp"
#include "model/cost_table.hpp"
#include "support/random.hpp"

namespace kcf {

class Walk {
public:
    // The table and the stretch outlive this. A strict table needs a stretch without ties.
    Walk(const CostTable &table, Stretch &stretch, int most_buckets = 0)
        : table_(&table), stretch_(&stretch), most_buckets_(most_buckets) {}

    // Moves towards the preferred ranking while that is free, and witnesses what lies around it.
    void explore(Budget &budget);

    // Looks for more witnesses from random equally good rankings, while it finds any.
    void wander(Random &random, Budget &budget);

private:
    void approach(Budget &budget);
    void witness_drags(const BucketOrder &order, End end, Budget &budget);
    void witness_moves(const BucketOrder &order, Budget &budget);
    void witness_around(const BucketOrder &order, Budget &budget);

    const CostTable *table_;
    Stretch *stretch_;
    int most_buckets_;
};

} // namespace kcf

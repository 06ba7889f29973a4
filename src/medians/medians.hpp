// All the medians of an instance. Every median keeps the frontier blocks in order, so each block
// is enumerated alone and the counts multiply.
#pragma once

#include "medians/consensus.hpp"
#include "support/big_count.hpp"

namespace kcf {

struct Medians {
    Consensus consensus;
    BigCount count; // a lower bound unless count_exact
    bool count_exact = false;
    std::vector<BucketOrder> listed; // empty if the least score was not proven
    bool complete = false;           // `listed` holds them all
};

// Lists up to `limit` medians. The method is `exact` if the options say so, and otherwise
// `automatic`. A note says what stopped the count.
Medians find_medians(const Instance &instance, SolveOptions options, int limit, Control &control,
                     const Witnessing &witnessing = {});

} // namespace kcf

// Settles the ranges and the choice within one frontier block whose least regret is proven.
//
// The closed choices limit each range from outside, and cut the block into segments that every
// median keeps in order. Witnesses widen the ranges from inside. Where the two do not meet, the
// graph of medians decides: first alone, and then with a relaxation's bounds. Each end that is left
// gets a proof of its own.
#pragma once

#include "medians/median_graph.hpp"

namespace kcf {

// Work for the ends that Stretch calls urgent, and for the others. The two may be one budget.
struct Allowance {
    Budget *urgent;
    Budget *spare;
    Work for_choice = 0; // of the basic budget, in each segment whose top stays open

    Budget &of(bool is_urgent) const { return is_urgent ? *urgent : *spare; }
};

// The medians of one stretch.
struct Enumeration {
    std::vector<Item> items;
    BigCount count{1};
    StopReason stop_reason = StopReason::proven; // otherwise, the count is a lower bound
    std::vector<BucketOrder> listed;             // the consensus's own order first
};

class BlockStudy {
public:
    // The stretch lists its items in its own order. It, the table and the budgets outlive this.
    // `basic` pays for a few passes over the table, which are made whatever the allowance.
    BlockStudy(const CostTable &table, Stretch &stretch, double memory_limit, Budget &basic,
               Allowance allowance);

    void settle();

    // The same, with each segment's count and list. The lists give `limit` combinations or more,
    // if there are so many.
    std::vector<Enumeration> enumerate(int limit);

private:
    struct Segment {
        int first;
        Stretch stretch;
    };

    void apply_limits();
    bool bound_component(int index);
    bool bound_components();
    std::vector<Segment> segments() const;
    std::optional<CostTable> table_of(const Segment &segment) const;
    bool follow_graph(Segment &segment, Allowance allowance);
    void follow_graph(Segment &segment, Work most);
    void first_look(Segment &segment);
    void probe(const CostTable &table, Stretch &stretch);
    void search_ends(Segment &segment);

    const CostTable *table_;
    Stretch *stretch_;
    double memory_limit_;
    Budget *basic_;
    Allowance allowance_;
    std::vector<std::vector<Item>> components_;
    Choices choices_;
    Completions completions_;
};

} // namespace kcf

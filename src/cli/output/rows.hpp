// Which items an output shows, and in what order.
#pragma once

#include "problem.hpp"

namespace cli {

// The items of rank --top or better, best first.
std::vector<int> best_items(const Problem &problem);

// Those, and then the contenders: the items that an equally good ranking, or the interval of the
// resamples, takes to that rank.
std::vector<int> shown_items(const Problem &problem);

// Whether each item shares its rank in the consensus.
std::vector<bool> tied_items(const Result &result);

// The first `count` input rankings.
std::vector<int> first_rankings(int count);

// Puts the items in the order of other ranks than the consensus's, in O(n) a time. Tied items go
// by label.
class Sorter {
public:
    explicit Sorter(const Result &result);

    // Valid until the next call. An item of unknown rank is left out.
    const std::vector<int> &items_by(const double *ranks, int top);

private:
    std::vector<int> by_label_;
    std::vector<int> starts_;
    std::vector<int> items_;
};

// Walks through the listed medians, for as long as --time-limit leaves time to print them.
class MedianWalk {
public:
    explicit MedianWalk(Problem &problem);

    // False at the end, with a note if that came early.
    bool next();

    int64_t count() const { return count_; }
    bool cut_short() const { return count_ < listed_; }
    const double *ranks() const { return ranks_; }
    const std::vector<int> &items() { return sorter_.items_by(ranks_, problem_.arguments.top); }

private:
    Problem &problem_;
    Sorter sorter_;
    const double *all_ranks_;
    const double *ranks_ = nullptr;
    int item_count_;
    int64_t listed_;
    int64_t count_ = 0;
    double deadline_;
};

// Each item's label, spelled once for an output that repeats them.
std::vector<std::string> spelled_labels(const Result &result,
                                        std::string (*spell)(std::string_view));

} // namespace cli

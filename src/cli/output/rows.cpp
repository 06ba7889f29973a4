#include "output/rows.hpp"

#include "output/field.hpp"
#include "text.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>
#include <numeric>

namespace cli {
namespace {

// The library may use all of --time-limit, and what it found is still worth printing.
double printing_deadline(const Arguments &arguments) {
    constexpr double grace_share = 0.25;
    constexpr double least_grace = 0.1;
    const std::string given = arguments.option("time_limit");
    const double limit = given.empty() ? INFINITY : std::strtod(given.c_str(), nullptr);
    return limit + std::max(least_grace, grace_share * limit);
}

template <class Test>
std::vector<int> items_that(const Problem &problem, const Test &passes) {
    std::vector<int> items = problem.result.order();
    if (problem.arguments.top != every_item) {
        items.erase(std::remove_if(items.begin(), items.end(), std::not_fn(passes)), items.end());
    }
    return items;
}

} // namespace

std::vector<int> best_items(const Problem &problem) {
    const Field rank(problem.result, "rank");
    return items_that(problem,
                      [&](int item) { return rank.number(item) <= problem.arguments.top; });
}

std::vector<int> shown_items(const Problem &problem) {
    const Field rank(problem.result, "rank");
    const Field range(problem.result, "rank_range");
    const Field low(problem.result, "rank_low");
    const Field share(problem.result, "top_share");
    const int top = problem.arguments.top;
    return items_that(problem, [&](int item) {
        const bool resampled =
            std::isnan(low.number(item)) ? share.number(item) > 0 : low.number(item) <= top;
        return rank.number(item) <= top || range.number(2 * item) <= top || resampled;
    });
}

std::vector<bool> tied_items(const Result &result) {
    const std::vector<int> order = result.order();
    const Field ranks = Field(result, "rank").gathered(order);
    std::vector<bool> tied(order.size());
    for (int at = 1; at < result.item_count(); ++at) {
        if (ranks.number(at) == ranks.number(at - 1)) {
            tied[order[at]] = true;
            tied[order[at - 1]] = true;
        }
    }
    return tied;
}

std::vector<int> first_rankings(int count) {
    std::vector<int> rankings(count);
    std::iota(rankings.begin(), rankings.end(), 0);
    return rankings;
}

Sorter::Sorter(const Result &result) : by_label_(result.item_count()) {
    std::iota(by_label_.begin(), by_label_.end(), 0);
    std::sort(by_label_.begin(), by_label_.end(),
              [&](int x, int y) { return std::strcmp(result.label(x), result.label(y)) < 0; });
}

const std::vector<int> &Sorter::items_by(const double *ranks, int top) {
    starts_.assign(by_label_.size() + 1, 0);
    for (const int item : by_label_) {
        if (ranks[item] <= top) {
            ++starts_[static_cast<std::size_t>(ranks[item])];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    for (const int item : by_label_) {
        if (ranks[item] <= top) {
            items_[starts_[static_cast<std::size_t>(ranks[item]) - 1]++] = item;
        }
    }
    return items_;
}

MedianWalk::MedianWalk(Problem &problem)
    : problem_(problem), sorter_(problem.result), all_ranks_(problem.result.numbers("medians")),
      item_count_(problem.result.item_count()),
      listed_(static_cast<int64_t>(problem.result.number("listed"))),
      deadline_(printing_deadline(problem.arguments)) {}

bool MedianWalk::next() {
    if (count_ == listed_) {
        return false;
    }
    // The first few cost nothing to speak of, and the clock is read once for as many.
    const int64_t batch = 1 + 100'000 / item_count_;
    if (count_ % batch == batch - 1 && count_ > 0 && problem_.seconds() > deadline_) {
        problem_.notes.push_back("--time-limit left time to print only the first " +
                                 std::to_string(count_) + " of the " + std::to_string(listed_) +
                                 " rankings in the list");
        return false;
    }
    ranks_ = all_ranks_ + count_++ * item_count_;
    return true;
}

std::vector<std::string> spelled_labels(const Result &result,
                                        std::string (*spell)(std::string_view)) {
    std::vector<std::string> labels(result.item_count());
    for (std::size_t item = 0; item < labels.size(); ++item) {
        labels[item] = spell(result.label(static_cast<int>(item)));
    }
    return labels;
}

} // namespace cli

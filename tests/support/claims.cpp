#include "claims.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace naive {
namespace {

// Only the division of exact integers may round.
constexpr double slack = 1e-15;

bool lists_a_ranking(const Result &result, int item_count) {
    std::set<int> seen;
    int previous_rank = 1;
    for (int position = 0; position < item_count; ++position) {
        const int item = kcf_result_item_at(result, position);
        const int rank = kcf_result_rank(result, item);
        if (!seen.insert(item).second || (rank != previous_rank && rank != position + 1)) {
            return false;
        }
        previous_rank = rank;
    }
    return kcf_result_item_count(result) == item_count;
}

} // namespace

bool refines(const Order &fine, const Order &coarse) {
    for (std::size_t x = 0; x < fine.size(); ++x) {
        for (std::size_t y = 0; y < fine.size(); ++y) {
            if (coarse[x] < coarse[y] && fine[x] >= fine[y]) {
                return false;
            }
        }
    }
    return true;
}

std::string false_claim(const Result &result, const Profile &profile, const Scheme &scheme,
                        std::optional<Cost> least) {
    if (!lists_a_ranking(result, profile.item_count)) {
        return "the order and the ranks are no ranking of all items";
    }
    const Order order = result.consensus();
    if (scheme.strict && *std::max_element(order.begin(), order.end()) + 1 < profile.item_count) {
        return "the consensus has ties, which the scheme forbids";
    }
    const Cost cost = score(profile, scheme, order);
    const double true_score = value(profile, scheme, cost);
    const double ceiling = value(profile, scheme, least.value_or(cost));
    const double claimed = kcf_result_score(result);
    const double bound = kcf_result_lower_bound(result);
    const bool optimal = kcf_result_is_optimal(result) == 1;
    if (std::isnan(claimed) || std::abs(claimed - true_score) > slack * true_score) {
        return "the score is " + std::to_string(true_score) + ", not " + std::to_string(claimed);
    }
    if (std::isnan(bound) || bound < 0 || bound > ceiling * (1 + slack)) {
        return "the bound " + std::to_string(bound) + " is outside 0 to " + std::to_string(ceiling);
    }
    if (optimal && (cost != least.value_or(cost) || bound != claimed)) {
        return "the score " + std::to_string(claimed) + " is falsely called optimal";
    }
    if (optimal != (kcf_result_stop_reason(result) == KCF_STOP_PROVEN)) {
        return "the stop reason contradicts `optimal`";
    }
    return "";
}

std::string false_claim_of_medians(const Result &result, const Medians &medians) {
    const std::vector<double> ranks = result.numbers("medians");
    const int items = kcf_result_item_count(result);
    std::set<Order> listed;
    for (auto first = ranks.begin(); first != ranks.end(); first += items) {
        const Order order = order_of({first, first + items});
        if (!std::binary_search(medians.orders.begin(), medians.orders.end(), order)) {
            return "a listed ranking is no median";
        }
        if (!listed.insert(order).second) {
            return "a median is listed twice";
        }
    }
    const double count = result.number("count");
    const auto true_count = static_cast<double>(medians.orders.size());
    if (count > true_count || (result.number("count_exact") == 1 && count != true_count)) {
        return "there are " + std::to_string(true_count) + " medians, not " + std::to_string(count);
    }
    if (result.text("count_text") != std::to_string(std::llround(count)) ||
        result.number("listed") != static_cast<double>(listed.size()) ||
        result.number("listed") > count) {
        return "the counts contradict each other";
    }
    if (result.number("complete") == 1 && listed.size() != medians.orders.size()) {
        return "the list is falsely called complete";
    }
    return "";
}

std::string false_claim_of_ranges(const Result &result, const Medians &medians) {
    if (kcf_result_length(result, "rank_range") < 0) {
        return "";
    }
    const std::vector<double> claimed = result.numbers("rank_range");
    const std::vector<double> exact = result.numbers("range_exact");
    const std::vector<double> truth = rank_ranges(medians.orders);
    for (std::size_t best = 0; best < truth.size(); best += 2) {
        const bool within = claimed[best] >= truth[best] && claimed[best + 1] <= truth[best + 1];
        const bool equal = claimed[best] == truth[best] && claimed[best + 1] == truth[best + 1];
        if ((exact[best / 2] == 1 && !equal) || (kcf_result_is_optimal(result) == 1 && !within)) {
            return "the range of item " + std::to_string(best / 2) + " is false";
        }
    }
    return "";
}

std::string false_claim_of_partition(const Result &result, const Medians &medians) {
    const Order components = order_of(result.numbers("component"));
    const Order blocks = order_of(result.numbers("block"));
    const auto followers = [&](const Order &parts) -> std::size_t {
        return std::count_if(medians.orders.begin(), medians.orders.end(),
                             [&](const Order &median) { return refines(median, parts); });
    };
    if (followers(blocks) != medians.orders.size()) {
        return "a median crosses a frontier";
    }
    if (followers(components) == 0) {
        return "no median follows the components";
    }
    return refines(components, blocks) ? "" : "a block is no run of components";
}

} // namespace naive

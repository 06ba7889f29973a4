#include "medians/preference.hpp"

namespace kcf {
namespace {

__extension__ using Wide = __int128;

struct PlaceSum {
    Wide places = 0;
    Cost weight = 0;

    void add(Cost place, Cost by_weight) {
        places += Wide{place} * by_weight;
        weight += by_weight;
    }
};

// The place of a bucket that covers the positions first .. end - 1 of `length`, from the middle.
Cost place_of(int first, int end, int length) {
    return (first + end - length) * (full_length / (length + 1));
}

void add_ranking(const Instance &instance, int index, std::vector<PlaceSum> &sums,
                 PlaceSum &everyone) {
    const RankingView ranking = instance.rankings[index];
    const Cost weight = instance.weights[index];
    const std::vector<Item> *gaps = instance.scope_gaps(index);
    const bool missing_come_last = !instance.penalties.missing_is_unknown();
    const int scope = gaps != nullptr ? ranking.size() + count_of(*gaps) : instance.item_count;
    const int length = missing_come_last ? scope : ranking.size();
    const Cost last = place_of(ranking.size(), length, length);

    // A ranking without a scope is first taken to lack every item, so that it costs its length.
    const bool assumed = missing_come_last && gaps == nullptr;
    everyone.add(last, assumed ? weight : 0);
    for (const Item item : missing_come_last && !assumed ? Span<Item>(*gaps) : Span<Item>()) {
        sums[item].add(last, weight);
    }
    const Cost step = full_length / (length + 1);
    for (int first = 0, end = 0; first < ranking.size(); first = end) {
        while (end < ranking.size() && ranking.buckets[end] == ranking.buckets[first]) {
            ++end;
        }
        const Cost place = (first + end - length) * step - (assumed ? last : 0);
        for (int at = first; at < end; ++at) {
            sums[ranking.items[at]].add(place, weight);
            sums[ranking.items[at]].weight -= assumed ? weight : 0;
        }
    }
}

} // namespace

std::vector<Leaning> find_leanings(const Instance &instance, const BucketOrder &start) {
    std::vector<PlaceSum> sums(instance.item_count);
    PlaceSum everyone;
    Cost lightest = 0;
    for (int index = 0; index < instance.rankings.size(); ++index) {
        // Among millions of short rankings, each item's sum is a cache miss.
        constexpr int lookahead = 8;
        const RankingView later =
            instance.rankings[std::min(index + lookahead, instance.rankings.size() - 1)];
        if (later.size() > 0) {
            __builtin_prefetch(&sums[later.items.back()]);
        }
        if (const Cost weight = instance.weights[index]; weight > 0) {
            lightest = lightest == 0 ? weight : std::min(lightest, weight);
            add_ranking(instance, index, sums, everyone);
        }
    }
    for (Item item = 0; instance.matrix && item < instance.item_count; ++item) {
        sums[item].add(place_of(0, 1, 2), instance.matrix->wins(item));
        sums[item].add(place_of(1, 2, 2), instance.matrix->losses(item));
    }
    std::vector<Leaning> leanings(sums.size());
    for (Item item = 0; item < count_of(sums); ++item) {
        const Cost weight = sums[item].weight + everyone.weight + std::max<Cost>(1, lightest);
        leanings[item] = {static_cast<Cost>((sums[item].places + everyone.places) / weight),
                          start.empty() ? -1 : start[item], item};
    }
    return leanings;
}

} // namespace kcf

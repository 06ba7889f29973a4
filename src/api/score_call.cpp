// The call that scores a ranking of the user's own, or the consensus.
#include "analysis/agreement.hpp"
#include "api/range_fields.hpp"
#include "model/limits.hpp"
#include "model/score.hpp"
#include "support/text.hpp"

using namespace kcf;

namespace {

// Each item's given rank, by the profile's ids.
std::vector<int32_t> ranks_by_label(const Profile &profile, const char *const *labels,
                                    const int32_t *ranks, int count) {
    std::vector<int32_t> by_item(profile.item_count());
    std::vector<bool> seen(profile.item_count());
    for (int at = 0; at < count; ++at) {
        with_place([&] { return "label " + std::to_string(at + 1); },
                   [&] {
                       const Item item = known_item(profile, label_at(labels, at));
                       if (seen[item]) {
                           throw Error(Fault::input, quoted(labels[at]) + " is repeated");
                       }
                       seen[item] = true;
                       by_item[item] = ranks == nullptr ? at : ranks[at];
                   });
    }
    if (count < profile.item_count()) {
        const auto item =
            static_cast<Item>(std::find(seen.begin(), seen.end(), false) - seen.begin());
        throw Error(Fault::input, "it must hold all " + std::to_string(profile.item_count()) +
                                      " items, but has " + std::to_string(count) + " and lacks " +
                                      quoted(profile.labels()[item]));
    }
    return by_item;
}

std::vector<int32_t> ranks_by_id(const Profile &profile, const int32_t *ranks, int count) {
    require_pointer(ranks, "ranks");
    if (count != profile.item_count()) {
        throw Error(Fault::input, "it must hold all " + std::to_string(profile.item_count()) +
                                      " items, but has " + std::to_string(count));
    }
    return {ranks, ranks + count};
}

BucketOrder given_order(const Computation &call, const Instance &instance,
                        const char *const *labels, const int32_t *ranks, int count) {
    require_count(count, "count", max_items);
    BucketOrder order = order_by_key(instance.by_instance_item(
        labels == nullptr ? ranks_by_id(call.profile, ranks, count)
                          : ranks_by_label(call.profile, labels, ranks, count)));
    if (call.scheme.strict && bucket_count(order) < count) {
        throw Error(Fault::scheme, "it has ties, but the scheme allows none in a consensus");
    }
    return order;
}

// What each input ranking is, and how it stands to the order.
void add_input_fields(Computation &call, const Instance &instance, std::vector<double> distances) {
    const Profile &profile = call.profile;
    Fields &fields = call.fields;
    Agreements found = agreements(call.scheme, instance, distances);
    fields.add_numbers("distance", std::move(distances));
    fields.add_numbers("agreements", std::move(found.plain));
    fields.add_numbers("agreements_shrunk", std::move(found.shrunk));
    std::vector<double> weights(profile.ranking_count());
    Texts names;
    names.reserve(weights.size());
    for (int ranking = 0; ranking < profile.ranking_count(); ++ranking) {
        weights[ranking] = profile.info(ranking).weight;
        names.push_back(profile.name(ranking));
    }
    fields.add_numbers("weight", std::move(weights));
    fields.add_texts("ranking_name", std::move(names));
}

void score_consensus(Computation &call) {
    const Instance instance = call.instance();
    const Consensus consensus =
        find_consensus(instance, call.solve_options, call.control, witnessing_for(call, instance));
    const Solution &solution = consensus.solution;
    add_consensus_fields(call, instance, consensus);
    Control unstoppable; // an interrupted solve still has a ranking to score
    add_input_fields(
        call, instance,
        distances(call.profile, call.scheme, instance, solution.consensus, unstoppable).by_ranking);
}

} // namespace

kcf_status kcf_score(kcf_ctx *ctx, const char *const *labels, const int32_t *ranks, int32_t count,
                     kcf_result **result) {
    return compute(ctx, result, [&](Computation &call) {
        if (count == 0) {
            score_consensus(call);
            return;
        }
        // Not call.instance(): the score rounds nothing, so it needs no note.
        const Instance instance = make_instance(call.profile, call.scheme);
        const BucketOrder order =
            with_place([] { return std::string("the ranking to score"); },
                       [&] { return given_order(call, instance, labels, ranks, count); });
        call.control.throw_if_interrupted();
        Distances found = distances(call.profile, call.scheme, instance, order, call.control);
        call.fields.add_number("score", found.score);
        add_ranking_fields(call.fields, instance, order);
        call.fields.add_number("agreement",
                               agreement(call.profile, call.scheme, instance, found.score));
        add_input_fields(call, instance, std::move(found.by_ranking));
    });
}

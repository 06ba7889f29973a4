#include "api/start.hpp"

#include "api/guard.hpp"
#include "model/limits.hpp"
#include "support/text.hpp"

namespace kcf {

BucketOrder start_order(const ContextData &context, const Instance &instance) {
    if (context.start.empty()) {
        return {};
    }
    std::vector<Item> items;
    std::vector<std::int32_t> ranks;
    for (const auto &[label, rank] : context.start) {
        if (const std::optional<Item> item = context.profile.labels().find(label)) {
            items.push_back(*item);
            ranks.push_back(rank);
        }
    }
    if (items.empty()) {
        throw Error(Fault::input,
                    "the start holds none of the profile's items; its first label is " +
                        quoted(context.start.front().first));
    }
    const BucketOrder buckets = order_by_key(ranks);
    BucketOrder order(instance.item_count, -1);
    for (int at = 0; at < count_of(items); ++at) {
        order[items[at]] = buckets[at];
    }
    return instance.by_instance_item(order);
}

} // namespace kcf

using namespace kcf;

kcf_status kcf_set_start(kcf_ctx *ctx, const char *const *labels, const int32_t *ranks,
                         int32_t count) {
    return guard(ctx, [&] {
        require_count(count, "count", max_items);
        if (count > 0) {
            require_pointer(labels, "labels");
        }
        Labels seen;
        std::vector<std::pair<std::string, std::int32_t>> start;
        for (int at = 0; at < count; ++at) {
            with_place([&] { return "the start, label " + std::to_string(at + 1); },
                       [&] {
                           if (seen.intern(label_at(labels, at)) != at) {
                               throw Error(Fault::input, quoted(labels[at]) + " is repeated");
                           }
                       });
            start.emplace_back(labels[at], ranks == nullptr ? at : ranks[at]);
        }
        ctx->start = std::move(start);
    });
}

// The calls that remove rankings and items.
#include "api/guard.hpp"

#include <limits>

using namespace kcf;

kcf_status kcf_remove_ranking(kcf_ctx *ctx, int32_t ranking) {
    return guard(ctx, [&] {
        require_index(ranking, "ranking", ctx->profile.ranking_count());
        ctx->profile.reclaim();
        ctx->profile.remove_ranking(ranking);
    });
}

kcf_status kcf_remove_item(kcf_ctx *ctx, int32_t item) {
    return guard(ctx, [&] {
        require_index(item, "item", ctx->profile.item_count());
        std::vector<bool> keep(ctx->profile.item_count(), true);
        keep[item] = false;
        ctx->profile = ctx->profile.restricted(keep);
    });
}

kcf_status kcf_drop_rare_items(kcf_ctx *ctx, int32_t min_rankings) {
    return guard(ctx, [&] {
        require_count(min_rankings, "min_rankings", std::numeric_limits<int32_t>::max());
        const std::vector<double> support = ctx->profile.support(ctx->options.weights_are_counts);
        std::vector<bool> keep(support.size());
        for (Item item = 0; item < count_of(support); ++item) {
            keep[item] = support[item] >= min_rankings;
        }
        ctx->profile = ctx->profile.restricted(keep);
    });
}

// The calls that adjust, remove and look at the rankings that a context already holds.
#include "api/guard.hpp"
#include "model/limits.hpp"

#include <cmath>
#include <limits>

using namespace kcf;

namespace {

bool has_ranking(const kcf_ctx *ctx, int ranking) {
    return ctx != nullptr && ranking >= 0 && ranking < ctx->profile.ranking_count();
}

template <class Body>
kcf_status guard_ranking(kcf_ctx *ctx, int ranking, const Body &body) {
    return guard(ctx, [&] {
        require_index(ranking, "ranking", ctx->profile.ranking_count());
        with_place([&] { return ctx->profile.place(ranking); }, body);
    });
}

} // namespace

kcf_status kcf_set_scope(kcf_ctx *ctx, int32_t ranking, const char *const *labels, int32_t count) {
    return guard_ranking(ctx, ranking, [&] {
        require_count(count, "count", max_items);
        if (labels == nullptr && count == 0) {
            ctx->profile.clear_scope(ranking);
            return;
        }
        require_pointer(labels, "labels");
        std::vector<std::string_view> scope(count);
        for (int at = 0; at < count; ++at) {
            scope[at] = with_place([&] { return "label " + std::to_string(at + 1); },
                                   [&] { return label_at(labels, at); });
        }
        ctx->profile.set_scope(ranking, scope);
    });
}

kcf_status kcf_set_ranking_weight(kcf_ctx *ctx, int32_t ranking, double weight) {
    return guard_ranking(ctx, ranking, [&] { ctx->profile.set_weight(ranking, weight); });
}

kcf_status kcf_set_ranking_name(kcf_ctx *ctx, int32_t ranking, const char *name) {
    return guard_ranking(ctx, ranking, [&] {
        require_pointer(name, "name");
        ctx->profile.set_name(ranking, name);
    });
}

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

int32_t kcf_item_count(const kcf_ctx *ctx) {
    return ctx == nullptr ? -1 : ctx->profile.item_count();
}

const char *kcf_item_label(const kcf_ctx *ctx, int32_t item) {
    return item >= 0 && item < kcf_item_count(ctx) ? ctx->profile.labels()[item].data() : nullptr;
}

int32_t kcf_find_item(const kcf_ctx *ctx, const char *label) {
    return ctx == nullptr || label == nullptr ? -1 : ctx->profile.labels().find(label).value_or(-1);
}

int32_t kcf_ranking_count(const kcf_ctx *ctx) {
    return ctx == nullptr ? -1 : ctx->profile.ranking_count();
}

const char *kcf_ranking_name(const kcf_ctx *ctx, int32_t ranking) {
    return has_ranking(ctx, ranking) ? ctx->profile.name(ranking).c_str() : nullptr;
}

double kcf_ranking_weight(const kcf_ctx *ctx, int32_t ranking) {
    return has_ranking(ctx, ranking) ? ctx->profile.info(ranking).weight : NAN;
}

kcf_status kcf_ranking_ranks(kcf_ctx *ctx, int32_t ranking, int32_t *ranks) {
    return guard_ranking(ctx, ranking, [&] {
        const Profile &profile = ctx->profile;
        if (profile.item_count() > 0) {
            require_pointer(ranks, "ranks");
        }
        if (profile.has_scope(ranking)) {
            const std::vector<Item> missing = profile.missing_in_scope(ranking);
            std::fill_n(ranks, profile.item_count(), KCF_RANK_OUT_OF_SCOPE);
            for (const Item item : missing) {
                ranks[item] = KCF_RANK_MISSING;
            }
        } else {
            std::fill_n(ranks, profile.item_count(),
                        profile.info(ranking).comparison ? KCF_RANK_OUT_OF_SCOPE
                                                         : KCF_RANK_MISSING);
        }
        const RankingView view = profile.ranking(ranking);
        for (int at = 0; at < view.size(); ++at) {
            const bool tied = at > 0 && view.buckets[at] == view.buckets[at - 1];
            ranks[view.items[at]] = tied ? ranks[view.items[at - 1]] : at + 1;
        }
    });
}

/* Looking at a context's profile, and changing it. R counts items and rankings from 1. */
#include "glue.h"

SEXP r_counts(SEXP handle) {
    const kcf_ctx *ctx = context_of(handle);
    const char *names[] = {"items", "rankings", ""};
    SEXP counts = Rf_mkNamed(INTSXP, names);
    INTEGER(counts)[0] = kcf_item_count(ctx);
    INTEGER(counts)[1] = kcf_ranking_count(ctx);
    return counts;
}

SEXP r_item_labels(SEXP handle) {
    const kcf_ctx *ctx = context_of(handle);
    return collect_texts(ctx, kcf_item_count(ctx), kcf_item_label);
}

SEXP r_ranking_names(SEXP handle) {
    const kcf_ctx *ctx = context_of(handle);
    return collect_texts(ctx, kcf_ranking_count(ctx), kcf_ranking_name);
}

/* For each name, the rankings that answer to it. */
SEXP r_find_rankings(SEXP handle, SEXP names) {
    const kcf_ctx *ctx = context_of(handle);
    int32_t *found = (int32_t *)R_alloc((size_t)kcf_ranking_count(ctx) + 1, sizeof(int32_t));
    SEXP all = PROTECT(Rf_allocVector(VECSXP, Rf_length(names)));
    for (int32_t index = 0; index < Rf_length(names); ++index) {
        const char *name = text_at(names, index);
        const int32_t count = name == NULL ? 0 : kcf_find_rankings(ctx, name, found);
        int *rankings = INTEGER(SET_VECTOR_ELT(all, index, Rf_allocVector(INTSXP, count)));
        for (int32_t at = 0; at < count; ++at) {
            rankings[at] = found[at] + 1;
        }
    }
    UNPROTECT(1);
    return all;
}

SEXP r_input_ranks(SEXP handle) {
    kcf_ctx *ctx = context_of(handle);
    const R_xlen_t item_count = kcf_item_count(ctx);
    SEXP ranks = PROTECT(Rf_allocMatrix(INTSXP, (int)item_count, kcf_ranking_count(ctx)));
    for (int32_t ranking = 0; ranking < kcf_ranking_count(ctx); ++ranking) {
        checked(ctx, kcf_ranking_ranks(ctx, ranking, INTEGER(ranks) + ranking * item_count));
    }
    UNPROTECT(1);
    return ranks;
}

SEXP r_name_last_rankings(SEXP handle, SEXP names) {
    kcf_ctx *ctx = context_of(handle);
    const int32_t first = kcf_ranking_count(ctx) - Rf_length(names);
    for (int32_t index = 0; index < Rf_length(names); ++index) {
        const char *name = text_at(names, index);
        checked(ctx, kcf_set_ranking_name(ctx, first + index, name == NULL ? "" : name));
    }
    return R_NilValue;
}

SEXP r_scale_weights(SEXP handle, SEXP rankings, SEXP factors) {
    kcf_ctx *ctx = context_of(handle);
    for (int32_t index = 0; index < Rf_length(rankings); ++index) {
        const int32_t ranking = INTEGER_ELT(rankings, index) - 1;
        const double weight = kcf_ranking_weight(ctx, ranking) * REAL_ELT(factors, index);
        checked(ctx, kcf_set_ranking_weight(ctx, ranking, weight));
    }
    return R_NilValue;
}

SEXP r_set_scope(SEXP handle, SEXP ranking, SEXP labels) {
    kcf_ctx *ctx = context_of(handle);
    return checked(
        ctx, kcf_set_scope(ctx, Rf_asInteger(ranking) - 1, texts_of(labels), Rf_length(labels)));
}

SEXP r_set_start(SEXP handle, SEXP labels, SEXP ranks) {
    kcf_ctx *ctx = context_of(handle);
    return checked(ctx, kcf_set_start(ctx, texts_of(labels), INTEGER(ranks), Rf_length(labels)));
}

SEXP r_replace_ranking(SEXP handle, SEXP ranking, SEXP labels, SEXP ranks) {
    kcf_ctx *ctx = context_of(handle);
    return checked(ctx, kcf_replace_ranking(ctx, Rf_asInteger(ranking) - 1, texts_of(labels),
                                            INTEGER(ranks), Rf_length(labels)));
}

/* `indices` ascend, and go from the last, so that the others keep their numbers meanwhile. */
static SEXP remove_each(SEXP handle, SEXP indices, kcf_status (*remove_one)(kcf_ctx *, int32_t)) {
    kcf_ctx *ctx = context_of(handle);
    for (int32_t at = Rf_length(indices) - 1; at >= 0; --at) {
        checked(ctx, remove_one(ctx, INTEGER_ELT(indices, at) - 1));
    }
    return R_NilValue;
}

SEXP r_remove_rankings(SEXP handle, SEXP rankings) {
    return remove_each(handle, rankings, kcf_remove_ranking);
}

SEXP r_remove_items(SEXP handle, SEXP items) {
    return remove_each(handle, items, kcf_remove_item);
}

SEXP r_drop_rare_items(SEXP handle, SEXP min_rankings) {
    kcf_ctx *ctx = context_of(handle);
    return checked(ctx, kcf_drop_rare_items(ctx, Rf_asInteger(min_rankings)));
}

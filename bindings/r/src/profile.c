/* Filling a context's profile, and reading it back. R has checked every type and length. */
#include "glue.h"

SEXP r_add_items(SEXP handle, SEXP labels) {
    return Rf_ScalarInteger(kcf_add_items(context_of(handle), texts_of(labels), Rf_length(labels)));
}

SEXP r_add_scores(SEXP handle, SEXP labels, SEXP values, SEXP lower_is_better) {
    return Rf_ScalarInteger(kcf_add_scores(context_of(handle), texts_of(labels), Rf_length(labels),
                                           REAL(values), Rf_length(lower_is_better),
                                           LOGICAL(lower_is_better), NULL));
}

SEXP r_add_records(SEXP handle, SEXP rankings, SEXP items, SEXP values, SEXP lower_is_better) {
    return Rf_ScalarInteger(kcf_add_records(
        context_of(handle), INTEGER(rankings), INTEGER(items), REAL(values), Rf_xlength(items),
        Rf_length(lower_is_better), LOGICAL(lower_is_better), NULL));
}

SEXP r_read_text(SEXP handle, SEXP bytes, SEXP source) {
    return Rf_ScalarInteger(kcf_read_text(context_of(handle), (const char *)RAW(bytes),
                                          Rf_xlength(bytes), text_at(source, 0)));
}

SEXP r_scale_weights(SEXP handle, SEXP factors) {
    kcf_ctx *ctx = context_of(handle);
    const double *factor = REAL(factors);
    const int32_t count = Rf_length(factors);
    kcf_status status = KCF_OK;
    for (int32_t ranking = 0; ranking < count && status == KCF_OK; ++ranking) {
        const double weight = kcf_ranking_weight(ctx, ranking) * factor[ranking];
        status = kcf_set_ranking_weight(ctx, ranking, weight);
    }
    return Rf_ScalarInteger(status);
}

SEXP r_set_names(SEXP handle, SEXP names) {
    const int32_t count = Rf_length(names);
    kcf_status status = KCF_OK;
    for (int32_t ranking = 0; ranking < count && status == KCF_OK; ++ranking) {
        status = kcf_set_ranking_name(context_of(handle), ranking, text_at(names, ranking));
    }
    return Rf_ScalarInteger(status);
}

SEXP r_set_scope(SEXP handle, SEXP ranking, SEXP labels) {
    return Rf_ScalarInteger(kcf_set_scope(context_of(handle), Rf_asInteger(ranking) - 1,
                                          texts_of(labels), Rf_length(labels)));
}

SEXP r_drop_rare_items(SEXP handle, SEXP min_rankings) {
    return Rf_ScalarInteger(kcf_drop_rare_items(context_of(handle), Rf_asInteger(min_rankings)));
}

static SEXP collect_texts(const kcf_ctx *ctx, int32_t count,
                          const char *(*text)(const kcf_ctx *, int32_t)) {
    SEXP texts = PROTECT(Rf_allocVector(STRSXP, count));
    for (int32_t index = 0; index < count; ++index) {
        SET_STRING_ELT(texts, index, r_text(text(ctx, index)));
    }
    UNPROTECT(1);
    return texts;
}

SEXP r_item_labels(SEXP handle) {
    const kcf_ctx *ctx = context_of(handle);
    return collect_texts(ctx, kcf_item_count(ctx), kcf_item_label);
}

SEXP r_ranking_names(SEXP handle) {
    const kcf_ctx *ctx = context_of(handle);
    return collect_texts(ctx, kcf_ranking_count(ctx), kcf_ranking_name);
}

/* The matrix of ranks, or the status of the call that failed. */
SEXP r_input_ranks(SEXP handle) {
    kcf_ctx *ctx = context_of(handle);
    const R_xlen_t item_count = kcf_item_count(ctx);
    SEXP ranks = Rf_allocMatrix(INTSXP, (int)item_count, kcf_ranking_count(ctx));
    for (int32_t ranking = 0; ranking < kcf_ranking_count(ctx); ++ranking) {
        const kcf_status status =
            kcf_ranking_ranks(ctx, ranking, INTEGER(ranks) + ranking * item_count);
        if (status != KCF_OK) {
            return Rf_ScalarInteger(status);
        }
    }
    return ranks;
}

/* Adding to a context's profile. */
#include "glue.h"

#include <string.h>

SEXP r_add_items(SEXP handle, SEXP labels) {
    kcf_ctx *ctx = context_of(handle);
    return checked(ctx, kcf_add_items(ctx, texts_of(labels), Rf_length(labels)));
}

static int32_t *new_ids(R_xlen_t count) {
    return (int32_t *)R_alloc((size_t)count + 1, sizeof(int32_t));
}

/* Declares the labels. Returns their ids, or NULL where each has its own index for an id. */
static const int32_t *declare(SEXP handle, SEXP labels) {
    const kcf_ctx *ctx = context_of(handle);
    const int32_t known = kcf_item_count(ctx);
    r_add_items(handle, labels);
    if (known == 0 && kcf_item_count(ctx) == Rf_length(labels)) {
        return NULL;
    }
    int32_t *ids = new_ids(Rf_length(labels));
    for (int32_t index = 0; index < Rf_length(labels); ++index) {
        ids[index] = kcf_find_item(ctx, text_at(labels, index));
    }
    return ids;
}

static const int32_t *ids_at(SEXP indices, const int32_t *ids) {
    const int *index = INTEGER(indices);
    if (ids == NULL) {
        return index;
    }
    const R_xlen_t count = Rf_xlength(indices);
    int32_t *items = new_ids(count);
    for (R_xlen_t at = 0; at < count; ++at) {
        items[at] = ids[index[at]];
    }
    return items;
}

static const double *numbers_of(SEXP values) {
    return TYPEOF(values) == REALSXP ? REAL(values) : NULL;
}

/* Here and below, an item is an index into `labels`, from 0. */
SEXP r_add_records(SEXP handle, SEXP labels, SEXP rankings, SEXP items, SEXP values,
                   SEXP lower_is_better) {
    kcf_ctx *ctx = context_of(handle);
    const int32_t *ids = declare(handle, labels);
    return checked(ctx, kcf_add_records(ctx, INTEGER(rankings), ids_at(items, ids), REAL(values),
                                        Rf_xlength(items), Rf_length(lower_is_better),
                                        LOGICAL(lower_is_better), NULL));
}

SEXP r_add_comparisons(SEXP handle, SEXP labels, SEXP first, SEXP second, SEXP margins,
                       SEXP weights) {
    kcf_ctx *ctx = context_of(handle);
    const int32_t *ids = declare(handle, labels);
    return checked(ctx,
                   kcf_add_comparisons(ctx, ids_at(first, ids), ids_at(second, ids),
                                       numbers_of(margins), numbers_of(weights), XLENGTH(first)));
}

/* `content` is bytes, or one text. */
SEXP r_read_text(SEXP handle, SEXP content, SEXP source) {
    kcf_ctx *ctx = context_of(handle);
    const char *text = Rf_isString(content) ? text_at(content, 0) : (const char *)RAW(content);
    const int64_t length = Rf_isString(content) ? (int64_t)strlen(text) : Rf_xlength(content);
    return checked(ctx, kcf_read_text(ctx, text, length, text_at(source, 0)));
}

/* `columns` is a list of doubles or texts, all of one length, whose names are the headings. */
SEXP r_read_columns(SEXP handle, SEXP columns, SEXP source) {
    kcf_ctx *ctx = context_of(handle);
    const int32_t count = Rf_length(columns);
    const char *const **texts = (const char *const **)R_alloc((size_t)count + 1, sizeof(void *));
    const double **numbers = (const double **)R_alloc((size_t)count + 1, sizeof(void *));
    int32_t row_count = 0;
    for (int32_t index = 0; index < count; ++index) {
        SEXP column = VECTOR_ELT(columns, index);
        numbers[index] = numbers_of(column);
        texts[index] = Rf_isString(column) ? texts_of(column) : NULL;
        row_count = Rf_length(column);
    }
    const char *const *headings = texts_of(Rf_getAttrib(columns, R_NamesSymbol));
    return checked(
        ctx, kcf_read_columns(ctx, headings, texts, numbers, count, row_count, text_at(source, 0)));
}

SEXP r_problem_names(SEXP handle) {
    const kcf_ctx *ctx = context_of(handle);
    int32_t count = 0;
    while (kcf_problem_name(ctx, count) != NULL) {
        ++count;
    }
    return collect_texts(ctx, count, kcf_problem_name);
}

SEXP r_load_problem(SEXP handle, SEXP source, SEXP index) {
    kcf_ctx *ctx = context_of(handle);
    return checked(ctx, kcf_load_problem(ctx, context_of(source), Rf_asInteger(index) - 1));
}

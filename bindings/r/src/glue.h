/* What R calls. R has checked every type and length; a status other than KCF_OK becomes a
 * condition. */
#ifndef KCF_R_GLUE_H
#define KCF_R_GLUE_H

#define R_NO_REMAP
#include <R_ext/Error.h>
#include <Rinternals.h>
#include <kcf.h>

/* text.c */
const char *text_at(SEXP texts, R_xlen_t index);
const char *const *texts_of(SEXP texts);
SEXP r_text(const char *text);
SEXP collect_texts(const kcf_ctx *ctx, int32_t count,
                   const char *(*text)(const kcf_ctx *, int32_t));
SEXP r_integer64_text(SEXP values);

/* context.c */
NORET void fail(kcf_status status, const char *message);
SEXP checked(const kcf_ctx *ctx, kcf_status status);
kcf_ctx *context_of(SEXP handle);

SEXP r_new_context(SEXP original);
SEXP r_free_context(SEXP handle);
SEXP r_set_option(SEXP handle, SEXP name, SEXP value);
SEXP r_describe_option(SEXP index, SEXP part);

/* files.c */
SEXP r_read_file(SEXP path);
SEXP r_to_utf8(SEXP bytes, SEXP encoding);

/* input.c */
SEXP r_add_items(SEXP handle, SEXP labels);
SEXP r_add_records(SEXP handle, SEXP labels, SEXP rankings, SEXP items, SEXP values,
                   SEXP lower_is_better);
SEXP r_add_comparisons(SEXP handle, SEXP labels, SEXP first, SEXP second, SEXP margins,
                       SEXP weights);
SEXP r_read_text(SEXP handle, SEXP content, SEXP source);
SEXP r_read_columns(SEXP handle, SEXP columns, SEXP source);
SEXP r_problem_names(SEXP handle);
SEXP r_load_problem(SEXP handle, SEXP source, SEXP index);

/* profile.c */
SEXP r_counts(SEXP handle);
SEXP r_item_labels(SEXP handle);
SEXP r_ranking_names(SEXP handle);
SEXP r_find_rankings(SEXP handle, SEXP names);
SEXP r_input_ranks(SEXP handle);
SEXP r_name_last_rankings(SEXP handle, SEXP names);
SEXP r_scale_weights(SEXP handle, SEXP rankings, SEXP factors);
SEXP r_set_scope(SEXP handle, SEXP ranking, SEXP labels);
SEXP r_set_start(SEXP handle, SEXP labels, SEXP ranks);
SEXP r_replace_ranking(SEXP handle, SEXP ranking, SEXP labels, SEXP ranks);
SEXP r_remove_rankings(SEXP handle, SEXP rankings);
SEXP r_remove_items(SEXP handle, SEXP items);
SEXP r_drop_rare_items(SEXP handle, SEXP min_rankings);

/* flatten.c */
SEXP r_flatten(SEXP rankings);

/* fields.c */
SEXP copy_fields(void *result);
SEXP r_describe_fields(SEXP names, SEXP part);

/* compute.c */
SEXP r_compute(SEXP handle, SEXP name, SEXP arguments, SEXP progress, SEXP trace);
SEXP r_resume_jump(SEXP jump);

#endif

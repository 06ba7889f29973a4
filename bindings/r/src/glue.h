/* What R calls. A routine that wraps a kcf call returns its status, and R raises the condition. */
#ifndef KCF_R_GLUE_H
#define KCF_R_GLUE_H

#define R_NO_REMAP
#include <Rinternals.h>
#include <kcf.h>

/* context.c */
kcf_ctx *context_of(SEXP handle);
const char *text_at(SEXP texts, R_xlen_t index);
const char **texts_of(SEXP texts);
SEXP r_text(const char *text);

SEXP r_new_context(void);
SEXP r_free_context(SEXP handle);
SEXP r_last_error(SEXP handle);
SEXP r_set_option(SEXP handle, SEXP name, SEXP value);
SEXP r_describe_option(SEXP index, SEXP part);

/* profile.c */
SEXP r_add_items(SEXP handle, SEXP labels);
SEXP r_add_scores(SEXP handle, SEXP labels, SEXP values, SEXP lower_is_better);
SEXP r_add_records(SEXP handle, SEXP rankings, SEXP items, SEXP values, SEXP lower_is_better);
SEXP r_read_text(SEXP handle, SEXP bytes, SEXP source);
SEXP r_scale_weights(SEXP handle, SEXP factors);
SEXP r_set_names(SEXP handle, SEXP names);
SEXP r_set_scope(SEXP handle, SEXP ranking, SEXP labels);
SEXP r_drop_rare_items(SEXP handle, SEXP min_rankings);
SEXP r_item_labels(SEXP handle);
SEXP r_ranking_names(SEXP handle);
SEXP r_input_ranks(SEXP handle);

/* flatten.c */
SEXP r_flatten(SEXP rankings);

/* compute.c */
SEXP r_compute(SEXP handle, SEXP name, SEXP arguments, SEXP progress);
SEXP r_resume_jump(SEXP jump);

#endif

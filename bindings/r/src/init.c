/* Registers the routines. R knows r_name as C_name. */
#include "glue.h"

#include <R_ext/Rdynload.h>
#include <R_ext/Visibility.h>

#define ROUTINE(name, argument_count)                                                              \
    { #name, (DL_FUNC)(void (*)(void))r_##name, argument_count }

static const R_CallMethodDef routines[] = {ROUTINE(new_context, 0),     ROUTINE(free_context, 1),
                                           ROUTINE(last_error, 1),      ROUTINE(set_option, 3),
                                           ROUTINE(describe_option, 2), ROUTINE(add_items, 2),
                                           ROUTINE(add_scores, 4),      ROUTINE(add_records, 5),
                                           ROUTINE(read_text, 3),       ROUTINE(scale_weights, 2),
                                           ROUTINE(set_names, 2),       ROUTINE(set_scope, 3),
                                           ROUTINE(drop_rare_items, 2), ROUTINE(item_labels, 1),
                                           ROUTINE(ranking_names, 1),   ROUTINE(input_ranks, 1),
                                           ROUTINE(flatten, 1),         ROUTINE(compute, 4),
                                           ROUTINE(resume_jump, 1),     {NULL, NULL, 0}};

attribute_visible void R_init_kcf(DllInfo *library) {
    R_registerRoutines(library, NULL, routines, NULL, NULL);
    R_useDynamicSymbols(library, FALSE);
    R_forceSymbols(library, TRUE);
}

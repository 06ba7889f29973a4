/* Registers the routines. R knows r_name as C_name. */
#include "glue.h"

#include <R_ext/Rdynload.h>
#include <R_ext/Visibility.h>

#define ROUTINE(name, argument_count)                                                              \
    { #name, (DL_FUNC)(void (*)(void))r_##name, argument_count }

static const R_CallMethodDef routines[] = {
    ROUTINE(add_comparisons, 6), ROUTINE(add_items, 2),
    ROUTINE(add_records, 6),     ROUTINE(compute, 5),
    ROUTINE(counts, 1),          ROUTINE(describe_fields, 2),
    ROUTINE(describe_option, 2), ROUTINE(drop_rare_items, 2),
    ROUTINE(find_rankings, 2),   ROUTINE(flatten, 1),
    ROUTINE(free_context, 1),    ROUTINE(input_ranks, 1),
    ROUTINE(integer64_text, 1),  ROUTINE(item_labels, 1),
    ROUTINE(load_problem, 3),    ROUTINE(name_last_rankings, 2),
    ROUTINE(new_context, 1),     ROUTINE(problem_names, 1),
    ROUTINE(ranking_names, 1),   ROUTINE(read_columns, 3),
    ROUTINE(read_file, 1),       ROUTINE(read_text, 3),
    ROUTINE(remove_items, 2),    ROUTINE(remove_rankings, 2),
    ROUTINE(replace_ranking, 4), ROUTINE(resume_jump, 1),
    ROUTINE(scale_weights, 3),   ROUTINE(set_option, 3),
    ROUTINE(set_scope, 3),       ROUTINE(set_start, 3),
    ROUTINE(to_utf8, 2),         {NULL, NULL, 0},
};

attribute_visible void R_init_kcf(DllInfo *library) {
    R_registerRoutines(library, NULL, routines, NULL, NULL);
    R_useDynamicSymbols(library, FALSE);
    R_forceSymbols(library, TRUE);
}

/* kcf: the consensus of many rankings that disagrees with them least, with a proof.
 *
 * Make a context, add rankings, set options, solve, read the result. examples/minimal.c does it
 * in ten lines; docs/c.md is the manual. Rules that hold for every call:
 *
 * - A call that can fail returns a status. After a failure the context is as it was, and
 *   kcf_error() names the cause and the place.
 * - Inputs are copied. Text is UTF-8. Items and rankings are numbered from 0 in the order in which
 *   they arrived; messages count them from 1.
 * - A result never changes and outlives its context. Any thread may read it.
 * - One thread at a time uses a context, except for kcf_cancel(). Contexts are independent.
 * - A getter given NULL or an index out of range returns -1, NaN or NULL.
 *
 * Below, n is the number of items, m of rankings, and k the length of one ranking.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef KCF_H
#define KCF_H

#include <stdint.h>

#if defined(KCF_BUILDING) && defined(__GNUC__)
#define KCF_API __attribute__((visibility("default")))
#else
#define KCF_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Version ---- */

#define KCF_VERSION_MAJOR 1
#define KCF_VERSION_MINOR 1
#define KCF_VERSION_PATCH 0

/* The running library's version, as "major.minor.patch". */
KCF_API const char *kcf_version(void);

/* ---- Statuses ---- */

typedef int32_t kcf_status;

#define KCF_OK 0
#define KCF_ERROR_ARGUMENT 1 /* a NULL pointer, a negative count, an index out of range */
#define KCF_ERROR_INPUT 2    /* bad data: a malformed line, a repeated item, a NaN weight */
#define KCF_ERROR_OPTION 3   /* an unknown option, a bad value, options that conflict */
#define KCF_ERROR_SCHEME 4   /* no scheme chosen, an invalid one, or input outside its domain */
#define KCF_ERROR_LIMIT 5    /* past a limit of docs/limits.md, or past `memory_limit` */
#define KCF_ERROR_MEMORY 6   /* an allocation failed */
#define KCF_ERROR_STOPPED 7  /* cancelled or out of time, in a call that has no partial answer */
#define KCF_ERROR_INTERNAL 8 /* a fault in kcf */

/* ---- Contexts ---- */

/* A profile of rankings, and the options to work on it with. */
typedef struct kcf_ctx kcf_ctx;

/* An empty context with default options, or NULL when memory is short. */
KCF_API kcf_ctx *kcf_new(void);

/* A context with the same profile, options and start, and no callbacks. NULL when memory is short,
 * or ctx is NULL or in a call. */
KCF_API kcf_ctx *kcf_copy(const kcf_ctx *ctx);

/* Accepts NULL. */
KCF_API void kcf_free(kcf_ctx *ctx);

/* Why the last call on ctx failed, or "" if it worked. Never NULL; valid until the next call.
 * An option is named between backquotes, so that a front end can respell it. */
KCF_API const char *kcf_error(const kcf_ctx *ctx);

/* ---- Options ---- */

/* Sets an option from text, such as ("unranked", "last"), ("tie_penalty", "1/3") or
 * ("before", "0,1,1,0,1,0"). A NULL value restores the default. docs/options.md lists them all.
 * An unknown name or a bad value is KCF_ERROR_OPTION. */
KCF_API kcf_status kcf_set_option(kcf_ctx *ctx, const char *name, const char *value);

/* The same for an option that takes a number, or a switch (0 or 1). */
KCF_API kcf_status kcf_set_number(kcf_ctx *ctx, const char *name, double value);

/* Chooses the scheme (B, T) by its two vectors of six penalties: the cost of putting x before y,
 * and of tying them, for each ranking that has x before y, y before x, both tied, only x, only y,
 * or neither. A NULL `tied` asks for a consensus without ties. An invalid scheme is
 * KCF_ERROR_SCHEME. */
KCF_API kcf_status kcf_set_penalties(kcf_ctx *ctx, const double *before, const double *tied);

/* Describes option `index`, from 0 until NULL comes back. `part` is "name", "help", "default",
 * "type" (switch, integer, number, choice or text), "choices" (separated by commas) or "group"
 * (scheme, solve, input, medians or stability). */
KCF_API const char *kcf_describe_option(int32_t index, const char *part);

/* ---- Adding rankings ---- */

/* Declares items, which then belong to the consensus even if no ranking holds them. A label that
 * is already an item keeps its id. NULL `labels` adds `count` items, each labelled with its id. */
KCF_API kcf_status kcf_add_items(kcf_ctx *ctx, const char *const *labels, int32_t count);

/* Adds one ranking of `count` items; new labels become items. A smaller rank is better and equal
 * ranks tie; NULL `ranks` means best first, without ties. The weight is finite and at least 0.
 * A repeated item is KCF_ERROR_INPUT, unless the option `duplicates` is "first". O(k log k). */
KCF_API kcf_status kcf_add_ranking(kcf_ctx *ctx, const char *const *labels, const int32_t *ranks,
                                   int32_t count, double weight);

/* The same with the ids of existing items. */
KCF_API kcf_status kcf_add_ranking_ids(kcf_ctx *ctx, const int32_t *items, const int32_t *ranks,
                                       int32_t count, double weight);

/* Adds a table of scores, one ranking a column: values[ranking * item_count + item], where NaN is
 * missing. Every label becomes an item; NULL `labels` means the ids 0 to item_count - 1, declared
 * as needed. Higher is better, except in rankings whose `lower_is_better` is not 0 (as for ranks).
 * NULL `lower_is_better` means none, and NULL `weights` all 1. The option `digits` rounds scores
 * before they are compared. */
KCF_API kcf_status kcf_add_scores(kcf_ctx *ctx, const char *const *labels, int32_t item_count,
                                  const double *values, int32_t ranking_count,
                                  const int32_t *lower_is_better, const double *weights);

/* Adds `ranking_count` rankings at once from records in any order: record i gives the existing
 * item items[i] the score values[i] in the new ranking rankings[i], counted from 0. NULL `values`
 * means that each ranking's records come best first. The rest is as in kcf_add_scores(). */
KCF_API kcf_status kcf_add_records(kcf_ctx *ctx, const int32_t *rankings, const int32_t *items,
                                   const double *values, int64_t record_count,
                                   int32_t ranking_count, const int32_t *lower_is_better,
                                   const double *weights);

/* Adds `count` comparisons of the existing items first[i] and second[i], each as a ranking of two.
 * A margin above 0 is a win for the first, below 0 for the second, and 0 a draw. NULL `margins`
 * means that the first always wins, and NULL `weights` all 1. Comparisons need no scheme: they
 * default to eks. */
KCF_API kcf_status kcf_add_comparisons(kcf_ctx *ctx, const int32_t *first, const int32_t *second,
                                       const double *margins, const double *weights, int64_t count);

/* Adds a square matrix of comparisons: weights[x * item_count + y] is the weight of x over y,
 * finite and at least 0. The diagonal is ignored. Labels are as in kcf_add_scores(). */
KCF_API kcf_status kcf_add_matrix(kcf_ctx *ctx, const char *const *labels, int32_t item_count,
                                  const double *weights);

/* Adds the rankings in `length` bytes of text, in the format that the option `input` names:
 * orders, brackets, preflib or list, of which the first three are recognised without it; or a
 * table (CSV, Markdown and the like) in a layout of kcf_read_cells(). `source` names the text in
 * messages and a lone ranking after it, and may be NULL.
 *
 * Where the input can be read in two ways, this call and the next two ask: they fail, and the first
 * option that the message names settles it. For text that is not UTF-8 they name `encoding`, which
 * is the caller's to offer. */
KCF_API kcf_status kcf_read_text(kcf_ctx *ctx, const char *text, int64_t length,
                                 const char *source);

/* Adds the rankings in a sheet of text cells, cells[row * column_count + column], in the layout
 * that the option `input` names: scores, ranks, names, long, pairs, matrix or trec. A NULL cell is
 * one that its row lacks. `lines` gives each row's line number for messages; it and `source` may be
 * NULL. */
KCF_API kcf_status kcf_read_cells(kcf_ctx *ctx, const char *const *cells, int32_t row_count,
                                  int32_t column_count, const int32_t *lines, const char *source);

/* The same for a table held in columns, such as a data frame. Column c is numbers[c], where NaN is
 * missing, or, if that or `numbers` is NULL, texts[c], where NULL is missing. NULL `headings` means
 * that there is no header. Row names are a column with the heading "". */
KCF_API kcf_status kcf_read_columns(kcf_ctx *ctx, const char *const *headings,
                                    const char *const *const *texts, const double *const *numbers,
                                    int32_t column_count, int32_t row_count, const char *source);

/* With the option `by`, or the format trec, the three calls above fill the context's problems and
 * not its profile. This gives their names, from index 0 until NULL comes back. */
KCF_API const char *kcf_problem_name(const kcf_ctx *ctx, int32_t problem);

/* Replaces the profile of ctx by a copy of one of the problems of `source`, which may be ctx.
 * Several threads may load from one source at once. */
KCF_API kcf_status kcf_load_problem(kcf_ctx *ctx, const kcf_ctx *source, int32_t problem);

/* Gives a ranking a scope: the items that it could have ranked. A pair with an item outside the
 * scope costs nothing in that ranking. The ranking's own items are always inside, and a label does
 * not become an item by standing in a scope. NULL `labels` with a count of 0 removes the scope. */
KCF_API kcf_status kcf_set_scope(kcf_ctx *ctx, int32_t ranking, const char *const *labels,
                                 int32_t count);

KCF_API kcf_status kcf_set_ranking_weight(kcf_ctx *ctx, int32_t ranking, double weight);
KCF_API kcf_status kcf_set_ranking_name(kcf_ctx *ctx, int32_t ranking, const char *name);

/* ---- Keeping a consensus up to date ---- */

/* Gives a ranking new content, as to kcf_add_ranking(). It keeps its weight, name and scope. */
KCF_API kcf_status kcf_replace_ranking(kcf_ctx *ctx, int32_t ranking, const char *const *labels,
                                       const int32_t *ranks, int32_t count);

/* Later rankings, or items, move down by one. */
KCF_API kcf_status kcf_remove_ranking(kcf_ctx *ctx, int32_t ranking);
KCF_API kcf_status kcf_remove_item(kcf_ctx *ctx, int32_t item);

/* Removes the items that fewer than `min_rankings` rankings hold. The others keep their order and
 * are numbered from 0 again. */
KCF_API kcf_status kcf_drop_rare_items(kcf_ctx *ctx, int32_t min_rankings);

/* Gives an earlier consensus, as to kcf_add_ranking(). It may lack items, and hold labels that are
 * none. A solve starts from it, keeps it if nothing is better, and otherwise stays near it among
 * the equally good. A count of 0 removes it. */
KCF_API kcf_status kcf_set_start(kcf_ctx *ctx, const char *const *labels, const int32_t *ranks,
                                 int32_t count);

/* ---- Looking at the profile ---- */

/* Text that these calls return is valid until the profile changes. */
KCF_API int32_t kcf_item_count(const kcf_ctx *ctx);
KCF_API const char *kcf_item_label(const kcf_ctx *ctx, int32_t item);
KCF_API int32_t kcf_find_item(const kcf_ctx *ctx, const char *label); /* -1 if there is none */
KCF_API int32_t kcf_ranking_count(const kcf_ctx *ctx);
KCF_API const char *kcf_ranking_name(const kcf_ctx *ctx, int32_t ranking); /* "" if it has none */
KCF_API double kcf_ranking_weight(const kcf_ctx *ctx, int32_t ranking);

/* Writes to found[0 .. m-1] the rankings with this name; else those from a source of this name,
 * with or without its folder and extension; else the one so numbered, from 1. Returns how many. */
KCF_API int32_t kcf_find_rankings(const kcf_ctx *ctx, const char *name, int32_t *found);

#define KCF_RANK_MISSING 0
#define KCF_RANK_OUT_OF_SCOPE (-1)

/* Writes each item's rank in one ranking to ranks[0 .. n-1]. Here and in results, a rank is 1 plus
 * the number of items strictly ahead: 1, 2, 2, 4. */
KCF_API kcf_status kcf_ranking_ranks(kcf_ctx *ctx, int32_t ranking, int32_t *ranks);

/* ---- Watching and stopping a call ---- */

/* Called about twenty times a second, on the calling thread, with the best score and bound so far
 * (NaN before there is one). Return non-zero to cancel. It may use no call on the context but
 * kcf_cancel(). */
typedef int32_t (*kcf_progress_fn)(void *user, double score, double lower_bound, double seconds);

/* A NULL callback removes it. */
KCF_API kcf_status kcf_set_progress(kcf_ctx *ctx, kcf_progress_fn callback, void *user);

/* Called on the calling thread with each line of a log of what each technique did and cost. The
 * lines are for people, and may change. It may use no call on the context but kcf_cancel(). */
typedef void (*kcf_trace_fn)(void *user, const char *line);

/* A NULL callback removes it. */
KCF_API kcf_status kcf_set_trace(kcf_ctx *ctx, kcf_trace_fn callback, void *user);

/* Cancels the computation that is running on ctx, or else the next one. It is one atomic store:
 * safe from any thread and from a signal handler. Accepts NULL. */
KCF_API void kcf_cancel(kcf_ctx *ctx);

/* Withdraws a cancel that came too late for the last computation. As safe as kcf_cancel(). */
KCF_API void kcf_clear_cancel(kcf_ctx *ctx);

/* ---- Computing ----
 *
 * Each call stores a new result in *result, or NULL on failure. Incomplete rankings need a scheme
 * (the option `unranked` is the short way to choose one): without it, KCF_ERROR_SCHEME.
 * docs/results.md lists the fields of each call's result. */

typedef struct kcf_result kcf_result;

/* Finds the consensus. A limit or a cancel is no failure: the result holds the best ranking so
 * far, a valid lower bound and the reason. NP-hard; the option `method` sets the effort. */
KCF_API kcf_status kcf_solve(kcf_ctx *ctx, kcf_result **result);

/* Scores a ranking of all n items, given as to kcf_add_ranking(), and gives each input ranking's
 * distance from it. NULL `labels` means that `ranks` is indexed by item id. With a count of 0, it
 * solves first and scores the consensus. Otherwise O(m n log n). */
KCF_API kcf_status kcf_score(kcf_ctx *ctx, const char *const *labels, const int32_t *ranks,
                             int32_t count, kcf_result **result);

/* Finds the components, which can be solved alone, and the frontier blocks, whose order every
 * median shares. O(m n^2). */
KCF_API kcf_status kcf_partition(kcf_ctx *ctx, kcf_result **result);

/* Counts the optimal rankings, and lists up to the option `limit` of them. */
KCF_API kcf_status kcf_medians(kcf_ctx *ctx, kcf_result **result);

/* Says what the chosen scheme guarantees. With rankings in the context, also finds their
 * Condorcet-like winner and Smith-like set. */
KCF_API kcf_status kcf_describe_scheme(kcf_ctx *ctx, kcf_result **result);

/* Says whether the schemes of two contexts give the same medians on every profile. */
KCF_API kcf_status kcf_compare_schemes(kcf_ctx *ctx, const kcf_ctx *other, kcf_result **result);

/* Explains where two items stand: the six counts, the three costs, and the least extra score of a
 * consensus that puts them the other way round. */
KCF_API kcf_status kcf_explain(kcf_ctx *ctx, const char *first, const char *second,
                               kcf_result **result);

/* Solves resamples of the rankings (bootstrap or leave-one-out), for each item's rank interval and
 * how often it is among the best. */
KCF_API kcf_status kcf_stability(kcf_ctx *ctx, kcf_result **result);

/* ---- Results ---- */

/* Accepts NULL. Pointers taken from a result are valid until it is freed. */
KCF_API void kcf_result_free(kcf_result *result);

KCF_API double kcf_result_score(const kcf_result *result);

/* No ranking scores less than this. */
KCF_API double kcf_result_lower_bound(const kcf_result *result);

/* 1 when exact arithmetic has proven that no ranking scores less, else 0. */
KCF_API int32_t kcf_result_is_optimal(const kcf_result *result);

#define KCF_STOP_PROVEN 0
#define KCF_STOP_FINISHED 1 /* the method ran to its end, and has no proof */
#define KCF_STOP_WORK_LIMIT 2
#define KCF_STOP_TIME_LIMIT 3
#define KCF_STOP_CANCELLED 4
#define KCF_STOP_MEMORY_LIMIT 5 /* a proof would need more than `memory_limit` */
#define KCF_STOP_ROUNDING 6     /* proven only for weights or penalties rounded as a note states */

/* Why the search ended. Later versions may add reasons. */
KCF_API int32_t kcf_result_stop_reason(const kcf_result *result);

/* The consensus: the item at each position from 0, best first, and each item's label and rank. */
KCF_API int32_t kcf_result_item_count(const kcf_result *result);
KCF_API int32_t kcf_result_item_at(const kcf_result *result, int32_t position);
KCF_API const char *kcf_result_label(const kcf_result *result, int32_t item);
KCF_API int32_t kcf_result_rank(const kcf_result *result, int32_t item);

/* All that a result holds is also a named field: an array of numbers or of texts. Later versions
 * may add fields. Names come from index 0 until NULL comes back. */
KCF_API const char *kcf_result_field(const kcf_result *result, int32_t index);
KCF_API int64_t kcf_result_length(const kcf_result *result, const char *field);

/* A field's numbers; NULL if it holds text or does not exist. */
KCF_API const double *kcf_result_numbers(const kcf_result *result, const char *field);

/* One of a field's texts; NULL if it holds numbers or does not exist. */
KCF_API const char *kcf_result_text(const kcf_result *result, const char *field, int64_t index);

/* Describes a field by its name; NULL if no result has such a field. `part` is one of:
 * - "type": among texts, label (an item's), word (one of a fixed set) or text; among numbers,
 *   integer, flag (0 or 1), item (an item's id) or number. NaN is an unknown number.
 * - "shape": one, list (any length), item (a value for each item, by id), ranking (for each input
 *   ranking), item_pair (two for each item, side by side) or item_rows (any number of rows, each
 *   with a value for each item).
 * - "heading": for a column of a table, or "". */
KCF_API const char *kcf_describe_field(const char *field, const char *part);

#ifdef __cplusplus
}
#endif

#endif

/* The declarations of version 1.0.0, which every 1.x library must serve. Never edit them. */
#ifndef KCF_H
#define KCF_H
#include <stdint.h>
#define KCF_API
#ifdef __cplusplus
extern "C" {
#endif
#define KCF_VERSION_MAJOR 1
#define KCF_VERSION_MINOR 0
#define KCF_VERSION_PATCH 0
KCF_API const char *kcf_version(void);
typedef int32_t kcf_status;
#define KCF_OK 0
#define KCF_ERROR_ARGUMENT 1
#define KCF_ERROR_INPUT 2
#define KCF_ERROR_OPTION 3
#define KCF_ERROR_SCHEME 4
#define KCF_ERROR_LIMIT 5
#define KCF_ERROR_MEMORY 6
#define KCF_ERROR_STOPPED 7
#define KCF_ERROR_INTERNAL 8
typedef struct kcf_ctx kcf_ctx;
KCF_API kcf_ctx *kcf_new(void);
KCF_API void kcf_free(kcf_ctx *ctx);
KCF_API const char *kcf_error(const kcf_ctx *ctx);
KCF_API kcf_status kcf_set_option(kcf_ctx *ctx, const char *name, const char *value);
KCF_API kcf_status kcf_set_number(kcf_ctx *ctx, const char *name, double value);
KCF_API kcf_status kcf_set_penalties(kcf_ctx *ctx, const double *before, const double *tied);
KCF_API const char *kcf_describe_option(int32_t index, const char *part);
KCF_API kcf_status kcf_add_items(kcf_ctx *ctx, const char *const *labels, int32_t count);
KCF_API kcf_status kcf_add_ranking(kcf_ctx *ctx, const char *const *labels, const int32_t *ranks,
                                   int32_t count, double weight);
KCF_API kcf_status kcf_add_ranking_ids(kcf_ctx *ctx, const int32_t *items, const int32_t *ranks,
                                       int32_t count, double weight);
KCF_API kcf_status kcf_add_scores(kcf_ctx *ctx, const char *const *labels, int32_t item_count,
                                  const double *values, int32_t ranking_count,
                                  const int32_t *lower_is_better, const double *weights);
KCF_API kcf_status kcf_add_records(kcf_ctx *ctx, const int32_t *rankings, const int32_t *items,
                                   const double *values, int64_t record_count,
                                   int32_t ranking_count, const int32_t *lower_is_better,
                                   const double *weights);
KCF_API kcf_status kcf_read_text(kcf_ctx *ctx, const char *text, int64_t length,
                                 const char *source);
KCF_API kcf_status kcf_read_cells(kcf_ctx *ctx, const char *const *cells, int32_t row_count,
                                  int32_t column_count, const int32_t *lines, const char *source);
KCF_API kcf_status kcf_set_scope(kcf_ctx *ctx, int32_t ranking, const char *const *labels,
                                 int32_t count);
KCF_API kcf_status kcf_set_ranking_weight(kcf_ctx *ctx, int32_t ranking, double weight);
KCF_API kcf_status kcf_set_ranking_name(kcf_ctx *ctx, int32_t ranking, const char *name);
KCF_API kcf_status kcf_drop_rare_items(kcf_ctx *ctx, int32_t min_rankings);
KCF_API int32_t kcf_item_count(const kcf_ctx *ctx);
KCF_API const char *kcf_item_label(const kcf_ctx *ctx, int32_t item);
KCF_API int32_t kcf_find_item(const kcf_ctx *ctx, const char *label);
KCF_API int32_t kcf_ranking_count(const kcf_ctx *ctx);
KCF_API const char *kcf_ranking_name(const kcf_ctx *ctx, int32_t ranking);
KCF_API double kcf_ranking_weight(const kcf_ctx *ctx, int32_t ranking);
#define KCF_RANK_MISSING 0
#define KCF_RANK_OUT_OF_SCOPE (-1)
KCF_API kcf_status kcf_ranking_ranks(kcf_ctx *ctx, int32_t ranking, int32_t *ranks);
typedef int32_t (*kcf_progress_fn)(void *user, double score, double lower_bound, double seconds);
KCF_API kcf_status kcf_set_progress(kcf_ctx *ctx, kcf_progress_fn callback, void *user);
KCF_API void kcf_cancel(kcf_ctx *ctx);
typedef struct kcf_result kcf_result;
KCF_API kcf_status kcf_solve(kcf_ctx *ctx, kcf_result **result);
KCF_API kcf_status kcf_score(kcf_ctx *ctx, const char *const *labels, const int32_t *ranks,
                             int32_t count, kcf_result **result);
KCF_API kcf_status kcf_partition(kcf_ctx *ctx, kcf_result **result);
KCF_API kcf_status kcf_medians(kcf_ctx *ctx, kcf_result **result);
KCF_API kcf_status kcf_describe_scheme(kcf_ctx *ctx, kcf_result **result);
KCF_API kcf_status kcf_compare_schemes(kcf_ctx *ctx, const kcf_ctx *other, kcf_result **result);
KCF_API kcf_status kcf_explain(kcf_ctx *ctx, const char *first, const char *second,
                               kcf_result **result);
KCF_API kcf_status kcf_stability(kcf_ctx *ctx, kcf_result **result);
KCF_API void kcf_result_free(kcf_result *result);
KCF_API double kcf_result_score(const kcf_result *result);
KCF_API double kcf_result_lower_bound(const kcf_result *result);
KCF_API int32_t kcf_result_is_optimal(const kcf_result *result);
#define KCF_STOP_PROVEN 0
#define KCF_STOP_FINISHED 1
#define KCF_STOP_WORK_LIMIT 2
#define KCF_STOP_TIME_LIMIT 3
#define KCF_STOP_CANCELLED 4
#define KCF_STOP_MEMORY_LIMIT 5
#define KCF_STOP_ROUNDING 6
KCF_API int32_t kcf_result_stop_reason(const kcf_result *result);
KCF_API int32_t kcf_result_item_count(const kcf_result *result);
KCF_API int32_t kcf_result_item_at(const kcf_result *result, int32_t position);
KCF_API const char *kcf_result_label(const kcf_result *result, int32_t item);
KCF_API int32_t kcf_result_rank(const kcf_result *result, int32_t item);
KCF_API const char *kcf_result_field(const kcf_result *result, int32_t index);
KCF_API int64_t kcf_result_length(const kcf_result *result, const char *field);
KCF_API const double *kcf_result_numbers(const kcf_result *result, const char *field);
KCF_API const char *kcf_result_text(const kcf_result *result, const char *field, int64_t index);
#ifdef __cplusplus
}
#endif
#endif

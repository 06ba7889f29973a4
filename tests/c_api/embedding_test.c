/* What a host relies on: copies, traces, described fields, late cancels and its rounding mode. */
#include "helpers.h"

#include <fenv.h>

static void a_copy_is_independent(void **state) {
    kcf_ctx *ctx = *state;
    kcf_ctx *copy = NULL;
    add_rankings(ctx, "a > b > c; a > c");
    set(ctx, "unranked", "unknown");
    set(ctx, "require", "c > b");
    copy = kcf_copy(ctx);
    add_rankings(ctx, "9: c > b > a");
    assert_string_equal(consensus(run(kcf_solve, ctx)), "c > b > a");
    fresh(state);
    assert_string_equal(consensus(run(kcf_solve, copy)), "a > c > b");
    kcf_free(copy);
    assert_null(kcf_copy(NULL));
}

static void a_late_cancel_can_be_cleared(void **state) {
    kcf_ctx *ctx = *state;
    add_random_orders(ctx, 200, 7, 1);
    set(ctx, "work_limit", "0.005");
    kcf_cancel(ctx);
    kcf_clear_cancel(ctx);
    kcf_clear_cancel(NULL);
    assert_int_equal(kcf_result_stop_reason(run(kcf_solve, ctx)), KCF_STOP_WORK_LIMIT);
}

static void count_partitions(void *count, const char *line) {
    *(int *)count += strncmp(line, "partition:", strlen("partition:")) == 0;
}

static void a_trace_changes_nothing(void **state) {
    kcf_ctx *ctx = *state;
    int partitions = 0;
    double work = 0;
    add_random_orders(ctx, 40, 7, 1);
    set(ctx, "rank_ranges", "0");
    work = number(run(kcf_solve, ctx), "work");
    assert_ok(ctx, kcf_set_trace(ctx, count_partitions, &partitions));
    assert_number(number(run(kcf_solve, ctx), "work"), work);
    assert_ok(ctx, kcf_set_trace(ctx, NULL, NULL));
    run(kcf_solve, ctx);
    assert_int_equal(partitions, 1);
}

static void check_described(const kcf_result *result, const char *field) {
    const char *type = kcf_describe_field(field, "type");
    const char *shape = kcf_describe_field(field, "shape");
    const int64_t length = kcf_result_length(result, field);
    const int64_t items = kcf_result_item_count(result);
    if (type == NULL || shape == NULL) {
        fail_msg("%s is not described", field);
        return;
    }
    assert_int_equal(strstr("label word text", type) != NULL,
                     kcf_result_numbers(result, field) == NULL);
    assert_true(strcmp(shape, "one") != 0 || length == 1);
    assert_true(strcmp(shape, "item") != 0 || length == items);
    assert_true(strcmp(shape, "item_pair") != 0 || length == 2 * items);
    assert_true(strcmp(shape, "item_rows") != 0 || length % items == 0);
    assert_true(strcmp(shape, "ranking") != 0 || length == 5);
}

static kcf_status explain_a_and_b(kcf_ctx *ctx, kcf_result **result) {
    return kcf_explain(ctx, "A", "B", result);
}

static kcf_status score_the_consensus(kcf_ctx *ctx, kcf_result **result) {
    return kcf_score(ctx, NULL, NULL, 0, result);
}

static void every_field_describes_itself(void **state) {
    kcf_status (*const calls[])(kcf_ctx *, kcf_result **) = {
        kcf_solve,           kcf_partition,   kcf_medians,        kcf_stability,
        kcf_describe_scheme, explain_a_and_b, score_the_consensus};
    const char *const start[] = {"B", "A"};
    kcf_ctx *ctx = *state;
    add_rankings(ctx, EXAMPLE_1);
    set(ctx, "unranked", "last");
    set(ctx, "require", "E > F");
    set(ctx, "top", "2");
    set(ctx, "resamples", "50");
    assert_ok(ctx, kcf_set_start(ctx, start, NULL, COUNT(start)));
    for (int32_t call = 0; call < COUNT(calls); ++call) {
        const kcf_result *result = run(calls[call], ctx);
        for (int32_t index = 0; kcf_result_field(result, index) != NULL; ++index) {
            check_described(result, kcf_result_field(result, index));
        }
    }
    assert_string_equal(kcf_describe_field("rank", "heading"), "Rank");
    assert_null(kcf_describe_field("rank", "colour"));
    assert_null(kcf_describe_field("colour", "type"));
    assert_null(kcf_describe_field(NULL, NULL));
}

static void the_rounding_mode_of_the_host_changes_nothing(void **state) {
    const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    const char *const text = "0.1: a > b\n0.2: a > b\n0.3: b > a\n";
    for (int32_t mode = 0; mode < COUNT(modes); ++mode) {
        kcf_ctx *ctx = fresh(state);
        const kcf_result *result = NULL;
        int kept = 0;
        fesetround(modes[mode]);
        assert_ok(ctx, kcf_read_text(ctx, text, (int64_t)strlen(text), NULL));
        result = run(kcf_medians, ctx);
        kept = fegetround() == modes[mode];
        fesetround(FE_TONEAREST);
        assert_true(kept);
        assert_number(kcf_result_score(result), 0.3);
        assert_number(number(result, "count"), 2);
        assert_number(number(result, "count_exact"), 1);
    }
}

int test_embedding(void) {
    const struct CMUnitTest embedding[] = {
        TEST(a_copy_is_independent),
        TEST(a_late_cancel_can_be_cleared),
        TEST(a_trace_changes_nothing),
        TEST(every_field_describes_itself),
        TEST(the_rounding_mode_of_the_host_changes_nothing),
    };
    return cmocka_run_group_tests(embedding, NULL, NULL);
}

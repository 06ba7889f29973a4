/* Reading a result. */
#include "helpers.h"

static void a_result_outlives_its_context(void **state) {
    add_rankings(*state, "d > c = b > a");
    const kcf_result *result = run(kcf_solve, *state);
    fresh(state);
    assert_string_equal(consensus(result), "d > b = c > a");
    assert_string_equal(numbers(result, "rank"), "1 2 2 4");
    assert_string_equal(numbers(result, "order"), "0 2 1 3");
    assert_string_equal(kcf_result_text(result, "label", 3), "a");
    assert_string_equal(kcf_result_text(result, "stop_reason", 0), "proven");
    assert_string_equal(kcf_result_text(result, "version", 0), kcf_version());
    assert_true(number(result, "seconds") >= 0);
}

static void each_field_holds_numbers_or_texts(void **state) {
    const char *field = NULL;
    int32_t index = 0;
    add_rankings(*state, "a > b; a > b");
    const kcf_result *result = run(kcf_solve, *state);
    for (; (field = kcf_result_field(result, index)) != NULL; ++index) {
        const int64_t length = kcf_result_length(result, field);
        const int holds_texts = kcf_result_numbers(result, field) == NULL;
        assert_true(length >= 0);
        assert_int_equal(kcf_result_text(result, field, 0) != NULL, holds_texts && length > 0);
        assert_null(kcf_result_text(result, field, length));
        assert_null(kcf_result_text(result, field, -1));
    }
    assert_true(index > 20);
}

static void assert_nothing_at(const kcf_result *result, int32_t index) {
    assert_int_equal(kcf_result_item_at(result, index), -1);
    assert_int_equal(kcf_result_rank(result, index), -1);
    assert_null(kcf_result_label(result, index));
    assert_null(kcf_result_field(result, index));
}

static void getters_accept_anything(void **state) {
    add_rankings(*state, "a > b");
    const kcf_result *result = run(kcf_solve, *state);
    assert_nothing_at(result, -1);
    assert_nothing_at(result, INT32_MAX);
    assert_nothing_at(NULL, 0);
    assert_int_equal(kcf_result_rank(result, 2), -1);
    assert_int_equal(kcf_result_length(result, "colour"), -1);
    assert_int_equal(kcf_result_length(result, NULL), -1);
    assert_null(kcf_result_numbers(result, "colour"));
    assert_null(kcf_result_text(NULL, "label", 0));
    assert_number(kcf_result_score(NULL), NAN);
    assert_number(kcf_result_lower_bound(NULL), NAN);
    assert_int_equal(kcf_result_is_optimal(NULL), -1);
    assert_int_equal(kcf_result_stop_reason(NULL), -1);
    assert_int_equal(kcf_result_item_count(NULL), -1);
    kcf_result_free(NULL);
}

static void a_score_gives_each_rankings_distance(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "2.5: c > b > a; a > b > c; 0: b > a > c; a > b > c; 2: a = b > c");
    assert_ok(ctx, kcf_set_ranking_name(ctx, 2, "third"));
    set(ctx, "tie_penalty", "1/2");
    const kcf_result *result = score(ctx, "a > b > c");
    assert_number(kcf_result_score(result), 8.5);
    assert_string_equal(numbers(result, "distance"), "3 0 1 0 0.5");
    assert_string_equal(numbers(result, "weight"), "2.5 1 0 1 2");
    assert_string_equal(kcf_result_text(result, "ranking_name", 1), "");
    assert_string_equal(kcf_result_text(result, "ranking_name", 2), "third");
    assert_string_equal(consensus(result), "a > b > c");
    assert_int_equal(kcf_result_is_optimal(result), 0);
    assert_number(kcf_result_lower_bound(result), NAN);
}

static void a_partition_has_an_order_but_no_ranks(void **state) {
    add_rankings(*state, "z > a > b > c; z > b > c > a; z > c > a > b");
    const kcf_result *result = run(kcf_partition, *state);
    assert_string_equal(parts(result, "component"), "z, abc");
    assert_string_equal(numbers(result, "order"), "0 1 2 3");
    assert_int_equal(kcf_result_rank(result, 0), -1);
    assert_number(kcf_result_score(result), NAN);
}

static void medians_are_counted_past_the_limit_of_the_list(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "a; b; c; d; e");
    set(ctx, "unranked", "unknown");
    set(ctx, "limit", "7");
    const kcf_result *result = run(kcf_medians, ctx);
    assert_string_equal(kcf_result_text(result, "count_text", 0), "541");
    assert_number(number(result, "listed"), 7);
    assert_number(number(result, "complete"), 0);
    assert_int_equal(kcf_result_length(result, "medians"), 7 * 5);
    set(ctx, "limit", "541");
    assert_number(number(run(kcf_medians, ctx), "complete"), 1);
    set(ctx, "limit", "0");
    assert_string_equal(numbers(run(kcf_medians, ctx), "medians"), "");
}

static void a_consensus_says_which_items_nothing_compares(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "a > b; c > d; a > b; c > d");
    set(ctx, "unranked", "unknown");
    const kcf_result *result = run(kcf_solve, ctx);
    assert_string_equal(parts(result, "group"), "ab, cd");
    assert_true(has_note(result, "compare"));
}

int test_results(void) {
    const struct CMUnitTest results[] = {
        TEST(a_result_outlives_its_context),
        TEST(each_field_holds_numbers_or_texts),
        TEST(getters_accept_anything),
        TEST(a_score_gives_each_rankings_distance),
        TEST(a_partition_has_an_order_but_no_ranks),
        TEST(medians_are_counted_past_the_limit_of_the_list),
        TEST(a_consensus_says_which_items_nothing_compares),
    };
    return cmocka_run_group_tests(results, NULL, NULL);
}

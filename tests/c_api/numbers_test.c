/* Costs are exact where weights and penalties allow it, and claims match where they do not. */
#include "helpers.h"

static void decimal_weights_tie_exactly(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "0.1: a > b; 0.2: a > b; 0.3: b > a");
    assert_number(kcf_result_score(score(ctx, "a > b")), 0.3);
    assert_number(kcf_result_score(score(ctx, "b > a")), 0.3);
    assert_string_equal(parts(run(kcf_partition, ctx), "block"), "ab");
    const kcf_result *result = run(kcf_solve, ctx);
    assert_int_equal(kcf_result_is_optimal(result), 1);
    assert_false(has_note(result, "rounded"));
}

static void a_third_is_exact(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "2: a > b; b > a");
    set(ctx, "tie_penalty", "1/3");
    assert_number(kcf_result_score(score(ctx, "a = b")), 1);
    assert_number(number(run(kcf_medians, ctx), "count"), 2);
    assert_ok(ctx, kcf_set_number(ctx, "tie_penalty", 1.0 / 3));
    assert_number(number(run(kcf_medians, ctx), "count"), 2);
    set(ctx, "tie_penalty", "0.333333");
    assert_string_equal(consensus(run(kcf_solve, ctx)), "a = b");
    assert_number(number(run(kcf_medians, ctx), "count"), 1);
}

static void irrational_weights_are_rounded_and_say_so(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "3.141592653589793: a > b > c; 2.718281828459045: b > c > a;"
                      "1.4142135623730951: c > a > b; 0.5772156649015329: b > a > c");
    const double true_score = 2 * 3.141592653589793 + 2 * 1.4142135623730951 + 0.5772156649015329;
    assert_true(fabs(kcf_result_score(score(ctx, "b > c > a")) - true_score) < 1e-14);
    const double least = kcf_result_score(score(ctx, "a > b > c"));
    const kcf_result *result = run(kcf_solve, ctx);
    assert_string_equal(consensus(result), "a > b > c");
    assert_number(kcf_result_score(result), least);
    assert_true(kcf_result_lower_bound(result) <= least);
    assert_true(kcf_result_lower_bound(result) > least - 1e-4);
    assert_int_equal(kcf_result_is_optimal(result), 0);
    assert_int_equal(kcf_result_stop_reason(result), KCF_STOP_ROUNDING);
    assert_true(has_note(result, "rounded down to multiples of"));
}

static void a_score_of_zero_is_optimal_whatever_the_weights(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "3.141592653589793: a > b; 2.718281828459045: a > b; 1e-200: a > b");
    const kcf_result *result = run(kcf_solve, ctx);
    assert_number(kcf_result_score(result), 0);
    assert_int_equal(kcf_result_is_optimal(result), 1);
}

/* The two orders differ by less than a double can show beside the large weights. */
static void a_weight_lost_to_rounding_gives_no_false_proof(void **state) {
    const char *const profiles[] = {"1048576: a > b; 1048576: b > a; 1e-30: a > b",
                                    "1048576: a > b; 1048576: b > a; 1e-30: b > a"};
    const char *const medians[] = {"a > b", "b > a"};
    for (int at = 0; at < COUNT(profiles); ++at) {
        add_rankings(fresh(state), profiles[at]);
        const kcf_result *result = run(kcf_solve, *state);
        assert_true(!kcf_result_is_optimal(result) || strcmp(consensus(result), medians[at]) == 0);
        result = run(kcf_medians, *state);
        assert_true(number(result, "count_exact") == 0 || number(result, "count") == 1);
    }
}

static void large_weights_stay_exact(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "99999999999999: b > a; 99999999999998: a > b");
    const kcf_result *result = run(kcf_solve, ctx);
    assert_string_equal(consensus(result), "b > a");
    assert_number(kcf_result_score(result), 99999999999998.0);
    assert_int_equal(kcf_result_is_optimal(result), 1);
}

/* These scores pass 2^63 by far. */
static void huge_scores_never_wrap(void **state) {
    kcf_ctx *ctx = *state;
    const double before[] = {0, 1e9, 999999937, 0, 1, 0};
    kcf_result *result = NULL;
    add_random_orders(ctx, 300, 2, 1);
    assert_ok(ctx, kcf_set_ranking_weight(ctx, 0, 1e15));
    assert_ok(ctx, kcf_set_ranking_weight(ctx, 1, 1e15 - 1));
    assert_ok(ctx, kcf_set_penalties(ctx, before, NULL));
    set(ctx, "work_limit", "0.01");
    const kcf_status status = kcf_solve(ctx, &result);
    if (keep(result) == NULL) {
        assert_refused(ctx, status, KCF_ERROR_LIMIT, "weights");
    } else {
        assert_true(has_note(result, "rounded"));
        assert_true(kcf_result_score(result) > 1e28);
        assert_true(kcf_result_lower_bound(result) <= kcf_result_score(result));
        assert_int_equal(kcf_result_is_optimal(result), 0);
    }
}

int test_numbers(void) {
    const struct CMUnitTest exact_numbers[] = {
        TEST(decimal_weights_tie_exactly),
        TEST(a_third_is_exact),
        TEST(irrational_weights_are_rounded_and_say_so),
        TEST(a_score_of_zero_is_optimal_whatever_the_weights),
        TEST(a_weight_lost_to_rounding_gives_no_false_proof),
        TEST(large_weights_stay_exact),
        TEST(huge_scores_never_wrap),
    };
    return cmocka_run_group_tests(exact_numbers, NULL, NULL);
}

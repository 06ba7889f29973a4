/* Progress, limits and cancelling. */
#include "helpers.h"

#include <signal.h>

/* Far beyond a proof, so only a stop ends the search. */
static kcf_ctx *hard_problem(void **state) {
    add_random_orders(*state, 200, 7, 1);
    set(*state, "method", "exact");
    set(*state, "progress_interval", "0");
    set(*state, "work_limit", "10"); /* so that a stop that fails is no hang */
    return *state;
}

static void assert_stopped(kcf_ctx *ctx, int32_t reason) {
    const kcf_result *result = run(kcf_solve, ctx);
    const double claimed = kcf_result_score(result);
    int32_t ranks[200];
    kcf_result *scored = NULL;
    assert_int_equal(kcf_result_stop_reason(result), reason);
    assert_int_equal(kcf_result_is_optimal(result), 0);
    assert_true(kcf_result_lower_bound(result) >= 0 && kcf_result_lower_bound(result) < claimed);
    for (int32_t item = 0; item < COUNT(ranks); ++item) {
        ranks[item] = kcf_result_rank(result, item);
    }
    set(ctx, "time_limit", NULL);
    assert_ok(ctx, kcf_set_progress(ctx, NULL, NULL));
    assert_ok(ctx, kcf_score(ctx, NULL, ranks, COUNT(ranks), &scored));
    assert_number(kcf_result_score(keep(scored)), claimed);
}

static void a_limit_is_no_failure(void **state) {
    kcf_ctx *ctx = hard_problem(state);
    set(ctx, "time_limit", "0.05");
    assert_stopped(ctx, KCF_STOP_TIME_LIMIT);
    set(ctx, "time_limit", "0");
    assert_stopped(ctx, KCF_STOP_TIME_LIMIT);
    set(ctx, "work_limit", "0.02");
    assert_stopped(ctx, KCF_STOP_WORK_LIMIT);
}

static void an_early_cancel_stops_the_next_call_only(void **state) {
    kcf_ctx *ctx = hard_problem(state);
    kcf_cancel(ctx);
    set(ctx, "work_limit", "0.02");
    assert_stopped(ctx, KCF_STOP_CANCELLED);
    assert_stopped(ctx, KCF_STOP_WORK_LIMIT);
}

static void a_call_without_a_partial_answer_fails_when_stopped(void **state) {
    kcf_ctx *ctx = hard_problem(state);
    kcf_result *result = NULL;
    kcf_cancel(ctx);
    assert_refused(ctx, kcf_partition(ctx, &result), KCF_ERROR_STOPPED, "cancelled");
    run(kcf_partition, ctx);
    set(ctx, "time_limit", "0");
    assert_refused(ctx, kcf_partition(ctx, &result), KCF_ERROR_STOPPED, "`time_limit`");
}

typedef struct {
    int reports_with_score;
    int consistent;
    double seconds;
} Watch;

static int32_t watch(void *user, double best, double lower_bound, double seconds) {
    Watch *seen = user;
    seen->consistent = seen->consistent && seconds >= seen->seconds && !(lower_bound > best);
    seen->seconds = seconds;
    seen->reports_with_score += !isnan(best) && !isnan(lower_bound);
    return seen->reports_with_score >= 20;
}

static void the_callback_sees_both_bounds_and_can_cancel(void **state) {
    kcf_ctx *ctx = hard_problem(state);
    Watch seen = {0, 1, 0};
    assert_ok(ctx, kcf_set_progress(ctx, watch, &seen));
    assert_stopped(ctx, KCF_STOP_CANCELLED);
    assert_int_equal(seen.reports_with_score, 20);
    assert_true(seen.consistent);
}

static kcf_ctx *volatile signalled;

static void on_signal(int number) {
    (void)number;
    kcf_cancel(signalled); /* NOLINT(bugprone-signal-handler): this is the promise under test */
}

static int32_t raise_signal(void *user, double best, double lower_bound, double seconds) {
    (void)user, (void)best, (void)lower_bound, (void)seconds;
    signal(SIGINT, on_signal);
    raise(SIGINT);
    signal(SIGINT, SIG_DFL);
    return 0;
}

static void a_signal_handler_can_cancel(void **state) {
    kcf_ctx *ctx = hard_problem(state);
    signalled = ctx;
    assert_ok(ctx, kcf_set_progress(ctx, raise_signal, NULL));
    assert_stopped(ctx, KCF_STOP_CANCELLED);
}

/* Cancels by the flag, which the refused kcf_solve() must not clear. */
static int32_t misuse(void *user, double best, double lower_bound, double seconds) {
    kcf_ctx *ctx = user;
    kcf_result *result = NULL;
    (void)best, (void)lower_bound, (void)seconds;
    kcf_cancel(ctx);
    assert_refused(ctx, kcf_add_items(ctx, NULL, 1), KCF_ERROR_ARGUMENT, "callback");
    assert_refused(ctx, kcf_drop_rare_items(ctx, 99), KCF_ERROR_ARGUMENT, "callback");
    assert_refused(ctx, kcf_set_option(ctx, "seed", "2"), KCF_ERROR_ARGUMENT, "callback");
    assert_refused(ctx, kcf_set_progress(ctx, NULL, NULL), KCF_ERROR_ARGUMENT, "callback");
    assert_refused(ctx, kcf_solve(ctx, &result), KCF_ERROR_ARGUMENT, "callback");
    kcf_free(ctx);
    return 0;
}

static void calls_from_the_callback_are_refused(void **state) {
    kcf_ctx *ctx = hard_problem(state);
    assert_ok(ctx, kcf_set_progress(ctx, misuse, ctx));
    assert_stopped(ctx, KCF_STOP_CANCELLED);
    assert_int_equal(kcf_item_count(ctx), 200);
}

int test_stopping(void) {
    const struct CMUnitTest stopping[] = {
        TEST(a_limit_is_no_failure),
        TEST(an_early_cancel_stops_the_next_call_only),
        TEST(a_call_without_a_partial_answer_fails_when_stopped),
        TEST(the_callback_sees_both_bounds_and_can_cancel),
        TEST(a_signal_handler_can_cancel),
        TEST(calls_from_the_callback_are_refused),
    };
    return cmocka_run_group_tests(stopping, NULL, NULL);
}

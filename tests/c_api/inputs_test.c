/* Each way of adding rankings, and of adjusting them afterwards. */
#include "helpers.h"

static const char *const abc[] = {"a", "b", "c"};

static void assert_agreed(kcf_ctx *ctx, const char *ranking) {
    const kcf_result *result = run(kcf_solve, ctx);
    assert_string_equal(consensus(result), ranking);
    assert_number(kcf_result_score(result), 0);
}

static void ranks_are_not_an_ordering(void **state) {
    kcf_ctx *ctx = *state;
    const int32_t ranks[] = {3, 1, 2};
    const int32_t extreme[] = {INT32_MAX, INT32_MIN, 0};
    const int32_t ids[] = {1, 2, 0};
    assert_ok(ctx, kcf_add_ranking(ctx, abc, ranks, 3, 1));
    assert_ok(ctx, kcf_add_ranking(ctx, abc, extreme, 3, 1));
    assert_ok(ctx, kcf_add_ranking_ids(ctx, ids, NULL, 3, 1));
    assert_agreed(ctx, "b > c > a");
}

static void numeric_labels_are_not_ids(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "7157 > 672 > 3; 672 > 7157; 672 > 7157");
    set(ctx, "unranked", "last");
    assert_int_equal(kcf_item_count(ctx), 3);
    assert_int_equal(kcf_find_item(ctx, "3"), 2);
    assert_string_equal(consensus(run(kcf_solve, ctx)), "672 > 7157 > 3");
}

static void inputs_are_copied(void **state) {
    kcf_ctx *ctx = *state;
    char label[] = "\xc3\xa9t\xc3\xa9";
    const char *const labels[] = {label};
    assert_ok(ctx, kcf_add_ranking(ctx, labels, NULL, 1, 1));
    assert_ok(ctx, kcf_set_ranking_name(ctx, 0, label));
    label[0] = '\0';
    assert_string_equal(kcf_item_label(ctx, 0), "\xc3\xa9t\xc3\xa9");
    assert_string_equal(kcf_ranking_name(ctx, 0), "\xc3\xa9t\xc3\xa9");
}

static void a_declared_item_that_nobody_ranks(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "b; a > b; a > b");
    assert_ok(ctx, kcf_add_items(ctx, abc, 3));
    assert_int_equal(kcf_find_item(ctx, "b"), 0);
    set(ctx, "scheme", "uksp");
    const kcf_result *result = run(kcf_solve, ctx);
    assert_string_equal(consensus(result), "a > b > c");
    assert_number(kcf_result_score(result), 2);
    assert_string_equal(numbers(result, "support"), "3 2 0");
}

static void items_without_labels_take_their_ids(void **state) {
    kcf_ctx *ctx = *state;
    const char *const four[] = {"4"};
    assert_ok(ctx, kcf_add_items(ctx, abc, 1));
    assert_ok(ctx, kcf_add_items(ctx, NULL, 1));
    assert_string_equal(kcf_item_label(ctx, 1), "1");
    assert_ok(ctx, kcf_add_items(ctx, four, 1));
    assert_refused(ctx, kcf_add_items(ctx, NULL, 2), KCF_ERROR_INPUT, "item 4");
    assert_int_equal(kcf_item_count(ctx), 3);
}

static void an_empty_ranking_counts(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "a > b");
    assert_ok(ctx, kcf_add_ranking(ctx, NULL, NULL, 0, 2));
    set(ctx, "unranked", "tied-last");
    assert_string_equal(consensus(run(kcf_solve, ctx)), "a = b");
}

static void duplicates_can_keep_their_best_place(void **state) {
    kcf_ctx *ctx = *state;
    const char *const labels[] = {"a", "b", "a", "c"};
    const int32_t ranks[] = {4, 2, 1, 3};
    set(ctx, "duplicates", "first");
    assert_ok(ctx, kcf_add_ranking(ctx, labels, NULL, 4, 1));
    assert_ok(ctx, kcf_add_ranking(ctx, labels, ranks, 4, 1));
    assert_agreed(ctx, "a > b > c");
}

static void each_metric_has_its_direction(void **state) {
    kcf_ctx *ctx = *state;
    const double values[] = {.9, .8, .7, .1, .2, .3, 5, 7, 9};
    const int32_t lower_is_better[] = {0, 1, 1};
    const double weights[] = {1, 2, 0.5};
    assert_ok(ctx, kcf_add_scores(ctx, abc, 3, values, 3, lower_is_better, weights));
    assert_agreed(ctx, "a > b > c");
    assert_number(kcf_ranking_weight(ctx, 2), 0.5);
}

static void nan_is_missing_and_zero_is_not(void **state) {
    kcf_ctx *ctx = *state;
    const double values[] = {3, NAN, 1, 3, 2, 1, NAN, 2, 1, INFINITY, 0, -INFINITY};
    const double zeros[] = {0.0, -0.0, -1};
    assert_ok(ctx, kcf_add_scores(ctx, abc, 3, values, 4, NULL, NULL));
    set(ctx, "unranked", "unknown");
    assert_agreed(ctx, "a > b > c");
    assert_string_equal(input_ranks(ctx, 0), "1 0 2");
    assert_ok(ctx, kcf_add_scores(ctx, NULL, 3, zeros, 1, NULL, NULL));
    assert_string_equal(input_ranks(ctx, 4), "1 1 3");
}

static void digits_say_which_scores_tie(void **state) {
    const struct {
        const char *digits;
        double values[4];
        const char *ranks;
    } cases[] = {
        {NULL, {2.675, 2.68, 2.6749, 2.67}, "2 1 3 4"},
        {"2", {2.675, 2.68, 2.6749, 2.67}, "1 1 3 3"},
        {"2", {1.005, 1.01, -1.005, -1.01}, "1 1 3 3"},
        {"0", {0.5, 1, 0.49999999999999994, -0.4}, "1 1 3 3"},
        {"-1", {15, 24, 14, 5}, "1 1 3 3"},
        {"15", {1e308, 1e307, INFINITY, 1e-300}, "2 3 1 4"},
    };
    kcf_ctx *ctx = *state;
    for (int at = 0; at < COUNT(cases); ++at) {
        set(ctx, "digits", cases[at].digits);
        assert_ok(ctx, kcf_add_scores(ctx, NULL, 4, cases[at].values, 1, NULL, NULL));
        assert_string_equal(input_ranks(ctx, at), cases[at].ranks);
    }
}

static void records_come_in_any_order(void **state) {
    kcf_ctx *ctx = *state;
    const int32_t rankings[] = {2, 0, 2, 0, 0};
    const int32_t items[] = {1, 2, 0, 0, 1};
    const double values[] = {7, 1, 5, 4, NAN};
    const int32_t lower_is_better[] = {0, 0, 1};
    assert_ok(ctx, kcf_add_items(ctx, abc, 3));
    assert_ok(ctx, kcf_add_records(ctx, rankings, items, values, 5, 3, lower_is_better, NULL));
    assert_string_equal(input_ranks(ctx, 0), "1 0 2");
    assert_string_equal(input_ranks(ctx, 1), "0 0 0");
    assert_string_equal(input_ranks(ctx, 2), "1 2 0");

    set(ctx, "digits", "-1"); /* positions are not scores, and are not rounded */
    assert_ok(ctx, kcf_add_records(ctx, rankings, items, NULL, 5, 3, NULL, NULL));
    assert_string_equal(input_ranks(ctx, 3), "2 3 1");
    assert_string_equal(input_ranks(ctx, 5), "2 1 0");
}

static void two_columns_with_one_name_both_count(void **state) {
    kcf_ctx *ctx = *state;
    const char *const cells[] = {"gene", "m1", "m2", "m2", "a", "2", "1", "1", "b", "1", "2", "2"};
    set(ctx, "input", "scores");
    assert_ok(ctx, kcf_read_cells(ctx, cells, 3, 4, NULL, NULL));
    assert_int_equal(kcf_ranking_count(ctx), 3);
    assert_string_equal(consensus(run(kcf_solve, ctx)), "b > a");
}

static void a_scope_separates_unlisted_from_unmeasured(void **state) {
    kcf_ctx *ctx = *state;
    const char *const measured[] = {"c", "later"};
    add_rankings(ctx, "a > b > c; 3: b");
    set(ctx, "unranked", "last");
    assert_string_equal(consensus(run(kcf_solve, ctx)), "b > a > c");

    assert_ok(ctx, kcf_set_scope(ctx, 1, measured, 2));
    assert_int_equal(kcf_item_count(ctx), 3);
    assert_string_equal(input_ranks(ctx, 1), "-1 1 0");
    assert_agreed(ctx, "a > b > c");

    assert_ok(ctx, kcf_add_items(ctx, measured, 2));
    assert_string_equal(input_ranks(ctx, 1), "-1 1 0 0");
    assert_ok(ctx, kcf_set_scope(ctx, 1, measured, 0));
    assert_string_equal(input_ranks(ctx, 1), "-1 1 -1 -1");
    assert_ok(ctx, kcf_set_scope(ctx, 1, NULL, 0));
    assert_string_equal(input_ranks(ctx, 1), "0 1 0 0");
}

static void rare_items_can_be_dropped(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "x > a = y > b; 5: a > z > b; b");
    assert_ok(ctx, kcf_set_ranking_name(ctx, 1, "second"));
    assert_ok(ctx, kcf_drop_rare_items(ctx, 2));
    assert_int_equal(kcf_item_count(ctx), 2);
    assert_string_equal(kcf_item_label(ctx, 1), "b");
    assert_string_equal(input_ranks(ctx, 0), "1 2");
    assert_string_equal(input_ranks(ctx, 2), "0 1");
    assert_string_equal(kcf_ranking_name(ctx, 1), "second");
    assert_number(kcf_ranking_weight(ctx, 1), 5);
}

static void weights_can_count_voters(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "5: a > b; 2: a; 0: b");
    set(ctx, "unranked", "last");
    assert_string_equal(numbers(run(kcf_solve, ctx), "support"), "2 1");
    set(ctx, "weights_are_counts", "1");
    assert_string_equal(numbers(run(kcf_solve, ctx), "support"), "7 5");
    assert_ok(ctx, kcf_set_ranking_weight(ctx, 2, 8));
    assert_string_equal(consensus(run(kcf_solve, ctx)), "b > a");
}

int test_inputs(void) {
    const struct CMUnitTest inputs[] = {
        TEST(ranks_are_not_an_ordering),
        TEST(numeric_labels_are_not_ids),
        TEST(inputs_are_copied),
        TEST(a_declared_item_that_nobody_ranks),
        TEST(items_without_labels_take_their_ids),
        TEST(an_empty_ranking_counts),
        TEST(duplicates_can_keep_their_best_place),
        TEST(each_metric_has_its_direction),
        TEST(nan_is_missing_and_zero_is_not),
        TEST(digits_say_which_scores_tie),
        TEST(records_come_in_any_order),
        TEST(two_columns_with_one_name_both_count),
        TEST(a_scope_separates_unlisted_from_unmeasured),
        TEST(rare_items_can_be_dropped),
        TEST(weights_can_count_voters),
    };
    return cmocka_run_group_tests(inputs, NULL, NULL);
}

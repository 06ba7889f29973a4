/* Bad input gets its cause and place, and leaves the context as it was. */
#include "helpers.h"

static const char *const new_labels[] = {"x", "y", "z"};

static kcf_ctx *two_rankings(void **state) {
    add_rankings(*state, "a > b > c; 2: a > c > b");
    return *state;
}

static void assert_still_two_rankings(kcf_ctx *ctx) {
    assert_int_equal(kcf_item_count(ctx), 3);
    assert_int_equal(kcf_ranking_count(ctx), 2);
    assert_int_equal(kcf_find_item(ctx, "x"), -1);
    const kcf_result *result = run(kcf_solve, ctx);
    assert_string_equal(consensus(result), "a > c > b");
    assert_number(kcf_result_score(result), 1);
}

static kcf_status read_text(kcf_ctx *ctx, const char *text) {
    return kcf_read_text(ctx, text, (int64_t)strlen(text), "votes.txt");
}

static void a_malformed_line(void **state) {
    kcf_ctx *ctx = two_rankings(state);
    assert_refused(ctx, read_text(ctx, "x > y\ny > > x\n"), KCF_ERROR_INPUT, "votes.txt|line 2");
    assert_refused(ctx,
                   read_text(ctx, "# NUMBER ALTERNATIVES: 2\n# ALTERNATIVE NAME 1: x\n"
                                  "# ALTERNATIVE NAME 2: y\n1: 1,2\n2: 2;1\n"),
                   KCF_ERROR_INPUT, "votes.txt|line 5");
    assert_still_two_rankings(ctx);
}

static void an_empty_file(void **state) {
    kcf_ctx *ctx = two_rankings(state);
    assert_refused(ctx, read_text(ctx, ""), KCF_ERROR_INPUT, "votes.txt|empty");
    assert_still_two_rankings(ctx);
}

static void a_repeated_item(void **state) {
    kcf_ctx *ctx = two_rankings(state);
    const char *const labels[] = {"x", "y", "x"};
    const int32_t ids[] = {1, 0, 1};
    const double values[] = {1, 2, NAN};
    assert_refused(ctx, kcf_add_ranking(ctx, labels, NULL, 3, 1), KCF_ERROR_INPUT,
                   "ranking 3|\"x\"|`duplicates`");
    assert_refused(ctx, kcf_add_ranking_ids(ctx, ids, NULL, 3, 1), KCF_ERROR_INPUT,
                   "ranking 3|\"b\"");
    assert_refused(ctx, kcf_add_scores(ctx, labels, 3, values, 1, NULL, NULL), KCF_ERROR_INPUT,
                   "label 3|\"x\"|`duplicates`");
    assert_still_two_rankings(ctx);
}

static void a_bad_weight(void **state) {
    kcf_ctx *ctx = two_rankings(state);
    const double bad[] = {NAN, -1, INFINITY};
    const double values[] = {1, 2};
    for (int at = 0; at < COUNT(bad); ++at) {
        const double weights[] = {1, bad[at]};
        assert_refused(ctx, kcf_add_ranking(ctx, new_labels, NULL, 3, bad[at]), KCF_ERROR_INPUT,
                       "ranking 3|weight");
        assert_refused(ctx, kcf_add_scores(ctx, new_labels, 1, values, 2, NULL, weights),
                       KCF_ERROR_INPUT, "ranking 4|weight");
        assert_refused(ctx, kcf_set_ranking_weight(ctx, 1, bad[at]), KCF_ERROR_INPUT,
                       "ranking 2|weight");
    }
    assert_refused(ctx, kcf_add_ranking(ctx, new_labels, NULL, 3, 2e15), KCF_ERROR_LIMIT, "weight");
    assert_still_two_rankings(ctx);
}

static void a_bad_label(void **state) {
    kcf_ctx *ctx = two_rankings(state);
    char too_long[4098] = {0};
    const char *labels[] = {"x", ""};
    assert_refused(ctx, kcf_add_ranking(ctx, labels, NULL, 2, 1), KCF_ERROR_INPUT,
                   "ranking 3|label 2|empty");
    labels[1] = "caf\xe9";
    assert_refused(ctx, kcf_add_items(ctx, labels, 2), KCF_ERROR_INPUT, "label 2|UTF-8");
    labels[1] = NULL;
    assert_refused(ctx, kcf_add_items(ctx, labels, 2), KCF_ERROR_ARGUMENT, "label 2|NULL");
    assert_refused(ctx, kcf_set_scope(ctx, 0, labels, 2), KCF_ERROR_ARGUMENT, "label 2|NULL");
    labels[1] = memset(too_long, 'x', 4097);
    assert_refused(ctx, kcf_add_items(ctx, labels, 2), KCF_ERROR_LIMIT, "label 2|4096");
    assert_still_two_rankings(ctx);
    too_long[4096] = '\0';
    assert_ok(ctx, kcf_add_items(ctx, labels, 2));
}

static void a_label_in_a_message_stays_text(void **state) {
    kcf_ctx *ctx = *state;
    const char *const labels[] = {"\x1b[2J`seed`", "\x1b[2J`seed`"};
    assert_refused(ctx, kcf_add_ranking(ctx, labels, NULL, 2, 1), KCF_ERROR_INPUT, "\\x1b[2J");
    assert_null(strchr(kcf_error(ctx), '\x1b'));
    assert_null(strstr(kcf_error(ctx), "`seed`"));
}

static void a_null_argument(void **state) {
    kcf_ctx *ctx = two_rankings(state);
    const int32_t ids[] = {0};
    const kcf_status bad = KCF_ERROR_ARGUMENT;
    kcf_result *result = NULL;
    assert_refused(ctx, kcf_add_ranking(ctx, NULL, NULL, 2, 1), bad, "ranking 3|'labels'|NULL");
    assert_refused(ctx, kcf_add_ranking_ids(ctx, NULL, NULL, 2, 1), bad, "'items'|NULL");
    assert_refused(ctx, kcf_add_scores(ctx, new_labels, 3, NULL, 1, NULL, NULL), bad, "'values'");
    assert_refused(ctx, kcf_add_records(ctx, NULL, ids, NULL, 1, 1, NULL, NULL), bad, "'rankings'");
    assert_refused(ctx, kcf_add_records(ctx, ids, NULL, NULL, 1, 1, NULL, NULL), bad, "'items'");
    assert_refused(ctx, kcf_read_text(ctx, NULL, 5, NULL), bad, "NULL");
    assert_refused(ctx, kcf_set_option(ctx, NULL, "1"), bad, "'name'");
    assert_refused(ctx, kcf_set_number(ctx, NULL, 1), bad, "'name'");
    assert_refused(ctx, kcf_set_penalties(ctx, NULL, NULL), bad, "'before'");
    assert_refused(ctx, kcf_set_scope(ctx, 0, NULL, 1), bad, "'labels'");
    assert_refused(ctx, kcf_set_ranking_name(ctx, 0, NULL), bad, "'name'");
    assert_refused(ctx, kcf_ranking_ranks(ctx, 0, NULL), bad, "'ranks'");
    assert_refused(ctx, kcf_solve(ctx, NULL), bad, "'result'");
    assert_refused(ctx, kcf_score(ctx, NULL, NULL, 3, &result), bad, "'ranks'");
    assert_refused(ctx, kcf_explain(ctx, "a", NULL, &result), bad, "NULL");
    assert_refused(ctx, kcf_compare_schemes(ctx, NULL, &result), bad, "NULL");
    assert_still_two_rankings(ctx);
}

static void a_null_context(void **state) {
    kcf_result *result = (kcf_result *)state;
    assert_refused(NULL, kcf_solve(NULL, &result), KCF_ERROR_ARGUMENT, "context|NULL");
    assert_null(result);
    assert_int_equal(kcf_add_items(NULL, new_labels, 3), KCF_ERROR_ARGUMENT);
    assert_int_equal(kcf_set_progress(NULL, NULL, NULL), KCF_ERROR_ARGUMENT);
    assert_int_equal(kcf_item_count(NULL), -1);
    assert_int_equal(kcf_ranking_count(NULL), -1);
    assert_int_equal(kcf_find_item(NULL, "a"), -1);
    assert_null(kcf_item_label(NULL, 0));
    assert_null(kcf_ranking_name(NULL, 0));
    assert_number(kcf_ranking_weight(NULL, 0), NAN);
    kcf_cancel(NULL);
    kcf_free(NULL);
}

static void a_count_or_index_out_of_range(void **state) {
    kcf_ctx *ctx = two_rankings(state);
    const int32_t ids[] = {0, 3};
    const int32_t zeros[] = {0, 0};
    const kcf_status bad = KCF_ERROR_ARGUMENT;
    assert_refused(ctx, kcf_add_ranking(ctx, new_labels, NULL, -1, 1), bad, "'count'|-1");
    assert_refused(ctx, kcf_add_ranking_ids(ctx, ids, NULL, 2, 1), bad, "entry 2|index 3|0 to 2");
    assert_refused(ctx, kcf_add_records(ctx, zeros, ids, NULL, 2, 1, NULL, NULL), bad,
                   "record 2|item");
    assert_refused(ctx, kcf_add_records(ctx, ids, zeros, NULL, 2, 3, NULL, NULL), bad,
                   "record 2|ranking");
    assert_refused(ctx, kcf_set_ranking_weight(ctx, 2, 1), bad, "index 2");
    assert_refused(ctx, kcf_set_scope(ctx, -1, NULL, 0), bad, "index -1");
    assert_refused(ctx, kcf_drop_rare_items(ctx, -1), bad, "'min_rankings'");
    assert_null(kcf_item_label(ctx, 3));
    assert_null(kcf_item_label(ctx, -1));
    assert_null(kcf_ranking_name(ctx, 2));
    assert_number(kcf_ranking_weight(ctx, -1), NAN);
    assert_still_two_rankings(ctx);
}

/* The arrays are far shorter than claimed, so none of them may be read. */
static void a_count_past_its_limit(void **state) {
    kcf_ctx *ctx = two_rankings(state);
    const int32_t ids[] = {0};
    const double values[] = {0};
    const kcf_status past = KCF_ERROR_LIMIT;
    assert_refused(ctx, kcf_add_items(ctx, NULL, INT32_MAX), past, "10000000");
    assert_refused(ctx, kcf_add_items(ctx, NULL, 10000000), past, "10000003|10000000");
    assert_refused(ctx, kcf_add_ranking(ctx, new_labels, NULL, 10000001, 1), past, "10000000");
    assert_refused(ctx, kcf_add_scores(ctx, NULL, 1, values, 100000001, NULL, NULL), past,
                   "100000000");
    assert_refused(ctx, kcf_add_records(ctx, ids, ids, NULL, 1000000001, 1, NULL, NULL), past,
                   "1000000000");
    assert_refused(ctx, kcf_add_records(ctx, ids, ids, NULL, 1, 100000000, NULL, NULL), past,
                   "100000002|100000000");
    assert_still_two_rankings(ctx);
}

static void incomplete_input_with_no_scheme(void **state) {
    kcf_ctx *ctx = two_rankings(state);
    kcf_result *result = (kcf_result *)state;
    add_rankings(ctx, "a > c");
    assert_refused(ctx, kcf_solve(ctx, &result), KCF_ERROR_SCHEME,
                   "ranking 3|\"b\"|`unranked`|last|tied-last|unknown");
    assert_null(result);
    set(ctx, "unranked", "last");
    assert_string_equal(consensus(run(kcf_solve, ctx)), "a > c > b");
}

static void an_empty_profile(void **state) {
    kcf_ctx *ctx = *state;
    kcf_result *result = NULL;
    assert_refused(ctx, kcf_solve(ctx, &result), KCF_ERROR_INPUT, "no items");
    assert_ok(ctx, kcf_add_items(ctx, new_labels, 1));
    assert_refused(ctx, kcf_partition(ctx, &result), KCF_ERROR_INPUT, "no rankings");
    add_rankings(ctx, "x");
    assert_string_equal(consensus(run(kcf_solve, ctx)), "x");
}

static void a_bad_ranking_to_score(void **state) {
    kcf_ctx *ctx = two_rankings(state);
    const char *const repeated[] = {"a", "b", "a"};
    const int32_t tied[] = {1, 1, 2};
    kcf_result *result = NULL;
    assert_refused(ctx, kcf_score(ctx, new_labels, NULL, 3, &result), KCF_ERROR_INPUT,
                   "label 1|\"x\"");
    assert_refused(ctx, kcf_score(ctx, repeated, NULL, 3, &result), KCF_ERROR_INPUT,
                   "label 3|\"a\"|repeated");
    assert_refused(ctx, kcf_score(ctx, repeated, NULL, 2, &result), KCF_ERROR_INPUT, "lacks \"c\"");
    assert_refused(ctx, kcf_score(ctx, NULL, tied, 2, &result), KCF_ERROR_INPUT, "all 3 items");
    set(ctx, "no_ties", "1");
    assert_refused(ctx, kcf_score(ctx, NULL, tied, 3, &result), KCF_ERROR_SCHEME, "ties");
    assert_still_two_rankings(ctx);
}

static void a_table_past_the_memory_limit(void **state) {
    kcf_ctx *ctx = *state;
    kcf_result *result = NULL;
    add_random_orders(ctx, 600, 3, 1);
    set(ctx, "memory_limit", "16K");
    assert_refused(ctx, kcf_partition(ctx, &result), KCF_ERROR_LIMIT, "600|`memory_limit`|16 KiB");
    set(ctx, "method", "exact");
    assert_refused(ctx, kcf_solve(ctx, &result), KCF_ERROR_LIMIT, "600|`memory_limit`|16 KiB");
    set(ctx, "method", "auto");
    set(ctx, "work_limit", "0.02");
    const kcf_result *without_table = run(kcf_solve, ctx);
    assert_int_equal(kcf_result_is_optimal(without_table), 0);
    assert_true(has_note(without_table, "table"));
}

int test_errors(void) {
    const struct CMUnitTest errors[] = {
        TEST(a_malformed_line),
        TEST(an_empty_file),
        TEST(a_repeated_item),
        TEST(a_bad_weight),
        TEST(a_bad_label),
        TEST(a_label_in_a_message_stays_text),
        TEST(a_null_argument),
        TEST(a_null_context),
        TEST(a_count_or_index_out_of_range),
        TEST(a_count_past_its_limit),
        TEST(incomplete_input_with_no_scheme),
        TEST(an_empty_profile),
        TEST(a_bad_ranking_to_score),
        TEST(a_table_past_the_memory_limit),
    };
    return cmocka_run_group_tests(errors, NULL, NULL);
}

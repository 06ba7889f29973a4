/* The paper's Example 1, and the table of small cases. */
#include "helpers.h"

static const struct {
    const char *scheme;
    const char *tie_penalty;
    double score;
    double medians;
    const char *blocks;
} example_1[] = {
    {"uksp", "1", 39, 8, "A, BC, DEFGH"},
    {"uksp", "1/2", 32.5, 5, "A, BC, DEFGH"},
    {"gpdp", "1", 32, 6, "A, BC, DGH, F, E"},
    {"gpdp", "1/2", 29.5, 5, "A, BC, DGH, F, E"},
    {"igks", "1", 14, 2, "H, A, BC, G, D, F, E"},
    {"igks", "1/2", 11.5, 1, "H, A, BCDG, F, E"},
    {"eks", "1", 10, 2, NULL},
};

static void check_optimum(kcf_ctx *ctx, double least_score, double medians) {
    const char *const methods[] = {"exact", "ilp", "parcons", "auto"};
    for (int at = 0; at < COUNT(methods); ++at) {
        set(ctx, "method", methods[at]);
        const kcf_result *result = run(kcf_solve, ctx);
        assert_number(kcf_result_score(result), least_score);
        assert_number(kcf_result_lower_bound(result), least_score);
        assert_int_equal(kcf_result_is_optimal(result), 1);
        assert_int_equal(kcf_result_stop_reason(result), KCF_STOP_PROVEN);
        assert_number(kcf_result_score(score(ctx, consensus(result))), least_score);
    }
    const kcf_result *all = run(kcf_medians, ctx);
    assert_number(kcf_result_score(all), least_score);
    assert_number(number(all, "count"), medians);
    assert_number(number(all, "count_exact"), 1);
}

static void example_1_under_each_scheme(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, EXAMPLE_1);
    for (int at = 0; at < COUNT(example_1); ++at) {
        set(ctx, "tie_penalty", NULL);
        set(ctx, "scheme", example_1[at].scheme);
        set(ctx, "tie_penalty", example_1[at].tie_penalty);
        check_optimum(ctx, example_1[at].score, example_1[at].medians);
        if (example_1[at].blocks != NULL) {
            assert_string_equal(parts(run(kcf_partition, ctx), "block"), example_1[at].blocks);
            assert_string_equal(parts(run(kcf_solve, ctx), "block"), example_1[at].blocks);
        }
    }
}

static void example_1_has_one_median_at_half_a_tie_penalty(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, EXAMPLE_1);
    set(ctx, "unranked", "unknown");
    set(ctx, "tie_penalty", "0.5");
    assert_string_equal(consensus(run(kcf_solve, ctx)), "H > A > B = C > G > D > F > E");
}

static void a_score_of_permutations_is_their_kendall_distance(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "H > A > C > B > G > D > F > E");
    assert_number(kcf_result_score(score(ctx, "H > B > A > D > F > C > G > E")), 6);
}

static void every_row_of_the_table_of_cases(void **state) {
    FILE *table = fopen(CASES_FILE, "r");
    char row[1024];
    int rows = 0;
    if (table == NULL) {
        fail_msg("%s does not open", CASES_FILE);
        return;
    }
    const int has_header = fgets(row, sizeof row, table) != NULL;
    for (; has_header && fgets(row, sizeof row, table) != NULL; ++rows) {
        enum { name, scheme, tie_penalty, rankings, least_score, medians, a_median, columns };
        const char *cell[columns];
        for (int column = 0; column < columns; ++column) {
            cell[column] = strtok(column == 0 ? row : NULL, "\t\n");
        }
        print_message("%s\n", cell[name]);
        kcf_ctx *ctx = fresh(state);
        set(ctx, "scheme", cell[scheme]);
        set(ctx, "tie_penalty", cell[tie_penalty]);
        add_rankings(ctx, cell[rankings]);
        const double expected = strtod(cell[least_score], NULL);
        check_optimum(ctx, expected, strtod(cell[medians], NULL));
        assert_number(kcf_result_score(score(ctx, cell[a_median])), expected);
    }
    fclose(table);
    assert_true(rows >= 16);
}

static void the_order_of_the_input_does_not_pick_the_winner(void **state) {
    char first[32];
    add_rankings(*state, "a > b; b > a");
    snprintf(first, sizeof first, "%.31s", consensus(run(kcf_solve, *state)));
    add_rankings(fresh(state), "b > a; a > b");
    assert_string_equal(consensus(run(kcf_solve, *state)), first);
}

static void a_merged_block_is_checked_again_on_its_left(void **state) {
    add_rankings(*state, "c; a > b");
    set(*state, "scheme", "gpdp");
    assert_string_equal(parts(run(kcf_partition, *state), "block"), "abc");
}

int test_known_answers(void) {
    const struct CMUnitTest known_answers[] = {
        TEST(example_1_under_each_scheme),
        TEST(example_1_has_one_median_at_half_a_tie_penalty),
        TEST(a_score_of_permutations_is_their_kendall_distance),
        TEST(every_row_of_the_table_of_cases),
        TEST(the_order_of_the_input_does_not_pick_the_winner),
        TEST(a_merged_block_is_checked_again_on_its_left),
    };
    return cmocka_run_group_tests(known_answers, NULL, NULL);
}

/* Presets, custom schemes, their rules and their domains. */
#include "helpers.h"

#define NO_TIES "nan nan nan nan nan nan"

static void each_preset_has_its_penalties(void **state) {
    const char *const presets[][4] = {
        {"gpdp", "1/4", "0 1 0.25 0 1 0", "0.25 0.25 0 0.25 0.25 0"},
        {"uksp", "1/4", "0 1 0.25 0 1 0.25", "0.25 0.25 0 0.25 0.25 0"},
        {"igks", "1/4", "0 1 0.25 0 0 0", "0.25 0.25 0 0 0 0"},
        {"eks", NULL, "0 1 0 0 0 0", NO_TIES},
        {"iks", NULL, "0 1 0 0 0 0", NO_TIES},
        /* Only the first entries matter for complete rankings. */
        {"ks", NULL, "0 1 ", NO_TIES},
        {"ksp", "1/4", "0 1 0.25 ", "0.25 0.25 0 "},
        {"kse", NULL, "0 2 1 ", "1 1 0 "},
    };
    for (int at = 0; at < COUNT(presets); ++at) {
        kcf_ctx *ctx = fresh(state);
        add_rankings(ctx, "a > b");
        set(ctx, "scheme", presets[at][0]);
        set(ctx, "tie_penalty", presets[at][1]);
        const kcf_result *result = run(kcf_solve, ctx);
        assert_string_equal(kcf_result_text(result, "scheme", 0), presets[at][0]);
        assert_memory_equal(numbers(result, "before"), presets[at][2], strlen(presets[at][2]));
        assert_memory_equal(numbers(result, "tied"), presets[at][3], strlen(presets[at][3]));
    }
}

static void unranked_names_three_presets(void **state) {
    const char *const names[][2] = {{"last", "gpdp"}, {"tied-last", "uksp"}, {"unknown", "igks"}};
    add_rankings(*state, "a; b");
    for (int at = 0; at < COUNT(names); ++at) {
        set(*state, "unranked", names[at][0]);
        assert_string_equal(kcf_result_text(run(kcf_solve, *state), "scheme", 0), names[at][1]);
    }
}

static void a_preset_refuses_input_outside_its_domain(void **state) {
    const char *const cases[][3] = {
        {"iks", "a > b; a = b", "ranking 2|iks|tie"}, {"ks", "a > b; a = b", "ranking 2|ks|tie"},
        {"ks", "a > b; b", "ranking 2|ks|\"a\""},     {"ksp", "a = b; b", "ranking 2|ksp|\"a\""},
        {"kse", "a; a = b", "ranking 1|kse|\"b\""},
    };
    for (int at = 0; at < COUNT(cases); ++at) {
        kcf_ctx *ctx = fresh(state);
        kcf_result *result = NULL;
        add_rankings(ctx, cases[at][1]);
        set(ctx, "scheme", cases[at][0]);
        assert_refused(ctx, kcf_solve(ctx, &result), KCF_ERROR_SCHEME, cases[at][2]);
    }
}

static void an_invalid_scheme_names_the_rule_that_it_breaks(void **state) {
    const struct {
        int entry; /* B's six, then T's */
        double value;
        const char *words;
    } faults[] = {
        {0, 1, "B1"},    {1, 0, "B2"}, {3, 2, "B4|B5"}, {2, -1, "B3"},        {5, NAN, "B6"},
        {6, 2, "T1|T2"}, {8, 1, "T3"}, {9, 2, "T4|T5"}, {11, INFINITY, "T6"},
    };
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "a; b");
    set(ctx, "unranked", "last");
    for (int at = 0; at < COUNT(faults); ++at) {
        double penalties[] = {0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1, 0};
        penalties[faults[at].entry] = faults[at].value;
        assert_refused(ctx, kcf_set_penalties(ctx, penalties, penalties + 6), KCF_ERROR_SCHEME,
                       faults[at].words);
    }
    assert_string_equal(kcf_result_text(run(kcf_solve, ctx), "scheme", 0), "gpdp");
    set(ctx, "unranked", NULL);
    assert_refused(ctx, kcf_set_option(ctx, "before", "0,0,1,0,1,0"), KCF_ERROR_SCHEME, "B2");
    assert_refused(ctx, kcf_set_option(ctx, "tied", "1,2,0,1,1,0"), KCF_ERROR_SCHEME, "T1|T2");
}

static void two_ways_of_choosing_conflict(void **state) {
    const char *const cases[][5] = {
        {"unranked", "last", "scheme", "gpdp", "`unranked`|`scheme`"},
        {"unranked", "last", "before", "0,1,1,0,1,0", "`unranked`|`before`"},
        {"scheme", "igks", "tied", "1,1,0,1,1,0", "`scheme`|`tied`"},
        {"tie_penalty", "0.5", "before", "0,1,1,0,1,0", "`tie_penalty`|`before`"},
        {"tie_penalty", "0.5", "scheme", "eks", "`tie_penalty`|eks"},
    };
    for (int at = 0; at < COUNT(cases); ++at) {
        for (int first = 0; first <= 2; first += 2) {
            kcf_ctx *ctx = fresh(state);
            set(ctx, cases[at][first], cases[at][first + 1]);
            assert_refused(ctx, kcf_set_option(ctx, cases[at][2 - first], cases[at][3 - first]),
                           KCF_ERROR_OPTION, cases[at][4]);
            set(ctx, cases[at][first], NULL);
            set(ctx, cases[at][2 - first], cases[at][3 - first]);
        }
    }
}

static void a_custom_scheme_needs_both_halves(void **state) {
    kcf_ctx *ctx = *state;
    kcf_result *result = NULL;
    add_rankings(ctx, EXAMPLE_1);
    set(ctx, "tied", "1/2,1/2,0,1/2,1/2,0");
    assert_refused(ctx, kcf_solve(ctx, &result), KCF_ERROR_OPTION, "`before`");
    set(ctx, "before", "0,1,1/2,0,1,1/2");
    assert_number(kcf_result_score(run(kcf_solve, ctx)), 32.5);
    set(ctx, "tied", NULL);
    assert_refused(ctx, kcf_solve(ctx, &result), KCF_ERROR_OPTION, "`tied`|`no_ties`");
    set(ctx, "no_ties", "1");
    assert_string_equal(numbers(run(kcf_solve, ctx), "tied"), NO_TIES);
}

static void penalties_replace_any_earlier_choice(void **state) {
    kcf_ctx *ctx = *state;
    const double before[] = {0, 1, 0, 0, 0, 0};
    add_rankings(ctx, EXAMPLE_1);
    set(ctx, "unranked", "last");
    set(ctx, "tie_penalty", "1/2");
    assert_ok(ctx, kcf_set_penalties(ctx, before, NULL));
    const kcf_result *result = run(kcf_solve, ctx);
    assert_string_equal(kcf_result_text(result, "scheme", 0), "custom");
    assert_number(kcf_result_score(result), 10);
}

static void no_ties_works_with_any_scheme(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "c; c; a > b");
    set(ctx, "unranked", "tied-last");
    assert_string_equal(consensus(run(kcf_solve, ctx)), "c > a = b");
    assert_ok(ctx, kcf_set_number(ctx, "no_ties", 1));
    const kcf_result *result = run(kcf_solve, ctx);
    assert_string_equal(consensus(result), "c > a > b");
    assert_number(kcf_result_score(result), 4);
}

int test_schemes(void) {
    const struct CMUnitTest schemes[] = {
        TEST(each_preset_has_its_penalties),
        TEST(unranked_names_three_presets),
        TEST(a_preset_refuses_input_outside_its_domain),
        TEST(an_invalid_scheme_names_the_rule_that_it_breaks),
        TEST(two_ways_of_choosing_conflict),
        TEST(a_custom_scheme_needs_both_halves),
        TEST(penalties_replace_any_earlier_choice),
        TEST(no_ties_works_with_any_scheme),
    };
    return cmocka_run_group_tests(schemes, NULL, NULL);
}

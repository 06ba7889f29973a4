/* The option table. */
#include "helpers.h"

static void every_option_is_described(void **state) {
    int32_t index = 0;
    (void)state;
    for (; kcf_describe_option(index, "name") != NULL; ++index) {
        const char *type = kcf_describe_option(index, "type");
        assert_non_null(strstr("switch integer number choice text", type));
        assert_non_null(
            strstr("scheme solve input medians stability", kcf_describe_option(index, "group")));
        assert_true(strlen(kcf_describe_option(index, "help")) > 10);
        assert_int_equal(kcf_describe_option(index, "choices")[0] != '\0',
                         strcmp(type, "choice") == 0);
        for (int32_t other = 0; other < index; ++other) {
            assert_string_not_equal(kcf_describe_option(index, "name"),
                                    kcf_describe_option(other, "name"));
        }
    }
    assert_true(index > 20);
    assert_null(kcf_describe_option(-1, "name"));
    assert_null(kcf_describe_option(0, "colour"));
    assert_null(kcf_describe_option(0, NULL));
}

static void every_default_and_choice_is_accepted(void **state) {
    kcf_ctx *ctx = *state;
    const char *name = NULL;
    for (int32_t index = 0; (name = kcf_describe_option(index, "name")) != NULL; ++index) {
        const char *choices = kcf_describe_option(index, "choices");
        /* Which instruction sets are accepted depends on the processor. */
        while (*choices != '\0' && strcmp(name, "vector") != 0) {
            const size_t length = strcspn(choices, ",");
            char choice[32];
            snprintf(choice, sizeof choice, "%.*s", (int)length, choices);
            set(ctx, name, choice);
            choices += length + (choices[length] == ',');
        }
        if (kcf_describe_option(index, "default")[0] != '\0') {
            set(ctx, name, kcf_describe_option(index, "default"));
        }
        set(ctx, name, NULL);
    }
}

static void an_unknown_name_is_refused(void **state) {
    kcf_ctx *ctx = *state;
    assert_refused(ctx, kcf_set_option(ctx, "timelimit", "1"), KCF_ERROR_OPTION,
                   "\"timelimit\"|`time_limit`");
    assert_refused(ctx, kcf_set_number(ctx, "", 1), KCF_ERROR_OPTION, "no option");
}

static void a_bad_value_is_refused_and_never_clamped(void **state) {
    const char *const cases[][3] = {
        {"unranked", "first", "`unranked`|last, tied-last, unknown or anywhere|\"first\""},
        {"unranked", "", "`unranked`"},
        {"method", "best", "`method`|auto|pickaperm"},
        {"tie_penalty", "0", "`tie_penalty`|above 0"},
        {"tie_penalty", "4/3", "at most 1"},
        {"tie_penalty", "1/0", "`tie_penalty`"},
        {"tie_penalty", "0,5", "`tie_penalty`"},
        {"tie_penalty", "nan", "`tie_penalty`"},
        {"before", "0,1,1,0,1", "`before`|six"},
        {"tied", "1,1,0,1,1,0,0", "`tied`|six"},
        {"tied", "1,1,0,1,1,x", "`tied`|six"},
        {"no_ties", "2", "`no_ties`"},
        {"threads", "-1", "`threads`|whole number"},
        {"threads", "1.5", "`threads`"},
        {"threads", "1e30", "`threads`"},
        {"seed", "9007199254740993", "`seed`"},
        {"time_limit", "-1", "`time_limit`|seconds"},
        {"work_limit", "10s", "`work_limit`"},
        {"memory_limit", "0", "`memory_limit`"},
        {"memory_limit", "4GG", "`memory_limit`|4G"},
        {"memory_limit", "G", "`memory_limit`"},
        {"medrank_share", "1", "`medrank_share`"},
        {"level", "95", "`level`"},
        {"resamples", "0", "`resamples`"},
        {"digits", "16", "`digits`"},
    };
    kcf_ctx *ctx = *state;
    for (int at = 0; at < COUNT(cases); ++at) {
        assert_refused(ctx, kcf_set_option(ctx, cases[at][0], cases[at][1]), KCF_ERROR_OPTION,
                       cases[at][2]);
    }
    assert_refused(ctx, kcf_set_number(ctx, "seed", NAN), KCF_ERROR_OPTION, "`seed`");
    assert_refused(ctx, kcf_set_number(ctx, "method", 1), KCF_ERROR_OPTION, "`method`");
}

static void values_are_read_as_people_type_them(void **state) {
    const char *const cases[][2] = {
        {"method", "BioConsert"},
        {"no_ties", "TRUE"},
        {"threads", " 2 "},
        {"resamples", "1e+05"},
        {"time_limit", "Inf"},
        {"work_limit", "inf"},
        {"memory_limit", "1.5g"},
        {"memory_limit", "512 MB"},
        {"memory_limit", "4GiB"},
        {"memory_limit", "2e9"},
        {"before", "0, 1, 1 / 2, 0, 1, 0"},
    };
    kcf_ctx *ctx = *state;
    for (int at = 0; at < COUNT(cases); ++at) {
        set(ctx, cases[at][0], cases[at][1]);
    }
    add_rankings(ctx, "a > b");
    const kcf_result *result = run(kcf_solve, ctx);
    assert_string_equal(kcf_result_text(result, "method", 0), "bioconsert");
    assert_string_equal(numbers(result, "before"), "0 1 0.5 0 1 0");
}

static void a_value_stays_until_it_is_changed_or_unset(void **state) {
    kcf_ctx *ctx = *state;
    add_rankings(ctx, "a > b");
    assert_ok(ctx, kcf_set_number(ctx, "seed", 9007199254740991.0));
    assert_refused(ctx, kcf_set_number(ctx, "seed", -1), KCF_ERROR_OPTION, "`seed`");
    assert_number(number(run(kcf_solve, ctx), "seed"), 9007199254740991.0);
    set(ctx, "seed", NULL);
    assert_number(number(run(kcf_solve, ctx), "seed"), 1);
}

static void a_method_that_lists_no_medians_is_not_ignored(void **state) {
    kcf_ctx *ctx = *state;
    kcf_result *result = NULL;
    add_rankings(ctx, "a > b");
    set(ctx, "method", "borda");
    assert_refused(ctx, kcf_medians(ctx, &result), KCF_ERROR_OPTION, "`method`|auto or exact");
}

int test_options(void) {
    const struct CMUnitTest options[] = {
        TEST(every_option_is_described),
        TEST(every_default_and_choice_is_accepted),
        TEST(an_unknown_name_is_refused),
        TEST(a_bad_value_is_refused_and_never_clamped),
        TEST(values_are_read_as_people_type_them),
        TEST(a_value_stays_until_it_is_changed_or_unset),
        TEST(a_method_that_lists_no_medians_is_not_ignored),
    };
    return cmocka_run_group_tests(options, NULL, NULL);
}

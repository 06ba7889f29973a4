/* What the tests of the C interface share. Each test gets a new context as its state. */
#ifndef KCF_TEST_HELPERS_H
#define KCF_TEST_HELPERS_H

#include <kcf.h>

/* cmocka.h needs these first. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))
#define TEST(function) cmocka_unit_test_setup_teardown(function, new_context, free_context)

#define EXAMPLE_1                                                                                  \
    "A > B = C = D > E; A > B > G > C > F > E; A > G = C > D > B;"                                 \
    "H > A > C > B > G > D > F > E; H > B > A > D > F > C > G > E"

int new_context(void **state);
int free_context(void **state);

/* Replaces the test's context with a new one. */
kcf_ctx *fresh(void **state);

/* Adds rankings such as "a > b = c; 2.5: b > a" through kcf_add_ranking(), without the readers. */
void add_rankings(kcf_ctx *ctx, const char *rankings);

/* Seeded orders of the ids 0 to items - 1. */
void add_random_orders(kcf_ctx *ctx, int32_t items, int32_t rankings, uint64_t seed);

void set(kcf_ctx *ctx, const char *option, const char *value);

/* The result is freed by the next run() or keep(), or at the end of the test. */
const kcf_result *run(kcf_status (*call)(kcf_ctx *, kcf_result **), kcf_ctx *ctx);
const kcf_result *keep(kcf_result *result);

/* Scores a ranking such as "a > b = c". */
const kcf_result *score(kcf_ctx *ctx, const char *ranking);

double number(const kcf_result *result, const char *field);
int has_note(const kcf_result *result, const char *words);

/* These share one buffer. They give "a > b = c", "a, bc, d" and "1 2 2". */
const char *consensus(const kcf_result *result);
const char *parts(const kcf_result *result, const char *field);
const char *numbers(const kcf_result *result, const char *field);

/* Input ranking `ranking` as kcf_ranking_ranks() gives it, in the same buffer. */
const char *input_ranks(kcf_ctx *ctx, int32_t ranking);

#define assert_ok(ctx, call) check_status(ctx, call, KCF_OK, "", __FILE__, __LINE__)

/* `words` lists what the message must hold, separated by |. */
#define assert_refused(ctx, call, status, words)                                                   \
    check_status(ctx, call, status, words, __FILE__, __LINE__)

/* To the last bit: costs are exact. */
#define assert_number(found, expected) check_number(found, expected, __FILE__, __LINE__)

void check_status(const kcf_ctx *ctx, kcf_status found, kcf_status expected, const char *words,
                  const char *file, int line);
void check_number(double found, double expected, const char *file, int line);

/* Each runs one file's tests, and gives the number that failed. */
int test_constants(void);
int test_embedding(void);
int test_errors(void);
int test_inputs(void);
int test_known_answers(void);
int test_numbers(void);
int test_options(void);
int test_results(void);
int test_schemes(void);
int test_stopping(void);

#endif

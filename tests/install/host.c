/* An old program with functions named like lp_solve's, and a rand() sequence that it relies on. */
#include <kcf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int own_calls;

int solve(void) {
    return ++own_calls;
}
int report(void) {
    return ++own_calls;
}
int gcd(void) {
    return ++own_calls;
}

/* The least score is 19; lp_solve's own branch and bound answers 20. */
static const char profile[] =
    "5: a > g\n5: b > a\n3: b > c\n5: b > e\n3: b > f\n5: b > g\n5: c > a\n"
    "3: c > d\n5: c > f\n3: d > a\n5: d > b\n5: d > e\n3: e > a\n3: e > c\n"
    "3: e > f\n3: f > a\n5: f > d\n5: f > g\n3: g > c\n3: g > d\n5: g > e\n";

int main(void) {
    kcf_ctx *ctx = kcf_new();
    kcf_result *result = NULL;
    int expected;

    srand(7);
    expected = rand();
    srand(7);
    if (kcf_read_text(ctx, profile, (int64_t)strlen(profile), NULL) ||
        kcf_set_option(ctx, "scheme", "eks") || kcf_set_option(ctx, "method", "ilp") ||
        kcf_solve(ctx, &result)) {
        fprintf(stderr, "%s\n", kcf_error(ctx));
        kcf_free(ctx);
        return 1;
    }
    printf("score %g, optimal %d, lp_solve ran %d, own calls %d, same rand %d\n",
           kcf_result_score(result), (int)kcf_result_is_optimal(result),
           kcf_result_numbers(result, "lp_solve_nodes")[0] > 0, own_calls, rand() == expected);
    kcf_result_free(result);
    kcf_free(ctx);
    return solve() + report() + gcd() == 6 ? 0 : 1;
}

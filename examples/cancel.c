/* Watches a hard problem, and stops it on Ctrl-C or once the gap is small enough:
 *     cc cancel.c $(pkg-config --cflags --libs kcf) */
#include <kcf.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define ITEMS 200
#define RANKINGS 7

static kcf_ctx *ctx;

static void on_interrupt(int signal_number) {
    (void)signal_number;
    kcf_cancel(ctx); /* NOLINT(bugprone-signal-handler): it is one atomic store */
}

static int32_t on_progress(void *user, double score, double lower_bound, double seconds) {
    const double *accepted_gap = user;
    fprintf(stderr, "%.2f s: between %g and %g\n", seconds, lower_bound, score);
    return score - lower_bound <= *accepted_gap * score; /* false while either is NaN */
}

int main(void) {
    static double scores[RANKINGS * ITEMS];
    double accepted_gap = 0.2;
    kcf_result *result = NULL;
    int index, failed;

    for (index = 0; index < RANKINGS * ITEMS; index++) {
        scores[index] = rand();
    }
    ctx = kcf_new();
    signal(SIGINT, on_interrupt);
    failed = kcf_add_scores(ctx, NULL, ITEMS, scores, RANKINGS, NULL, NULL) ||
             kcf_set_number(ctx, "time_limit", 30) ||
             kcf_set_progress(ctx, on_progress, &accepted_gap) || kcf_solve(ctx, &result);
    if (failed) {
        fprintf(stderr, "%s\n", kcf_error(ctx));
    } else {
        printf("%s: score %g, lower bound %g\n", kcf_result_text(result, "stop_reason", 0),
               kcf_result_score(result), kcf_result_lower_bound(result));
    }
    signal(SIGINT, SIG_DFL);
    kcf_result_free(result);
    kcf_free(ctx);
    return failed;
}

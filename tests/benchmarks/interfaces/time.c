/* Prints each feature's least processor time, from a file's bytes to a result.
 * Usage: time FILE REPEATS FEATURE... */
#include <kcf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static char *text;
static long length;
static kcf_result *consensus;

static const char *leader(int32_t position) {
    return kcf_result_label(consensus, kcf_result_item_at(consensus, position));
}

static kcf_status score_consensus(kcf_ctx *ctx, kcf_result **result) {
    const int32_t count = kcf_result_item_count(consensus);
    int32_t *ranks = malloc(sizeof(int32_t) * (size_t)count);
    for (int32_t item = 0; item < count; ++item) {
        ranks[item] = kcf_result_rank(consensus, item);
    }
    const kcf_status status = kcf_score(ctx, NULL, ranks, count, result);
    free(ranks);
    return status;
}

static kcf_status call(const char *feature, kcf_ctx *ctx, kcf_result **result) {
    if (strcmp(feature, "score") == 0) {
        return score_consensus(ctx, result);
    }
    if (strcmp(feature, "partition") == 0) {
        return kcf_partition(ctx, result);
    }
    if (strcmp(feature, "medians") == 0) {
        return kcf_set_number(ctx, "limit", 10) || kcf_set_number(ctx, "work_limit", 1) ||
               kcf_medians(ctx, result);
    }
    if (strcmp(feature, "scheme") == 0) {
        return kcf_describe_scheme(ctx, result);
    }
    if (strcmp(feature, "explain") == 0) {
        return kcf_explain(ctx, leader(0), leader(1), result);
    }
    if (strcmp(feature, "stability") == 0) {
        return kcf_set_number(ctx, "resamples", 10) || kcf_stability(ctx, result);
    }
    return kcf_solve(ctx, result);
}

static kcf_result *run(const char *feature) {
    kcf_ctx *ctx = kcf_new();
    kcf_result *result = NULL;
    if (kcf_read_text(ctx, text, length, NULL) || kcf_set_option(ctx, "unranked", "last") ||
        call(feature, ctx, &result)) {
        fprintf(stderr, "%s\n", kcf_error(ctx));
        exit(1);
    }
    kcf_free(ctx);
    return result;
}

/* Quick calls are repeated until the clock can tell their time. */
static double seconds_a_call(const char *feature) {
    const clock_t start = clock();
    int calls = 0;
    do {
        kcf_result_free(run(feature));
        ++calls;
    } while (clock() - start < CLOCKS_PER_SEC / 10);
    return (double)(clock() - start) / CLOCKS_PER_SEC / calls;
}

int main(int argc, char **argv) {
    FILE *file = argc > 3 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        return 2;
    }
    fseek(file, 0, SEEK_END);
    length = ftell(file);
    text = malloc((size_t)length);
    rewind(file);
    length = (long)fread(text, 1, (size_t)length, file);
    fclose(file);

    consensus = run("solve");
    for (int feature = 3; feature < argc; ++feature) {
        double least = 1e9;
        for (long left = strtol(argv[2], NULL, 10); left > 0; --left) {
            const double seconds = seconds_a_call(argv[feature]);
            least = seconds < least ? seconds : least;
        }
        printf("%s\t%g\n", argv[feature], least);
    }
    return 0;
}

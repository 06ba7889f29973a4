/* Prints a call's least processor time, from a file's bytes to a result.
 * Usage: time REPEATS CALL FORM FILE NAME=VALUE[;NAME=VALUE...] ITEM ITEM */
#include <kcf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { REPEATS = 1, CALL, FORM, PATH, OPTIONS, FIRST, SECOND, ARGUMENT_COUNT, MOST_OPTIONS = 8 };

static char **arguments;
static char *text;
static long length;
static const char *option_words[2 * MOST_OPTIONS];
static int option_word_count;

/* The consensus, for the calls that take a ranking. */
static const char **labels;
static int32_t *ranks;
static int32_t item_count;

static kcf_status call(const char *name, kcf_ctx *ctx, kcf_result **result) {
    if (strcmp(name, "score") == 0) {
        return kcf_score(ctx, labels, ranks, item_count, result);
    }
    if (strcmp(name, "start") == 0) {
        return kcf_set_start(ctx, labels, ranks, item_count) || kcf_solve(ctx, result);
    }
    if (strcmp(name, "partition") == 0) {
        return kcf_partition(ctx, result);
    }
    if (strcmp(name, "medians") == 0) {
        return kcf_medians(ctx, result);
    }
    if (strcmp(name, "scheme") == 0) {
        return kcf_describe_scheme(ctx, result);
    }
    if (strcmp(name, "explain") == 0) {
        return kcf_explain(ctx, arguments[FIRST], arguments[SECOND], result);
    }
    if (strcmp(name, "stability") == 0) {
        return kcf_stability(ctx, result);
    }
    return kcf_solve(ctx, result);
}

static kcf_result *run(const char *name) {
    kcf_ctx *ctx = kcf_new();
    kcf_result *result = NULL;
    kcf_status status = kcf_set_option(ctx, "input", arguments[FORM]);
    for (int word = 0; word + 1 < option_word_count && status == KCF_OK; word += 2) {
        status = kcf_set_option(ctx, option_words[word], option_words[word + 1]);
    }
    if (status || kcf_read_text(ctx, text, length, NULL) || call(name, ctx, &result)) {
        fprintf(stderr, "%s\n", kcf_error(ctx));
        exit(1);
    }
    kcf_free(ctx);
    return result;
}

static void keep_consensus(const kcf_result *consensus) {
    item_count = kcf_result_item_count(consensus);
    labels = (const char **)malloc(sizeof(const char *) * (size_t)item_count);
    ranks = malloc(sizeof(int32_t) * (size_t)item_count);
    for (int32_t item = 0; item < item_count; ++item) {
        labels[item] = kcf_result_label(consensus, item);
        ranks[item] = kcf_result_rank(consensus, item);
    }
}

/* Quick calls are repeated until the clock can tell their time. */
static double seconds_a_call(const char *name) {
    const clock_t start = clock();
    int calls = 0;
    do {
        kcf_result_free(run(name));
        ++calls;
    } while (clock() - start < CLOCKS_PER_SEC / 10);
    return (double)(clock() - start) / CLOCKS_PER_SEC / calls;
}

int main(int argc, char **argv) {
    FILE *file = argc == ARGUMENT_COUNT ? fopen(argv[PATH], "rb") : NULL;
    if (file == NULL) {
        return 2;
    }
    fseek(file, 0, SEEK_END);
    length = ftell(file);
    text = malloc((size_t)length);
    length = fseek(file, 0, SEEK_SET) == 0 ? (long)fread(text, 1, (size_t)length, file) : 0;
    fclose(file);

    arguments = argv;
    for (const char *word = strtok(argv[OPTIONS], "=;");
         word != NULL && option_word_count < 2 * MOST_OPTIONS; word = strtok(NULL, "=;")) {
        option_words[option_word_count++] = word;
    }
    kcf_result *consensus = run("solve");
    keep_consensus(consensus);
    double least = 1e9;
    for (long left = strtol(argv[REPEATS], NULL, 10); left > 0; --left) {
        const double seconds = seconds_a_call(argv[CALL]);
        least = seconds < least ? seconds : least;
    }
    printf("%g\n", least);
    kcf_result_free(consensus);
    return 0;
}

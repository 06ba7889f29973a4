#include "helpers.h"

enum { most_items = 32, longest_text = 2048 };

static kcf_result *kept;
static char buffer[longest_text];

int new_context(void **state) {
    *state = kcf_new();
    return *state == NULL;
}

int free_context(void **state) {
    keep(NULL);
    kcf_free(*state);
    return 0;
}

kcf_ctx *fresh(void **state) {
    kcf_free(*state);
    assert_int_equal(new_context(state), 0);
    return *state;
}

typedef struct {
    char text[longest_text];
    const char *labels[most_items];
    int32_t ranks[most_items];
    int32_t count;
    double weight;
} Line;

static void parse_line(Line *line, const char *text, size_t length) {
    int32_t rank = 0;
    snprintf(line->text, sizeof line->text, "%.*s", (int)length, text);
    line->count = 0;
    line->weight = 1;
    for (char *word = strtok(line->text, " "); word != NULL; word = strtok(NULL, " ")) {
        if (word[strlen(word) - 1] == ':') {
            line->weight = strtod(word, NULL);
        } else if (strcmp(word, ">") == 0) {
            ++rank;
        } else if (strcmp(word, "=") != 0) {
            assert_true(line->count < most_items);
            line->labels[line->count] = word;
            line->ranks[line->count++] = rank;
        }
    }
}

void add_rankings(kcf_ctx *ctx, const char *rankings) {
    while (*rankings != '\0') {
        const size_t length = strcspn(rankings, ";");
        Line line;
        parse_line(&line, rankings, length);
        assert_ok(ctx, kcf_add_ranking(ctx, line.labels, line.ranks, line.count, line.weight));
        rankings += length + (rankings[length] == ';');
    }
}

void add_random_orders(kcf_ctx *ctx, int32_t items, int32_t rankings, uint64_t seed) {
    double *values = test_malloc(sizeof(double) * (size_t)items * (size_t)rankings);
    for (int32_t at = 0; at < items * rankings; ++at) {
        seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
        values[at] = (double)(seed >> 11U);
    }
    assert_ok(ctx, kcf_add_scores(ctx, NULL, items, values, rankings, NULL, NULL));
    test_free(values);
}

void set(kcf_ctx *ctx, const char *option, const char *value) {
    assert_ok(ctx, kcf_set_option(ctx, option, value));
}

const kcf_result *keep(kcf_result *result) {
    kcf_result_free(kept);
    kept = result;
    return kept;
}

const kcf_result *run(kcf_status (*call)(kcf_ctx *, kcf_result **), kcf_ctx *ctx) {
    kcf_result *result = NULL;
    assert_ok(ctx, call(ctx, &result));
    return keep(result);
}

const kcf_result *score(kcf_ctx *ctx, const char *ranking) {
    kcf_result *result = NULL;
    Line line;
    parse_line(&line, ranking, strlen(ranking));
    assert_ok(ctx, kcf_score(ctx, line.labels, line.ranks, line.count, &result));
    return keep(result);
}

double number(const kcf_result *result, const char *field) {
    assert_int_equal(kcf_result_length(result, field), 1);
    return kcf_result_numbers(result, field)[0];
}

int has_note(const kcf_result *result, const char *words) {
    for (int64_t at = 0; at < kcf_result_length(result, "note"); ++at) {
        if (strstr(kcf_result_text(result, "note", at), words) != NULL) {
            return 1;
        }
    }
    return 0;
}

static void append(const char *text) {
    const size_t used = strlen(buffer);
    snprintf(buffer + used, sizeof buffer - used, "%s", text);
}

static void append_number(double value) {
    char text[32];
    snprintf(text, sizeof text, buffer[0] == '\0' ? "%g" : " %g", value);
    append(text);
}

const char *consensus(const kcf_result *result) {
    buffer[0] = '\0';
    for (int32_t position = 0; position < kcf_result_item_count(result); ++position) {
        const int32_t item = kcf_result_item_at(result, position);
        if (position > 0) {
            append(kcf_result_rank(result, item) == position + 1 ? " > " : " = ");
        }
        append(kcf_result_label(result, item));
    }
    return buffer;
}

/* Labels are single letters here, and come out in alphabetical order. */
const char *parts(const kcf_result *result, const char *field) {
    const double *part_of = kcf_result_numbers(result, field);
    buffer[0] = '\0';
    for (int32_t part = 1; part <= kcf_result_item_count(result); ++part) {
        const char *separator = part == 1 ? "" : ", ";
        for (int letter = 'A'; letter <= 'z'; ++letter) {
            for (int32_t item = 0; item < kcf_result_item_count(result); ++item) {
                if (part_of[item] == part && kcf_result_label(result, item)[0] == letter) {
                    append(separator);
                    append(kcf_result_label(result, item));
                    separator = "";
                }
            }
        }
    }
    return buffer;
}

const char *numbers(const kcf_result *result, const char *field) {
    assert_non_null(kcf_result_numbers(result, field));
    buffer[0] = '\0';
    for (int64_t at = 0; at < kcf_result_length(result, field); ++at) {
        append_number(kcf_result_numbers(result, field)[at]);
    }
    return buffer;
}

const char *input_ranks(kcf_ctx *ctx, int32_t ranking) {
    int32_t ranks[most_items];
    assert_true(kcf_item_count(ctx) <= most_items);
    assert_ok(ctx, kcf_ranking_ranks(ctx, ranking, ranks));
    buffer[0] = '\0';
    for (int32_t item = 0; item < kcf_item_count(ctx); ++item) {
        append_number(ranks[item]);
    }
    return buffer;
}

void check_status(const kcf_ctx *ctx, kcf_status found, kcf_status expected, const char *words,
                  const char *file, int line) {
    const char *message = kcf_error(ctx);
    int right = found == expected && (message[0] == '\0') == (expected == KCF_OK);
    char list[longest_text];
    snprintf(list, sizeof list, "%s", words);
    for (const char *word = strtok(list, "|"); word != NULL; word = strtok(NULL, "|")) {
        right = right && strstr(message, word) != NULL;
    }
    if (!right) {
        print_error("status %d, \"%s\"; expected %d, with \"%s\"\n", found, message, expected,
                    words);
        _fail(file, line);
    }
}

void check_number(double found, double expected, const char *file, int line) {
    if (found != expected && !(isnan(found) && isnan(expected))) {
        print_error("%.17g is not %.17g\n", found, expected);
        _fail(file, line);
    }
}

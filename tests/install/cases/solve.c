/* Solves the rankings in an argument, and prints the score and the consensus.
 * Usage: solve RANKINGS [OPTION VALUE]... */
#include <kcf.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    kcf_ctx *ctx = kcf_new();
    kcf_result *result = NULL;
    kcf_status status = kcf_read_text(ctx, argv[1], (int64_t)strlen(argv[1]), NULL);
    for (int at = 2; at + 1 < argc && status == KCF_OK; at += 2) {
        status = kcf_set_option(ctx, argv[at], argv[at + 1]);
    }
    if (status != KCF_OK || kcf_solve(ctx, &result) != KCF_OK) {
        fprintf(stderr, "%s\n", kcf_error(ctx));
        kcf_free(ctx);
        return 1;
    }
    printf("%.17g\t", kcf_result_score(result));
    for (int32_t position = 0; position < kcf_result_item_count(result); ++position) {
        const int32_t item = kcf_result_item_at(result, position);
        const char *separator = kcf_result_rank(result, item) > position ? " > " : " = ";
        printf("%s%s", position == 0 ? "" : separator, kcf_result_label(result, item));
    }
    printf("\n");
    kcf_result_free(result);
    kcf_free(ctx);
    return 0;
}

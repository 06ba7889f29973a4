/* Merges three rankings and prints the consensus:
 *     cc minimal.c $(pkg-config --cflags --libs kcf) */
#include <kcf.h>
#include <stdio.h>

int main(void) {
    const char *first[] = {"pear", "apple", "plum"};
    const char *second[] = {"apple", "pear", "fig", "plum"};
    const char *third[] = {"apple", "plum"};
    kcf_ctx *ctx = kcf_new();
    kcf_result *result = NULL;
    int32_t position;

    if (kcf_add_ranking(ctx, first, NULL, 3, 1.0) || kcf_add_ranking(ctx, second, NULL, 4, 1.0) ||
        kcf_add_ranking(ctx, third, NULL, 2, 1.0) || kcf_set_option(ctx, "unranked", "last") ||
        kcf_solve(ctx, &result)) {
        fprintf(stderr, "%s\n", kcf_error(ctx));
        kcf_free(ctx);
        return 1;
    }
    for (position = 0; position < kcf_result_item_count(result); position++) {
        int32_t item = kcf_result_item_at(result, position);
        printf("%d %s\n", (int)kcf_result_rank(result, item), kcf_result_label(result, item));
    }
    printf("score %g\n", kcf_result_score(result));
    kcf_result_free(result);
    kcf_free(ctx);
    return 0;
}

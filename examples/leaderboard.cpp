// Ranks models from a table of scores with gaps, from C++:
//     c++ -std=c++17 leaderboard.cpp $(pkg-config --cflags --libs kcf)
#include <kcf.h>

#include <cmath>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <vector>

using Context = std::unique_ptr<kcf_ctx, decltype(&kcf_free)>;
using Result = std::unique_ptr<kcf_result, decltype(&kcf_result_free)>;

static void check(const Context &ctx, kcf_status status) {
    if (status != KCF_OK) {
        throw std::runtime_error(kcf_error(ctx.get()));
    }
}

static Result rank_models() {
    const std::vector<const char *> models{"tiny", "base", "large"};
    const std::vector<double> scores{
        0.71, 0.80, 0.86, // accuracy
        NAN,  0.55, 0.62, // recall, not measured for tiny
        0.30, 0.21, 0.25, // error
    };
    const std::vector<int32_t> lower_is_better{0, 0, 1};

    const Context ctx(kcf_new(), kcf_free);
    check(ctx, kcf_set_option(ctx.get(), "unranked", "unknown"));
    check(ctx, kcf_add_scores(ctx.get(), models.data(), 3, scores.data(), 3, lower_is_better.data(),
                              nullptr));
    kcf_result *result = nullptr;
    check(ctx, kcf_solve(ctx.get(), &result));
    return {result, kcf_result_free};
}

int main() {
    try {
        const Result result = rank_models();
        for (int32_t position = 0; position < kcf_result_item_count(result.get()); ++position) {
            const int32_t item = kcf_result_item_at(result.get(), position);
            std::cout << kcf_result_rank(result.get(), item) << ' '
                      << kcf_result_label(result.get(), item) << '\n';
        }
        std::cout << "score " << kcf_result_score(result.get()) << '\n';
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

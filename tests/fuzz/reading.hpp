// What must hold after any input has been read, or refused.
#pragma once

#include "cli/input/input.hpp"
#include "cli/text.hpp"

#include <algorithm>
#include <cstdlib>

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

// A rank is 1 plus the number of items strictly ahead.
inline void check_ranks(std::vector<int32_t> ranks) {
    ranks.erase(std::remove_if(ranks.begin(), ranks.end(), [](int32_t rank) { return rank <= 0; }),
                ranks.end());
    std::sort(ranks.begin(), ranks.end());
    for (std::size_t at = 0; at < ranks.size(); ++at) {
        require(ranks[at] == static_cast<int32_t>(at) + 1 ||
                (at > 0 && ranks[at] == ranks[at - 1]));
    }
}

inline void check_profile(const cli::Context &context) {
    for (int item = 0; item < context.item_count(); ++item) {
        require(kcf_find_item(context.get(), kcf_item_label(context.get(), item)) == item);
    }
    for (int ranking = 0; ranking < context.ranking_count(); ++ranking) {
        require(kcf_ranking_weight(context.get(), ranking) >= 0);
        check_ranks(context.ranks_in(ranking));
    }
}

// The input's first line sets options, as name=value&name=value, and the rest is read.
inline void check_reading(const uint8_t *data, std::size_t size, const char *usual_format) {
    std::string_view input(reinterpret_cast<const char *>(data), size);
    const cli::Context context;
    cli::read_text(context, "a > b", "earlier");
    context.set("input", usual_format);
    for (std::string_view options = cli::take_until(input, '\n'); !options.empty();) {
        std::string_view value = cli::take_until(options, '&');
        const std::string name(cli::take_until(value, '='));
        kcf_set_option(context.get(), name.c_str(), std::string(value).c_str());
    }
    try {
        cli::read_text(context, input, "fuzz");
    } catch (const cli::Failure &failure) {
        require(*failure.what() != '\0' && context.item_count() == 2 &&
                context.ranking_count() == 1 && kcf_problem_name(context.get(), 0) == nullptr);
        require(!cli::starts_with(failure.what(), "a fault in kcf"));
        return;
    }
    check_profile(context);
    for (int32_t problem = 0; kcf_problem_name(context.get(), problem) != nullptr; ++problem) {
        require(kcf_load_problem(context.get(), context.get(), problem) == KCF_OK);
        require(context.ranking_count() > 0);
        check_profile(context);
    }
}

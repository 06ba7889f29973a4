// The calls that read rankings from text and tables, and that find them again.
#include "api/guard.hpp"
#include "formats/ranking_names.hpp"
#include "formats/read.hpp"
#include "model/limits.hpp"

using namespace kcf;

namespace {

constexpr std::int64_t most_rows = std::numeric_limits<int32_t>::max() - 1;

// Lines are counted in an int.
constexpr std::int64_t most_text_bytes = std::numeric_limits<int32_t>::max();

std::string_view name_of(const char *source) {
    return source == nullptr ? "" : source;
}

Destination destination_in(kcf_ctx &ctx) {
    return {ctx.profile, ctx.problems, ctx.input};
}

void require_table_size(int32_t row_count, int32_t column_count) {
    require_count(row_count, "row_count", most_rows);
    require_count(column_count, "column_count", max_items);
    require_count(std::int64_t{row_count} * column_count, "row_count * column_count", max_entries);
}

} // namespace

kcf_status kcf_read_text(kcf_ctx *ctx, const char *text, int64_t length, const char *source) {
    return guard_adding(ctx, [&] {
        require_pointer(text, "text");
        require_count(length, "length", most_text_bytes);
        read_text(destination_in(*ctx), {text, static_cast<std::size_t>(length)}, name_of(source),
                  ctx->options.input);
    });
}

kcf_status kcf_read_cells(kcf_ctx *ctx, const char *const *cells, int32_t row_count,
                          int32_t column_count, const int32_t *lines, const char *source) {
    return guard_adding(ctx, [&] {
        require_pointer(cells, "cells");
        require_table_size(row_count, column_count);
        read_cells(destination_in(*ctx), {cells, row_count, column_count, lines}, name_of(source),
                   ctx->options.input);
    });
}

kcf_status kcf_read_columns(kcf_ctx *ctx, const char *const *headings,
                            const char *const *const *texts, const double *const *numbers,
                            int32_t column_count, int32_t row_count, const char *source) {
    return guard_adding(ctx, [&] {
        require_table_size(row_count, column_count);
        for (int column = 0; column < column_count && row_count > 0; ++column) {
            if (numbers == nullptr || numbers[column] == nullptr) {
                require_pointer(texts == nullptr ? nullptr : texts[column], "texts");
            }
        }
        read_columns(destination_in(*ctx), {headings, texts, numbers, column_count, row_count},
                     name_of(source), ctx->options.input);
    });
}

const char *kcf_problem_name(const kcf_ctx *ctx, int32_t problem) {
    const bool exists = ctx != nullptr && problem >= 0 && problem < ctx->problems.names.size();
    return exists ? ctx->problems.names[problem].data() : nullptr;
}

kcf_status kcf_load_problem(kcf_ctx *ctx, const kcf_ctx *source, int32_t problem) {
    return guard(ctx, [&] {
        require_pointer(source, "source");
        require_index(problem, "problem", source->problems.names.size());
        Profile profile = source->problems.profiles[problem];
        InputLog log = source->input;
        log.problem = source->problems.names[problem];
        ctx->profile = std::move(profile);
        ctx->input = std::move(log);
    });
}

int32_t kcf_find_rankings(const kcf_ctx *ctx, const char *name, int32_t *found) {
    if (ctx == nullptr || name == nullptr || found == nullptr) {
        return -1;
    }
    return find_rankings(ctx->profile, name, found);
}

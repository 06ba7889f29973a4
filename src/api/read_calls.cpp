// The calls that read rankings from text, and from cells of text.
#include "api/guard.hpp"
#include "formats/read.hpp"
#include "model/limits.hpp"

using namespace kcf;

namespace {

constexpr std::int64_t most_rows = std::numeric_limits<int32_t>::max();

// Lines are counted in an int.
constexpr std::int64_t most_text_bytes = std::numeric_limits<int32_t>::max();

std::string_view name_of(const char *source) {
    return source == nullptr ? "" : source;
}

// All of them or, if memory is short, none.
void keep_notes(kcf_ctx &ctx, std::vector<std::string> notes) {
    std::vector<std::string> &kept = ctx.input_notes;
    kept.insert(kept.end(), std::make_move_iterator(notes.begin()),
                std::make_move_iterator(notes.end()));
}

} // namespace

kcf_status kcf_read_text(kcf_ctx *ctx, const char *text, int64_t length, const char *source) {
    return guard_adding(ctx, [&] {
        require_pointer(text, "text");
        require_count(length, "length", most_text_bytes);
        keep_notes(*ctx, read_text(ctx->profile, {text, static_cast<std::size_t>(length)},
                                   name_of(source), ctx->options.input));
    });
}

kcf_status kcf_read_cells(kcf_ctx *ctx, const char *const *cells, int32_t row_count,
                          int32_t column_count, const int32_t *lines, const char *source) {
    return guard_adding(ctx, [&] {
        require_pointer(cells, "cells");
        require_count(row_count, "row_count", most_rows);
        require_count(column_count, "column_count", max_items);
        require_count(std::int64_t{row_count} * column_count, "row_count * column_count",
                      max_entries);
        keep_notes(*ctx, read_cells(ctx->profile, {cells, row_count, column_count, lines},
                                    name_of(source), ctx->options.input));
    });
}

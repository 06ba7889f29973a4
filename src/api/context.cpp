// The calls that make a context, set its options, and watch or stop its work.
#include "api/guard.hpp"
#include "support/text.hpp"

#include <memory>

using namespace kcf;

#define KCF_TEXT(number) #number
#define KCF_DOTTED(major, minor, patch) KCF_TEXT(major) "." KCF_TEXT(minor) "." KCF_TEXT(patch)

static_assert(std::atomic<bool>::is_always_lock_free, "kcf_cancel() runs in signal handlers");

namespace {

PerStance<double> copy_penalties(const double *penalties) {
    PerStance<double> copy{};
    std::copy_n(penalties, stance_count, copy.begin());
    return copy;
}

} // namespace

const char *kcf_version(void) {
    return KCF_DOTTED(KCF_VERSION_MAJOR, KCF_VERSION_MINOR, KCF_VERSION_PATCH);
}

kcf_ctx *kcf_new(void) {
    try {
        return new kcf_ctx;
    } catch (...) {
        return nullptr;
    }
}

kcf_ctx *kcf_copy(const kcf_ctx *ctx) {
    if (ctx == nullptr || ctx->busy) {
        return nullptr;
    }
    try {
        auto copy = std::make_unique<kcf_ctx>();
        static_cast<ContextData &>(*copy) = *ctx;
        return copy.release();
    } catch (...) {
        return nullptr;
    }
}

void kcf_free(kcf_ctx *ctx) {
    if (ctx != nullptr && ctx->busy) {
        refuse_nested_call(*ctx);
        return;
    }
    delete ctx;
}

const char *kcf_error(const kcf_ctx *ctx) {
    return ctx == nullptr ? "the context is NULL" : ctx->message;
}

kcf_status kcf_set_option(kcf_ctx *ctx, const char *name, const char *value) {
    return guard(ctx, [&] {
        require_pointer(name, "name");
        set_option(ctx->options, find_option(name),
                   value == nullptr ? std::nullopt : std::optional<std::string_view>(value));
    });
}

kcf_status kcf_set_number(kcf_ctx *ctx, const char *name, double value) {
    return guard(ctx, [&] {
        require_pointer(name, "name");
        set_option(ctx->options, find_option(name), format_number(value));
    });
}

kcf_status kcf_set_penalties(kcf_ctx *ctx, const double *before, const double *tied) {
    return guard(ctx, [&] {
        require_pointer(before, "before");
        SchemeChoice choice;
        choice.before = copy_penalties(before);
        choice.tied = tied == nullptr ? std::nullopt : std::optional(copy_penalties(tied));
        choice.tied_declined = tied == nullptr;
        choice.no_ties = ctx->options.scheme.no_ties;
        check_choice(choice);
        ctx->options.scheme = choice;
    });
}

const char *kcf_describe_option(int32_t index, const char *part) {
    const OptionRow *row = option_row(index);
    if (row == nullptr || part == nullptr) {
        return nullptr;
    }
    constexpr std::array type_names{"switch", "integer", "number", "choice", "text"};
    const std::array<std::pair<std::string_view, const char *>, 6> parts{
        {{"name", row->name},
         {"help", row->help},
         {"default", row->default_value},
         {"type", type_names[static_cast<int>(row->type)]},
         {"choices", row->choices},
         {"group", row->group}}};
    for (const auto &[name, text] : parts) {
        if (name == part) {
            return text;
        }
    }
    return nullptr;
}

kcf_status kcf_set_progress(kcf_ctx *ctx, kcf_progress_fn callback, void *user) {
    return guard(ctx, [&] {
        ctx->progress = callback;
        ctx->progress_user = user;
    });
}

kcf_status kcf_set_trace(kcf_ctx *ctx, kcf_trace_fn callback, void *user) {
    return guard(ctx, [&] {
        ctx->trace = callback;
        ctx->trace_user = user;
    });
}

void kcf_clear_cancel(kcf_ctx *ctx) {
    if (ctx != nullptr) {
        ctx->cancel = false;
    }
}

void kcf_cancel(kcf_ctx *ctx) {
    if (ctx != nullptr) {
        ctx->cancel = true;
    }
}

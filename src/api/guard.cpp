#include "api/guard.hpp"

#include "support/text.hpp"

#include <new>

namespace kcf {
namespace {

kcf_status keep(kcf_ctx &ctx, const Error &error) {
    ctx.failure = error;
    ctx.message = ctx.failure->what();
    return static_cast<kcf_status>(error.fault());
}

// Throws only when memory is short.
kcf_status keep_current(kcf_ctx &ctx) {
    try {
        throw;
    } catch (const Error &error) {
        return keep(ctx, error);
    } catch (const std::bad_alloc &) {
        throw;
    } catch (const std::exception &error) {
        return keep(ctx, Error(Fault::internal, std::string("a fault in kcf: ") + error.what()));
    }
}

} // namespace

kcf_status record_failure(kcf_ctx &ctx) noexcept {
    try {
        return keep_current(ctx);
    } catch (const std::bad_alloc &) {
        ctx.message = "out of memory";
        return KCF_ERROR_MEMORY;
    } catch (...) {
        ctx.message = "a fault in kcf: an exception of unknown type";
        return KCF_ERROR_INTERNAL;
    }
}

kcf_status refuse_nested_call(kcf_ctx &ctx) noexcept {
    ctx.message = "the progress callback may use no call on its context but kcf_cancel()";
    return KCF_ERROR_ARGUMENT;
}

void refuse_null(const char *argument) {
    throw Error(Fault::argument, std::string("the argument '") + argument + "' is NULL");
}

void require_count(std::int64_t count, const char *argument, std::int64_t most) {
    if (count >= 0 && count <= most) {
        return;
    }
    const std::string found =
        std::string("the argument '") + argument + "' is " + std::to_string(count);
    if (count < 0) {
        throw Error(Fault::argument, found + ", but cannot be negative");
    }
    throw Error(Fault::limit, found + ", past the limit of " + std::to_string(most));
}

void require_index(std::int64_t index, const char *argument, std::int64_t count) {
    if (index < 0 || index >= count) {
        const std::string range =
            count == 0 ? "there are none" : "they run from 0 to " + std::to_string(count - 1);
        throw Error(Fault::argument, std::string("there is no ") + argument + " with the index " +
                                         std::to_string(index) + "; " + range);
    }
}

std::string_view label_at(const char *const *labels, int index) {
    if (labels[index] == nullptr) {
        throw Error(Fault::argument, "the label is NULL");
    }
    return labels[index];
}

Item known_item(const Profile &profile, std::string_view label) {
    const std::optional<Item> item = profile.labels().find(label);
    if (!item) {
        throw Error(Fault::input, quoted(label) + " is not an item of the profile");
    }
    return *item;
}

} // namespace kcf

// The edge of the C interface: checks arguments, and turns exceptions into statuses.
#pragma once

#include "api/context.hpp"

#include <cfenv>

namespace kcf {

// Rounds to nearest while it lives, whatever mode the host has set. New threads inherit the mode.
class NearestRounding {
public:
    NearestRounding() { switch_to(FE_TONEAREST); }
    NearestRounding(const NearestRounding &) = delete;
    NearestRounding &operator=(const NearestRounding &) = delete;
    ~NearestRounding() { switch_to(host_mode_); }

private:
    void switch_to(int mode) const {
        if (host_mode_ != FE_TONEAREST) {
            std::fesetround(mode);
        }
    }

    int host_mode_ = std::fegetround();
};

// Keeps the message of the exception being handled, and gives its status.
kcf_status record_failure(kcf_ctx &ctx) noexcept;

// Refuses a call from inside the progress callback.
kcf_status refuse_nested_call(kcf_ctx &ctx) noexcept;

// Runs body(). It is the body's job to leave the context as it was when it throws.
template <class Body>
kcf_status guard(kcf_ctx *ctx, const Body &body) noexcept {
    if (ctx == nullptr) {
        return KCF_ERROR_ARGUMENT;
    }
    if (ctx->busy) {
        return refuse_nested_call(*ctx);
    }
    const NearestRounding rounding;
    kcf_status status = KCF_OK;
    ctx->busy = true;
    try {
        body();
        ctx->message = "";
    } catch (...) {
        status = record_failure(*ctx);
    }
    ctx->busy = false;
    return status;
}

// The same for a body that adds to the profile, which a failure undoes.
template <class Body>
kcf_status guard_adding(kcf_ctx *ctx, const Body &body) noexcept {
    return guard(ctx, [&] {
        Profile::Transaction transaction(ctx->profile);
        body();
        transaction.commit();
    });
}

// Runs body(), and puts place() in front of the message of a failure.
template <class Place, class Body>
auto with_place(const Place &place, const Body &body) {
    try {
        return body();
    } catch (const Error &error) {
        throw Error(error.fault(), place() + ": " + error.what());
    }
}

// Each of these throws a message that names the argument.
[[noreturn]] void refuse_null(const char *argument);
void require_count(std::int64_t count, const char *argument, std::int64_t most);
void require_index(std::int64_t index, const char *argument, std::int64_t count);

template <class T>
void require_pointer(const T *pointer, const char *argument) {
    if (pointer == nullptr) {
        refuse_null(argument);
    }
}

// labels[index], which must not be NULL.
std::string_view label_at(const char *const *labels, int index);

// The item with this label; throws if there is none.
Item known_item(const Profile &profile, std::string_view label);

} // namespace kcf

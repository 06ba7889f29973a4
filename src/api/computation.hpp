// What every computing call does before and after its own work:
//
//     return compute(ctx, result, [&](Computation &call) {
//         const Instance instance = call.instance();
//         call.fields.add_number("score", ...);
//     });
#pragma once

#include "api/guard.hpp"
#include "api/result.hpp"

namespace kcf {

struct Computation {
    explicit Computation(kcf_ctx &ctx);

    // Builds the instance with its requirements, and notes any rounding. Call it once.
    Instance instance(Digits precision = Digits::for_scores);

    const ContextData &context;
    const Profile &profile;
    const Options &options;
    SolveOptions solve_options; // with the start, once there is an instance
    const Scheme scheme;
    Control control;
    Fields fields;
    Texts notes;
};

// Adds the fields that every result has, and makes the result.
kcf_result *finish(Computation &call);

// Runs body(call) under guard(), and stores its result or NULL.
template <class Body>
kcf_status compute(kcf_ctx *ctx, kcf_result **result, const Body &body) noexcept {
    if (result != nullptr) {
        *result = nullptr;
    }
    const kcf_status status = guard(ctx, [&] {
        require_pointer(result, "result");
        Computation call(*ctx);
        body(call);
        *result = finish(call);
    });
    if (ctx != nullptr && !ctx->busy) {
        ctx->cancel = false;
    }
    return status;
}

} // namespace kcf

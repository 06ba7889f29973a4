// What a kcf_ctx holds.
#pragma once

#include "api/options.hpp"
#include "formats/input_log.hpp"
#include "kcf.h"
#include "support/error.hpp"

namespace kcf {

// All that kcf_copy() copies.
struct ContextData {
    Profile profile;
    Options options = default_options();

    // What the readers skipped or inferred; every result repeats it.
    std::vector<std::string> input_notes;
    InputLog input;
    Problems problems;

    // The labels of an earlier consensus, with their ranks.
    std::vector<std::pair<std::string, std::int32_t>> start;
};

} // namespace kcf

struct kcf_ctx : kcf::ContextData {
    kcf_trace_fn trace = nullptr;
    void *trace_user = nullptr;
    kcf_progress_fn progress = nullptr;
    void *progress_user = nullptr;
    std::atomic<bool> cancel{false};

    // A call is under way, so any other comes from its progress callback.
    bool busy = false;

    // The message is a literal or belongs to `failure`: keeping either takes no memory.
    const char *message = "";
    std::optional<kcf::Error> failure;

    // Kept between calls, so that adding a ranking allocates nothing for them.
    std::vector<kcf::Entry> entries;
};

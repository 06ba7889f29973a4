// What a kcf_ctx holds.
#pragma once

#include "api/options.hpp"
#include "kcf.h"
#include "support/error.hpp"

struct kcf_ctx {
    kcf::Profile profile;
    kcf::Options options = kcf::default_options();

    // What the readers skipped or inferred; every result repeats it.
    std::vector<std::string> input_notes;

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

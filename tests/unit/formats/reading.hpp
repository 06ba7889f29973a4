// Reads a text or a table through the C interface, and shows the rankings that came of it.
#pragma once

#include "handles.hpp"

#include <gtest/gtest.h>

#include <map>

namespace reading {

using Options = std::map<std::string, std::string>;

// Such as "2: a > b = c; c > a". A ranking's name, if any, stands before it in brackets, and the
// items outside its scope after a slash.
std::string show(kcf_ctx *ctx, bool with_scopes = true);

// What a read gave: the rankings and notes, or a message.
struct Outcome {
    std::string rankings;
    std::string notes;
    std::string reading;
    std::string error;
    int item_count = 0;
};

kcf_status add(kcf_ctx *ctx, const std::string &text, const char *source = nullptr);

// A table with bars, and no Markdown rule, is passed as cells. The source is called f.
Outcome read(const std::string &text, const Options &options = {});

struct Case {
    std::string text;
    std::string expected;
    Options options = {};
};

// `shared` adds to each case's options.
void expect_rankings(const std::vector<Case> &cases, const Options &shared = {});
void expect_errors(const std::vector<Case> &cases, const Options &shared = {});
void expect_notes(const std::vector<Case> &cases, const Options &shared = {}); // or `reading`

// The error's first option is `option`, and that answer then gives the expected rankings.
struct Question {
    std::string text;
    std::string option;
    std::string answer;
    std::string expected;
    Options options = {};
};
void expect_questions(const std::vector<Question> &questions, const Options &shared = {});

} // namespace reading

// The C interface as C++ objects. A failed call throws a Failure.
#pragma once

#include "failure.hpp"
#include "kcf.h"

#include <memory>
#include <string_view>
#include <vector>

namespace cli {

// `tie_penalty` is spelled --tie-penalty.
std::string flag_of(std::string_view option);

// A library message, with each option that it names spelled as a flag.
std::string respelt(std::string_view message);

class Context {
public:
    Context();

    kcf_ctx *get() const { return ctx_.get(); }
    void check(kcf_status status) const;
    void set(const std::string &option, const std::string &value) const;

    int item_count() const { return kcf_item_count(get()); }
    int ranking_count() const { return kcf_ranking_count(get()); }

    // Its own name, or else its number.
    std::string ranking_name(int ranking) const;

    // Each item's rank in one input ranking, or a KCF_RANK_ constant.
    std::vector<int32_t> ranks_in(int ranking) const;

private:
    std::unique_ptr<kcf_ctx, decltype(&kcf_free)> ctx_;
};

// docs/results.md lists the fields.
class Result {
public:
    explicit Result(kcf_result *result = nullptr) : result_(result, kcf_result_free) {}

    int64_t length(const char *field) const { return kcf_result_length(result_.get(), field); }
    bool has(const char *field) const { return length(field) > 0; }
    const double *numbers(const char *field) const;
    double number(const char *field) const; // NaN if there is none
    bool flag(const char *field) const { return number(field) == 1; }
    std::string_view text(const char *field, int64_t index = 0) const; // empty if there is none

    // With each option that they name spelled as a flag.
    std::vector<std::string> sentences(const char *field) const;

    int item_count() const { return static_cast<int>(length("label")); }
    const char *label(int item) const { return kcf_result_label(result_.get(), item); }

    // The names of its fields.
    std::vector<const char *> fields() const;

    // Item ids, best first.
    std::vector<int> order() const;

    bool has_blocks() const;

private:
    std::unique_ptr<kcf_result, decltype(&kcf_result_free)> result_;
};

} // namespace cli

#include "library.hpp"

#include "text.hpp"

#include <algorithm>
#include <cmath>

namespace cli {
namespace {

bool is_option(std::string_view word) {
    for (int32_t index = 0; const char *name = kcf_describe_option(index, "name"); ++index) {
        if (word == name) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string flag_of(std::string_view option) {
    std::string flag = "--" + std::string(option);
    std::replace(flag.begin(), flag.end(), '_', '-');
    return flag;
}

std::string respelt(std::string_view message) {
    std::string out;
    for (std::size_t open = 0; (open = message.find('`')) != std::string_view::npos;) {
        out += message.substr(0, open);
        message.remove_prefix(open + 1);
        const std::string_view word = message.substr(0, message.find('`'));
        if (word.size() < message.size() && is_option(word)) {
            out += flag_of(word);
            message.remove_prefix(word.size() + 1);
        } else {
            out += '`';
        }
    }
    return out.append(message);
}

Context::Context() : ctx_(kcf_new(), kcf_free) {
    if (!ctx_) {
        throw std::bad_alloc();
    }
}

void Context::check(kcf_status status) const {
    if (status != KCF_OK) {
        throw Failure(status == KCF_ERROR_OPTION ? Exit::bad_usage : Exit::bad_input,
                      respelt(kcf_error(get())));
    }
}

void Context::set(const std::string &option, const std::string &value) const {
    if (kcf_set_option(get(), option.c_str(), value.c_str()) != KCF_OK) {
        throw Failure(Exit::bad_usage, respelt(kcf_error(get())));
    }
}

std::string Context::ranking_name(int ranking) const {
    const std::string name = kcf_ranking_name(get(), ranking);
    return name.empty() ? std::to_string(ranking + 1) : name;
}

std::vector<int32_t> Context::ranks_in(int ranking) const {
    std::vector<int32_t> ranks(item_count());
    if (!ranks.empty()) {
        check(kcf_ranking_ranks(get(), ranking, ranks.data()));
    }
    return ranks;
}

const double *Result::numbers(const char *field) const {
    const double *values = kcf_result_numbers(result_.get(), field);
    if (values == nullptr && length(field) != 0) {
        throw std::logic_error(std::string("the result has no field ") + field);
    }
    return values;
}

double Result::number(const char *field) const {
    return has(field) ? *numbers(field) : NAN;
}

std::string_view Result::text(const char *field, int64_t index) const {
    const char *value = kcf_result_text(result_.get(), field, index);
    return value == nullptr ? "" : value;
}

std::vector<std::string> Result::sentences(const char *field) const {
    std::vector<std::string> values;
    values.reserve(std::max<int64_t>(0, length(field)));
    for (int64_t index = 0; index < length(field); ++index) {
        values.push_back(respelt(text(field, index)));
    }
    return values;
}

std::vector<const char *> Result::fields() const {
    std::vector<const char *> names;
    for (int32_t index = 0; const char *name = kcf_result_field(result_.get(), index); ++index) {
        names.push_back(name);
    }
    return names;
}

std::vector<int> Result::order() const {
    const double *items = numbers("order");
    return {items, items + item_count()};
}

bool Result::has_blocks() const {
    return !std::isnan(number("block"));
}

} // namespace cli

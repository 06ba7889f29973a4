// What a kcf_result holds: named arrays of numbers or of texts, as docs/results.md lists them.
#pragma once

#include "kcf.h"

#include <string>
#include <string_view>
#include <vector>

namespace kcf {

// Many texts in one buffer, each followed by a NUL.
class Texts {
public:
    void push_back(std::string_view text) {
        if (!buffer_.empty()) {
            later_starts_.push_back(buffer_.size());
        }
        buffer_.append(text).push_back('\0');
    }
    void append(const std::vector<std::string> &texts) {
        for (const std::string &text : texts) {
            push_back(text);
        }
    }
    void reserve(std::size_t count, std::size_t bytes = 0) {
        later_starts_.reserve(count);
        buffer_.reserve(bytes);
    }
    std::size_t size() const { return buffer_.empty() ? 0 : 1 + later_starts_.size(); }
    const char *operator[](std::size_t index) const {
        return &buffer_[index == 0 ? 0 : later_starts_[index - 1]];
    }

private:
    std::string buffer_;
    std::vector<std::size_t>
        later_starts_; // most fields have one text, and so allocate nothing here
};

// Names are string literals, and each is added once.
class Fields {
public:
    struct Field {
        std::string_view name;
        bool holds_text = false;
        std::vector<double> numbers;
        Texts texts;

        std::size_t size() const { return holds_text ? texts.size() : numbers.size(); }
    };

    Fields();

    void add_numbers(const char *name, std::vector<double> numbers);
    void add_texts(const char *name, Texts texts);
    void add_text(const char *name, std::string_view text);

    template <class Number>
    void add_number(const char *name, Number number) {
        add_numbers(name, {static_cast<double>(number)});
    }

    // From any container of numbers.
    template <class Container>
    void add_converted(const char *name, const Container &numbers) {
        add_numbers(name, std::vector<double>(numbers.begin(), numbers.end()));
    }

    const std::vector<Field> &all() const { return fields_; }

    // nullptr if there is none.
    const Field *find(std::string_view name) const;

private:
    std::vector<Field> fields_;
};

// The text of the field `stop_reason`, for a KCF_STOP_ constant.
const char *stop_reason_name(int reason);

} // namespace kcf

struct kcf_result {
    explicit kcf_result(kcf::Fields all_fields);
    kcf_result(const kcf_result &) = delete;
    kcf_result &operator=(const kcf_result &) = delete;
    ~kcf_result() = default;

    kcf::Fields fields;

    // Found once, for the getters that callers use on every item.
    const kcf::Fields::Field *label;
    const kcf::Fields::Field *order;
    const kcf::Fields::Field *rank;
};

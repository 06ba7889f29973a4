// JSON written as it goes: a document held as a tree would take twenty times the result's memory.
#pragma once

#include "output/output.hpp"
#include "text.hpp"

#include <cmath>

namespace cli {

class JsonWriter {
public:
    explicit JsonWriter(Sink &sink) : sink_(sink) {}

    JsonWriter &key(std::string_view name) {
        text(name);
        sink_.text += ':';
        follows_value_ = false;
        return *this;
    }

    void text(std::string_view value) { append_json_string(next_value(), value); }
    void literal(std::string_view json) { next_value() += json; }
    void flag(bool value) { literal(value ? "true" : "false"); }
    void null() { literal("null"); }

    // What is not finite is null.
    void number(double value) {
        std::isfinite(value) ? append_number(next_value(), value) : null();
    }

    template <class Content>
    void array(const Content &write_content) {
        enclose('[', write_content, ']');
    }

    template <class Content>
    void object(const Content &write_content) {
        enclose('{', write_content, '}');
    }

    void texts(const std::vector<std::string> &values) {
        array([&] {
            for (const std::string &value : values) {
                text(value);
            }
        });
    }

private:
    std::string &next_value() {
        sink_.drain_if_full();
        if (follows_value_) {
            sink_.text += ',';
        }
        follows_value_ = true;
        return sink_.text;
    }

    template <class Content>
    void enclose(char open, const Content &write_content, char close) {
        next_value() += open;
        follows_value_ = false;
        write_content();
        sink_.text += close;
        follows_value_ = true;
    }

    Sink &sink_;
    bool follows_value_ = false;
};

} // namespace cli

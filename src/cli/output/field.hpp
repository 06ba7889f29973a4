// One field of a result, read as kcf_describe_field() describes it.
#pragma once

#include "library.hpp"

#include <limits>

namespace cli {

enum class Type { number, flag, text };
enum class Shape { one, list, item, ranking, item_pair, item_rows };

class Field {
public:
    // One that the result lacks has only unknown numbers.
    Field(const Result &result, const char *name);

    std::string_view name() const { return name_; }
    std::string_view heading() const { return kcf_describe_field(name_, "heading"); }
    Shape shape() const { return shape_; }
    Type type() const { return type_; }
    int64_t length() const { return length_; }

    // How many values each item has.
    int width() const { return shape_ == Shape::item_pair ? 2 : 1; }

    double number(int64_t index) const { return index < length_ ? numbers_[index] : unknown; }

    // An item's id counts as a text: its label.
    std::string_view text(int64_t index) const;

    // A copy with the values of these items or rankings alone, from the index `first`, in their
    // order. On a million items, looking each up while printing would mostly wait for memory.
    Field gathered(const std::vector<int> &rows, int64_t first = 0) const;

private:
    struct Copy {
        std::vector<double> numbers;
        std::string texts;
        std::vector<std::size_t> starts{0};
    };

    static constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

    const Result *result_;
    const char *name_;
    int64_t length_;
    Type type_ = Type::number;
    Shape shape_ = Shape::list;
    const double *numbers_ = nullptr;
    std::shared_ptr<const Copy> copy_;
};

} // namespace cli

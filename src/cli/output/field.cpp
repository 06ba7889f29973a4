#include "output/field.hpp"

#include <algorithm>
#include <array>

namespace cli {

Field::Field(const Result &result, const char *name)
    : result_(&result), name_(name), length_(std::max<int64_t>(result.length(name), 0)) {
    if (kcf_describe_field(name, "type") == nullptr) {
        throw std::logic_error(std::string("the library does not describe the field ") + name);
    }
    constexpr std::array<std::string_view, 6> shapes{"one",     "list",      "item",
                                                     "ranking", "item_pair", "item_rows"};
    const std::string_view type = kcf_describe_field(name, "type");
    const std::string_view shape = kcf_describe_field(name, "shape");
    const auto *const known = std::find(shapes.begin(), shapes.end(), shape);
    shape_ = known == shapes.end() ? Shape::list : static_cast<Shape>(known - shapes.begin());
    const bool holds_text = type == "text" || type == "label" || type == "word";
    type_ = holds_text || type == "item" ? Type::text : type == "flag" ? Type::flag : Type::number;
    numbers_ = holds_text || length_ == 0 ? nullptr : result.numbers(name);
}

std::string_view Field::text(int64_t index) const {
    return numbers_ == nullptr ? result_->text(name_, index)
                               : result_->label(static_cast<int>(numbers_[index]));
}

} // namespace cli

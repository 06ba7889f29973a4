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
    if (numbers_ != nullptr) {
        return result_->label(static_cast<int>(numbers_[index]));
    }
    if (!copy_) {
        return result_->text(name_, index);
    }
    const std::size_t start = copy_->starts[index];
    return {&copy_->texts[start], copy_->starts[index + 1] - start};
}

Field Field::gathered(const std::vector<int> &rows, int64_t first) const {
    Field field = *this;
    if (length_ == 0) {
        return field;
    }
    const auto copy = std::make_shared<Copy>();
    field.copy_ = copy;
    field.length_ = static_cast<int64_t>(rows.size()) * width();
    if (numbers_ != nullptr) {
        copy->numbers.resize(field.length_);
        double *to = copy->numbers.data();
        for (const int row : rows) {
            for (int at = 0; at < width(); ++at) {
                *to++ = numbers_[first + static_cast<int64_t>(row) * width() + at];
            }
        }
        field.numbers_ = copy->numbers.data();
        return field;
    }
    const bool labels = name() == "label";
    std::vector<const char *> texts(rows.size());
    std::transform(rows.begin(), rows.end(), texts.begin(), [&](int row) {
        return labels ? result_->label(row) : result_->text(name_, first + row).data();
    });
    constexpr std::size_t lookahead = 16;
    for (std::size_t at = 0; at < texts.size(); ++at) {
        __builtin_prefetch(texts[std::min(at + lookahead, texts.size() - 1)]);
        copy->starts.push_back(copy->texts.append(texts[at]).size());
    }
    return field;
}

} // namespace cli

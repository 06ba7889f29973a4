#include "api/summary_wording.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <charconv>

namespace kcf {
namespace {

// Enough to tell scores apart, and too few to show the error of 0.1 + 0.2.
constexpr int usual_digits = 12;

const Fields::Field &or_empty(const Fields::Field *field) {
    static const Fields::Field empty;
    return field == nullptr ? empty : *field;
}

} // namespace

Names::Names(const Texts &labels) {
    for (std::size_t at = 0; at < labels.size(); ++at) {
        add(labels[at]);
    }
}

void Names::add(const char *label) {
    if (count_ < most_named) {
        labels_[count_] = label;
    }
    ++count_;
}

std::string Names::joined(std::string_view last_link) const {
    std::string text;
    for (int at = 0; at < std::min(count_, most_named); ++at) {
        text.append(at == 0 ? "" : at + 1 == count_ ? last_link : ", ") += quoted(labels_[at]);
    }
    if (count_ > most_named) {
        text.append(last_link).append(std::to_string(count_ - most_named)) += " more";
    }
    return text;
}

Wording::Wording(const Fields &fields) : fields_(fields) {
    sentence_.reserve(200);
    sentences_.reserve(8, 600);
    shown_.reserve(8, 100);
}

const std::vector<double> &Wording::numbers(std::string_view name) const {
    return or_empty(fields_.find(name)).numbers;
}

const Texts &Wording::texts(std::string_view name) const {
    return or_empty(fields_.find(name)).texts;
}

double Wording::number(std::string_view name) const {
    const std::vector<double> &values = numbers(name);
    return values.empty() ? NAN : values[0];
}

std::string_view Wording::text(std::string_view name) const {
    const Texts &values = texts(name);
    return values.size() == 0 ? "" : values[0];
}

void Wording::show(std::string_view name) {
    const std::vector<double> &values = numbers(name);
    if (std::any_of(values.begin(), values.end(),
                    [](double value) { return !std::isnan(value); })) {
        shown_.push_back(name);
    }
}

void Wording::move_into(Fields &fields) && {
    fields.add_texts("summary", std::move(sentences_));
    fields.add_texts("shown", std::move(shown_));
}

void Wording::append(double value) {
    append(Rounded{value, usual_digits});
}

void Wording::append(Rounded number) {
    std::array<char, 32> text{};
    char *const end = text.data() + text.size();
    const double value = number.value;
    const bool whole = std::abs(value) < 0x1p53 && value == std::floor(value);
    const auto written =
        whole ? std::to_chars(text.data(), end, static_cast<long long>(value))
              : std::to_chars(text.data(), end, value, std::chars_format::general, number.digits);
    sentence_.append(text.data(), written.ptr);
}

void Wording::append(Percent percent) {
    const double value = 100 * percent.share;
    add(Rounded{value, value >= 10 ? std::max(3, percent.digits) : percent.digits}, "%");
}

void Wording::append(Counted counted) {
    add(counted.count, " ", counted.noun, counted.count == 1 ? "" : "s");
}

} // namespace kcf

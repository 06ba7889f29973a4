#include "api/result.hpp"

#include <array>
#include <cmath>

namespace kcf {
namespace {

// Enough for any call's result, so that the list never moves.
constexpr std::size_t usual_field_count = 40;

constexpr std::array stop_reason_names{"proven",    "finished",     "work_limit", "time_limit",
                                       "cancelled", "memory_limit", "rounding"};

using Field = Fields::Field;

const Field *field_of(const kcf_result *result, const char *name) {
    return result == nullptr || name == nullptr ? nullptr : result->fields.find(name);
}

bool has_index(const Field *field, std::int64_t index) {
    return field != nullptr && index >= 0 && static_cast<std::size_t>(index) < field->size();
}

const char *text_at(const Field *field, std::int64_t index) {
    return has_index(field, index) && field->holds_text ? field->texts[index] : nullptr;
}

int32_t integer_at(const Field *field, std::int64_t index) {
    return has_index(field, index) ? static_cast<int32_t>(field->numbers[index]) : -1;
}

double single_number(const kcf_result *result, const char *name) {
    const Field *field = field_of(result, name);
    return field == nullptr ? NAN : field->numbers[0];
}

} // namespace

Fields::Fields() {
    fields_.reserve(usual_field_count);
}

void Fields::add_numbers(const char *name, std::vector<double> numbers) {
    numbers.reserve(1); // kcf_result_numbers() tells an empty field from none
    fields_.push_back({name, false, std::move(numbers), {}});
}

void Fields::add_texts(const char *name, Texts texts) {
    fields_.push_back({name, true, {}, std::move(texts)});
}

void Fields::add_text(const char *name, std::string_view text) {
    Texts texts;
    texts.push_back(text);
    add_texts(name, std::move(texts));
}

const Field *Fields::find(std::string_view name) const {
    for (const Field &field : fields_) {
        if (field.name == name) {
            return &field;
        }
    }
    return nullptr;
}

const char *stop_reason_name(int reason) {
    return stop_reason_names[reason];
}

} // namespace kcf

using namespace kcf;

kcf_result::kcf_result(Fields all_fields)
    : fields(std::move(all_fields)), label(fields.find("label")), order(fields.find("order")),
      rank(fields.find("rank")) {}

void kcf_result_free(kcf_result *result) {
    delete result;
}

double kcf_result_score(const kcf_result *result) {
    return single_number(result, "score");
}

double kcf_result_lower_bound(const kcf_result *result) {
    return single_number(result, "lower_bound");
}

int32_t kcf_result_is_optimal(const kcf_result *result) {
    return result == nullptr ? -1 : static_cast<int32_t>(single_number(result, "optimal") == 1);
}

int32_t kcf_result_stop_reason(const kcf_result *result) {
    const char *name = kcf_result_text(result, "stop_reason", 0);
    for (std::size_t reason = 0; name != nullptr && reason < stop_reason_names.size(); ++reason) {
        if (std::string_view(name) == stop_reason_names[reason]) {
            return static_cast<int32_t>(reason);
        }
    }
    return -1;
}

int32_t kcf_result_item_count(const kcf_result *result) {
    return result == nullptr ? -1 : static_cast<int32_t>(result->label->size());
}

int32_t kcf_result_item_at(const kcf_result *result, int32_t position) {
    return result == nullptr ? -1 : integer_at(result->order, position);
}

const char *kcf_result_label(const kcf_result *result, int32_t item) {
    return result == nullptr ? nullptr : text_at(result->label, item);
}

int32_t kcf_result_rank(const kcf_result *result, int32_t item) {
    return result == nullptr ? -1 : integer_at(result->rank, item);
}

const char *kcf_result_field(const kcf_result *result, int32_t index) {
    if (result == nullptr || index < 0 ||
        static_cast<std::size_t>(index) >= result->fields.all().size()) {
        return nullptr;
    }
    return result->fields.all()[index].name.data();
}

int64_t kcf_result_length(const kcf_result *result, const char *field) {
    const Field *found = field_of(result, field);
    return found == nullptr ? -1 : static_cast<int64_t>(found->size());
}

const double *kcf_result_numbers(const kcf_result *result, const char *field) {
    const Field *found = field_of(result, field);
    return found == nullptr || found->holds_text ? nullptr : found->numbers.data();
}

const char *kcf_result_text(const kcf_result *result, const char *field, int64_t index) {
    return text_at(field_of(result, field), index);
}

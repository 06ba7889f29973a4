// The one table that gives each result field's type and shape, so that front ends convert a field
// without knowing its name.
#pragma once

#include <string_view>

namespace kcf {

// kcf.h explains the parts, at kcf_describe_field().
struct FieldRow {
    const char *name;
    const char *type;
    const char *shape;
    const char *heading = "";
};

// nullptr for an unknown name.
const FieldRow *find_field_row(std::string_view name);

} // namespace kcf

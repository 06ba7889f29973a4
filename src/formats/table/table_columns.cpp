// How options name a table's columns: by heading, number or range.
#include "formats/table/table.hpp"
#include "formats/words.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

constexpr int most_columns_listed = 20;

std::string option_name(std::string_view option) {
    return "`" + std::string(option) + "`";
}

} // namespace

// Every column with this heading; in another letter case only if none has it exactly.
Columns Table::named(std::string_view name) const {
    Columns exact;
    Columns alike;
    for (int column = 0; column < width(); ++column) {
        for (int row = head_.first; row < head_.body; ++row) {
            if (same_word(heading_in(row, column), name)) {
                (heading_in(row, column) == name ? exact : alike).push_back(column);
                break;
            }
        }
    }
    return exact.empty() ? alike : exact;
}

// Of 6, 6-13 or 6-; none if the text is not such, or starts past the last column.
Columns Table::numbered(std::string_view option, std::string_view text) const {
    const std::size_t dash = text.find('-');
    const std::optional<long long> first = parse_whole(trimmed(text.substr(0, dash)));
    std::optional<long long> last = first;
    if (dash != std::string_view::npos) {
        last = dash + 1 == text.size() ? width() : parse_whole(trimmed(text.substr(dash + 1)));
    }
    if (!first || !last || *first < 1 || *first > width()) {
        return {};
    }
    if (*last < *first || *last > width()) {
        throw intake_.error(0, option_name(option) + " has the range " + quoted(text) +
                                   ", but columns run from 1 to " + std::to_string(width()));
    }
    Columns columns(*last - *first + 1);
    std::iota(columns.begin(), columns.end(), static_cast<int>(*first - 1));
    return columns;
}

std::string Table::known_columns() const {
    if (!has_header()) {
        return "the table has " + counted(width(), "column") + " and no header that kcf can tell " +
               "from data (see `header`)";
    }
    std::string list = "the columns are";
    for (int column = 0; column < std::min(width(), most_columns_listed); ++column) {
        list +=
            (column == 0 ? " " : ", ") + std::to_string(column + 1) + " " + quoted(heading(column));
    }
    return list + (width() > most_columns_listed ? " and more, to " + std::to_string(width()) : "");
}

Columns Table::find(std::string_view option, const ListPart &part) const {
    const Columns by_name = named(part.text);
    const bool numeric = !part.in_quotes && (by_name.empty() || parse_whole(part.text));
    const Columns by_number = numeric ? numbered(option, part.text) : Columns();
    if (!by_name.empty() && !by_number.empty() && by_name != by_number) {
        throw intake_.error(0, "in " + option_name(option) + ", " + part.text +
                                   " is one column's heading and another's number; put the " +
                                   "heading in quotes, or write the number as " + part.text + "-" +
                                   part.text);
    }
    return by_name.empty() ? by_number : by_name;
}

Error Table::no_column(std::string_view option, std::string_view name) const {
    return intake_.error(0, option_name(option) + " names no column by " + quoted(name) + "; " +
                                known_columns());
}

std::string Table::protected_list(std::string_view list) const {
    const bool one_name =
        contains(list, ",") && !contains(list, "\"") && !named(trimmed(list)).empty();
    return one_name ? '"' + std::string(trimmed(list)) + '"' : std::string(list);
}

Columns Table::select(std::string_view option, std::string_view list) const {
    Columns chosen;
    std::vector<bool> is_chosen(width());
    for (const ListPart &part : list_parts(protected_list(list))) {
        const Columns found = find(option, part);
        if (found.empty()) {
            throw no_column(option, part.text);
        }
        for (const int column : found) {
            if (!is_chosen[column]) {
                is_chosen[column] = true;
                chosen.push_back(column);
            }
        }
    }
    if (chosen.empty() && !list.empty()) {
        throw intake_.error(0, option_name(option) + " names no column", Fault::option);
    }
    return chosen;
}

int Table::select_one(std::string_view option, std::string_view list) const {
    const Columns columns = select(option, list);
    if (columns.size() > 1) {
        throw intake_.error(0, option_name(option) + " takes one column here, but " + quoted(list) +
                                   " names " + std::to_string(columns.size()));
    }
    return columns.front();
}

std::optional<Columns> Table::given_label() const {
    const std::string &list = options().label;
    if (list.empty()) {
        return std::nullopt;
    }
    return is_one_of(trimmed(list), {"none", "0"}) ? Columns() : select("label", list);
}

} // namespace kcf

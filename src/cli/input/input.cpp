#include "input/input.hpp"

#include "input/csv_input.hpp"
#include "input/files.hpp"
#include "text.hpp"

#include <strings.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace cli {
namespace {

bool reads_tables(const Arguments &arguments) {
    const std::string format(trimmed(arguments.option("input")));
    const auto tables = {"scores", "ranks", "names", "long"};
    return std::any_of(tables.begin(), tables.end(),
                       [&](const char *table) { return strcasecmp(format.c_str(), table) == 0; });
}

// The library takes UTF-8 only, and does not know that the program can convert.
void check_read(const Context &context, kcf_status status) {
    const std::string_view message = kcf_error(context.get());
    if (status == KCF_ERROR_INPUT && message.find("not UTF-8") != std::string_view::npos) {
        throw Failure(Exit::bad_input, respelt(message) + encoding_advice);
    }
    context.check(status);
}

template <class Number>
std::optional<Number> parsed(std::string_view text) {
    Number value{};
    const char *end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

// The rankings with this name; else the lists from a file of this name; else the one so numbered.
std::vector<int> rankings_named(const Context &context, std::string_view wanted, const char *flag) {
    std::vector<int> by_name;
    std::vector<int> by_file;
    for (int ranking = 0; ranking < context.ranking_count(); ++ranking) {
        const std::filesystem::path name = kcf_ranking_name(context.get(), ranking);
        if (!name.empty() && name.native() == wanted) {
            by_name.push_back(ranking);
        } else if (!name.empty() && (name.filename() == wanted || name.stem() == wanted)) {
            by_file.push_back(ranking);
        }
    }
    if (!by_name.empty() || !by_file.empty()) {
        return by_name.empty() ? by_file : by_name;
    }
    const int number = parsed<int>(wanted).value_or(0);
    if (number < 1 || number > context.ranking_count()) {
        throw Failure(Exit::bad_usage, std::string(flag) + ": no ranking is called \"" +
                                           std::string(wanted) + "\"; give a name or a number " +
                                           "from 1 to " + std::to_string(context.ranking_count()));
    }
    return {number - 1};
}

// Lists and orders have no column of weights: they take RANKING=WEIGHT pairs, or one number each.
void set_weights(const Context &context, std::string_view list) {
    int in_order = 0;
    while (!list.empty()) {
        const std::string_view part = trimmed(take_until(list, ','));
        const std::size_t sign = part.rfind('=');
        const bool named = sign != std::string_view::npos;
        const auto weight = parsed<double>(trimmed(part.substr(named ? sign + 1 : 0)));
        if (!weight) {
            throw Failure(Exit::bad_usage, "--weights takes numbers or RANKING=WEIGHT pairs for "
                                           "this input, not \"" +
                                               std::string(part) + "\"");
        }
        const std::vector<int> rankings =
            named ? rankings_named(context, trimmed(part.substr(0, sign)), "--weights")
                  : std::vector<int>{in_order++};
        for (const int ranking : rankings) {
            if (ranking < context.ranking_count()) {
                context.check(kcf_set_ranking_weight(context.get(), ranking, *weight));
            }
        }
    }
    if (in_order != 0 && in_order != context.ranking_count()) {
        throw Failure(Exit::bad_usage, "--weights gives " + counted(in_order, "weight") + " for " +
                                           counted(context.ranking_count(), "ranking"));
    }
}

void set_scope(const Context &context, const std::string &pair, const Arguments &arguments) {
    const std::size_t sign = pair.find('=');
    if (sign == std::string::npos) {
        throw Failure(Exit::bad_usage, "--scope takes RANKING=FILE, not \"" + pair + "\"");
    }
    const std::string path = pair.substr(sign + 1);
    const Context scope;
    scope.set("input", "list");
    scope.set("duplicates", "first");
    read_text(scope, read_file(path, arguments.encoding), source_name(path));
    const std::vector<const char *> labels = labels_of(scope);
    if (std::none_of(labels.begin(), labels.end(),
                     [&](const char *label) { return kcf_find_item(context.get(), label) >= 0; })) {
        throw Failure(Exit::bad_input, source_name(path) + ": none of its labels, such as \"" +
                                           labels.front() + "\", is an item of the rankings");
    }
    for (const int ranking : rankings_named(context, pair.substr(0, sign), "--scope")) {
        context.check(kcf_set_scope(context.get(), ranking, labels.data(), scope.item_count()));
    }
}

std::vector<std::string> drop_rare_items(const Context &context, int min_rankings) {
    const int before = context.item_count();
    context.check(kcf_drop_rare_items(context.get(), min_rankings));
    if (context.item_count() == 0) {
        throw Failure(Exit::bad_input,
                      "--min-rankings leaves none of the " + counted(before, "item"));
    }
    if (context.item_count() == before) {
        return {};
    }
    return {"--min-rankings leaves out " + std::to_string(before - context.item_count()) + " of " +
            counted(before, "item")};
}

} // namespace

Context configured_context(const Arguments &arguments) {
    Context context;
    for (const auto &[name, value] : arguments.options) {
        if (name != "weights" || reads_tables(arguments)) {
            context.set(name, value);
        }
    }
    if (arguments.separator && !reads_tables(arguments)) {
        throw Failure(Exit::bad_usage,
                      "--separator applies only when --input is scores, ranks, names or long");
    }
    return context;
}

std::vector<std::string> load(const Context &context, const Arguments &arguments,
                              const std::vector<std::string> &files) {
    const bool tables = reads_tables(arguments);
    for (const std::string &path : files) {
        const std::string text = read_file(path, arguments.encoding);
        if (tables) {
            read_table(context, text, source_name(path), arguments.separator);
        } else {
            read_text(context, text, source_name(path));
        }
    }
    if (!tables) {
        set_weights(context, arguments.option("weights"));
    }
    for (const std::string &pair : arguments.scopes) {
        set_scope(context, pair, arguments);
    }
    return arguments.min_rankings > 0 ? drop_rare_items(context, arguments.min_rankings)
                                      : std::vector<std::string>();
}

void read_text(const Context &context, std::string_view text, const std::string &source) {
    check_read(context, kcf_read_text(context.get(), text.data(), static_cast<int64_t>(text.size()),
                                      source.c_str()));
}

void read_table(const Context &context, std::string_view text, const std::string &source,
                std::optional<char> separator) {
    // A NUL would end a cell early.
    if (text.find('\0') != std::string_view::npos) {
        throw Failure(Exit::bad_input, source +
                                           ": it is not UTF-8 text; save a workbook as CSV, or" +
                                           (encoding_advice + 1));
    }
    const CsvGrid grid = split_csv(text, separator, source);
    const char *const no_cell = nullptr;
    check_read(context,
               kcf_read_cells(context.get(), grid.cells.empty() ? &no_cell : grid.cells.data(),
                              grid.row_count(), grid.column_count, grid.lines.data(),
                              source.c_str()));
}

std::vector<const char *> labels_of(const Context &context) {
    std::vector<const char *> labels(context.item_count());
    for (int item = 0; item < context.item_count(); ++item) {
        labels[item] = kcf_item_label(context.get(), item);
    }
    return labels;
}

} // namespace cli

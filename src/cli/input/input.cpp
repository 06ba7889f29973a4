#include "input/input.hpp"

#include "input/files.hpp"
#include "text.hpp"

#include <algorithm>

namespace cli {
namespace {

std::vector<int32_t> rankings_named(const Context &context, const std::string &name) {
    std::vector<int32_t> found(context.ranking_count() + 1);
    found.resize(kcf_find_rankings(context.get(), name.c_str(), found.data()));
    return found;
}

// A heading among its labels does no harm, since it is no item.
void read_plain_list(const Context &context, std::string_view text, const std::string &source) {
    context.set("input", "list");
    context.set("header", "no");
    context.set("separator", "tab");
    context.set("duplicates", "first");
    read_text(context, text, source);
}

void set_scope(const Context &context, const std::string &pair, const Arguments &arguments) {
    const std::size_t sign = pair.find('=');
    if (sign == std::string::npos) {
        throw Failure(Exit::bad_usage, "--scope takes RANKING=FILE, not \"" + pair + "\"");
    }
    const std::string path = pair.substr(sign + 1);
    const Context scope;
    read_plain_list(scope, read_file(path, arguments.encoding), source_name(path));
    const std::vector<const char *> labels = labels_of(scope);
    if (std::none_of(labels.begin(), labels.end(),
                     [&](const char *label) { return kcf_find_item(context.get(), label) >= 0; })) {
        throw Failure(Exit::bad_input, source_name(path) + ": none of its labels, such as \"" +
                                           labels.back() + "\", is an item of the rankings");
    }
    const std::vector<int32_t> rankings = rankings_named(context, pair.substr(0, sign));
    if (rankings.empty()) {
        throw Failure(Exit::bad_usage, "--scope: no ranking is called \"" + pair.substr(0, sign) +
                                           "\"; give a name, a file or a number from 1 to " +
                                           std::to_string(context.ranking_count()));
    }
    for (const int32_t ranking : rankings) {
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
        context.set(name, value);
    }
    return context;
}

std::vector<std::string> load(const Context &context, const Arguments &arguments,
                              const std::vector<std::string> &files) {
    for (const std::string &path : files) {
        read_text(context, read_file(path, arguments.encoding), source_name(path));
    }
    const bool several = kcf_problem_name(context.get(), 0) != nullptr;
    return several ? std::vector<std::string>() : adjust(context, arguments);
}

std::vector<std::string> adjust(const Context &context, const Arguments &arguments) {
    for (const std::string &pair : arguments.scopes) {
        set_scope(context, pair, arguments);
    }
    return arguments.min_rankings > 0 ? drop_rare_items(context, arguments.min_rankings)
                                      : std::vector<std::string>();
}

// The option `encoding` is the program's, so the library cannot respell it.
void read_text(const Context &context, std::string_view text, const std::string &source) {
    const kcf_status status = kcf_read_text(context.get(), text.data(),
                                            static_cast<int64_t>(text.size()), source.c_str());
    constexpr std::string_view option = "`encoding`";
    std::string message = status == KCF_ERROR_INPUT ? kcf_error(context.get()) : "";
    if (const std::size_t at = message.rfind(option); at != std::string::npos) {
        throw Failure(Exit::bad_input, message.replace(at, option.size(), "--encoding"));
    }
    context.check(status);
}

std::vector<const char *> labels_of(const Context &context) {
    std::vector<const char *> labels(context.item_count());
    for (int item = 0; item < context.item_count(); ++item) {
        labels[item] = kcf_item_label(context.get(), item);
    }
    return labels;
}

} // namespace cli

// The one file that includes CLI11. The library's options come from its own table.
#include "arguments.hpp"

#include "argument_checks.hpp"
#include "help.hpp"
#include "library.hpp"
#include "text.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <array>
#include <charconv>

namespace cli {
namespace {

CLI::Option *add_library_option(CLI::App &app, Arguments &arguments, int32_t index) {
    const std::string name = kcf_describe_option(index, "name");
    const std::string type = kcf_describe_option(index, "type");
    const std::string flag = flag_of(name);
    if (type == "switch") {
        return app.add_flag_function(
            flag,
            [&arguments, name](std::int64_t count) {
                arguments.options[name] = count > 0 ? "1" : "0";
            },
            help_of(index));
    }
    const bool chains = name == "require";
    CLI::Option *option = app.add_option(
        flag,
        [&arguments, name, chains](const CLI::results_t &values) {
            arguments.options[name] = CLI::detail::join(values, chains ? "\n" : ",");
            return true;
        },
        chains ? wrapped("What the consensus must do, such as \"A > B = C\" or \"A > *\", where * "
                         "is all other items; repeat it for more")
               : help_of(index));
    option->type_name(type == "choice" ? "NAME" : type == "text" ? "TEXT" : "N");
    // The lists of the input group may come in several parts: --na undervote --na overvote.
    const bool input = std::string_view(kcf_describe_option(index, "group")) == "input";
    if (chains || (type == "text" && input)) {
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    return option;
}

void add_library_options(CLI::App &app, Arguments &arguments) {
    for (int32_t index = 0; const char *name = kcf_describe_option(index, "name"); ++index) {
        if (const auto heading =
                heading_of(kcf_describe_option(index, "group"), name, arguments.command)) {
            add_library_option(app, arguments, index)->group(*heading);
        }
    }
}

CLI::Option *add_text(CLI::App &app, const char *flag, const char *type, const char *help,
                      const std::function<void(const std::string &)> &store) {
    const auto take = [store](const CLI::results_t &values) {
        std::for_each(values.begin(), values.end(), store);
        return true;
    };
    return app.add_option(flag, take, wrapped(help))->type_name(type);
}

CLI::Option *add_text(CLI::App &app, const char *flag, const char *type, const char *help,
                      std::string &target) {
    return add_text(app, flag, type, help, [&target](const std::string &text) { target = text; });
}

CLI::Option *add_texts(CLI::App &app, const char *flag, const char *type, const char *help,
                       std::vector<std::string> &target) {
    return add_text(app, flag, type, help,
                    [&target](const std::string &text) { target.push_back(text); });
}

CLI::Option *add_count(CLI::App &app, const char *flag, const char *help, int &target) {
    return add_text(app, flag, "K", help, [flag, &target](const std::string &text) {
        const char *end = text.data() + text.size();
        const auto parsed = std::from_chars(text.data(), end, target);
        if (parsed.ec != std::errc() || parsed.ptr != end || target < 1) {
            refuse(flag, "a whole number, 1 or more", text);
        }
    });
}

Output output_named(const std::string &name) {
    // In the order of the enumeration.
    constexpr std::array<std::string_view, 5> names{"text", "markdown", "json", "csv", "trec"};
    const auto *const found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        refuse("--output", "text, markdown, json, csv or trec", name);
    }
    return static_cast<Output>(found - names.begin());
}

void add_command_options(CLI::App &app, Arguments &arguments) {
    const Command command = arguments.command;
    add_texts(app, "FILE", "", "Files that together form one profile; - is standard input",
              arguments.files)
        ->expected(1, -1)
        ->allow_extra_args()
        ->required(command != Command::scheme);
    if (command == Command::score) {
        add_text(app, "--ranking", "FILE",
                 "The ranking to score, if not the consensus: kcf's own output, one line such as "
                 "a > b = c, or one label a line",
                 arguments.ranking.path);
    } else if (command == Command::explain) {
        add_texts(app, "--pair", "A B", "The two items", arguments.pair)->type_size(2)->required();
    } else if (command == Command::scheme) {
        add_text(app, "--compare", "SCHEME",
                 "Say whether another scheme has the same medians: a preset, or B:T with six "
                 "numbers each",
                 arguments.other_scheme);
    }
    app.add_flag_callback(
        "--each", [&arguments] { arguments.each = true; },
        "Make every file a problem of its own, spread over the cores");
}

void add_output_options(CLI::App &app, Arguments &arguments) {
    const Command command = arguments.command;
    add_text(app, "--output", "NAME",
             "One of: text, markdown, json, csv, trec. Default: text, or trec for TREC runs",
             [&arguments](const std::string &name) { arguments.output = output_named(name); });
    if (solves(command) && command != Command::score) {
        add_count(app, "--top",
                  command == Command::stability
                      ? "Show the best K items and their contenders, and how often each is among "
                        "the best K (else 10)"
                      : "Show only the best K items and their contenders, and say who is surely in",
                  arguments.top);
    }
    if (command == Command::solve || command == Command::stability) {
        add_text(app, "--plot", "FILE.svg",
                 command == Command::solve ? "Draw the consensus beside the input rankings"
                                           : "Draw the rank intervals",
                 arguments.plot);
        add_text(app, "--title", "TEXT", "The plot's title", arguments.title);
    }
    if (command == Command::solve) {
        add_text(app, "--proof", "FILE", "Write the proof of the bound, in the VIPR format",
                 arguments.proof);
    }
}

void add_solving_options(CLI::App &app, Arguments &arguments) {
    app.option_defaults()->group(solves(arguments.command) ? "Solving" : "");
    add_text(app, "--require-file", "FILE", "Requirements as for --require, one a line",
             arguments.require_file);
    add_text(app, "--start", "FILE",
             "An earlier consensus, to keep if it is still optimal and otherwise to stay near",
             arguments.start.path);
    app.add_flag_callback(
        "--verbose", [&arguments] { arguments.verbose = true; },
        "Log what each technique did and cost, on standard error");
}

void add_input_options(CLI::App &app, Arguments &arguments) {
    app.option_defaults()->group("Input");
    add_text(app, "--encoding", "NAME",
             "Convert the files from this encoding, such as windows-1252 or utf-16",
             arguments.encoding);
    add_count(app, "--min-rankings", "Leave out the items that fewer than K rankings hold",
              arguments.min_rankings);
    add_texts(app, "--scope", "RANKING=FILE",
              "The items that a ranking could have ranked, one a line; it says nothing of the "
              "others. RANKING is a name, a list's file or a number",
              arguments.scopes)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

// CLI11 splits a value such as [a,b] into a list, and takes the next argument as the value of
// --name=. A NUL, which no argument can hold, marks both kinds until CLI11 has passed them on.
std::vector<std::string> masked_arguments(int argc, const char *const *argv) {
    std::vector<std::string> reversed;
    bool options_ended = false;
    for (int at = 2; at < argc; ++at) {
        std::string &word = reversed.emplace_back(argv[at]);
        options_ended = options_ended || word == "--";
        if (starts_with(word, "[")) {
            word.insert(0, 1, '\0');
        } else if (!options_ended && starts_with(word, "--") && word.find('=') == word.size() - 1) {
            word += '\0';
        }
    }
    std::reverse(reversed.begin(), reversed.end());
    return reversed;
}

void check_switch(const std::string &flag, const std::string &value) {
    try {
        CLI::detail::to_flag_value(value);
    } catch (const std::logic_error &) {
        refuse(flag, "0 or 1", value);
    }
}

void unmask_values(CLI::App &app) {
    for (CLI::Option *option : app.get_options()) {
        option->transform([option](std::string value) {
            value.erase(std::remove(value.begin(), value.end(), '\0'), value.end());
            if (option->get_items_expected_max() == 0) {
                check_switch(option->get_name(), value);
            }
            return value;
        });
    }
}

} // namespace

std::optional<Arguments> parse_arguments(int argc, const char *const *argv) {
    if (argc < 2) {
        print_overview(std::cerr);
        throw Failure(Exit::bad_usage, "a command is needed");
    }
    const std::string first = argv[1];
    if (first == "--help" || first == "-h" || first == "help") {
        print_overview(std::cout);
        return std::nullopt;
    }
    if (first == "--version") {
        std::cout << "kcf " << kcf_version() << '\n';
        return std::nullopt;
    }

    // Only the chosen command's options are declared, which keeps start-up short.
    const CommandRow &row = command_named(first);
    Arguments arguments;
    arguments.command = row.command;
    CLI::App app(row.help, "kcf " + first);
    app.get_formatter()->column_width(help_column);
    app.allow_windows_style_options(false); // /data/votes.txt is a file
    add_command_options(app, arguments);
    add_output_options(app, arguments);
    add_library_options(app, arguments);
    add_solving_options(app, arguments);
    add_input_options(app, arguments);
    unmask_values(app);
    try {
        app.parse(masked_arguments(argc, argv));
    } catch (const CLI::CallForHelp &) {
        std::cout << app.help();
        return std::nullopt;
    } catch (const CLI::ParseError &error) {
        throw Failure(Exit::bad_usage, error.what() + ("; see kcf " + first) + " --help");
    }
    if (row.command == Command::solve && arguments.option("input") == "trec" &&
        app.count("--output") == 0) {
        arguments.output = Output::trec;
    }
    check_arguments(arguments);
    if (arguments.top != every_item) {
        arguments.options["top"] = std::to_string(arguments.top);
    }
    return arguments;
}

} // namespace cli

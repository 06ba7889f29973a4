#include "help.hpp"

#include "library.hpp"
#include "text.hpp"

#include <array>
#include <iomanip>
#include <ostream>

namespace cli {
namespace {

constexpr std::array<CommandRow, 7> commands{{
    {Command::solve, "solve", "Find the consensus, with a proof or the gap to one"},
    {Command::score, "score",
     "Say how far each input is from the consensus, or from a given ranking"},
    {Command::partition, "partition",
     "Show what is settled without solving: components, frontiers"},
    {Command::medians, "medians", "Count and list the optimal rankings"},
    {Command::scheme, "scheme", "Say what a scheme guarantees"},
    {Command::explain, "explain", "Explain why one item stands before another"},
    {Command::stability, "stability", "Resample the rankings, for each item's rank interval"},
}};

constexpr std::size_t page_width = 100;

} // namespace

const CommandRow &command_named(const std::string &name) {
    std::string names;
    for (const CommandRow &row : commands) {
        if (row.name == name) {
            return row;
        }
        names.append(names.empty() ? "" : ", ").append(row.name);
    }
    throw Failure(Exit::bad_usage, "\"" + name + "\" is not a command; start with one of " + names);
}

void print_overview(std::ostream &out) {
    out << "kcf merges many rankings into the one that disagrees with them least.\n\n"
           "Usage: kcf COMMAND [OPTIONS] FILE...\n\nCommands:\n";
    for (const CommandRow &row : commands) {
        out << "  " << std::left << std::setw(11) << row.name << row.help << '\n';
    }
    out << "\nA file holds one ranking a line, such as a > b = c; --input reads lists and tables.\n"
           "  kcf solve votes.txt --unranked last\n"
           "  kcf solve board.csv --input scores --unranked unknown --plot board.svg\n\n"
           "kcf COMMAND --help lists a command's options, and kcf --version gives the version.\n";
}

std::string wrapped(std::string_view text) {
    std::string out;
    for (std::size_t used = 0; !text.empty();) {
        const std::string_view word = take_until(text, ' ');
        if (used > 0) {
            const bool fits = help_column + used + 1 + word.size() <= page_width;
            out += fits ? ' ' : '\n';
            used = fits ? used + 1 : 0;
        }
        out += word;
        used += word.size();
    }
    return out;
}

bool solves(Command command) {
    return command != Command::partition && command != Command::scheme;
}

std::optional<std::string> heading_of(std::string_view group, std::string_view name,
                                      Command command) {
    if (group == "scheme") {
        return "Scheme";
    }
    if (group == "input") {
        return "Input";
    }
    if (name == "top" || name == "proof") {
        return std::nullopt; // the program has its own
    }
    if (group == "solve") {
        const bool general = name == "threads" || name == "time_limit" || name == "memory_limit";
        return solves(command) || general ? "Solving" : "";
    }
    const bool own = group == commands[static_cast<int>(command)].name;
    return own ? std::optional<std::string>("Options") : std::nullopt;
}

std::string help_of(int32_t index) {
    const std::string_view name = kcf_describe_option(index, "name");
    const std::string fallback = name == "threads" ? "0" : kcf_describe_option(index, "default");
    std::string help = respelt(kcf_describe_option(index, "help"));
    std::string_view choices = kcf_describe_option(index, "choices");
    for (const char *lead = ". One of: "; !choices.empty(); lead = ", ") {
        help.append(lead).append(take_until(choices, ','));
    }
    const bool is_switch = std::string_view(kcf_describe_option(index, "type")) == "switch";
    if (!fallback.empty() && !is_switch) {
        help += ". Default: " + fallback;
    } else if (fallback == "1") {
        help += ". On unless " + flag_of(name) + "=0";
    }
    return wrapped(help);
}

} // namespace cli

#include "output/output.hpp"
#include "text.hpp"

#include <algorithm>
#include <cmath>

namespace cli {
namespace {

// A million ballots do not belong on a terminal; CSV and JSON hold them all.
constexpr int most_distances_shown = 100;

// Numbers to the right, then a last column of text, which therefore needs no width.
class Table {
public:
    explicit Table(std::vector<std::string> header) : widths_(header.size()) {
        add(std::move(header));
    }

    void add(std::vector<std::string> row) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths_[column] = std::max(widths_[column], row[column].size());
            cells_.push_back(std::move(row[column]));
        }
    }

    std::string text() const {
        std::string out;
        for (std::size_t at = 0; at < cells_.size(); ++at) {
            const std::size_t column = at % widths_.size();
            if (column + 1 < widths_.size()) {
                out.append(widths_[column] - cells_[at].size(), ' ').append(cells_[at]) += "  ";
            } else {
                out.append(printable(cells_[at])) += '\n';
            }
        }
        return out;
    }

private:
    std::vector<std::size_t> widths_;
    std::vector<std::string> cells_;
};

// As the orders format writes it, so that a line can be pasted into a file.
std::string order_label(std::string_view label) {
    std::string text = printable(label);
    const bool plain = text.find_first_of("<>=;\"") == std::string::npos && text[0] != '#' &&
                       text.find(": ") == std::string::npos && trimmed(text) == text;
    if (plain) {
        return text;
    }
    return in_quotes(text);
}

std::string joined(const Result &result, const std::vector<int> &items, const char *between) {
    std::string out;
    for (const int item : items) {
        out.append(out.empty() ? "" : between).append(order_label(result.label(item)));
    }
    return out;
}

std::string order_line(const Problem &problem, const double *ranks) {
    const std::vector<int> items = problem.result.ranked_items(problem.arguments.top, ranks);
    std::string out;
    for (const std::vector<int> &bucket : grouped(items, ranks)) {
        out.append(out.empty() ? "" : " > ").append(joined(problem.result, bucket, " = "));
    }
    return out + (static_cast<int>(items.size()) < problem.result.item_count() ? " > ...\n" : "\n");
}

std::string scheme_line(const Result &result) {
    const std::string name = result.text("scheme");
    return "Scheme " + name + ": " + respelt(result.text("scheme_text")) + "\n";
}

std::string size_line(const Problem &problem, std::size_t shown) {
    const int items = problem.context.item_count();
    const std::string part =
        static_cast<int>(shown) < items ? "The best " + std::to_string(shown) + " of " : "";
    return part + counted(items, "item") + ", from " +
           counted(problem.context.ranking_count(), "ranking") + ".\n";
}

std::string consensus_text(const Problem &problem) {
    const Result &result = problem.result;
    const bool intervals = result.has("resamples") && result.number("resamples") > 0;
    const double *ranks = result.numbers("rank");
    const double *support = result.numbers("support");
    const std::vector<int> items = result.best_items(problem.arguments.top);

    std::vector<std::string> header{"Rank ", "Rankings", "Item"};
    if (intervals) {
        header.insert(header.begin() + 1,
                      {"Interval", "Top " + exact_number(result.number("top"))});
    }
    Table table(header);
    for (std::size_t at = 0; at < items.size(); ++at) {
        const int item = items[at];
        const bool tied = (at > 0 && ranks[items[at - 1]] == ranks[item]) ||
                          (at + 1 < items.size() && ranks[items[at + 1]] == ranks[item]);
        std::vector<std::string> row{exact_number(ranks[item]) + (tied ? "=" : " "),
                                     short_number(support[item]), result.label(item)};
        if (intervals) {
            row.insert(row.begin() + 1,
                       {short_number(result.numbers("rank_low")[item]) + "-" +
                            short_number(result.numbers("rank_high")[item]),
                        percent(std::round(100 * result.numbers("top_share")[item]) / 100)});
        }
        table.add(std::move(row));
    }
    std::string out = table.text() + "\n" + size_line(problem, items.size());
    if (intervals) {
        out += "Intervals cover " + percent(result.number("level")) + " of " +
               resampling_phrase(result) + ", " + exact_number(result.number("resamples_proven")) +
               " of them solved to a proof.\n";
    }
    return out + score_sentence(result) + "\n" + scheme_line(result);
}

std::string score_text(const Problem &problem) {
    const Result &result = problem.result;
    const int count = problem.context.ranking_count();
    Table table({"Distance", "Weight", "Ranking"});
    for (int ranking = 0; ranking < std::min(count, most_distances_shown); ++ranking) {
        table.add({short_number(result.numbers("distance")[ranking]),
                   short_number(result.numbers("weight")[ranking]),
                   problem.context.ranking_name(ranking)});
    }
    std::string out = table.text() + "\n";
    if (count > most_distances_shown) {
        out += "--output csv lists all " + counted(count, "ranking") + ".\n";
    }
    return out + "Score " + short_number(result.number("score")) +
           ": the sum of each distance times its weight.\n" + scheme_line(result);
}

std::string parts_table(const Result &result, const char *field, const char *heading) {
    const double *parts = result.numbers(field);
    Table table({heading, "Size", "Items"});
    for (const std::vector<int> &part : grouped(result.best_items(every_item, parts), parts)) {
        table.add({exact_number(parts[part.front()]), std::to_string(part.size()),
                   joined(result, part, ", ")});
    }
    return table.text();
}

std::string partition_text(const Result &result) {
    return "Settled: every optimal ranking puts these blocks in this order.\n"
           "Not settled without solving: the order inside a block.\n\n" +
           parts_table(result, "block", "Block") +
           "\nEach component can be solved alone, and some optimal ranking has them in this "
           "order.\n\n" +
           parts_table(result, "component", "Component") + "\n" + scheme_line(result);
}

std::string medians_text(const Problem &problem) {
    const Result &result = problem.result;
    std::string out;
    for (int64_t start = 0; start < result.length("medians"); start += result.item_count()) {
        out += order_line(problem, result.numbers("medians") + start);
    }
    out += out.empty() ? "" : "\n";
    if (!result.flag("optimal")) {
        out += "No ranking was proven optimal. The best one found:\n" +
               order_line(problem, result.numbers("rank"));
    } else {
        out +=
            (result.flag("count_exact") ? "" : "At least ") + result.text("count_text") +
            (result.number("count") == 1 ? " optimal ranking; " : " optimal rankings; ") +
            (result.flag("complete") ? "the list is complete.\n"
                                     : "the list holds " + exact_number(result.number("listed")) +
                                           " and is not complete.\n");
    }
    return out + score_sentence(result) + "\n" + scheme_line(result);
}

std::string vector_text(const Result &result, const char *field) {
    std::string out;
    for (int64_t index = 0; index < result.length(field); ++index) {
        out.append(index == 0 ? "" : ",").append(short_number(result.numbers(field)[index], 6));
    }
    return out;
}

std::string presets_that_are(const Result &result, std::string_view answer) {
    std::string out;
    for (int64_t preset = 0; preset < result.length("preset"); ++preset) {
        if (result.text("preset_equivalent", preset) == answer) {
            out.append(out.empty() ? "" : ", ").append(result.text("preset", preset));
        }
    }
    return out.empty() ? "none" : out;
}

std::string scheme_text(const Problem &problem) {
    const Result &result = problem.result;
    const bool strict = std::isnan(result.number("tied"));
    std::string out = scheme_line(result) + "\n";
    const auto add = [&out](std::string_view what, const std::string &value) {
        constexpr std::size_t width = 46;
        out.append(what).append(width - what.size(), ' ').append(value) += '\n';
    };
    add("Valid", "yes");
    add("Penalties for x before y (B)", vector_text(result, "before"));
    add("Penalties for a tie (T)", strict ? "no ties allowed" : vector_text(result, "tied"));
    add("Majority-, Condorcet- and Smith-like axioms", result.flag("axioms") ? "hold" : "fail");
    add("An optimal ranking without ties",
        result.flag("strict_median") ? "guaranteed" : "not guaranteed");
    add("Complexity", result.text("hardness"));
    add("Tie penalty of the presets compared",
        short_number(result.number("preset_tie_penalty"), 6));
    add("Presets with the same optimal rankings", presets_that_are(result, "yes"));
    add("Presets with others", presets_that_are(result, "no"));
    add("Presets for which that is not known", presets_that_are(result, "not known"));
    if (problem.comparison.has("equivalent")) {
        add("Equivalent to the scheme of --compare",
            problem.comparison.text("equivalent") + ". " + problem.comparison.text("reason"));
    }
    if (!problem.files.empty()) {
        add("Condorcet-like winner",
            result.has("condorcet_winner") ? order_label(result.text("condorcet_winner")) : "none");
        std::string members;
        for (const std::string &label : result.texts("smith_set")) {
            members.append(members.empty() ? "" : ", ").append(order_label(label));
        }
        add("Smith-like set", members);
    }
    return out;
}

std::string other_way_sentence(const Result &result) {
    const std::string way = result.text("relation") == "tied" ? "apart" : "the other way round";
    const std::string extra = short_number(result.number("extra_score"));
    if (!result.flag("extra_optimal")) {
        return "The best ranking found with them " + way + " scores " + extra +
               " more; the least extra score is at least " +
               short_number(result.number("extra_lower_bound")) + ":\n";
    }
    return "The best ranking with them " + way +
           (result.number("extra_score") == 0 ? " scores the same, so the data does not decide:\n"
                                              : " scores " + extra + " more:\n");
}

std::string explanation_text(const Problem &problem) {
    const Result &result = problem.result;
    const std::string x = order_label(result.text("pair", 0));
    const std::string y = order_label(result.text("pair", 1));
    const std::vector<std::string> stances{x + " before " + y,    y + " before " + x,
                                           x + " tied with " + y, "only " + x,
                                           "only " + y,           "neither"};
    Table counts({"Weight", "Rankings that have"});
    Table costs({"  Cost", "Of a consensus that has"});
    for (int stance = 0; stance < result.length("counts"); ++stance) {
        counts.add({short_number(result.numbers("counts")[stance]), stances[stance]});
        if (stance < result.length("costs") && !std::isnan(result.numbers("costs")[stance])) {
            costs.add({short_number(result.numbers("costs")[stance]), stances[stance]});
        }
    }
    const std::string relation = result.text("relation");
    const int chosen = relation == "before" ? 0 : relation == "after" ? 1 : 2;
    return counts.text() + "\n" + costs.text() + "\nThe consensus has " + stances[chosen] + ":\n" +
           order_line(problem, result.numbers("rank")) + other_way_sentence(result) +
           order_line(problem, result.numbers("other_rank")) + "\n" + score_sentence(result) +
           "\n" + scheme_line(result);
}

std::string stop_phrase(const Result &result) {
    const std::string reason = result.text("stop_reason");
    if (reason == "work_limit") {
        return "The work limit ran out; --time-limit or --method exact goes further.";
    }
    if (reason == "time_limit") {
        return "The time limit ran out.";
    }
    if (reason == "cancelled") {
        return "The search was interrupted.";
    }
    if (reason == "memory_limit") {
        return "A proof needs more than --memory-limit.";
    }
    if (reason == "rounding") {
        return "It is optimal for the rounded weights or penalties.";
    }
    return "The method " + result.text("method") + " ended without a proof.";
}

} // namespace

std::string score_sentence(const Result &result) {
    const double score = result.number("score");
    const double bound = result.number("lower_bound");
    if (result.flag("optimal")) {
        return "Score " + short_number(score) + ", proven optimal.";
    }
    return "Score " + short_number(score) + ", not proven: no ranking scores below " +
           short_number(bound) + ", a gap of " +
           percent(score > 0 ? (score - bound) / score : 0, 2) + ".\n" + stop_phrase(result);
}

std::string resampling_phrase(const Result &result) {
    return counted(result.number("resamples"), result.text("resampling") + " resample");
}

std::string text_output(const Problem &problem) {
    switch (problem.arguments.command) {
    case Command::score:
        return score_text(problem);
    case Command::partition:
        return partition_text(problem.result);
    case Command::medians:
        return medians_text(problem);
    case Command::scheme:
        return scheme_text(problem);
    case Command::explain:
        return explanation_text(problem);
    default:
        return consensus_text(problem);
    }
}

} // namespace cli

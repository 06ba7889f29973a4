#include "output/output.hpp"
#include "text.hpp"

namespace cli {
namespace {

std::string text_cell(std::string_view label) {
    std::string text = inert(label);
    if (text.find_first_of(",;\"") == std::string::npos && trimmed(text) == text) {
        return text;
    }
    return in_quotes(text);
}

class Table {
public:
    Table(const Problem &problem, const std::string &header)
        : lead_(problem.arguments.each ? text_cell(problem.name()) + "," : ""),
          output_{(problem.arguments.each ? "file," : "") + header + "\n", ""} {}

    void add(const std::string &row) { output_.rows.append(lead_).append(row) += '\n'; }
    CsvOutput take() { return std::move(output_); }

private:
    std::string lead_;
    CsvOutput output_;
};

// A row an item, with the result's fields as columns.
CsvOutput item_table(const Problem &problem, const std::vector<int> &items,
                     const std::vector<const char *> &fields) {
    std::string header = "item";
    std::vector<const double *> columns;
    for (const char *field : fields) {
        header.append(",").append(std::string_view(field) == "support" ? "rankings" : field);
        columns.push_back(problem.result.numbers(field));
    }
    Table table(problem, header);
    for (const int item : items) {
        std::string row = text_cell(problem.result.label(item));
        for (const double *column : columns) {
            row.append(",").append(exact_number(column[item]));
        }
        table.add(row);
    }
    return table.take();
}

CsvOutput distance_table(const Problem &problem) {
    const double *weights = problem.result.numbers("weight");
    const double *distances = problem.result.numbers("distance");
    Table table(problem, "ranking,weight,distance");
    for (int ranking = 0; ranking < problem.context.ranking_count(); ++ranking) {
        table.add(text_cell(problem.context.ranking_name(ranking)) + "," +
                  exact_number(weights[ranking]) + "," + exact_number(distances[ranking]));
    }
    return table.take();
}

CsvOutput median_table(const Problem &problem) {
    const Result &result = problem.result;
    Table table(problem, "median,item,rank");
    for (int64_t median = 0; median < static_cast<int64_t>(result.number("listed")); ++median) {
        const double *ranks = result.numbers("medians") + median * result.item_count();
        for (const int item : result.ranked_items(problem.arguments.top, ranks)) {
            table.add(std::to_string(median + 1) + "," + text_cell(result.label(item)) + "," +
                      exact_number(ranks[item]));
        }
    }
    return table.take();
}

CsvOutput explanation_table(const Problem &problem) {
    const Result &result = problem.result;
    Table table(problem, "first,second,relation,before,after,tied,only_first,only_second,neither,"
                         "cost_before,cost_after,cost_tied,extra_score,extra_lower_bound");
    std::string row = text_cell(result.text("pair", 0)) + "," + text_cell(result.text("pair", 1)) +
                      "," + result.text("relation");
    for (const char *field : {"counts", "costs", "extra_score", "extra_lower_bound"}) {
        for (int64_t index = 0; index < result.length(field); ++index) {
            row.append(",").append(exact_number(result.numbers(field)[index]));
        }
    }
    table.add(row);
    return table.take();
}

CsvOutput scheme_table(const Problem &problem) {
    const Result &result = problem.result;
    Table table(problem, "property,value");
    for (const char *field : {"scheme", "hardness", "condorcet_winner", "smith_set"}) {
        for (const std::string &value : result.texts(field)) {
            table.add(field + ("," + text_cell(value)));
        }
    }
    for (const char *field : {"axioms", "strict_median"}) {
        table.add(field + std::string(result.flag(field) ? ",yes" : ",no"));
    }
    for (int64_t preset = 0; preset < result.length("preset"); ++preset) {
        table.add("equivalent_to_" + result.text("preset", preset) + "," +
                  result.text("preset_equivalent", preset));
    }
    if (problem.comparison.has("equivalent")) {
        table.add("equivalent," + problem.comparison.text("equivalent"));
    }
    return table.take();
}

} // namespace

CsvOutput csv_output(const Problem &problem) {
    const Result &result = problem.result;
    const int top = problem.arguments.top;
    switch (problem.arguments.command) {
    case Command::score:
        return distance_table(problem);
    case Command::partition:
        return item_table(problem, result.best_items(every_item, result.numbers("component")),
                          {"component", "block"});
    case Command::medians:
        return median_table(problem);
    case Command::scheme:
        return scheme_table(problem);
    case Command::explain:
        return explanation_table(problem);
    case Command::stability:
        return item_table(
            problem, result.best_items(top),
            {"rank", "block", "support", "rank_low", "rank_median", "rank_high", "top_share"});
    default:
        return item_table(problem, result.best_items(top), {"rank", "block", "support"});
    }
}

} // namespace cli

// Tidy tables. A command's columns do not depend on its result, since problems share one header.
#include "output/field.hpp"
#include "output/output.hpp"
#include "output/rows.hpp"
#include "text.hpp"

#include <cmath>

namespace cli {
namespace {

std::string text_cell(std::string_view label) {
    std::string text = inert(label);
    if (text.find_first_of(",;\"") == std::string::npos && trimmed(text) == text) {
        return text;
    }
    return in_quotes(text);
}

void append_cell(std::string &out, const Field &field, int64_t index) {
    if (field.type() == Type::text) {
        out += text_cell(field.text(index));
    } else if (field.type() == Type::flag && !std::isnan(field.number(index))) {
        out += field.number(index) == 1 ? "yes" : "no";
    } else {
        append_number(out, field.number(index));
    }
}

class Table {
public:
    Table(const Problem &problem, Sink &sink, const std::string &header) : sink_(sink) {
        if (problem.is_one_of_several()) {
            lead_ = text_cell(problem.name()) + ",";
            sink.header = problem.arguments.each ? "file," : "by,";
        }
        sink.header += header + "\n";
    }

    // Where the row's cells go.
    std::string &start_row() {
        sink_.drain_if_full();
        return sink_.text += lead_;
    }
    void add_row(const std::string &cells) { start_row().append(cells) += '\n'; }

private:
    Sink &sink_;
    std::string lead_;
};

std::string heading_of(const Field &field) {
    const std::string name(field.name());
    if (field.width() == 2) {
        return name + "_min," + name + "_max";
    }
    return name == "support" ? "rankings" : name == "agreements" ? "agreement" : name;
}

// A row for each item or input ranking, with the result's fields as columns.
void write_fields(const Problem &problem, Sink &sink, const std::vector<const char *> &names) {
    const Result &result = problem.result;
    const bool by_ranking = Field(result, names.front()).shape() == Shape::ranking;
    const std::vector<int> rows =
        by_ranking ? first_rankings(problem.context.ranking_count()) : shown_items(problem);
    const Field labels = Field(result, "label").gathered(by_ranking ? std::vector<int>() : rows);
    std::vector<Field> fields;
    std::string header = by_ranking ? "ranking" : "item";
    for (const char *name : names) {
        fields.push_back(Field(result, name).gathered(rows));
        header.append(",").append(heading_of(fields.back()));
    }
    Table table(problem, sink, header);
    for (int row = 0; row < static_cast<int>(rows.size()); ++row) {
        std::string &out = table.start_row();
        out +=
            by_ranking ? text_cell(problem.context.ranking_name(row)) : text_cell(labels.text(row));
        for (const Field &field : fields) {
            for (int at = 0; at < field.width(); ++at) {
                append_cell(out += ',', field, static_cast<int64_t>(row) * field.width() + at);
            }
        }
        out += '\n';
    }
}

void write_consensus(const Problem &problem, Sink &sink) {
    const Arguments &arguments = problem.arguments;
    std::vector<const char *> names{"rank", "block", "support"};
    if (arguments.command == Command::stability) {
        names.insert(names.end(), {"rank_low", "rank_median", "rank_high", "top_share"});
    }
    names.insert(names.end(), {"rank_range", "range_exact"});
    if (!arguments.start.path.empty()) {
        names.push_back("start_rank");
    }
    write_fields(problem, sink, names);
}

void write_medians(Problem &problem, Sink &sink) {
    Table table(problem, sink, "median,item,rank");
    const std::vector<std::string> labels = spelled_labels(problem.result, text_cell);
    for (MedianWalk walk(problem); walk.next();) {
        const std::string number = std::to_string(walk.count()) + ",";
        for (const int item : walk.items()) {
            std::string &out = table.start_row();
            append_number(out.append(number).append(labels[item]) += ',', walk.ranks()[item]);
            out += '\n';
        }
    }
}

void write_explanation(const Problem &problem, Sink &sink) {
    Table table(problem, sink,
                "first,second,relation,before,after,tied,only_first,only_second,neither,"
                "cost_before,cost_after,cost_tied,extra_score,extra_lower_bound");
    std::string row;
    for (const char *name :
         {"pair", "relation", "counts", "costs", "extra_score", "extra_lower_bound"}) {
        const Field field(problem.result, name);
        for (int64_t index = 0; index < field.length(); ++index) {
            append_cell(row += ',', field, index);
        }
    }
    table.add_row(row.substr(1));
}

void write_properties(const Problem &problem, Sink &sink) {
    const Result &result = problem.result;
    Table table(problem, sink, "property,value");
    const auto add_rows = [&](const Field &field) {
        for (int64_t index = 0; index < field.length(); ++index) {
            std::string row = std::string(field.name()) + ",";
            append_cell(row, field, index);
            table.add_row(row);
        }
    };
    for (const char *name :
         {"scheme", "hardness", "condorcet_winner", "smith_set", "axioms", "strict_median"}) {
        add_rows(Field(result, name));
    }
    for (int64_t preset = 0; preset < result.length("preset"); ++preset) {
        table.add_row("equivalent_to_" + text_cell(result.text("preset", preset)) + "," +
                      text_cell(result.text("preset_equivalent", preset)));
    }
    add_rows(Field(problem.comparison, "equivalent"));
}

} // namespace

void write_csv(Problem &problem, Sink &sink) {
    switch (problem.arguments.command) {
    case Command::score:
        return write_fields(problem, sink, {"weight", "distance", "agreements"});
    case Command::partition:
        return write_fields(problem, sink, {"component", "block"});
    case Command::medians:
        return write_medians(problem, sink);
    case Command::scheme:
        return write_properties(problem, sink);
    case Command::explain:
        return write_explanation(problem, sink);
    default:
        return write_consensus(problem, sink);
    }
}

} // namespace cli

// The one file that includes nlohmann-json. Keys may be added, and never changed.
#include "output/json.hpp"

#include "text.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace cli {
namespace {

using Json = nlohmann::ordered_json;

// Unlike the ordered kind, it parses input of any depth without recursion.
using Parsed = nlohmann::json;

// A whole number prints without a fraction; what is not finite, as null.
Json number(double value) {
    const bool whole = std::abs(value) < 0x1p53 && value == std::floor(value);
    return whole ? Json(static_cast<int64_t>(value)) : Json(value);
}

Json numbers(const Result &result, const char *field) {
    Json array = Json::array();
    const double *values = result.numbers(field);
    for (int64_t index = 0, count = result.length(field); index < count; ++index) {
        array.push_back(number(values[index]));
    }
    return array;
}

void copy_numbers(Json &to, const Result &result, std::initializer_list<const char *> fields) {
    for (const char *field : fields) {
        to[field] = number(result.number(field));
    }
}

Json named_numbers(const double *values, std::initializer_list<const char *> names) {
    Json object;
    for (const char *name : names) {
        object[name] = number(*values++);
    }
    return object;
}

Json labelled(const Result &result, const std::vector<int> &items, const double *keys) {
    Json groups = Json::array();
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (at == 0 || keys[items[at]] != keys[items[at - 1]]) {
            groups.push_back(Json::array());
        }
        groups.back().emplace_back(result.label(items[at]));
    }
    return groups;
}

Json ranking(const Problem &problem, const double *ranks) {
    return labelled(problem.result, problem.result.ranked_items(problem.arguments.top, ranks),
                    ranks);
}

Json parts(const Result &result, const char *field) {
    const double *part = result.numbers(field);
    return labelled(result, result.best_items(every_item, part), part);
}

void add_solution(Json &to, const Problem &problem) {
    const Result &result = problem.result;
    to["status"] = result.flag("optimal") ? "optimal" : "feasible";
    copy_numbers(to, result, {"score", "lower_bound", "seconds"});
    to["ranking"] = ranking(problem, result.numbers("rank"));
    if (result.has_blocks()) {
        to["blocks"] =
            labelled(result, result.best_items(problem.arguments.top), result.numbers("block"));
    }
    to["stop_reason"] = result.text("stop_reason");
    copy_numbers(
        to["proof"], result,
        {"components", "largest_component", "rows", "cuts", "nodes", "lp_solve_nodes", "work"});
    to["method"] = result.text("method");
    copy_numbers(to, result, {"seed"});
}

void add_score(Json &to, const Result &result) {
    copy_numbers(to, result, {"score"});
    to["distances"] = numbers(result, "distance");
    to["weights"] = numbers(result, "weight");
    to["ranking_names"] = result.texts("ranking_name");
}

void add_medians(Json &to, const Problem &problem) {
    const Result &result = problem.result;
    copy_numbers(to, result, {"count"});
    to["count_text"] = result.text("count_text");
    to["count_exact"] = result.flag("count_exact");
    to["complete"] = result.flag("complete");
    Json rankings = Json::array();
    for (int64_t start = 0; start < result.length("medians"); start += result.item_count()) {
        rankings.push_back(ranking(problem, result.numbers("medians") + start));
    }
    to["rankings"] = std::move(rankings);
}

void add_scheme_facts(Json &to, const Problem &problem) {
    const Result &result = problem.result;
    to["valid"] = true;
    copy_numbers(to, result, {"preset_tie_penalty"});
    to["axioms"] = result.flag("axioms");
    to["strict_median"] = result.flag("strict_median");
    to["hardness"] = result.text("hardness");
    for (int64_t preset = 0; preset < result.length("preset"); ++preset) {
        to["equivalent_to"][result.text("preset", preset)] =
            result.text("preset_equivalent", preset);
    }
    if (problem.comparison.has("equivalent")) {
        to["equivalent"] = problem.comparison.text("equivalent");
        to["reason"] = problem.comparison.text("reason");
    }
    if (!problem.files.empty()) {
        to["condorcet_winner"] =
            result.has("condorcet_winner") ? Json(result.text("condorcet_winner")) : Json();
        to["smith_set"] = result.texts("smith_set");
    }
}

void add_explanation(Json &to, const Problem &problem) {
    const Result &result = problem.result;
    to["pair"] = result.texts("pair");
    to["relation"] = result.text("relation");
    to["counts"] = named_numbers(result.numbers("counts"), {"before", "after", "tied", "only_first",
                                                            "only_second", "neither"});
    to["costs"] = named_numbers(result.numbers("costs"), {"before", "after", "tied"});
    copy_numbers(to, result, {"extra_score", "extra_lower_bound"});
    to["extra_optimal"] = result.flag("extra_optimal");
    to["other_ranking"] = ranking(problem, result.numbers("other_rank"));
}

void add_stability(Json &to, const Problem &problem) {
    const Result &result = problem.result;
    to["resampling"] = result.text("resampling");
    copy_numbers(to, result, {"resamples", "resamples_proven", "level", "top"});
    Json items = Json::array();
    for (const int item : result.best_items(problem.arguments.top)) {
        Json row;
        row["item"] = result.label(item);
        for (const char *field : {"rank", "rank_low", "rank_median", "rank_high", "top_share"}) {
            row[field] = number(result.numbers(field)[item]);
        }
        items.push_back(std::move(row));
    }
    to["items"] = std::move(items);
}

void add_findings(Json &to, const Problem &problem) {
    const Command command = problem.arguments.command;
    if (command == Command::score) {
        add_score(to, problem.result);
    } else if (command == Command::partition) {
        to["components"] = parts(problem.result, "component");
        to["blocks"] = parts(problem.result, "block");
    } else if (command == Command::scheme) {
        add_scheme_facts(to, problem);
    } else {
        add_solution(to, problem);
    }
    if (command == Command::medians) {
        add_medians(to, problem);
    } else if (command == Command::explain) {
        add_explanation(to, problem);
    } else if (command == Command::stability) {
        add_stability(to, problem);
    }
}

// What a repeat of the run needs.
void add_record(Json &to, const Problem &problem) {
    const Arguments &arguments = problem.arguments;
    const Result &result = problem.result;
    to["scheme"] = result.text("scheme");
    to["before"] = numbers(result, "before");
    to["tied"] = std::isnan(result.number("tied")) ? Json() : numbers(result, "tied");
    Json options = Json::object();
    for (const auto &[name, value] : arguments.options) {
        options[name] = value;
    }
    if (arguments.min_rankings > 0) {
        options["min_rankings"] = std::to_string(arguments.min_rankings);
    }
    if (!arguments.scopes.empty()) {
        options["scope"] = arguments.scopes;
    }
    to["options"] = std::move(options);
    to["item_count"] = problem.context.item_count();
    to["ranking_count"] = problem.context.ranking_count();
    to["notes"] = problem.notes;
    to["version"] = result.text("version");
}

GivenRanking ranking_in(const Parsed &object) {
    GivenRanking given;
    int32_t rank = 0;
    for (const Parsed &bucket : object.at("ranking")) {
        ++rank;
        for (const Parsed &label : bucket) {
            given.add(label.get<std::string>(), rank);
        }
    }
    return given;
}

} // namespace

std::string json_output(const Problem &problem) {
    Json object = Json::object();
    // An ordered object copies its members when it grows, and a ranking may be long.
    constexpr std::size_t most_keys = 40;
    object.get_ref<Json::object_t &>().reserve(most_keys);
    if (!problem.files.empty()) {
        object["file"] = problem.name();
    }
    if (problem.files.size() > 1) {
        object["files"] = problem.files;
    }
    add_findings(object, problem);
    add_record(object, problem);
    return printable(object.dump(-1, ' ', false, Json::error_handler_t::replace)) + '\n';
}

GivenRanking ranking_from_json(std::string_view text, const std::string &source,
                               const std::string &problem) {
    try {
        if (Parsed::accept(text)) {
            return ranking_in(Parsed::parse(text));
        }
        while (!text.empty()) {
            const std::string_view line = trimmed(take_until(text, '\n'));
            const Parsed object = line.empty() ? Parsed::object() : Parsed::parse(line);
            if (object.value("file", "") == problem) {
                return ranking_in(object);
            }
        }
        return {};
    } catch (const Parsed::exception &error) {
        throw Failure(Exit::bad_input,
                      source + ": it is not the JSON that kcf solve writes: " + error.what());
    }
}

} // namespace cli

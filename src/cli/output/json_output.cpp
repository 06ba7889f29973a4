// Keys may be added, and never changed. A field goes under its own name, by its type and shape,
// unless one of the functions here has already given it another form.
#include "output/field.hpp"
#include "output/json_writer.hpp"
#include "output/rows.hpp"

#include <algorithm>

namespace cli {
namespace {

using Names = std::initializer_list<const char *>;

class Document {
public:
    Document(Problem &problem, Sink &sink)
        : problem_(problem), result_(problem.result), json_(sink),
          shown_(result_.has("order") ? shown_items(problem) : std::vector<int>()),
          labels_(Field(result_, "label").gathered(shown_)) {}

    void write() {
        json_.object([&] {
            add_source();
            add_findings();
            add_record();
            add_other_fields();
        });
    }

private:
    void add_source();
    void add_findings();
    void add_solution();
    void add_partition();
    void add_medians();
    void add_properties();
    void add_explanation();
    void add_resamples();
    void add_record();
    void add_options();
    void add_other_fields();

    // Marks the field as written.
    Field take(const char *name) {
        taken_.emplace_back(name);
        return {result_, name};
    }
    void skip(Names names) { taken_.insert(taken_.end(), names.begin(), names.end()); }

    void write_value(const Field &field, int64_t index);
    void write_values(const Field &field, int64_t first, int64_t count);
    void write_by_item(const Field &field, int64_t first);
    void copy_as(std::string_view key, const Field &field);
    void copy(Names names);
    void copy_named(const char *name, Names keys);

    // For the positions up to `count`: an array of labels for each run of equal keys.
    template <class Key, class Label>
    void write_runs(std::size_t count, const Key &key_at, const Label &write_label_at);
    void write_groups(const std::vector<int> &items, const char *key);

    Problem &problem_;
    const Result &result_;
    JsonWriter json_;
    std::vector<int> shown_;
    Field labels_; // of those
    std::vector<std::string_view> taken_{"label", "order", "rank", "block"};
};

void Document::write_value(const Field &field, int64_t index) {
    if (field.type() == Type::text) {
        json_.text(field.text(index));
    } else if (field.type() == Type::flag && !std::isnan(field.number(index))) {
        json_.flag(field.number(index) == 1);
    } else {
        json_.number(field.number(index));
    }
}

void Document::write_values(const Field &field, int64_t first, int64_t count) {
    json_.array([&] {
        for (int64_t index = first; index < first + count; ++index) {
            write_value(field, index);
        }
    });
}

void Document::write_by_item(const Field &field, int64_t first) {
    const Field values = field.gathered(shown_, first);
    json_.object([&] {
        for (int64_t row = 0; row < labels_.length(); ++row) {
            json_.key(labels_.text(row));
            field.width() == 2 ? write_values(values, 2 * row, 2) : write_value(values, row);
        }
    });
}

void Document::copy_as(std::string_view key, const Field &field) {
    json_.key(key);
    switch (field.shape()) {
    case Shape::one:
        return write_value(field, 0);
    case Shape::item:
    case Shape::item_pair:
        return write_by_item(field, 0);
    case Shape::item_rows:
        return json_.array([&] {
            for (int64_t first = 0; first < field.length(); first += result_.item_count()) {
                write_by_item(field, first);
            }
        });
    default:
        return write_values(field, 0, field.length());
    }
}

void Document::copy(Names names) {
    for (const char *name : names) {
        copy_as(name, take(name));
    }
}

void Document::copy_named(const char *name, Names keys) {
    const Field field = take(name);
    json_.key(name).object([&] {
        int64_t index = 0;
        for (const char *key : keys) {
            json_.key(key).number(field.number(index++));
        }
    });
}

template <class Key, class Label>
void Document::write_runs(std::size_t count, const Key &key_at, const Label &write_label_at) {
    json_.array([&] {
        std::size_t at = 0;
        while (at < count) {
            json_.array([&] {
                do {
                    write_label_at(at++);
                } while (at < count && key_at(at) == key_at(at - 1));
            });
        }
    });
}

void Document::write_groups(const std::vector<int> &items, const char *key) {
    const Field keys = Field(result_, key).gathered(items);
    const Field labels = items == shown_ ? labels_ : Field(result_, "label").gathered(items);
    write_runs(
        items.size(), [&](int64_t at) { return keys.number(at); },
        [&](int64_t at) { json_.text(labels.text(at)); });
}

void Document::add_source() {
    if (!problem_.files.empty()) {
        json_.key("file").text(problem_.files.front());
    }
    if (problem_.files.size() > 1) {
        json_.key("files").texts(problem_.files);
    }
    if (problem_.by) {
        json_.key("by").text(*problem_.by);
        skip({"by"});
    }
}

void Document::add_solution() {
    json_.key("status").text(take("optimal").number(0) == 1 ? "optimal" : "feasible");
    copy({"score", "lower_bound", "seconds"});
    const std::vector<int> best = best_items(problem_);
    json_.key("ranking");
    write_groups(best, "rank");
    if (result_.has_blocks()) {
        json_.key("blocks");
        write_groups(best, "block");
    }
    if (problem_.arguments.top != every_item) {
        json_.key("contenders").array([&] {
            for (std::size_t at = best.size(); at < shown_.size(); ++at) {
                json_.text(result_.label(shown_[at]));
            }
        });
    }
    copy({"stop_reason"});
    // The field of this name goes to the file of --proof.
    skip({"proof"});
    json_.key("proof").object([&] {
        copy(
            {"components", "largest_component", "rows", "cuts", "nodes", "lp_solve_nodes", "work"});
    });
}

void Document::add_partition() {
    const Field blocks = take("block");
    std::vector<int> by_block = shown_;
    std::stable_sort(by_block.begin(), by_block.end(),
                     [&](int x, int y) { return blocks.number(x) < blocks.number(y); });
    json_.key("components");
    write_groups(shown_, "component");
    json_.key("blocks");
    write_groups(by_block, "block");
    skip({"component"});
}

void Document::add_medians() {
    const std::vector<std::string> labels = spelled_labels(result_, [](std::string_view label) {
        std::string text;
        append_json_string(text, label);
        return text;
    });
    copy({"count", "count_text", "count_exact"});
    MedianWalk walk(problem_);
    json_.key("rankings").array([&] {
        while (walk.next()) {
            const std::vector<int> &items = walk.items();
            write_runs(
                items.size(), [&](std::size_t at) { return walk.ranks()[items[at]]; },
                [&](std::size_t at) { json_.literal(labels[items[at]]); });
        }
    });
    json_.key("complete").flag(result_.flag("complete") && !walk.cut_short());
    skip({"medians", "listed", "complete"});
}

void Document::add_properties() {
    json_.key("valid").flag(true);
    const Field presets = take("preset");
    const Field verdicts = take("preset_equivalent");
    json_.key("equivalent_to").object([&] {
        for (int64_t preset = 0; preset < presets.length(); ++preset) {
            json_.key(presets.text(preset)).text(verdicts.text(preset));
        }
    });
    if (problem_.comparison.has("equivalent")) {
        copy_as("equivalent", {problem_.comparison, "equivalent"});
        copy_as("reason", {problem_.comparison, "reason"});
    }
    const Field winner = take("condorcet_winner");
    if (problem_.files.empty()) {
        return skip({"smith_set"});
    }
    json_.key("condorcet_winner");
    winner.length() > 0 ? write_value(winner, 0) : json_.null();
}

void Document::add_explanation() {
    copy_named("counts", {"before", "after", "tied", "only_first", "only_second", "neither"});
    copy_named("costs", {"before", "after", "tied"});
    const double *ranks = result_.numbers("other_rank");
    json_.key("other_ranking");
    write_groups(Sorter(result_).items_by(ranks, problem_.arguments.top), "other_rank");
    skip({"other_rank"});
}

void Document::add_resamples() {
    const std::vector<Field> fields{take("rank"), take("rank_low"), take("rank_median"),
                                    take("rank_high"), take("top_share")};
    json_.key("items").array([&] {
        for (const int item : shown_) {
            json_.object([&] {
                json_.key("item").text(result_.label(item));
                for (const Field &field : fields) {
                    json_.key(field.name()).number(field.number(item));
                }
            });
        }
    });
}

void Document::add_findings() {
    if (result_.has("optimal")) {
        add_solution();
    }
    switch (problem_.arguments.command) {
    case Command::score:
        copy_as("distances", take("distance"));
        copy_as("weights", take("weight"));
        return copy_as("ranking_names", take("ranking_name"));
    case Command::partition:
        return add_partition();
    case Command::medians:
        return add_medians();
    case Command::scheme:
        return add_properties();
    case Command::explain:
        return add_explanation();
    case Command::stability:
        return add_resamples();
    default:
        return;
    }
}

void Document::add_options() {
    const Arguments &arguments = problem_.arguments;
    for (const auto &[name, value] : arguments.options) {
        json_.key(name).text(value);
    }
    if (arguments.min_rankings > 0) {
        json_.key("min_rankings").text(std::to_string(arguments.min_rankings));
    }
    if (!arguments.scopes.empty()) {
        json_.key("scope").texts(arguments.scopes);
    }
    if (!arguments.start.path.empty()) {
        json_.key("start").text(arguments.start.path);
    }
}

// What a repeat of the run needs, and the result in words.
void Document::add_record() {
    copy({"scheme", "before"});
    const Field tied = take("tied");
    std::isnan(tied.number(0)) ? json_.key("tied").null() : copy_as("tied", tied);
    json_.key("options").object([&] { add_options(); });
    json_.key("item_count").number(problem_.context.item_count());
    json_.key("ranking_count").number(problem_.context.ranking_count());
    std::string reading;
    for (const std::string &sentence : result_.sentences("reading")) {
        reading.append(reading.empty() ? "" : " ") += sentence;
    }
    json_.key("reading").text(reading);
    json_.key("summary").texts(result_.sentences("summary"));
    json_.key("notes").texts(problem_.notes);
    skip({"reading", "summary", "note", "shown", "scheme_text"});
}

void Document::add_other_fields() {
    for (const char *name : result_.fields()) {
        if (std::find(taken_.begin(), taken_.end(), name) == taken_.end()) {
            copy({name});
        }
    }
}

} // namespace

void write_json(Problem &problem, Sink &sink) {
    Document(problem, sink).write();
    sink.text += '\n';
}

} // namespace cli

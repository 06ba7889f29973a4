#include "formats/table/table_values.hpp"

#include "formats/scores.hpp"
#include "formats/words.hpp"
#include "model/limits.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

// Beside 850, 1.200 may have a point between thousands.
bool mixes_points_with_whole_numbers(const Table &table, int column) {
    const std::vector<std::string_view> cells = table.sample(column);
    const auto has_point = [](std::string_view text) { return contains(text, "."); };
    const auto is_large = [](std::string_view text) { return parse_whole(text).value_or(0) > 1; };
    return std::any_of(cells.begin(), cells.end(), has_point) &&
           std::any_of(cells.begin(), cells.end(), is_large);
}

DecimalMark find_mark(const Table &table, const Columns &columns) {
    const auto any_cell = [&](const auto &test) {
        for (int row = 0; row < table.row_count(); ++row) {
            for (const int column : columns) {
                if (test(table.cell(row, column))) {
                    return true;
                }
            }
        }
        return false;
    };
    const auto needed = [&](DecimalMark mark, DecimalMark other) {
        return any_cell([&](std::string_view text) {
            return text.find_first_of(".,") != std::string_view::npos && read_number(text, mark) &&
                   !read_number(text, other) && !table.gaps().is_gap(text);
        });
    };
    const bool point = needed(DecimalMark::point, DecimalMark::comma);
    if (!any_cell([](std::string_view text) { return contains(text, ","); })) {
        const auto mixes = [&](int column) {
            return mixes_points_with_whole_numbers(table, column);
        };
        return !point && std::any_of(columns.begin(), columns.end(), mixes) ? DecimalMark::recognise
                                                                            : DecimalMark::point;
    }
    if (point == needed(DecimalMark::comma, DecimalMark::point)) {
        return DecimalMark::recognise;
    }
    return point ? DecimalMark::point : DecimalMark::comma;
}

std::string advice_on(const Table &table, int row) {
    std::string advice = "; choose the data with `columns` and the labels with `label`, or "
                         "add it to `na` if it means missing";
    return advice + (row == 0 && !table.has_header() ? "; if this row is the header, set "
                                                       "`header` to yes"
                                                     : "");
}

bool is_weight(double value) {
    return value >= 0 && value <= max_weight;
}

} // namespace

NumberReader::NumberReader(const Table &table, const Columns &columns)
    : table_(table), mark_(table.options().decimal) {
    if (mark_ == DecimalMark::recognise) {
        mark_ = find_mark(table, columns);
    }
}

CellNumber NumberReader::number(int row, int column) const {
    const std::string_view text = table_.cell(row, column);
    const bool settled = mark_ != DecimalMark::recognise;
    const auto first = read_number(text, settled ? mark_ : DecimalMark::point);
    const auto second = settled ? first : read_number(text, DecimalMark::comma);
    if (!first && !second) {
        throw table_.error(row, column, quoted(text) + " is not a number" + advice_on(table_, row));
    }
    if (first && second && first->value != second->value) {
        throw table_.error(row, column,
                           quoted(text) + " may be " + format_number(first->value) + " or " +
                               format_number(second->value) + "; set `decimal` to point or comma");
    }
    return first ? *first : *second;
}

double NumberReader::weight(int row, int column) const {
    const std::string_view text = table_.cell(row, column);
    if (is_number(text)) {
        const CellNumber found = number(row, column);
        if (is_weight(found.value)) {
            return found.percent ? found.value / 100 : found.value;
        }
    }
    throw table_.error(row, column,
                       "a weight is a number from 0 to " + format_number(max_weight) + ", not " +
                           (text.empty() ? "a blank" : quoted(text)));
}

void ScoredRanking::add(Item item, int row, int column) {
    const std::string_view text = table_.cell(row, column);
    if (table_.gaps().is_unlisted(text)) {
        unlisted_.push_back(item);
    } else if (!table_.gaps().is_missing(text)) {
        const CellNumber number = numbers_.number(row, column);
        // Beside 85%, 0.9 may be 90% or 0.9%. Only 0 is the same either way.
        if (number.value != 0) {
            if (in_percent_.value_or(number.percent) != number.percent) {
                throw table_.error(row, column,
                                   "at " + quoted(text) +
                                       ", one ranking mixes percentages with plain numbers");
            }
            in_percent_ = number.percent;
        }
        scores_.push_back({item, number.value});
    }
}

void ScoredRanking::close(std::string_view name, int row, bool lower_is_better, double weight) {
    Intake &intake = table_.intake();
    Profile &profile = intake.profile();
    const int line = row < 0 ? 0 : table_.line(row);
    try {
        add_scored_ranking(profile, scores_, lower_is_better, intake.info(line, weight),
                           intake.options());
        if (!name.empty()) {
            profile.set_name(profile.ranking_count() - 1, name);
        }
    } catch (const Error &error) {
        throw intake.error(line, error.what(), error.fault());
    }
    if (!intake.options().unlisted.empty()) {
        std::vector<std::string_view> scope;
        scope.reserve(unlisted_.size());
        for (const Item item : unlisted_) {
            scope.push_back(profile.labels()[item]);
        }
        profile.set_scope(profile.ranking_count() - 1, scope);
    }
    scores_.clear();
    unlisted_.clear();
    in_percent_.reset();
}

std::optional<std::vector<double>> listed_weights(const Table &table, const Columns &rankings) {
    const auto refusal = [&](const std::string &cause) {
        return table.intake().error(0, "`weights` " + cause, Fault::option);
    };
    std::vector<double> weights(rankings.size(), 1);
    const std::vector<ListPart> parts = list_parts(table.options().weights);
    std::size_t in_order = 0;
    for (const ListPart &part : parts) {
        const std::size_t sign = part.text.rfind('=');
        const bool named = sign != std::string::npos;
        const auto weight = parse_number(trimmed(part.text.substr(named ? sign + 1 : 0)));
        if (!named && !weight && parts.size() == 1) {
            return std::nullopt;
        }
        if (!weight || !is_weight(*weight)) {
            throw refusal("takes weights from 0 to " + format_number(max_weight) + ", not " +
                          quoted(part.text));
        }
        const Columns columns = named
                                    ? table.select("weights", part.text.substr(0, sign))
                                    : Columns{rankings[std::min(in_order++, rankings.size() - 1)]};
        for (const int column : columns) {
            const auto found = std::find(rankings.begin(), rankings.end(), column);
            if (found == rankings.end()) {
                throw refusal("names " + quoted(table.name(column)) + ", which is not a ranking");
            }
            weights[found - rankings.begin()] = *weight;
        }
    }
    if (in_order != 0 && (in_order != rankings.size() || in_order != parts.size())) {
        throw refusal("needs a weight for each of the " + counted(count_of(rankings), "column") +
                      " that are rankings here, or NAME=WEIGHT pairs");
    }
    return weights;
}

std::vector<bool> lower_by_name(const Table &table, const std::vector<std::string> &names) {
    std::vector<bool> lower(names.size());
    for (const ListPart &part : list_parts(table.options().lower_is_better)) {
        bool found = false;
        for (std::size_t ranking = 0; ranking < names.size(); ++ranking) {
            if (same_word(names[ranking], part.text)) {
                lower[ranking] = found = true;
            }
        }
        if (!found && same_word(part.text, "all")) {
            lower.assign(names.size(), true);
        } else if (!found) {
            throw table.intake().error(0, "`lower_is_better` takes all or the names of rankings "
                                          "here, and none is called " +
                                              quoted(part.text));
        }
    }
    return lower;
}

} // namespace kcf

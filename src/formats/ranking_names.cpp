#include "formats/ranking_names.hpp"

#include "formats/words.hpp"
#include "model/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

#include <utility>

namespace kcf {

bool names_file(std::string_view name, std::string_view path) {
    std::string_view file = file_name(path);
    if (name.empty() || name == path || name == file) {
        return !name.empty();
    }
    file.remove_suffix(ends_with(file, ".gz") ? 3 : 0);
    return name == file || name == file.substr(0, file.rfind('.'));
}

int find_rankings(const Profile &profile, std::string_view name, std::int32_t *found) {
    int count = 0;
    for (const bool by_file : {false, true}) {
        for (int ranking = 0; ranking < profile.ranking_count() && !name.empty(); ++ranking) {
            if (by_file ? names_file(name, profile.source(ranking))
                        : profile.name(ranking) == name) {
                found[count++] = ranking;
            }
        }
        if (count > 0) {
            return count;
        }
    }
    const long long number = parse_whole(name).value_or(0);
    if (number >= 1 && number <= profile.ranking_count()) {
        found[count++] = static_cast<int>(number) - 1;
    }
    return count;
}

RankingValues RankingValues::weights(std::string_view list, std::string_view source,
                                     InputLog &log) {
    RankingValues values;
    values.option_ = "weights";
    for (const ListPart &part : list_parts(list)) {
        const std::string_view text = part.text;
        const std::size_t sign = text.rfind('=');
        const double weight = parse_ratio(text.substr(sign + 1)).value_or(-1);
        if (!(weight >= 0) || weight > max_weight) {
            throw Error(Fault::option, "`weights` takes weights from 0 to " +
                                           format_number(max_weight) + " here, in turn or as " +
                                           "RANKING=WEIGHT pairs, not " + quoted(text));
        }
        if (sign == std::string_view::npos) {
            values.in_turn_.push_back(weight);
        } else {
            values.add(trimmed(text.substr(0, sign)), part.in_quotes, weight, source, log);
        }
    }
    values.log_series(log);
    return values;
}

RankingValues RankingValues::flags(const char *option, std::string_view list,
                                   std::string_view source, InputLog &log) {
    RankingValues values;
    values.option_ = option;
    for (const ListPart &part : list_parts(list)) {
        if (part.in_quotes || !is_one_of(part.text, {"all", "true", "false"})) {
            values.add(part.text, part.in_quotes, 1, source, log);
        } else if (same_word(part.text, "all")) {
            values.all_ = true;
        } else {
            values.in_turn_.push_back(same_word(part.text, "true") ? 1 : 0);
        }
    }
    values.log_series(log);
    return values;
}

void RankingValues::add(std::string_view name, bool in_quotes, double value,
                        std::string_view source, InputLog &log) {
    named_.push_back({std::string(name), in_quotes, value,
                      &log.mentions[{option_, std::string(name)}], names_file(name, source)});
}

void RankingValues::log_series(InputLog &log) {
    if (in_turn_.empty()) {
        return;
    }
    if (!named_.empty() || all_) {
        throw Error(Fault::option,
                    "`" + option_ + "` takes either names, or a value for each ranking in turn");
    }
    series_ = &log.series[option_];
    series_->values = count_of(in_turn_);
}

std::vector<double> RankingValues::take_series(InputLog &log) {
    log.series.erase(option_);
    series_ = nullptr;
    return std::exchange(in_turn_, {});
}

std::optional<RankingValues::Found> RankingValues::of(std::string_view name, int column,
                                                      int index) const {
    if (series_ != nullptr) {
        series_->rankings = std::max(series_->rankings, index + 1);
        return Found{index < count_of(in_turn_) ? in_turn_[index] : 1, false};
    }
    std::optional<Found> found;
    for (const Named &entry : named_) {
        const std::vector<int> &columns = entry.columns;
        const bool own = columns.empty() ? same_word(entry.name, name)
                                         : std::count(columns.begin(), columns.end(), column) > 0;
        if (own || (columns.empty() && entry.is_source)) {
            entry.mention->by_name = true;
            found = own || !found ? Found{entry.value, !own} : found;
        } else if (option_ == "weights" && columns.empty() && !entry.in_quotes &&
                   parse_whole(entry.name) == index + 1) {
            entry.mention->by_number = true;
            found = Found{entry.value, false};
        }
    }
    return found;
}

} // namespace kcf

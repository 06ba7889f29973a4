#include "formats/input_log.hpp"

#include "formats/words.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

constexpr int most_readings_told = 3;
constexpr int items_shown = 3;

// Tied items come by label, so that the order of a table's rows does not show.
std::string beginning_of(const Profile &profile) {
    const RankingView first = profile.ranking(0);
    std::vector<std::pair<Bucket, std::string_view>> best;
    best.reserve(items_shown);
    for (int at = 0; at < first.size(); ++at) {
        if (at < items_shown || first.buckets[at] == first.buckets[items_shown - 1]) {
            best.emplace_back(first.buckets[at], profile.labels()[first.items[at]]);
        }
    }
    std::sort(best.begin(), best.end());
    std::string text = "The first";
    if (!profile.name(0).empty()) {
        const std::string_view name = profile.name(0);
        text += ", " + quoted(name == profile.source(0) ? file_name(name) : name) + ",";
    }
    text += first.size() == 0 ? " is empty" : first.size() > items_shown ? " begins " : " is ";
    for (int at = 0; at < std::min(first.size(), items_shown); ++at) {
        text += at == 0 ? "" : best[at].first == best[at - 1].first ? " = " : " > ";
        text += quoted(best[at].second);
    }
    return text + ".";
}

std::string contents_of(const Profile &profile) {
    const char *noun = profile.is_pairwise() ? "comparison" : "ranking";
    const std::string rankings = counted(profile.ranking_count(), noun);
    const char *matrix = profile.ranking_count() == 0 ? "a matrix" : " and a matrix";
    return (!profile.has_matrix()          ? rankings
            : profile.ranking_count() == 0 ? matrix
                                           : rankings + matrix) +
           " of " + counted(profile.item_count(), "item");
}

template <class T>
void make_room(std::vector<T> &values, std::size_t more) {
    if (values.size() + more > values.capacity()) {
        values.reserve(2 * values.size() + more);
    }
}

} // namespace

void InputLog::append(InputLog &&source) {
    make_room(notes, source.notes.size());
    make_room(readings, source.readings.size());
    std::move(source.notes.begin(), source.notes.end(), std::back_inserter(notes));
    for (Reading &reading : source.readings) {
        const auto same = std::find_if(readings.begin(), readings.end(),
                                       [&](const Reading &old) { return old.how == reading.how; });
        if (same == readings.end()) {
            readings.push_back(std::move(reading));
        } else {
            ++same->source_count;
        }
    }
    // merge() moves the new keys over, and leaves those that both have.
    mentions.merge(source.mentions);
    for (const auto &[key, mention] : source.mentions) {
        Mention &kept = mentions.at(key);
        kept = {kept.by_name || mention.by_name, kept.by_number || mention.by_number};
    }
    series.merge(source.series);
    for (const auto &[option, latest] : source.series) {
        series.at(option) = latest;
    }
}

void InputLog::check() const {
    for (const auto &[key, mention] : mentions) {
        const std::string option = "`" + key.first + "`: ";
        if (!mention.by_name && !mention.by_number) {
            throw Error(Fault::option, option + "no ranking is called " + quoted(key.second) +
                                           "; give a ranking's name, its file or its number");
        }
        if (mention.by_name && mention.by_number) {
            throw Error(Fault::option, option + key.second + " is one ranking's name and " +
                                           "another's number; put a name in quotes");
        }
    }
    for (const auto &[option, list] : series) {
        if (list.values != list.rankings) {
            throw Error(Fault::option,
                        "`" + option + "` gives " +
                            counted(list.values, option == "weights" ? "weight" : "value") +
                            " for " + counted(list.rankings, "ranking"));
        }
    }
}

std::vector<std::string> InputLog::sentences(const Profile &profile) const {
    if (profile.empty()) {
        return {};
    }
    const bool alike = readings.size() == 1;
    std::vector<std::string> told{"Read " + contents_of(profile) +
                                  (alike ? " " + readings.front().how : "") + "."};
    for (int at = 0; !alike && at < std::min(count_of(readings), most_readings_told); ++at) {
        const Reading &reading = readings[at];
        const int more = reading.source_count - 1;
        told.push_back((reading.source.empty() ? "One source" : quoted(file_name(reading.source))) +
                       (more > 0 ? " and " + std::to_string(more) + " more were" : " was") +
                       " read " + reading.how + ".");
    }
    if (count_of(readings) > most_readings_told) {
        told.push_back("The other sources were read in " +
                       counted(count_of(readings) - most_readings_told, "more way") + ".");
    }
    if (profile.ranking_count() > 0) {
        told.push_back(beginning_of(profile));
    }
    return told;
}

} // namespace kcf

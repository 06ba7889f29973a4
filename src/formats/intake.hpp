// Where a reader puts what it finds in one source.
#pragma once

#include "formats/input_options.hpp"
#include "support/error.hpp"

namespace kcf {

class Intake {
public:
    Intake(Profile &profile, std::string_view source, const InputOptions &options)
        : profile_(profile), options_(options), source_(source),
          source_id_(profile.add_source(source)), first_item_(profile.item_count()),
          first_ranking_(profile.ranking_count()) {}

    Profile &profile() { return profile_; }
    const InputOptions &options() const { return options_; }
    const std::string &source() const { return source_; }

    // The first that this source brings.
    Item first_item() const { return first_item_; }
    int first_ranking() const { return first_ranking_; }

    RankingInfo info(int line, double weight, bool counts_voters = false) const {
        return {weight, counts_voters, source_id_, line};
    }

    // Entries collect until close() makes them a ranking, and returns its number.
    void push(Item item, double key) { entries_.push_back({item, key}); }
    void push(std::string_view label, double key) { push(profile_.add_item(label), key); }
    int close(int line, double weight = 1, bool counts_voters = false) {
        profile_.add_ranking(entries_, info(line, weight, counts_voters), options_.duplicates);
        entries_.clear();
        return profile_.ranking_count() - 1;
    }

    // Such as "votes.txt, line 7". Line 0 means the whole source.
    std::string place(int line) const {
        const std::string where = line > 0 ? "line " + std::to_string(line) : "";
        if (source_.empty()) {
            return where.empty() ? "the input" : where;
        }
        return where.empty() ? source_ : source_ + ", " + where;
    }

    Error error(int line, const std::string &cause, Fault fault = Fault::input) const {
        return {fault, place(line) + ": " + cause};
    }

    // Tells the user of a guess, or of something left out.
    void note(int line, const std::string &text) { notes_.push_back(place(line) + ": " + text); }
    std::vector<std::string> take_notes() { return std::move(notes_); }

private:
    Profile &profile_;
    const InputOptions &options_;
    std::string source_;
    int source_id_;
    Item first_item_;
    int first_ranking_;
    std::vector<Entry> entries_;
    std::vector<std::string> notes_;
};

} // namespace kcf

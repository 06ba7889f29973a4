// Where a reader puts what it finds in one source. It cuts rankings short, weighs them by name and
// sends them to their problem, for every format. Unless committed, it leaves no trace.
#pragma once

#include "formats/ranking_names.hpp"
#include "formats/read.hpp"
#include "support/error.hpp"

namespace kcf {

// What a reader knows of a ranking besides its items.
struct RankingHead {
    int line = 0;
    double weight = 1;
    std::string_view name = {};
    int column = -1;
    bool counts_voters = false;
};

class Intake {
public:
    Intake(const Destination &destination, std::string_view source, const InputOptions &options);
    Intake(const Intake &) = delete;
    Intake &operator=(const Intake &) = delete;
    ~Intake();

    const InputOptions &options() const { return options_; }
    const std::string &source() const { return source_; }
    InputLog &log() { return log_; }

    // The destination's own profile, and the first item and ranking that this source brings to it.
    const Profile &profile() const { return destination_.profile; }
    Item first_item() const { return first_item_; }
    int first_ranking() const { return first_ranking_; }

    // Later rankings go to the problem of this name.
    void enter_problem(std::string_view name);

    // How many rankings a problem has so far; "" is the profile.
    int rankings_in(std::string_view problem) const;

    RankingValues values_of_weights() {
        return RankingValues::weights(options_.weights, source_, log_);
    }
    void weigh_by(RankingValues weights) { weights_ = std::move(weights); }

    // A label's id among labels(), which are the profile's unless some may never become its items.
    Item item(std::string_view label);
    const Labels &labels() const { return holds_labels_back_ ? held_ : profile().labels(); }
    Item first_label() const { return holds_labels_back_ ? 0 : first_item_; } // that is new

    // Entries collect until close() makes them a ranking. A smaller key is better.
    void push(Item item, double key) { entries_.push_back({item, key}); }

    // The same for an item that the ranking leaves out, but that is in its scope if `measured`.
    void leave_out(Item item, bool measured) { (measured ? unlisted_ : absent_).push_back(item); }

    void close(const RankingHead &head);

    // The same where keys are scores, to be rounded and cut off.
    void close_scored(const RankingHead &head, bool lower_is_better);

    void expect_comparisons(std::size_t count) { target_->profile.reserve_comparisons(count); }
    void compare(Item first, Item second, double margin, const RankingHead &head);
    void add_matrix(std::vector<Item> items, const double *weights);

    // Keeps all that was added. `how` says how the source was read.
    void commit(const std::string &how);

    // Such as "votes.txt, line 7". Line 0 means the whole source.
    std::string place(int line) const;
    std::string line_name(int line) const { return line_word_ + std::to_string(line); }
    void count_in_rows() { line_word_ = "row "; }

    Error error(int line, const std::string &cause, Fault fault = Fault::input) const {
        return {fault, place(line) + ": " + cause};
    }

    // Tells the user of a guess, or of something left out.
    void note(int line, const std::string &text) {
        log_.notes.push_back(place(line) + ": " + text);
    }

private:
    // A profile that this source has added to.
    struct Target {
        Target(Profile &into, std::string_view source_name)
            : profile(into), transaction(into), source(into.add_source(source_name)) {}

        Profile &profile;
        Profile::Transaction transaction;
        int source;
    };

    bool cuts() const { return options_.keep || options_.cutoff; }
    Item own_id(Item item) {
        return holds_labels_back_ ? target_->profile.add_item(held_[item]) : item;
    }
    RankingInfo info_of(const RankingHead &head) const;
    void drop_worse_than(double key);
    void keep_best();
    void set_scope();

    Destination destination_;
    const InputOptions &options_;
    std::string source_;
    const char *line_word_ = "line ";
    Item first_item_;
    int first_ranking_;
    int kept_problems_;
    std::map<int, Target> targets_; // by problem; -1 is the destination's profile
    Target *target_;
    InputLog log_;
    RankingValues weights_;

    bool holds_labels_back_;
    Labels held_;
    std::vector<Entry> entries_;
    std::vector<Item> unlisted_;
    std::vector<Item> absent_;
};

// The cause of an error at a byte that is not UTF-8.
std::string not_utf8(std::string_view byte);

} // namespace kcf

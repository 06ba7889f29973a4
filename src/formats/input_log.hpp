// What reading leaves behind besides rankings: how each source was understood, notes for the user,
// and whether the rankings that options name were ever met.
#pragma once

#include "model/profile.hpp"

#include <deque>

namespace kcf {

struct InputLog {
    // Sources that were understood alike share one.
    struct Reading {
        std::string how; // such as: as scores, with a ranking in each of the columns ...
        std::string source;
        int source_count = 1;
    };

    // An option may name a ranking of a later source, so only a computation can tell that it
    // names none.
    struct Mention {
        bool by_name = false;
        bool by_number = false;
    };

    // An option's list with a value for each ranking in turn.
    struct Series {
        int values = 0;
        int rankings = 0;
    };

    std::vector<std::string> notes;
    std::vector<Reading> readings;
    std::map<std::pair<std::string, std::string>, Mention> mentions; // by option and name
    std::map<std::string, Series> series;                            // by option
    std::string problem;                                             // its value of `by`

    // Takes over a source's log: all of it or, if memory is short, none.
    void append(InputLog &&source);

    // Throws if an option names a ranking that no source brought, or has too few or many values.
    void check() const;

    // For the user: what the profile holds, how it was read, and how its first ranking begins.
    std::vector<std::string> sentences(const Profile &profile) const;
};

// The profiles into which `by` splits the input.
struct Problems {
    Labels names;
    std::deque<Profile> profiles; // stay in place under their Transactions
};

} // namespace kcf

// How a user names an input ranking: by its own name, its file or its number.
#pragma once

#include "formats/input_log.hpp"

namespace kcf {

// Whether `name` is the file, with or without its folder and extensions.
bool names_file(std::string_view name, std::string_view path);

// The rankings with this name; else those from such a file; else the one so numbered, from 1.
// Writes them to `found`, and returns how many there are.
int find_rankings(const Profile &profile, std::string_view name, std::int32_t *found);

// The values that an option's list gives to the rankings of one source: by name, to all, or one
// each in turn. It logs which names it meets.
class RankingValues {
public:
    struct Named {
        std::string name;
        bool in_quotes;
        double value;
        InputLog::Mention *mention;
        bool is_source;
        std::vector<int> columns = {}; // of a table, which the name was found to stand for
    };

    struct Found {
        double value;
        bool for_whole_source;
    };

    RankingValues() = default;

    // NAME=WEIGHT pairs, or numbers.
    static RankingValues weights(std::string_view list, std::string_view source, InputLog &log);

    // Names, whose value is 1; all; or true and false.
    static RankingValues flags(const char *option, std::string_view list, std::string_view source,
                               InputLog &log);

    std::vector<Named> &named() { return named_; }
    bool empty() const { return named_.empty() && in_turn_.empty(); }
    bool all() const { return all_; }

    // The values in turn, which a table with a ranking a column takes for itself.
    std::vector<double> take_series(InputLog &log);

    // For the ranking that will have this index. `column` is -1 if it is none.
    std::optional<Found> of(std::string_view name, int column, int index) const;

private:
    void add(std::string_view name, bool in_quotes, double value, std::string_view source,
             InputLog &log);
    void log_series(InputLog &log);

    std::string option_;
    std::vector<Named> named_;
    std::vector<double> in_turn_;
    InputLog::Series *series_ = nullptr;
    bool all_ = false;
};

} // namespace kcf

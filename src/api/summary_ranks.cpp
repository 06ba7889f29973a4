// What equally good rankings leave open. A range that is not exact holds only ranks that were
// seen, so it can show that a place is open, and never that it is settled.
#include "api/summary_wording.hpp"

#include <algorithm>

namespace kcf {
namespace {

// The consensus by position, from 0.
class Standings {
public:
    explicit Standings(const Wording &words)
        : labels_(words.texts("label")), order_(words.numbers("order")),
          ranks_(words.numbers("rank")), ranges_(words.numbers("rank_range")),
          limits_(words.numbers("rank_limit")), exact_(words.numbers("range_exact")),
          blocks_(words.numbers("block")), all_exact_(words.flag("rank_range_exact")) {}

    int size() const { return static_cast<int>(order_.size()); }
    bool has_ranges() const { return !ranges_.empty() && !std::isnan(ranges_[0]); }

    const char *label(int at) const { return labels_[item(at)]; }
    double rank(int at) const { return ranks_[item(at)]; }
    double best(int at) const { return has_ranges() ? ranges_[2 * item(at)] : rank(at); }
    double worst(int at) const { return has_ranges() ? ranges_[2 * item(at) + 1] : rank(at); }
    bool exact(int at) const { return all_exact_ || (!exact_.empty() && exact_[item(at)] == 1); }

    // Whether every median has the item on one side of the cut after so many places.
    bool keeps_side(int at, int places) const {
        return !limits_.empty() &&
               (limits_[2 * item(at)] > places || limits_[2 * item(at) + 1] <= places);
    }

    // Whether every median has the same items before this position.
    bool frontier_before(int at) const {
        return at == 0 || at == size() ||
               (!blocks_.empty() && blocks_[item(at - 1)] < blocks_[item(at)]);
    }

private:
    std::size_t item(int at) const { return static_cast<std::size_t>(order_[at]); }

    const Texts &labels_;
    const std::vector<double> &order_;
    const std::vector<double> &ranks_;
    const std::vector<double> &ranges_;
    const std::vector<double> &limits_;
    const std::vector<double> &exact_;
    const std::vector<double> &blocks_;
    bool all_exact_;
};

void describe_first_place(Wording &words, const Standings &standings) {
    Names possible;
    Names always;
    Names sometimes;
    for (int at = 0; at < standings.size(); ++at) {
        if (standings.best(at) == 1) {
            possible.add(standings.label(at));
            (standings.worst(at) == 1 ? always : sometimes).add(standings.label(at));
        }
    }
    if (possible.count() < 2) {
        return;
    }
    if (sometimes.count() == 0) {
        words.say("First place is a tie between ", always.joined(), ".");
    } else if (always.count() == 0) {
        words.say("First place is a dead heat: equally good rankings put ", possible.joined(" or "),
                  " first.");
    } else {
        words.say("First place may be shared: some equally good rankings tie ",
                  sometimes.joined(" or "), " with ", always.joined(), ".");
    }
}

struct Top {
    Names inside; // in every ranking seen, and not tied across the last place
    Names contenders;
    bool inside_proven = true;
    bool contenders_proven = true; // that there are no others
};

Top find_top(const Standings &standings, int places) {
    int clear = places; // the positions before any tie across the last place
    while (clear > 0 && standings.rank(clear - 1) == standings.rank(places)) {
        --clear;
    }
    int sealed = clear; // those before a frontier
    while (!standings.frontier_before(sealed)) {
        --sealed;
    }
    Top top;
    bool in_reach = true;
    for (int at = 0; at < standings.size(); ++at) {
        in_reach = in_reach && (at < places || !standings.frontier_before(at));
        const bool known =
            at < sealed || !in_reach || standings.exact(at) || standings.keeps_side(at, places);
        if (at < clear && standings.worst(at) <= places) {
            top.inside.add(standings.label(at));
            top.inside_proven = top.inside_proven && known;
        } else if (standings.best(at) <= places) {
            top.contenders.add(standings.label(at));
            continue;
        }
        top.contenders_proven = top.contenders_proven && known;
    }
    return top;
}

void describe_top(Wording &words, const Standings &standings, int places) {
    const Top top = find_top(standings, places);
    const bool optimal = words.flag("optimal");
    const int inside = top.inside.count();
    if (inside > 0 && optimal && top.inside_proven) {
        words.say(inside, inside == 1 ? " is" : " are", " surely in the top ", places, ": ",
                  top.inside.joined(), ".");
    } else if (inside > 0) {
        words.say(inside, inside == 1 ? " is" : " are", " in the top ", places,
                  " in every ranking found with this score, but not proven to be: ",
                  top.inside.joined(), ".");
    }
    if (top.contenders.count() == 0) {
        return;
    }
    words.add(optimal && top.contenders_proven ? "" : "At least ", top.contenders.count());
    if (inside == places) {
        words.add(" more may tie with them");
    } else if (inside == 0) {
        words.add(" contend for the top ", places);
    } else if (inside + 1 == places) {
        words.add(" contend for the last place");
    } else {
        words.add(" contend for the other ", places - inside, " places");
    }
    words.say(": ", top.contenders.joined(), ".");
}

void describe_ranges(Wording &words, const Standings &standings) {
    int exact = 0;
    int leading = 0;
    bool any_open = false;
    for (int at = 0; at < standings.size(); ++at) {
        exact += standings.exact(at) ? 1 : 0;
        leading += exact == at + 1 ? 1 : 0;
        any_open = any_open || standings.best(at) < standings.worst(at);
    }
    words.show("rank_range");
    if (exact == standings.size() && !any_open) {
        return words.say("No other ranking is as good.");
    }
    words.add("A range is an item's best and worst rank among equally good rankings. ");
    if (exact == standings.size()) {
        return words.say("The ranges are exact.");
    }
    if (exact == 0) {
        return words.say("The true ranges are at least this wide.");
    }
    words.show("range_exact");
    words.add(exact, " of ", standings.size(), exact == 1 ? " is exact" : " are exact");
    if (leading > 1) {
        words.add(", the first ", leading, " among them");
    }
    words.say("; the others are at least this wide.");
}

} // namespace

void describe_ranks(Wording &words) {
    const Standings standings(words);
    describe_first_place(words, standings);
    // Beside resamples, which ask what other data would decide, nothing is called sure.
    const double places = words.number("top");
    if (places < standings.size() && !words.has("resamples")) {
        describe_top(words, standings, static_cast<int>(places));
    }
    if (standings.has_ranges()) {
        describe_ranges(words, standings);
    } else if (standings.size() > 1) {
        words.say("Other rankings may be equally good; this result has no ranges to say.");
    }
}

} // namespace kcf

#include "formats/table/headings.hpp"

#include "formats/words.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace kcf {
namespace {

constexpr std::array<std::string_view, 10> ordinals{
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"};

// "gene" for "Gene_ID" and "gene name".
std::string_view first_word(std::string_view heading) {
    const std::size_t end = heading.find_first_of(" _.");
    const bool qualified = end != std::string_view::npos &&
                           is_one_of(heading.substr(end + 1), {"id", "name", "symbol", "no"});
    return qualified ? heading.substr(0, end) : heading;
}

} // namespace

bool names_items(std::string_view heading) {
    return is_one_of(first_word(heading),
                     {"item", "label", "name", "gene", "symbol", "protein", "model", "system",
                      "method", "algorithm", "candidate", "alternative", "option", "team", "player",
                      "product", "student", "country"});
}

bool names_rankings(std::string_view heading) {
    return is_one_of(first_word(heading),
                     {"ranking", "list", "voter", "ballot", "judge", "rater", "reviewer", "expert",
                      "respondent", "participant", "subject", "user", "study", "source", "task",
                      "benchmark", "dataset", "metric", "criterion"});
}

bool names_ids(std::string_view heading) {
    const std::string lower = lower_case(heading);
    return is_one_of(heading, {"id", "#", "no.", "index"}) || ends_with(lower, " id") ||
           ends_with(lower, "_id") ||
           ((ends_with(heading, "ID") || ends_with(heading, "Id")) &&
            names_rankings(heading.substr(0, heading.size() - 2)));
}

bool names_ranks(std::string_view heading) {
    return is_one_of(heading, {"rank", "position", "place"});
}

bool names_scores(std::string_view heading) {
    return is_one_of(heading, {"score", "value", "rating", "points", "result"});
}

bool names_a_choice(std::string_view heading) {
    std::string letters = lower_case(heading);
    const auto is_letter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    const bool numbered = std::any_of(letters.begin(), letters.end(), is_digit);
    letters.erase(std::remove_if(letters.begin(), letters.end(), std::not_fn(is_letter)),
                  letters.end());
    return contains(letters, "choice") || contains(letters, "preference") ||
           std::find(ordinals.begin(), ordinals.end(), letters) != ordinals.end() ||
           (numbered && (is_one_of(letters, {"st", "nd", "rd", "th"}) && is_digit(heading[0]))) ||
           (numbered && (names_ranks(letters) || letters == "pref"));
}

int place_of_choice(std::string_view heading) {
    if (!names_a_choice(heading)) {
        return 0;
    }
    const std::string lower = lower_case(heading);
    for (std::size_t at = 0; at < ordinals.size(); ++at) {
        if (contains(lower, ordinals[at])) {
            return static_cast<int>(at) + 1;
        }
    }
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t most_digits = 6;
    heading.remove_prefix(std::min(heading.find_first_of(digits), heading.size()));
    heading = heading.substr(0, std::min(heading.find_first_not_of(digits), most_digits));
    return static_cast<int>(parse_whole(heading).value_or(0));
}

bool names_a_summary(std::string_view label) {
    return is_one_of(label.substr(0, label.find_last_not_of(':') + 1),
                     {"total", "totals", "grand total", "sum", "mean", "average", "avg"});
}

} // namespace kcf

#include "formats/guess/vocabulary.hpp"

#include "formats/table/cell_values.hpp"
#include "formats/words.hpp"

namespace kcf::vocabulary {
namespace {

bool is_listed(const std::string &word, std::string_view list) {
    const std::vector<std::string_view> known = pieces_of(list, " ");
    return std::any_of(known.begin(), known.end(), [&](std::string_view one) {
        return word == one || word == std::string(one) + "s";
    });
}

} // namespace

bool is(std::string_view heading, std::string_view list) {
    const std::vector<std::string> words = words_of(heading);
    return (words.size() == 1 || (words.size() == 2 && is_listed(words[1], "id name symbol no"))) &&
           is_listed(words[0], list);
}

bool mentions(std::string_view heading, std::string_view list) {
    const std::vector<std::string> words = words_of(heading);
    return std::any_of(words.begin(), words.end(),
                       [&](const std::string &word) { return is_listed(word, list); });
}

bool is_id(std::string_view heading) {
    const std::vector<std::string> words = words_of(heading);
    return is_one_of(heading, {"#", "no.", "index"}) || (!words.empty() && words.back() == "id");
}

bool is_choice(std::string_view heading) {
    return mentions(heading, "choice preference") ||
           (place_named(heading) > 0 &&
            (!is_digit(heading[0]) || mentions(heading, "st nd rd th")));
}

} // namespace kcf::vocabulary

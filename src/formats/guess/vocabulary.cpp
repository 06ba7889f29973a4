#include "formats/guess/vocabulary.hpp"

#include "formats/guess/evidence.hpp"

namespace kcf::vocabulary {
namespace {

bool is_listed(const std::string &word, std::string_view list) {
    const std::vector<std::string_view> known = pieces_of(list, " ");
    return holds(known, word) ||
           (ends_with(word, "s") && holds(known, word.substr(0, word.size() - 1)));
}

} // namespace

bool is(std::string_view heading, std::string_view list) {
    const std::vector<std::string> words = words_of(heading);
    return (words.size() == 1 || (words.size() == 2 && is_listed(words[1], "id name symbol no"))) &&
           is_listed(words[0], list);
}

bool mentions(std::string_view heading, std::string_view list) {
    return count_in(words_of(heading), [&](const auto &word) { return is_listed(word, list); }) > 0;
}

bool is_id(std::string_view heading) {
    const std::vector<std::string> words = words_of(heading);
    return is_one_of(heading, {"#", "no.", "index"}) || (!words.empty() && words.back() == "id");
}

bool identifies(std::string_view heading, std::string_view list) {
    return is(heading, list) || is_id(heading);
}

bool is_choice(std::string_view heading) {
    return mentions(heading, "choice preference") ||
           (place_named(heading) > 0 &&
            (!is_digit(heading[0]) || mentions(heading, "st nd rd th")));
}

} // namespace kcf::vocabulary

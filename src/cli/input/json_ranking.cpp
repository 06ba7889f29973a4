// The one file that includes nlohmann-json.
#include "input/json_ranking.hpp"

#include "text.hpp"

#include <nlohmann/json.hpp>

namespace cli {
namespace {

// Unlike the ordered kind, it parses input of any depth without recursion.
using Parsed = nlohmann::json;

GivenRanking ranking_in(const Parsed &object) {
    GivenRanking given;
    int32_t rank = 0;
    for (const Parsed &bucket : object.at("ranking")) {
        ++rank;
        for (const Parsed &label : bucket) {
            given.add(label.get<std::string>(), rank);
        }
    }
    return given;
}

} // namespace

GivenRanking given_in_json(std::string_view text, const std::string &source,
                           const std::string &problem) {
    try {
        if (Parsed::accept(text)) {
            return ranking_in(Parsed::parse(text));
        }
        while (!text.empty()) {
            const std::string_view line = trimmed(take_until(text, '\n'));
            const Parsed object = line.empty() ? Parsed::object() : Parsed::parse(line);
            if (object.value("by", object.value("file", "")) == problem) {
                return ranking_in(object);
            }
        }
        return {};
    } catch (const Parsed::exception &error) {
        throw Failure(Exit::bad_input,
                      source + ": it is not the JSON that kcf solve writes: " + error.what());
    }
}

} // namespace cli

// PrefLib's ordinal formats (.soc, .soi, .toc, .toi), as they are now and as they were before 2022,
// and its categorical one (.cat), whose categories are buckets, best first.
#include "formats/text/text_readers.hpp"
#include "model/limits.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

constexpr std::string_view name_key = "ALTERNATIVE NAME";
constexpr std::string_view size_key = "NUMBER ALTERNATIVES";

// Without names, one short line could otherwise declare millions of items.
constexpr long long most_unnamed_alternatives = 100'000;

long long whole_number(std::string_view text, const char *what) {
    const std::optional<long long> number = parse_whole(text);
    if (!number) {
        throw Error(Fault::input, std::string("expected ") + what + ", not " + quoted(text));
    }
    return *number;
}

class PreflibReader {
public:
    PreflibReader(Lines &lines, Intake &intake) : lines_(lines), intake_(intake) {}

    void read() {
        if (!lines_.next()) {
            return;
        }
        const bool old = parse_whole(lines_.line()).has_value();
        for (bool more = old ? read_old_header() : read_header(); more; more = lines_.next()) {
            if (lines_.line().front() != '#') {
                read_vote(old ? "," : ":");
            }
        }
        if (stated_voters_ && static_cast<double>(*stated_voters_) != voters_) {
            throw Error(Fault::input, "the header states " + counted(*stated_voters_, "voter") +
                                          ", but the lines up to this last one count " +
                                          format_number(voters_));
        }
    }

private:
    // Each header reader stops on the first vote, and returns whether there is one.
    bool read_header() {
        std::optional<long long> stated_size;
        bool more = true;
        for (; more && lines_.line().front() == '#'; more = lines_.next()) {
            const auto [key, value] = split_at(lines_.line().substr(1), ":");
            if (same_word(key.substr(0, name_key.size()), name_key)) {
                declare(whole_number(trimmed(key.substr(name_key.size())), "an id"), value);
            } else if (same_word(key, size_key)) {
                stated_size = whole_number(value, "the number of alternatives");
            } else if (same_word(key, "NUMBER VOTERS")) {
                stated_voters_ = whole_number(value, "the number of voters");
            } else if (same_word(key, "DATA TYPE") && same_word(value, "wmd")) {
                throw Error(Fault::input,
                            "the data type " + quoted(value) +
                                " holds no orders; kcf reads soc, soi, toc, toi and cat");
            }
        }
        if (stated_size && names_.size() == 0 && *stated_size <= most_unnamed_alternatives) {
            for (long long id = 1; id <= *stated_size; ++id) {
                declare(id, "");
            }
        }
        if (stated_size && *stated_size != names_.size()) {
            throw Error(Fault::input, "the header above states " +
                                          counted(*stated_size, "alternative") + ", but names " +
                                          std::to_string(names_.size()));
        }
        has_header_ = names_.size() > 0;
        return more;
    }

    bool read_old_header() {
        const long long size = whole_number(lines_.line(), "the number of alternatives");
        for (long long index = 0; index < size && lines_.next(); ++index) {
            const auto [id, name] = split_at(lines_.line(), ",");
            declare(whole_number(id, "an alternative's id"), name);
        }
        if (!lines_.next()) {
            throw Error(Fault::input, "the file ends inside its header");
        }
        const std::string_view sum = split_at(split_at(lines_.line(), ",").after, ",").before;
        stated_voters_ = whole_number(sum, "the line of totals, three numbers");
        return lines_.next();
    }

    // Alternatives that share a name stay distinct: the later ones get their id after it.
    void declare(long long id, std::string_view name) {
        if (id > max_items) {
            throw Error(Fault::limit, "the id " + std::to_string(id) + " is past the limit of " +
                                          std::to_string(max_items) + " items");
        }
        if (is_declared(id)) {
            throw Error(Fault::input, "the id " + std::to_string(id) + " is declared twice");
        }
        std::string label = name.empty() ? std::to_string(id) : std::string(name);
        while (names_.find(label = with_plain_spaces(label))) {
            label += " (" + std::to_string(id) + ")";
        }
        names_.intern(label);
        items_.resize(std::max(items_.size(), static_cast<std::size_t>(id) + 1), -1);
        items_[id] = intake_.item(label);
    }

    bool is_declared(long long id) const { return id < count_of(items_) && items_[id] >= 0; }

    Item item_of(std::string_view text) {
        const long long id = whole_number(text, "an alternative's id between commas");
        if (!is_declared(id)) {
            if (has_header_) {
                throw Error(Fault::input, "the header declares no alternative " + quoted(text));
            }
            declare(id, "");
        }
        return items_[id];
    }

    void read_vote(std::string_view after_count) {
        const auto [count, order] = split_at(lines_.line(), after_count);
        if (after_count == ":" && !contains(lines_.line(), ":")) {
            throw Error(Fault::input, "expected a vote such as 3: 1,{2,3}, not " + quoted(count));
        }
        const auto voters = static_cast<double>(whole_number(count, "a number of voters"));
        read_order(order);
        intake_.close({lines_.number(), voters, {}, -1, true});
        voters_ += voters;
    }

    void read_order(std::string_view rest) {
        bool tied = false;
        for (double bucket = 0; !rest.empty(); bucket += tied ? 0 : 1) {
            auto [id, after] = split_at(rest, ",");
            rest = after;
            const bool opens = !tied && starts_with(id, "{");
            const bool closes = (tied || opens) && ends_with(id, "}");
            id.remove_prefix(opens ? 1 : 0);
            id.remove_suffix(closes ? 1 : 0);
            id = trimmed(id);
            tied = (tied || opens) && !closes;
            if (!id.empty() || !closes) {
                intake_.push(item_of(id), bucket);
            }
        }
        if (tied) {
            throw Error(Fault::input, "a { is never closed");
        }
    }

    Lines &lines_;
    Intake &intake_;
    Labels names_;
    std::vector<Item> items_; // by id; -1 where none is declared
    bool has_header_ = true;
    std::optional<long long> stated_voters_;
    double voters_ = 0;
};

} // namespace

bool has_preflib_header(Lines lines) {
    if (lines.next() && parse_whole(lines.line())) {
        return lines.next() && contains(lines.line(), ",") &&
               parse_whole(split_at(lines.line(), ",").before);
    }
    for (; starts_with(lines.line(), "#"); lines.next()) {
        const std::string_view key = split_at(lines.line().substr(1), ":").before;
        if (same_word(key, size_key) || starts_with(key, name_key)) {
            return true;
        }
    }
    return false;
}

void read_preflib(Lines &lines, Intake &intake) {
    PreflibReader(lines, intake).read();
}

} // namespace kcf

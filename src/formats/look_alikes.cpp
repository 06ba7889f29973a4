#include "formats/look_alikes.hpp"

#include "formats/words.hpp"
#include "support/text.hpp"

namespace kcf {
namespace {

// Comparing with all earlier labels must not make many small files slow to read.
constexpr std::size_t labels_for_an_entry = 50;

// The letters under U+00C0 to U+00DF, and again under the 32 after them.
constexpr std::string_view latin_letters = "aaaaaa1ceeeeiiii2nooooo3ouuuuy45";

// 0 for a space, an invisible character or a combining accent.
char32_t plain_character(char32_t code) {
    if (code == ' ' || code == 0xa0 || code == 0x200b || (code >= 0x300 && code < 0x370)) {
        return 0;
    }
    if (code >= 0xc0 && code <= 0xff) {
        const char letter = latin_letters[code % latin_letters.size()];
        return is_digit(letter) ? code | 0x20U : static_cast<char32_t>(letter);
    }
    const char32_t narrow = code > 0xff00 && code < 0xff5f ? code - 0xfee0 : code;
    return narrow >= 'A' && narrow <= 'Z' ? narrow | 0x20U : narrow;
}

// FNV-1a over the plain characters; with 64 bits, equal hashes are equal texts.
std::uint64_t plain_hash(std::string_view label) {
    label.remove_suffix(ends_with(label, ".") ? 1 : 0);
    std::uint64_t hash = 0xcbf29ce484222325;
    while (!label.empty()) {
        if (const char32_t code = plain_character(take_character(label)); code != 0) {
            hash = (hash ^ code) * 0x100000001b3;
        }
    }
    return hash;
}

} // namespace

void note_look_alikes(const Labels &labels, Item first_new, const char *kind, Intake &intake) {
    std::vector<std::pair<std::uint64_t, Item>> hashed(labels.size());
    for (Item item = 0; item < labels.size(); ++item) {
        hashed[item] = {plain_hash(labels[item]), item};
    }
    std::sort(hashed.begin(), hashed.end());
    std::string example;
    int count = 0;
    for (std::size_t at = 1; at < hashed.size(); ++at) {
        if (hashed[at].first == hashed[at - 1].first && hashed[at].second >= first_new &&
            count++ == 0) {
            example =
                quoted(labels[hashed[at - 1].second]) + " and " + quoted(labels[hashed[at].second]);
        }
    }
    if (count > 0) {
        intake.note(0, example + " look alike, but are different " + kind +
                           (count > 1 ? " (" + std::to_string(count) + " such pairs)" : ""));
    }
}

void note_look_alike_items(Intake &intake) {
    const Profile &profile = intake.profile();
    std::size_t entries = 0;
    for (int ranking = intake.first_ranking(); ranking < profile.ranking_count(); ++ranking) {
        entries += profile.ranking(ranking).size();
    }
    if (profile.item_count() > intake.first_item() &&
        static_cast<std::size_t>(intake.first_item()) <= labels_for_an_entry * entries) {
        note_look_alikes(profile.labels(), intake.first_item(), "items", intake);
    }
}

} // namespace kcf

#include "solve/proof_text.hpp"

#include "exact/proof/vipr/text.hpp"
#include "support/text.hpp"

#include <cmath>

namespace kcf {
namespace {

// Nothing if it is no fraction of two integers of ordinary size.
std::optional<vipr::Worth> exact_worth(const Instance &instance) {
    const double numerator = instance.weight_unit.numerator * instance.penalty_unit.numerator;
    const double denominator = instance.weight_unit.denominator * instance.penalty_unit.denominator;
    const auto is_whole = [](double number) {
        return number < 0x1p53 && number == std::floor(number);
    };
    if (!is_whole(numerator) || !is_whole(denominator)) {
        return std::nullopt;
    }
    return vipr::Worth{static_cast<Cost>(numerator), static_cast<Cost>(denominator)};
}

} // namespace

void write_proof(const Instance &instance, std::vector<vipr::Part> parts, double memory_limit,
                 Solution &solution) {
    for (vipr::Part &part : parts) {
        for (int &name : part.names) {
            name = instance.profile_item[name] + 1;
        }
    }
    vipr::Text comments;
    comments << "% ranking";
    std::optional<Bucket> last;
    for (const Item item : items_in_order(solution.consensus)) {
        const Bucket bucket = solution.consensus[item];
        comments << (last == bucket ? '=' : ' ') << instance.profile_item[item] + 1;
        last = bucket;
    }
    const std::optional<vipr::Worth> worth = exact_worth(instance);
    comments << "\n% unit " << format_number(worth ? 1 : instance.value(1)) << '\n';
    if (instance.rounded()) {
        comments << "% The weights or penalties are rounded down.\n";
    }
    solution.proof = vipr::write(std::move(comments.all), parts, solution.score,
                                 worth.value_or(vipr::Worth{}), memory_limit);
    if (solution.proof.empty()) {
        solution.notes.push_back("Writing the proof needs more than `memory_limit`, which is " +
                                 format_bytes(memory_limit) + ".");
    }
}

std::string with_labels(const std::string &proof, const Labels &labels) {
    if (proof.empty()) {
        return {};
    }
    vipr::Text text;
    text << "% A bound on the score of every ranking, by kcf. bX_Y is 1 when X is before Y.\n";
    for (Item item = 0; item < labels.size(); ++item) {
        // As a JSON string, so that no label can end its line.
        text << "% item " << item + 1 << " \"";
        for (const char letter : labels[item]) {
            const auto code = static_cast<unsigned char>(letter);
            if (code < ' ' || code == 0x7f) {
                constexpr std::string_view digits = "0123456789abcdef";
                text << "\\u00" << digits[code / 16] << digits[code % 16];
            } else {
                text << (letter == '"' || letter == '\\' ? "\\" : "") << letter;
            }
        }
        text << "\"\n";
    }
    return std::move(text.all) + proof;
}

} // namespace kcf

// The reader of `kcf score --ranking`, and the escaping of labels.
#include "cli/input/given_ranking.hpp"
#include "reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char *>(data), size);
    const std::string shown = cli::printable(text);
    require(std::none_of(shown.begin(), shown.end(),
                         [](unsigned char byte) { return byte < 0x20 || byte == 0x7f; }));

    const cli::Context profile;
    cli::read_text(profile, "a > b > \"=c\"", "votes");
    try {
        const cli::GivenRanking given = cli::parse_given_ranking(text, "fuzz", profile, "votes");
        require(!given.labels.empty() && given.labels.size() == given.ranks.size());
    } catch (const cli::Failure &failure) {
        require(*failure.what() != '\0');
    }
    return 0;
}

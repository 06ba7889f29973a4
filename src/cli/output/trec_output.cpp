// A TREC run: query, Q0, document, position, score and the run's name. trec_eval orders documents
// by their scores, so tied ones share a score.
#include "output/output.hpp"
#include "output/rows.hpp"
#include "text.hpp"

namespace cli {
namespace {

void append_word(std::string &out, std::string_view word) {
    if (word.find(' ') != std::string_view::npos) {
        throw Failure(Exit::bad_input, "a TREC run cannot hold " + in_quotes(word) +
                                           ", which has a space; use --output csv");
    }
    append_printable(out, word);
    out += ' ';
}

} // namespace

void write_trec(Problem &problem, Sink &sink) {
    const Result &result = problem.result;
    const double *ranks = result.numbers("rank");
    const int count = result.item_count();
    std::string query;
    append_word(query, problem.is_one_of_several() ? problem.name() : "1");
    int position = 0;
    for (const int item : best_items(problem)) {
        std::string &out = sink.text.append(query).append("Q0 ");
        append_word(out, result.label(item));
        append_number(out, ++position);
        append_number(out += ' ', count + 1 - ranks[item]);
        out += " kcf\n";
        sink.drain_if_full();
    }
}

} // namespace cli

#include "run.hpp"

#include "input/files.hpp"
#include "input/input.hpp"
#include "interrupt.hpp"
#include "platform.hpp"
#include "plot/plot.hpp"
#include "printer.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <thread>

namespace cli {
namespace {

// One table may hold thousands of problems, whose notes would bury any error.
constexpr std::size_t most_remarks_on_parts = 5;

// Problems that are read one by one, by whichever thread takes them.
struct Batch {
    std::vector<std::string> names; // what a message starts with; empty for a lone problem
    std::function<Problem(int)> read;
    std::size_t most_remarks = std::numeric_limits<std::size_t>::max();
};

void describe(Problem &problem, const std::string &name, bool first, Report &report) {
    // In the order of the enumeration Output.
    constexpr std::array writers{write_text, write_markdown, write_json, write_csv, write_trec};
    const Output output = problem.arguments.output;
    try {
        writers[static_cast<int>(output)](problem, report.sink);
    } catch (...) {
        report.sink.text.clear(); // half a line would spoil the next problem's
        throw;
    }
    if (output == Output::json && problem.is_one_of_several()) {
        return; // each object holds its notes, and thousands would bury the errors
    }
    const auto remark = [&](const char *kind, const std::string &text) {
        report.remarks += message_of(kind + (starts_with(text, name) ? "" : name + ": ") + text);
    };
    // These forms have no place for it. The parts of one table are all read alike.
    if ((output == Output::csv || output == Output::trec) && (first || !problem.by)) {
        for (const std::string &sentence : problem.result.sentences("reading")) {
            remark("", sentence);
        }
    }
    for (const std::string &note : problem.notes) {
        remark("note: ", note);
    }
}

void write_files(const Problem &problem) {
    const Arguments &arguments = problem.arguments;
    if (!arguments.proof.empty()) {
        const std::string proof(problem.result.text("proof"));
        if (proof.empty()) {
            throw Failure(Exit::bad_input, "there is no proof to write to " + arguments.proof);
        }
        write_file(arguments.proof, proof);
    }
    if (!arguments.plot.empty()) {
        // A matrix leaves no rankings to draw.
        const bool on_an_axis =
            arguments.command == Command::stability || problem.context.ranking_count() == 0;
        write_file(arguments.plot, on_an_axis ? interval_plot(problem) : consensus_plot(problem));
    }
}

void run_one(const Batch &batch, int index, int threads, Progress &progress, Printer &printer) {
    const std::string &name = batch.names[index];
    Report report;
    try {
        report.sink.drain = [&] { printer.drain(index, report.sink); };
        Problem problem = batch.read(index);
        compute(problem, threads, progress);
        describe(problem, name, index == 0, report);
        write_files(problem);
    } catch (...) {
        const Failure failure = current_failure();
        const std::string cause = failure.what();
        report.exit = failure.exit();
        report.errors = message_of(starts_with(cause, name) ? cause : name + ": " + cause);
    }
    printer.add(index, std::move(report));
}

Exit run_batch(const Batch &batch, int threads) {
    const int count = static_cast<int>(batch.names.size());
    Progress progress(count);
    Printer printer(count, batch.most_remarks, progress);
    std::atomic<int> next{0};
    const auto work = [&] {
        try {
            for (int index = 0; !interrupted() && (index = next++) < count;) {
                // The last problems get the cores that no further one will need.
                run_one(batch, index, std::max(1, threads / (count - index)), progress, printer);
            }
        } catch (const std::bad_alloc &) {
            exit_without_memory(); // the others would wait for this report for ever
        }
    };
    std::vector<std::thread> workers;
    try {
        for (int worker = 1; worker < std::min(threads, count); ++worker) {
            workers.emplace_back(work);
        }
    } catch (const std::exception &) {
        // The threads that did start do the work.
    }
    work();
    for (std::thread &worker : workers) {
        worker.join();
    }
    return printer.finish();
}

// The library has checked the option by now.
int thread_count(const Arguments &arguments) {
    const auto given = static_cast<int>(std::strtod(arguments.option("threads").c_str(), nullptr));
    return given > 0 ? given : available_cores();
}

// These serve every problem, so they are read once.
void read_side_files(Arguments &arguments) {
    // A ranking is UTF-8 whatever the input is, since kcf writes nothing else.
    for (SideFile *file : {&arguments.ranking, &arguments.start}) {
        file->content = file->path.empty() ? "" : read_file(file->path, "");
    }
    // The file goes first, so that the library's line numbers are the file's.
    if (!arguments.require_file.empty()) {
        std::string &chains = arguments.options["require"];
        chains = read_file(arguments.require_file, arguments.encoding) +
                 (chains.empty() ? "" : "\n" + chains);
    }
}

} // namespace

Exit run(Arguments arguments) {
    // A bad option is reported once, before any file is read.
    configured_context(arguments);
    read_side_files(arguments);
    Batch batch;
    if (arguments.each && !arguments.files.empty()) {
        for (const std::string &file : arguments.files) {
            batch.names.push_back(source_name(file));
        }
        batch.read = [&](int index) { return read_problem(arguments, {arguments.files[index]}); };
        return run_batch(batch, thread_count(arguments));
    }
    Problem whole = read_problem(arguments, arguments.files);
    for (int index = 0; const char *name = kcf_problem_name(whole.context.get(), index); ++index) {
        batch.names.push_back("problem " + in_quotes(name));
    }
    if (batch.names.empty()) {
        batch.names = {""};
        batch.read = [&](int /*index*/) { return std::move(whole); };
    } else {
        batch.read = [&](int index) { return part_of(whole, index); };
        batch.most_remarks = most_remarks_on_parts;
    }
    return run_batch(batch, thread_count(arguments));
}

} // namespace cli

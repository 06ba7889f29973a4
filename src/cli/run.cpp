#include "run.hpp"

#include "input/files.hpp"
#include "input/input.hpp"
#include "interrupt.hpp"
#include "output/json.hpp"
#include "output/output.hpp"
#include "plot/plot.hpp"
#include "progress.hpp"
#include "text.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <thread>

namespace cli {
namespace {

// All that one problem has to say.
struct Report {
    std::string csv_header;
    std::string output;
    std::string messages;
    Exit exit = Exit::success;
};

void describe(const Problem &problem, const std::string &prefix, Report &report) {
    const Arguments &arguments = problem.arguments;
    if (arguments.output == Output::json) {
        report.output = json_output(problem);
        if (arguments.each) {
            return; // each object holds its notes, and thousands would bury the errors
        }
    } else if (arguments.output == Output::csv) {
        CsvOutput table = csv_output(problem);
        report.csv_header = std::move(table.header);
        report.output = std::move(table.rows);
    } else if (arguments.each) {
        report.output = "==> " + printable(problem.name()) + " <==\n" + text_output(problem) + "\n";
    } else {
        report.output = text_output(problem);
    }
    for (const std::string &note : problem.notes) {
        report.messages +=
            message_of("note: " + (starts_with(note, problem.name()) ? "" : prefix) + note);
    }
}

Report report_on(const Arguments &arguments, const std::vector<std::string> &files, int threads,
                 Progress &progress) {
    // Among many problems, a message must say whose it is.
    const std::string name = arguments.each && !files.empty() ? source_name(files.front()) : "";
    const std::string prefix = name.empty() ? "" : name + ": ";
    Report report;
    const auto fail = [&](Exit exit, const std::string &cause) {
        report.exit = exit;
        report.messages += message_of(starts_with(cause, name) ? cause : prefix + cause);
    };
    try {
        const Problem problem = compute(arguments, files, threads, progress);
        describe(problem, prefix, report);
        if (!arguments.plot.empty()) {
            write_file(arguments.plot, arguments.command == Command::stability
                                           ? interval_plot(problem)
                                           : consensus_plot(problem));
        }
    } catch (const Failure &failure) {
        fail(failure.exit(), failure.what());
    } catch (const std::bad_alloc &) {
        fail(Exit::bad_input, "there is not enough memory");
    } catch (const std::exception &error) {
        fail(Exit::bad_input, error.what());
    }
    return report;
}

// Holds back each report until those before it are out.
class Printer {
public:
    Printer(std::size_t count, Progress &progress) : reports_(count), progress_(progress) {}

    void add(std::size_t index, Report report) {
        const std::lock_guard lock(mutex_);
        reports_[index] = std::move(report);
        for (; printed_ < reports_.size() && reports_[printed_]; ++printed_) {
            const Report next = std::move(*reports_[printed_]);
            if (!header_printed_ && !next.csv_header.empty()) {
                progress_.print(next.csv_header, "");
                header_printed_ = true;
            }
            progress_.print(next.output, next.messages);
            exit_ = std::max(exit_, next.exit);
        }
        progress_.count_finished();
    }

    Exit finish() {
        const auto left = static_cast<double>(reports_.size() - printed_);
        progress_.print(
            "", left > 0 ? message_of("interrupted with " + counted(left, "file") + " to go") : "");
        return left > 0 ? Exit::interrupted : exit_;
    }

private:
    std::mutex mutex_;
    std::vector<std::optional<Report>> reports_;
    Progress &progress_;
    std::size_t printed_ = 0;
    bool header_printed_ = false;
    Exit exit_ = Exit::success;
};

// The library has checked the option by now.
int thread_count(const Arguments &arguments) {
    const auto given = static_cast<int>(std::strtod(arguments.option("threads").c_str(), nullptr));
    cpu_set_t cores;
    if (given == 0 && sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return CPU_COUNT(&cores);
    }
    return std::max(given, 1);
}

void run_each(const Arguments &arguments, int threads, Progress &progress, Printer &printer) {
    const int count = static_cast<int>(arguments.files.size());
    std::atomic<int> next{0};
    const auto work = [&] {
        for (int index = 0; !interrupted() && (index = next++) < count;) {
            // The last problems get the cores that no further file will need.
            const int share = std::max(1, threads / (count - index));
            printer.add(index, report_on(arguments, {arguments.files[index]}, share, progress));
        }
    };
    std::vector<std::thread> workers;
    try {
        for (int worker = 1; worker < std::min(threads, count); ++worker) {
            workers.emplace_back(work);
        }
    } catch (const std::system_error &) {
        // The threads that did start do the work.
    }
    work();
    for (std::thread &worker : workers) {
        worker.join();
    }
}

} // namespace

Exit run(const Arguments &arguments) {
    // A bad option is reported once, before any file is read.
    configured_context(arguments);
    const int threads = thread_count(arguments);
    const bool several = arguments.each && arguments.files.size() > 1;
    const std::size_t count = several ? arguments.files.size() : 1;
    Progress progress(count);
    Printer printer(count, progress);
    if (several) {
        run_each(arguments, threads, progress, printer);
    } else {
        printer.add(0, report_on(arguments, arguments.files, threads, progress));
    }
    return printer.finish();
}

std::string message_of(std::string_view text) {
    std::string message = "kcf: ";
    while (!text.empty()) {
        message += printable(take_until(text, '\n')) + '\n';
    }
    return message;
}

} // namespace cli

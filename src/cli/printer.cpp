#include "printer.hpp"

#include "text.hpp"

#include <algorithm>

namespace cli {

Printer::Printer(std::size_t count, std::size_t most_remarks, Progress &progress)
    : reports_(count), progress_(progress), most_remarks_(most_remarks) {}

void Printer::drain(std::size_t index, Sink &sink) {
    std::unique_lock lock(mutex_);
    advanced_.wait(lock, [&] { return printed_ == index; });
    print(sink, "");
}

void Printer::add(std::size_t index, Report report) {
    const std::lock_guard lock(mutex_);
    reports_[index] = std::move(report);
    for (; printed_ < reports_.size() && reports_[printed_]; ++printed_) {
        Report next = std::move(*reports_[printed_]);
        if (!next.remarks.empty() && ++remarks_ > most_remarks_) {
            next.remarks.clear();
        }
        print(next.sink, next.remarks);
        progress_.print("", next.errors);
        exit_ = std::max(exit_, next.exit);
    }
    advanced_.notify_all();
    progress_.count_finished();
}

Exit Printer::finish() {
    std::string messages;
    if (remarks_ > most_remarks_) {
        messages += message_of("note: --output json also has the notes of the other " +
                               counted(static_cast<double>(remarks_ - most_remarks_), "problem"));
    }
    const auto left = static_cast<double>(reports_.size() - printed_);
    if (left > 0) {
        messages += message_of("interrupted with " + counted(left, "problem") + " to go");
    }
    progress_.print("", messages);
    return left > 0 ? Exit::interrupted : exit_;
}

void Printer::print(Sink &sink, const std::string &messages) {
    if (!header_printed_ && !sink.header.empty()) {
        progress_.print(sink.header, "");
        header_printed_ = true;
    }
    progress_.print(sink.text, messages);
    sink.text.clear();
}

} // namespace cli

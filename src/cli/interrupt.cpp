#include "interrupt.hpp"

#include <atomic>
#include <csignal>

namespace cli {
namespace {

std::atomic<bool> interrupt_seen{false};

// Windows forgets a handler once it has run.
void on_interrupt(int signal) {
    interrupt_seen = true;
    std::signal(signal, on_interrupt);
}

} // namespace

void catch_interrupts() {
    std::signal(SIGINT, on_interrupt);
}

bool interrupted() {
    return interrupt_seen;
}

} // namespace cli

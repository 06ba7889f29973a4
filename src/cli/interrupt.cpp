#include "interrupt.hpp"

#include <atomic>
#include <csignal>

namespace cli {
namespace {

std::atomic<bool> interrupt_seen{false};

} // namespace

void catch_interrupts() {
    struct sigaction action {};
    action.sa_handler = [](int) { interrupt_seen = true; };
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
}

bool interrupted() {
    return interrupt_seen;
}

} // namespace cli

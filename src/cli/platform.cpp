#include "platform.hpp"

#include <algorithm>
#include <thread>

#if defined(_WIN32)

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <bitset>
#include <cstdio>

// Windows' shells leave *.csv to the program, and this asks MinGW's runtime to expand it.
extern "C" {
int _dowildcard = -1;
}

// windows.manifest makes the arguments and the names of files UTF-8.
void cli::prepare_streams() {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}

bool cli::can_draw_progress() {
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

int cli::available_cores() {
    DWORD_PTR own = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &own, &all);
    return std::max(1, static_cast<int>(own == all ? std::thread::hardware_concurrency()
                                                   : std::bitset<64>(own).count()));
}

#else

#include <sched.h>
#include <unistd.h>

void cli::prepare_streams() {}

bool cli::can_draw_progress() {
    return isatty(STDERR_FILENO) != 0;
}

int cli::available_cores() {
#if defined(__linux__)
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        return CPU_COUNT(&cores);
    }
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

#endif

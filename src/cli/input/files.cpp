#include "input/files.hpp"

#include "failure.hpp"
#include "text.hpp"

#include <iconv.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <system_error>

namespace cli {
namespace {

// The library reads no longer text.
constexpr std::size_t most_bytes = (std::size_t{1} << 31U) - 1;
constexpr std::size_t first_chunk = 1U << 16U;

struct CloseFile {
    void operator()(std::FILE *file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

Failure system_failure(const std::string &path) {
    return {Exit::bad_input, path + ": " + std::generic_category().message(errno)};
}

std::string read_all(std::FILE *file, const std::string &name) {
    struct stat status {};
    std::size_t wanted = first_chunk;
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode)) {
        wanted = static_cast<std::size_t>(status.st_size) + 1;
    }
    std::string bytes;
    for (std::size_t size = 0; wanted <= most_bytes + 1; wanted *= 2) {
        bytes.resize(wanted);
        size += std::fread(&bytes[size], 1, wanted - size, file);
        if (std::ferror(file) != 0) {
            throw system_failure(name);
        }
        if (size < wanted) {
            bytes.resize(size);
            return bytes;
        }
    }
    throw Failure(Exit::bad_input, name + ": it is past the limit of 2 GiB a file");
}

std::string converted(std::string bytes, const std::string &encoding, const std::string &name) {
    std::string text(4 * bytes.size(), '\0');
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw Failure(Exit::bad_usage,
                      "--encoding takes a name that iconv --list shows, not \"" + encoding + "\"");
    }
    char *from = bytes.data();
    char *to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    if (unread > 0) {
        const auto line = std::count(text.begin(), text.end(), '\n') + 1;
        throw Failure(Exit::bad_input, name + ", line " + std::to_string(line) +
                                           ": the text is not " + encoding +
                                           "; try another --encoding");
    }
    return text;
}

} // namespace

std::string source_name(const std::string &path) {
    return path == "-" ? "standard input" : path;
}

std::string read_file(const std::string &path, const std::string &encoding) {
    const File file(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
    if (path != "-" && !file) {
        throw system_failure(path);
    }
    std::string text = read_all(file ? file.get() : stdin, source_name(path));
    if (!encoding.empty()) {
        text = converted(std::move(text), encoding, source_name(path));
    }
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    text.erase(0, starts_with(text, byte_order_mark) ? byte_order_mark.size() : 0);
    return text;
}

void write_file(const std::string &path, const std::string &content) {
    const File file(std::fopen(path.c_str(), "wb"));
    if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
        std::fflush(file.get()) != 0) {
        throw system_failure(path);
    }
}

} // namespace cli

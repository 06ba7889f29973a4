#include "input/files.hpp"

#include "failure.hpp"
#include "text.hpp"

#if defined(KCF_HAS_ICONV)
#include <iconv.h>
#endif
#include <sys/stat.h>
#include <zlib.h>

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

Failure too_large(const std::string &name) {
    return {Exit::bad_input, name + ": it is past the limit of 2 GiB a file"};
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
    throw too_large(name);
}

// bgzip and `cat` put several members in one file.
std::string unpacked(std::string bytes, const std::string &name) {
    constexpr int gzip_window = 16 + MAX_WBITS;
    z_stream stream{};
    if (inflateInit2(&stream, gzip_window) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<Bytef *>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string text;
    std::string chunk(first_chunk, '\0');
    for (int status = Z_OK; status != Z_STREAM_END || stream.avail_in > 0;) {
        if (status == Z_STREAM_END) {
            inflateReset(&stream);
        }
        stream.next_out = reinterpret_cast<Bytef *>(chunk.data());
        stream.avail_out = static_cast<uInt>(chunk.size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw Failure(Exit::bad_input, name + ": its gzip data is damaged or cut short");
        }
        text.append(chunk, 0, chunk.size() - stream.avail_out);
        if (text.size() > most_bytes) {
            throw too_large(name);
        }
    }
    return text;
}

#if defined(KCF_HAS_ICONV)
std::string converted(std::string &bytes, const std::string &encoding, const std::string &name) {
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
    iconv(converter, nullptr, nullptr, &to, &room); // a letter may be waiting for its accent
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
#else
std::string converted(std::string &, const std::string &, const std::string &) {
    throw Failure(Exit::bad_usage, "this build has no --encoding; save the file as UTF-8");
}
#endif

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
    if (starts_with(text, "\x1f\x8b")) {
        text = unpacked(std::move(text), source_name(path));
    }
    if (!encoding.empty()) {
        text = converted(text, encoding, source_name(path));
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

#!/usr/bin/env bash
# Checks that the library and the program compile for another platform, without generating code.
# For ARM it takes Clang and libc++, which is as near as Linux comes to Apple's toolchain.
# Usage: tests/ports/compile.sh windows|arm [FILE...]
set -euo pipefail
cd "$(dirname "$0")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Only the dependencies' headers: the rest of /usr/include would hide what the platform lacks.
ln -s /usr/include/{lpsolve,CLI,nlohmann,zlib.h,zconf.h,utf8proc.h} "$scratch"
flags=(-std=c++17 -Wall -Wextra -Wpedantic -Werror -DKCF_BUILDING -DKCF_ASSERTIONS
    -Iinclude -Isrc -isystem "$scratch")

case $1 in
windows)
    compiler=(x86_64-w64-mingw32-g++-posix -DKCF_UNALIGNED_VECTOR_MOVES)
    common=(algorithm array atomic chrono cmath functional map memory mutex numeric optional string
        thread unordered_map vector)
    ;;
arm)
    compiler=(clang++ --target=aarch64-linux-gnu -stdlib=libc++ -DKCF_HAS_ICONV)
    common=(string vector) # more would hide the includes that only libc++ misses
    ;;
*) exit 2 ;;
esac

# Parsing the common headers once saves half of the time.
printf '#include <%s>\n' "${common[@]}" >"$scratch/common.hpp"
"${compiler[@]}" "${flags[@]}" "$scratch/common.hpp" -o "$scratch/common.hpp.gch"
flags+=(-include "$scratch/common.hpp")

shift
shopt -s globstar
[ $# -gt 0 ] || set -- src/**/*.cpp
printf '%s\n' "$@" |
    xargs -n 8 -P "${KCF_JOBS:-1}" "${compiler[@]}" "${flags[@]}" -iquote src/cli -fsyntax-only

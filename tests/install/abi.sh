#!/usr/bin/env bash
# Compares a libkcf.so that has debug information with the committed ABI, or makes it the new one.
# Usage: abi.sh check|write LIBRARY
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
baseline=$here/libkcf.abi

# The insides of the handles are no part of the ABI.
describe() {
    abidw --header-file "$here/../../include/kcf.h" --drop-private-types --exported-interfaces-only \
        --no-corpus-path --no-comp-dir-path --no-show-locs --no-elf-needed --no-architecture \
        --short-locs --type-id-style hash "$1"
}

case $1 in
write) describe "$2" >"$baseline" ;;
check)
    current=$(mktemp)
    trap 'rm -f "$current"' EXIT
    describe "$2" >"$current"
    grep -q '<function-decl' "$current" || { echo "$2 has no debug information" >&2 && exit 1; }
    abidiff "$baseline" "$current"
    ;;
*) exit 2 ;;
esac

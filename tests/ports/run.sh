#!/usr/bin/env bash
# Runs the C tests and the program's on what cross/build made, under Wine or QEMU.
# Usage: tests/ports/run.sh windows|arm BUILD NATIVE_PROGRAM [PYTEST ARGUMENT...]
set -euo pipefail
build=$(realpath "$2")
export KCF_PORT=$1 KCF_NATIVE_PROGRAM
KCF_NATIVE_PROGRAM=$(realpath "$3")
cd "$(dirname "$0")/../.."

if [ "$KCF_PORT" = windows ]; then
    emulator=(wine)
    suffix=.exe
    export WINEPREFIX=$build/wine WINEDEBUG=-all WINEPATH=$build/src/packaging LC_ALL=C.UTF-8
    # A server that stays up saves seconds on each start.
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    trap 'wineserver --kill' EXIT
    wineboot --init &>/dev/null
else
    emulator=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
    suffix=
fi

# The tests run whatever is called kcf.
export KCF_PROGRAM=$build/emulated/kcf
mkdir -p "$build/emulated"
printf '#!/bin/sh\nexec %s "%s" "$@"\n' "${emulator[*]}" "$build/src/cli/kcf$suffix" >"$KCF_PROGRAM"
chmod +x "$KCF_PROGRAM"

status=0
"${emulator[@]}" "$build/tests/c_api/c_api_tests$suffix" || status=1
pytest-3 -q -rsf -p no:cacheprovider tests/cli --ignore tests/cli/test_real_data.py "${@:4}" || status=1
KCF_PORT_BUILD=$build pytest-3 -q -p no:cacheprovider tests/ports || status=1
exit $status

#!/usr/bin/env bash
# Builds, runs, tests and installs kcf. On Debian and Ubuntu it first installs what is missing.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: ./setup.sh COMMAND

  solve FILE [OPTION...]   build the program, and run `kcf solve`
  test [ARGUMENT...]       build and run every test, R and Julia included; arguments go to `meson test`
  build                    build the libraries and the program
  install [PREFIX]         install them, under /usr/local by default
  refresh [--abi]          rewrite the R package's object list, and with --abi the ABI baseline

KCF_BUILD_DIR names the build folder (default: build), and KCF_JOBS limits the parallel jobs.
TEXT
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build_dir=$(realpath -m "${KCF_BUILD_DIR:-$root/build}")
jobs=${KCF_JOBS:-$(nproc)}

# Without dpkg-dev, Meson installs into lib64, where Debian's loader and CMake do not look.
build_packages=(g++ dpkg-dev meson ninja-build pkg-config liblpsolve55-dev libcli11-dev
    nlohmann-json3-dev zlib1g-dev libutf8proc-dev)
test_packages=(libcmocka-dev libgtest-dev libgmock-dev libbenchmark-dev python3-pytest
    python3-numpy cmake make gfortran r-base-core r-cran-matrix r-cran-testthat)

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "No apt-get here. If the build fails, install the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Makes the environment $1 with the package $2, unless it is there.
provide_from_conda() {
    local client
    ! compgen -G "$1/conda-meta/*.json" >/dev/null || return 0
    client=$(command -v micromamba mamba conda | head -n 1 || true)
    if [ -z "$client" ]; then
        echo "Found no conda client to install $2 with, so the tests that need it cannot run." >&2
        return
    fi
    echo "Installing $2 into $1" >&2
    "$client" create -q -y -p "$1" --override-channels -c conda-forge "$2" >&2
}

# Debian 12 and Ubuntu have no Julia package, but conda-forge has.
provide_julia() {
    export PATH=$PATH:$build_dir/julia/bin
    command -v julia >/dev/null || provide_from_conda "$build_dir/julia" 'julia>=1.10'
}

configure() {
    local again=()
    [ ! -f "$build_dir/build.ninja" ] || again=(--reconfigure)
    local log
    log=$(meson setup "${again[@]}" "$build_dir" "$root" -Dprogram=enabled "$@" 2>&1) || {
        echo "$log" >&2
        return 1
    }
}

compile() {
    ninja -C "$build_dir" -j "$jobs" >&2
}

build() {
    install_packages "${build_packages[@]}"
    configure -Dtests=disabled "$@"
    compile
}

run_tests() {
    install_packages "${build_packages[@]}" "${test_packages[@]}"
    configure -Dtests=enabled -Dpackage_tests=true
    provide_julia
    compile
    KCF_JOBS=$jobs meson test -C "$build_dir" --print-errorlogs --num-processes "$jobs" "$@"
}

install_kcf() {
    local prefix existing
    prefix=$(realpath -m "${1:-/usr/local}")
    build --prefix "$prefix"
    existing=$prefix
    while [ ! -e "$existing" ]; do existing=$(dirname "$existing"); done
    if [ -w "$existing" ]; then
        meson install -C "$build_dir" --no-rebuild
    else
        as_root meson install -C "$build_dir" --no-rebuild
    fi
    [ "$prefix" != /usr/local ] || as_root ldconfig
}

# R's own make compiles the library, from an explicit list.
write_r_objects() (
    cd "$root/bindings/r/src"
    export LC_ALL=C
    sed -i '/^OBJECTS/q' Makevars.in
    shopt -s globstar
    printf '  %s\n' ./*.c core/*/**/*.cpp | grep -v core/cli/ |
        sed -e 's|\./||' -e 's/\.[a-z]*$/.o/' -e '$!s/$/ \\/' >>Makevars.in
)

write_abi_baseline() {
    install_packages abigail-tools
    build_dir=$build_dir/abi
    build --buildtype=debug -Dprogram=disabled
    "$root/tests/install/abi.sh" write "$build_dir/src/packaging/libkcf.so"
}

main() {
    local command=${1:-}
    shift || true
    case $command in
    solve)
        build
        exec "$build_dir/src/cli/kcf" solve "$@"
        ;;
    test) run_tests "$@" ;;
    build) build ;;
    install) install_kcf "$@" ;;
    refresh)
        write_r_objects
        [ "${1:-}" != --abi ] || write_abi_baseline
        ;;
    help | -h | --help) usage ;;
    *) usage >&2 && exit 2 ;;
    esac
}

# .ci/run reads this file for its package lists and functions.
if [ "${BASH_SOURCE[0]}" = "$0" ]; then
    main "$@"
fi

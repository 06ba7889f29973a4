"""An installed copy, as programs in C and C++ meet it."""

import json
import re

import pytest
from tools import BUILD, EXAMPLES, HERE, MINIMAL_OUTPUT, ROOT, declarations, run

OLD_HEADER = HERE / "old_consumer"

both_ways = pytest.mark.parametrize("linking", ["shared", "static"])


def symbols(*arguments):
    lines = run("nm", "--format=posix", *arguments).splitlines()
    return {line.split()[0].split("@")[0] for line in lines if not line.endswith(":")}


def declared_functions():
    return set(re.findall(r"^KCF_API .*?(kcf_\w+)\(", (ROOT / "include/kcf.h").read_text(), re.M))


def test_shared_library_exports_the_header_and_nothing_else(installed):
    assert symbols("-D", "--defined-only", installed.library) == declared_functions() | {"KCF_1"}
    assert "soname: [libkcf.so.1]" in run("readelf", "-d", installed.library)


def test_static_library_exports_the_header_and_nothing_else(installed):
    assert symbols("-g", "--defined-only", installed.libdir / "libkcf.a") == declared_functions()


def test_neither_library_lets_lp_solve_reach_the_host(installed):
    needed = symbols("-D", "-u", installed.library) | symbols("-u", installed.libdir / "libkcf.a")
    assert "memcpy" in needed
    assert not needed & {"rand", "srand", "dlopen", "calloc", "realloc", "strdup"}


@both_ways
def test_c89_example(installed, linking):
    program = installed.compile(EXAMPLES / "minimal.c", "-std=c89", linking=linking)
    assert run(program) == MINIMAL_OUTPUT


@both_ways
def test_cpp_example(installed, linking):
    program = installed.compile(EXAMPLES / "leaderboard.cpp", "-std=c++17", linking=linking)
    assert run(program) == "1 large\n2 base\n3 tiny\nscore 1\n"


def test_cancel_example(installed):
    output = run(installed.compile(EXAMPLES / "cancel.c", "-std=c89"))
    score, bound = re.fullmatch(r"cancelled: score (\d+), lower bound (\d+)\n", output).groups()
    assert 0.8 * int(score) <= int(bound) <= int(score)


@both_ways
def test_host_with_names_like_lp_solves(installed, linking):
    program = installed.compile(HERE / "host.c", "-std=c89", "-rdynamic", linking=linking)
    assert run(program) == "score 19, optimal 1, lp_solve ran 1, own calls 0, same rand 1\n"


def test_wholly_static_program(installed):
    program = installed.compile(EXAMPLES / "minimal.c", "-static", linking="static")
    assert run(program) == MINIMAL_OUTPUT


def test_cmake_package(installed, tmp_path):
    run("cmake", "-S", HERE / "cmake_consumer", "-B", tmp_path,
        f"-DCMAKE_PREFIX_PATH={installed.prefix}")
    run("cmake", "--build", tmp_path)
    for target in ["kcf", "shared", "static"]:
        assert run(tmp_path / target) == MINIMAL_OUTPUT
    assert "libkcf" not in run("readelf", "-d", tmp_path / "static")


@pytest.mark.parametrize("version, found", [
    ("1", True), ("1.0", True), ("0.9...2", True), ("1...<2", True),
    ("0.9", False), ("1.99", False), ("2", False), ("0.5...<1", False), ("1.99...3", False)])
def test_cmake_version_requests(installed, tmp_path, version, found):
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.19)\nproject(asker NONE)\n"
        f"find_package(kcf {version} QUIET)\nmessage(STATUS found=${{kcf_FOUND}})\n")
    output = run("cmake", "-S", tmp_path, "-B", tmp_path / "build",
                 f"-Dkcf_DIR={installed.libdir}/cmake/kcf")
    assert f"found={int(found)}" in output


def test_the_header_keeps_all_that_1_0_0_declared():
    old, new = ((folder / "kcf.h").read_text() for folder in (OLD_HEADER, ROOT / "include"))
    assert len(declarations(old)) == 49 and set(declarations(old)) <= set(declarations(new))
    lasting = r"^(?:#define KCF_(?!API|VERSION_MINOR|VERSION_PATCH)\w+ \S+|typedef .*;)"
    assert set(re.findall(lasting, old, re.M)) <= set(re.findall(lasting, new, re.M))


def test_programs_built_for_1_0_0_run_on_this_library(installed, cases, assert_same_as_c, tmp_path):
    # They are linked against a stand-in that has 1.0.0's symbols, at their version, and no others.
    names = re.findall(r"(kcf_\w+)\(", " ".join(declarations((OLD_HEADER / "kcf.h").read_text())))
    (tmp_path / "old.c").write_text("".join(f"void {name}(void) {{}}\n" for name in names))
    (tmp_path / "old.map").write_text("KCF_1 { global: kcf_*; };")
    run("cc", "-shared", "-fPIC", "old.c", "-o", "libold.so",
        "-Wl,-soname,libkcf.so.1,--version-script=old.map", cwd=tmp_path)

    def built(source):
        run("cc", "-I", OLD_HEADER, source, "-o", source.stem, "libold.so",
            f"-Wl,-z,now,-rpath,{installed.libdir}", cwd=tmp_path)
        return tmp_path / source.stem

    assert run(built(HERE / "host.c")).startswith("score 19, optimal 1")
    solve = built(HERE / "cases" / "solve.c")
    assert_same_as_c("".join(
        run(solve, case["rankings"].replace("; ", "\n"),
            "scheme", case["scheme"], "tie_penalty", case["tie_penalty"])
        for case in cases
    ))


def test_installed_program_agrees_with_c(installed, cases, assert_same_as_c, tmp_path):
    lines = []
    for case in cases:
        (tmp_path / "case.txt").write_text(case["rankings"].replace("; ", "\n"))
        answer = json.loads(run(
            installed.program, "solve", tmp_path / "case.txt", "--output", "json",
            "--scheme", case["scheme"], "--tie-penalty", case["tie_penalty"],
        ))
        lines.append(f"{answer['score']}\t{' > '.join(map(' = '.join, answer['ranking']))}")
    assert_same_as_c("\n".join(lines))


def test_every_package_has_the_same_version():
    version = json.loads(run("meson", "introspect", "--projectinfo", BUILD))["version"]
    header = (ROOT / "include/kcf.h").read_text()
    assert ".".join(re.findall(r"#define KCF_VERSION_\w+ (\d+)", header)) == version
    assert f"\nVersion: {version}\n" in (ROOT / "bindings/r/DESCRIPTION").read_text()
    assert f'\nversion = "{version}"\n' in (ROOT / "bindings/julia/Project.toml").read_text()

"""The Julia package, against an installed libkcf."""

import pytest
from cases.saved_files import assert_reads_saved_files
from tools import CASES, EXAMPLES, HERE, ROOT, julia_variables, require, run

PACKAGE = ROOT / "bindings" / "julia"


@pytest.fixture(scope="module")
def julia(installed, tmp_path_factory):
    require("julia")
    variables = julia_variables(tmp_path_factory.mktemp("depot"), installed.library)
    variables["JULIA_LOAD_PATH"] = f"{PACKAGE}:"

    def run_julia(*arguments, **changes):
        return run("julia", "--startup-file=no", *arguments, **{**variables, **changes})

    return run_julia


def test_package(julia):
    print(julia("--depwarn=error", "--threads=2", PACKAGE / "test" / "runtests.jl"))


def test_first_result_is_precompiled(julia, tmp_path):
    julia("-e", "using KCF")
    script = ROOT / "tests" / "benchmarks" / "interfaces" / "first_result.jl"
    julia(f"--trace-compile={tmp_path / 'compiled'}", script)
    compiled = (tmp_path / "compiled").read_text().splitlines()
    assert len([line for line in compiled if "KCF" in line]) <= 2, compiled


def test_julia_agrees_with_c(julia, assert_same_as_c):
    assert_same_as_c(julia(HERE / "cases" / "solve.jl", CASES))


def test_files_and_tables_are_read_as_by_the_program(julia, tmp_path):
    script = HERE / "cases" / "saved.jl"
    assert_reads_saved_files(lambda cases: julia("-O0", script, cases), tmp_path)


def test_parallel_example(julia):
    assert "All workers agree" in julia(EXAMPLES / "parallel.jl")


FIRST_USE = "using KCF; try print(kemeny([[1, 2]]).score) catch error print(error.message) end"


def test_library_is_found_where_the_system_looks(julia, installed):
    assert julia("-e", FIRST_USE, KCF_LIBRARY="", LD_LIBRARY_PATH=installed.libdir) == "0.0"


def test_absent_library_is_reported_at_first_use(julia, tmp_path):
    assert "KCF.install()" in julia("-e", FIRST_USE, KCF_LIBRARY=tmp_path / "libkcf.so")


def test_library_of_another_major_version_is_refused(julia, tmp_path):
    (tmp_path / "other.c").write_text('const char *kcf_version(void) { return "2.0.0"; }')
    run("cc", "-shared", "-fPIC", "other.c", "-o", "other.so", cwd=tmp_path)
    assert "is libkcf 2.0.0" in julia("-e", FIRST_USE, KCF_LIBRARY=tmp_path / "other.so")

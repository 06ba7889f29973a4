"""The R package, installed from its tarball with no libkcf in sight."""

import json
import re
import shutil
import tarfile
from pathlib import Path

import pytest
from cases.saved_files import assert_reads_saved_files
from tools import BUILD, CASES, EXAMPLES, HERE, ROOT, r_variables, require, run

PACKAGE = ROOT / "bindings" / "r"


@pytest.fixture(scope="module")
def variables(tmp_path_factory):
    require("R")
    folder = tmp_path_factory.mktemp("r")
    variables = r_variables(folder / "library")
    run("R", "CMD", "build", "--no-build-vignettes", PACKAGE, cwd=folder)
    run("R", "CMD", "INSTALL", next(folder.glob("kcf_*.tar.gz")), **variables)
    return variables


def test_r_compiles_the_same_sources_as_meson():
    targets = json.loads(run("meson", "introspect", "--targets", BUILD))
    core = next(target for target in targets if target["name"] == "kcf_core")
    sources = {Path(name) for part in core["target_sources"] for name in part.get("sources", [])}
    listed = re.findall(r"core/(\S+)\.o", (PACKAGE / "src" / "Makevars.in").read_text())
    assert {ROOT / "src" / f"{name}.cpp" for name in listed} == sources, "run ./setup.sh refresh"


def test_tarball_from_a_checkout_without_symbolic_links(tmp_path):
    require("R")
    package = tmp_path / "bindings" / "r"
    shutil.copytree(PACKAGE, package, symlinks=True)
    for folder, link in [("src", "core"), ("include", "include")]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
        (package / "src" / link).unlink()
        (package / "src" / link).write_text(f"../../../{folder}")
    run("Rscript", package / "bootstrap.R")
    run("R", "CMD", "build", "--no-build-vignettes", package, cwd=tmp_path)
    with tarfile.open(next(tmp_path.glob("kcf_*.tar.gz"))) as archive:
        assert not any(member.issym() for member in archive)
        archive.extractall(tmp_path / "unpacked")
    sources = tmp_path / "unpacked" / "kcf" / "src"
    run("./configure", cwd=sources.parent)
    makevars = (sources / "Makevars").read_text()
    for name in re.findall(r"^  (\S+)\.o", makevars, re.MULTILINE):
        assert (sources / f"{name}.c").exists() or (sources / f"{name}.cpp").exists(), name
    flags = re.search("PKG_CPPFLAGS = (.*)", makevars)[1].split()
    run("c++", "-std=c++17", "-E", *flags, next(sources.rglob("api/context.cpp")), cwd=sources)


def test_package(variables):
    tests = "testthat::test_dir('testthat', package = 'kcf', load_package = 'installed')"
    print(run("Rscript", "-e", tests, cwd=PACKAGE / "tests", **variables))


def test_package_hides_lp_solve(variables):
    library = variables["R_LIBS"] / "kcf" / "libs" / "kcf.so"
    assert not re.search(r" (solve|report|gcd|rand|srand|dlopen)\b", run("nm", "-D", library))


def test_r_agrees_with_c(variables, assert_same_as_c):
    assert_same_as_c(run("Rscript", HERE / "cases" / "solve.R", CASES, **variables))


def test_files_and_tables_are_read_as_by_the_program(variables, tmp_path):
    script = HERE / "cases" / "saved.R"
    assert_reads_saved_files(lambda cases: run("Rscript", script, cases, **variables), tmp_path)


def test_parallel_example(variables):
    assert "All workers agree" in run("Rscript", EXAMPLES / "parallel.R", **variables)

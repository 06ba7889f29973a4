"""What is released, tried outside the checkout. These tests take the last commit, not the files.

`.ci/run release` runs them, with KCF_SHARED_LP_SOLVE naming a conda environment with lp_solve.
"""

import os
import re
import shutil
import tarfile

import pytest
from tools import (
    BUILD, EXAMPLES, HERE, JOBS, MINIMAL_OUTPUT, ROOT, Installation, julia_variables, r_variables,
    run,
)

EXAMPLE_1 = EXAMPLES / "data" / "example1.txt"


@pytest.fixture(scope="module")
def consumer(tmp_path_factory):
    """The build of a project that has the source archive as a subproject, on a shared lp_solve."""
    folder = tmp_path_factory.mktemp("consumer")
    run("meson", "dist", "-C", BUILD, "--no-tests", "--allow-dirty", "--formats", "gztar")
    with tarfile.open(next(BUILD.glob("meson-dist/kcf-*.tar.gz"))) as archive:
        archive.extractall(folder / "subprojects")
    next((folder / "subprojects").iterdir()).rename(folder / "subprojects" / "kcf")
    shutil.copy(HERE / "meson_consumer" / "meson.build", folder)
    shutil.copy(EXAMPLES / "minimal.c", folder)
    run("meson", "setup", "build", "--force-fallback-for=kcf", "--buildtype=debug",
        f"-Dkcf:lp_solve_prefix={os.environ['KCF_SHARED_LP_SOLVE']}", cwd=folder)
    run("ninja", "-C", folder / "build", "-j", JOBS)
    return folder / "build"


@pytest.fixture(scope="module")
def from_archive(consumer, tmp_path_factory):
    return Installation(consumer, tmp_path_factory.mktemp("from_archive"))


@pytest.mark.parametrize("kind", ["static", "shared", "both"])
def test_meson_subproject(consumer, kind):
    run("meson", "configure", consumer, f"-Dkcf:default_library={kind}")
    run("ninja", "-C", consumer, "-j", JOBS)
    assert run(consumer / "minimal") == MINIMAL_OUTPUT
    assert ("libkcf.so" in run("readelf", "-d", consumer / "minimal")) == (kind != "static")


@pytest.mark.parametrize("linking", ["shared", "static"])
def test_archive_solves_example_1_on_a_shared_lp_solve(from_archive, linking):
    assert "liblpsolve55.so" in run("readelf", "-d", from_archive.library)
    program = from_archive.compile(HERE / "cases" / "solve.c", linking=linking)
    assert run(program, EXAMPLE_1.read_text(), "unranked", "last", "method", "ilp")[:3] == "32\t"


def test_abi_is_the_baselines(from_archive):
    run(HERE / "abi.sh", "check", from_archive.library)


def test_the_abi_baseline_only_gains(tmp_path):
    baseline = "tests/install/libkcf.abi"
    symbol = re.compile(r"<(?:elf-symbol|function-decl) name='kcf_.*")
    commits = run("git", "log", "--format=%H", "--diff-filter=AM", "--", baseline, cwd=ROOT).split()
    released = [commit for commit in commits if "version: '1." in
                run("git", "show", f"{commit}:meson.build", cwd=ROOT)]
    assert released
    for commit in released:
        old = run("git", "show", f"{commit}:{baseline}", cwd=ROOT)
        assert set(symbol.findall(old)) <= set(symbol.findall((ROOT / baseline).read_text()))
        (tmp_path / "old.abi").write_text(old)
        run("abidiff", "--no-added-syms", tmp_path / "old.abi", ROOT / baseline)


def test_r_cmd_check(tmp_path):
    run("R", "CMD", "build", ROOT / "bindings" / "r", cwd=tmp_path,
        **r_variables(tmp_path / "library"))
    output = run(
        "R", "CMD", "check", "--as-cran", "--no-manual", next(tmp_path.glob("kcf_*.tar.gz")),
        cwd=tmp_path, **r_variables(tmp_path / "library"),
        # These two would ask the network for CRAN's index and for the time.
        _R_CHECK_CRAN_INCOMING_REMOTE_="false", _R_CHECK_SYSTEM_CLOCK_="false",
        R_PROFILE_USER=HERE / "offline.Rprofile",
    )
    print(output)
    assert "Status: " in output and "WARNING" not in output and "ERROR" not in output


def test_r_installs_from_git(tmp_path):
    script = f"""
        remotes::install_git("file://{ROOT}", subdir = "bindings/r", git = "external",
                             dependencies = FALSE, quiet = TRUE)
        cat(kcf::kemeny(kcf::read_rankings("{EXAMPLE_1}"), unranked = "last")$score)
    """
    output = run("Rscript", "-e", script, cwd=tmp_path, **r_variables(tmp_path / "library"),
                 R_PROFILE_USER=HERE / "offline.Rprofile")
    assert output.endswith("32")


def test_julia_installs_from_git_and_builds_the_library(tmp_path):
    script = f"""
        import Pkg
        Pkg.add(url = "file://{ROOT}", subdir = "bindings/julia")
        using KCF
        KCF.install()
        print(kemeny(read_rankings("{EXAMPLE_1}"); unranked = :last).score)
    """
    output = run("julia", "--startup-file=no", "-e", script, cwd=tmp_path,
                 **julia_variables(tmp_path / "depot", ""), CXXFLAGS="-O0")
    assert output.endswith("32.0")

"""The installed Fortran module, and the examples for older languages."""

import re

import pytest
from tools import EXAMPLES, HERE, declarations, require, run


@pytest.fixture(scope="module")
def module(installed):
    """The module's object file. Its .mod file lies beside it."""
    source = installed.query("--variable=fortran_module").strip()
    run("gfortran", "-std=f2018", "-Wall", "-Wextra", "-pedantic", "-Werror", "-c", source,
        cwd=installed.folder)
    return installed.folder / "kcf.o"


def passing(declaration):
    """A function's name, and how its result and each argument travel."""
    head, arguments = re.fullmatch(r"(.*?) ?\((.*)\)", declaration).groups()
    kinds = []
    for part in [head, *(arguments.split(",") if arguments not in ("", "void") else [])]:
        address = "*" in part or "_fn " in part
        kinds.append("address" if address else re.search(r"double|void|int64_t|long|$", part)[0])
    return re.findall(r"\w+", head)[-1], [kind.replace("long", "int64_t") for kind in kinds]


def test_the_module_matches_the_header(installed, module):
    header = (installed.prefix / "include/kcf.h").read_text()
    source = installed.prefix / "include/kcf.f90"
    # gfortran's own view of the interfaces, as C.
    seen = run("gfortran", "-fc-prototypes", "-fsyntax-only", source, cwd=installed.folder)
    seen = re.sub(r"int \(\*(\w+)\)\(\)", r"void *\1", seen)
    in_fortran = dict(map(passing, re.findall(r"^(.*\bkcf_\w+ \(.*\));", seen, re.MULTILINE)))
    in_c = dict(map(passing, declarations(header)))
    assert {name: in_fortran.get(name) for name in in_c} == in_c
    assert set(re.findall(r"__kcf_MOD_(\w+)", run("nm", module))) >= set(in_c)
    for name, value in re.findall(r"#define (KCF_\w+) \(?(-?\d+)", header):
        assert f":: {name} = {value}\n" in source.read_text()


@pytest.mark.parametrize("linking", ["shared", "static"])
def test_fortran_example(installed, module, linking):
    program = installed.compile(EXAMPLES / "judges.f90", "-std=f2018", module, linking=linking)
    assert run(program) == "1 elm\n2 oak\n3 ash\n4 red maple\nscore 3.0\n"


def test_blank_padded_labels_and_every_kind_of_argument(installed, module):
    program = installed.compile(HERE / "fortran_consumer.f90", "-fcheck=all", module)
    assert run(program) == "all well\n"


@pytest.mark.parametrize("source, command", [
    ("ballots.f", ["gfortran", "-fno-underscoring", "-o", "ballots", "-L{}", "-lkcf"]),
    ("ballots.cob", ["cobc", "-x", "-fstatic-call", "-L{}", "-lkcf"]),
    ("ballots.pas", ["fpc", "-Fl{}", "-FE."]),
])
def test_older_languages(installed, tmp_path, source, command):
    require(command[0])
    options = [word.format(installed.libdir) for word in command[1:]]
    run(command[0], EXAMPLES / source, *options, cwd=tmp_path)
    assert run(tmp_path / "ballots", LD_LIBRARY_PATH=installed.libdir) == "oak 2, score 2\n"

"""A build for another platform, against the native one. run.sh sets the environment."""

import csv
import json
import os
import random
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PORT = os.environ["KCF_PORT"]
BUILD = Path(os.environ["KCF_PORT_BUILD"])
TOOLS = {"windows": "x86_64-w64-mingw32-", "arm": "aarch64-linux-gnu-"}[PORT]
LIBRARY = BUILD / "src/packaging" / {"windows": "libkcf-1.dll", "arm": "libkcf.so"}[PORT]

with open(ROOT / "tests/support/cases.tsv") as table:
    CASES = list(csv.DictReader(table, delimiter="\t"))


def output_of(*command, stdin=None, cwd=None):
    return subprocess.run(list(map(str, command)), input=stdin, cwd=cwd, check=True,
                          stdout=subprocess.PIPE, encoding="utf-8").stdout


def assert_same(profile, *arguments):
    native, ported = (
        json.loads(output_of(os.environ[program], *arguments, "-", "--output", "json",
                             stdin=profile))
        for program in ("KCF_NATIVE_PROGRAM", "KCF_PROGRAM"))
    # lp_solve sums in long double, so the way to a proof may differ.
    for result in (native, ported):
        del result["seconds"]
        result.pop("proof", None)
    assert native == ported


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_the_table_of_cases(case):
    penalty = [] if case["tie_penalty"] == "1" else ["--tie-penalty", case["tie_penalty"]]
    assert_same(case["rankings"].replace("; ", "\n"), "solve", "--scheme", case["scheme"], *penalty)


@pytest.mark.parametrize("arguments", [
    "solve --unranked last", "solve --unranked anywhere --threads 2",
    "solve --unranked unknown --method ilp", "solve --unranked last --method bioconsert",
    "solve --unranked last --tiers 3 --work-limit 0.02", "score --unranked tied-last",
    "medians --unranked last --limit 5", "stability --unranked last --resamples 40"])
@pytest.mark.parametrize("weight", [lambda at: 1, lambda at: (at + 1) ** -0.5],
                         ids=["plain", "formula weights"])
def test_random_profiles(arguments, weight):
    dice = random.Random(arguments)
    labels = [f"é{item}" for item in range(24)]
    profile = "\n".join(f"{weight(at)}: " + " > ".join(dice.sample(labels, 20)) for at in range(7))
    assert_same(profile, *arguments.split())


def test_the_static_library_links_and_runs(tmp_path):
    source = BUILD / "src"
    beside = [source / "libkcf_lp_solve.a"] if PORT == "windows" else []
    output_of(TOOLS + ("gcc-posix" if PORT == "windows" else "gcc"), "-static", "-I",
              ROOT / "include", ROOT / "tests/install/host.c" if PORT == "arm" else
              ROOT / "examples/minimal.c", source / "packaging/libkcf.a", *beside, "-lstdc++",
              "-lm", "-pthread", "-o", tmp_path / "example.exe")
    emulator = {"windows": "wine", "arm": "qemu-aarch64"}[PORT]
    assert "score " in output_of(emulator, tmp_path / "example.exe")


def test_the_shared_library_exports_the_header_and_nothing_else():
    if PORT == "windows":
        table = output_of(TOOLS + "objdump", "-p", LIBRARY).split("[Ordinal/Name Pointer] Table")[1]
        names = re.findall(r"\] (\S+)", table.split("\n\n")[0])
    else:
        names = re.findall(r" T (\w+)", output_of(TOOLS + "nm", "-D", LIBRARY))
    header = (ROOT / "include/kcf.h").read_text()
    assert set(names) == set(re.findall(r"^KCF_API .*?(kcf_\w+)\(", header, re.MULTILINE))


def test_the_hot_loops_are_vectorised_and_safe():
    code = output_of(TOOLS + "objdump", "-d", "--no-show-raw-insn", LIBRARY)
    if PORT == "windows":
        assert "%ymm" in code and not re.search(r"vmov(dqa|ap[sd]).*%[yz]mm.*\(%r[sb]p\)", code)
    else:
        kernels = [body for body in code.split("\n\n") if "on_baseline" in body.partition("\n")[0]]
        vectorised = [body for body in kernels if re.search(r"v\d+\.(16b|8h|4s|2d)", body)]
        assert len(vectorised) > len(kernels) / 2

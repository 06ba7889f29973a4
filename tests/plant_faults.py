"""Plants faults in the solver, one at a time, and checks that a unit test catches each.

Usage: python3 tests/plant_faults.py [MESON_OPTION...]. It works on a temporary copy of the tree.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple, Optional

# A run that takes longer counts as a miss: a hang tells nobody what is wrong.
SECONDS_PER_RUN = 60

SOLVER_TESTS = "Agreement.*:Certificate.*:Components.*:Prover.*:Relaxation.*:Twins.*:Methods/Int*"


class Fault(NamedTuple):
    name: str
    file: str
    right: str
    wrong: str


FAULTS = [
    Fault("a row's limit is left out of the bound", "exact/relax/certificate.cpp",
          "total_ -= multiplier * row.limit;", ""),
    Fault("a whole bound is rounded up by one", "exact/relax/certificate.cpp",
          "+ one - 1) / one", "+ one) / one"),
    Fault("negative multipliers count", "exact/relax/certificate.cpp",
          "if (row.multiplier > 0 &&", "if (row.multiplier != 0 &&"),
    Fault("a forced pair's bound counts it twice", "exact/relax/certificate.cpp",
          "total_ + least - cheapest(variable, now)", "total_ + least"),
    Fault("an odd-cycle cut is too tight", "exact/cuts/odd_cycle_cuts.cpp",
          "(limit % 2 != 0 ? 1 : 0)) / 2;", "(limit % 2 != 0 ? 3 : 2)) / 2;"),
    Fault("a cycle row is too tight", "exact/cuts/cycles.cpp", "int limit = -1;", "int limit = -2;"),
    Fault("a tie is no arc of the component graph", "reduce/partition.cpp",
          "lead > (tie < 0 ? tie : 0)", "lead > 0"),
    Fault("a merged block is not checked on its left", "reduce/partition.cpp",
          "combine(members(stack.back()), members(top), std::bit_or<>());", ""),
    Fault("ties are dropped where they pay", "model/cost_table.cpp",
          "leads[y] > 2 * static_cast<Cost>(ties[y])",
          "leads[y] > 2 * static_cast<Cost>(ties[y]) + 1"),
    Fault("twins may differ in what their ties cost", "reduce/twins.cpp",
          "table.tie_row<Cell>(high)", "table.tie_row<Cell>(low)"),
    Fault("a variable is fixed one too early", "exact/tree/bounding.cpp",
          "!high) >= best.regret", "!high) >= best.regret - 1"),
    Fault("a child node is closed one too early", "exact/tree/prover.cpp",
          "child.node.bound.proven >= best_.regret", "child.node.bound.proven >= best_.regret - 1"),
    Fault("open nodes are left out of the bound", "exact/tree/prover.cpp",
          "std::min(least, node.bound.proven)", "std::max(least, node.bound.proven)"),
]


def first_failure(tree: Path) -> Optional[str]:
    """Builds and tests the tree, and names the first test that fails."""
    subprocess.run(["ninja", "-C", "build", "-j1", "--quiet", "tests/unit/unit_tests"],
                   cwd=tree, check=True)
    run = subprocess.run(
        [str(tree / "build/tests/unit/unit_tests"), "--gtest_fail_fast",
         f"--gtest_filter={SOLVER_TESTS}"],
        capture_output=True, text=True, timeout=SECONDS_PER_RUN)
    if run.returncode == 0:
        return None
    if run.returncode > 0:
        return str(re.findall(r"\[ +FAILED +\] ([\w./]+)", run.stdout)[0])
    return "a crash in " + str(re.findall(r"\[ RUN +\] (\S+)", run.stdout)[-1])


def is_caught(tree: Path, fault: Fault) -> bool:
    path = tree / "src" / fault.file
    source = path.read_text()
    if source.count(fault.right) != 1:
        print(f"NOT PLANTED: {fault.name}: {fault.file} has changed", flush=True)
        return False
    path.write_text(source.replace(fault.right, fault.wrong))
    try:
        failure = first_failure(tree)
    except subprocess.TimeoutExpired:
        failure = None
    path.write_text(source)
    print(f"caught: {fault.name}, by {failure}" if failure else f"MISSED: {fault.name}", flush=True)
    return failure is not None


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder) / "kcf"
        shutil.copytree(Path(__file__).resolve().parents[1], tree, symlinks=True,
                        ignore=shutil.ignore_patterns(".git", "build", "build-*"))
        subprocess.run(["meson", "setup", "build", "-Dbenchmarks=false", *sys.argv[1:]],
                       cwd=tree, check=True, stdout=subprocess.DEVNULL)
        if failure := first_failure(tree):
            print(f"{failure} fails without any fault")
            return 1
        caught = sum(is_caught(tree, fault) for fault in FAULTS)
    print(f"{caught} of {len(FAULTS)} faults were caught")
    return 0 if caught == len(FAULTS) else 1


if __name__ == "__main__":
    sys.exit(main())

"""Plants faults, one at a time, in a temporary copy of the tree.

A fault in the kernel or a reduction must fail a test. A fault anywhere else in the solver may slow
it or end it with an error, but must never give a false bound or a false "optimal".

Usage: python3 tests/plant_faults.py [--check] [--only WORDS] [MESON_OPTION...]
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple, Optional

ROOT = Path(__file__).resolve().parents[1]

# A run that takes longer counts as a miss: a hang tells nobody what is wrong.
SECONDS_PER_RUN = 120


class Tests(NamedTuple):
    folder: str
    names: str


KERNEL = Tests("proof", "Kernel.*")
REDUCTIONS = Tests("whole", "Agreement.*")
TWINS = Tests("solve", "Twins.*")
# This test alone takes an error for an answer, so it fails only on a false claim.
CLAIMS = Tests("proof", "Trust.NoClaimIsFalse")


class Fault(NamedTuple):
    name: str
    file: str
    right: str
    wrong: str
    tests: Tests = CLAIMS


TRUSTED = [
    Fault("a row's limit is left out of the bound", "exact/proof/bound.cpp",
          "total_ -= multiplier * row->limit;", "", KERNEL),
    Fault("a whole bound is rounded up by one", "exact/proof/proof.hpp",
          "+ one - 1) / one", "+ one) / one", KERNEL),
    Fault("negative multipliers count", "exact/proof/bound.cpp",
          "return multiplier > 0;", "return multiplier != 0;", KERNEL),
    Fault("a fixed pair's bound counts it twice", "exact/proof/bound.cpp",
          "total_ + cost - least(costs)", "total_ + cost", KERNEL),
    Fault("the kernel lets a pair be fixed too early", "exact/proof/bound.cpp",
          "!value}) < cutoff", "!value}) < cutoff - 1", KERNEL),
    Fault("one side of a branch counts for both", "exact/proof/proof.cpp",
          "std::min(split.sides[0]", "std::max(split.sides[0]", KERNEL),
    Fault("a half sum is too tight", "exact/proof/row.cpp",
          "limit += raised ? 1 : 0;", "", KERNEL),
    Fault("a cycle row is too tight", "exact/proof/row.cpp",
          "count_of(items) - 1, std::move", "count_of(items) - 2, std::move", KERNEL),
    Fault("a packing may overload a tie", "exact/proof/packings.cpp",
          "load.tied += charge.on_tie ? charge.amount : 0;", "", KERNEL),
    Fault("the subset programme forgets what a bucket costs", "exact/proof/subsets.cpp",
          "leading[part] + surcharge[part]", "leading[part]", KERNEL),
    Fault("a tie is no arc of the component graph", "reduce/partition.cpp",
          "lead > (tie < 0 ? tie : 0)", "lead > 0", REDUCTIONS),
    Fault("a merged block is not checked on its left", "reduce/partition.cpp",
          "combine(members(stack.back()), members(top), std::bit_or<>());", "", REDUCTIONS),
    Fault("ties are dropped where they pay", "model/cost_table.cpp",
          "leads[y] > 2 * static_cast<Cost>(ties[y])",
          "leads[y] > 2 * static_cast<Cost>(ties[y]) + 1", REDUCTIONS),
    Fault("twins may differ in what their ties cost", "reduce/twins.cpp",
          "table.tie_row<Cell>(high)", "table.tie_row<Cell>(low)", TWINS),
]

UNTRUSTED = [
    Fault("multipliers are tripled", "exact/relax/multiplier.hpp",
          "std::min(cost, 0x1p57)", "std::min(3 * cost, 0x1p57)"),
    Fault("a node's bound is overstated", "exact/tree/worker.cpp",
          "certificate.bound());", "certificate.bound() + 2);"),
    Fault("a variable is fixed one too early", "exact/relax/certificate.cpp",
          "!high}) >= cutoff", "!high}) >= cutoff - 1"),
    Fault("a variable is fixed without the kernel", "exact/relax/certificate.cpp",
          "decisions.push_back({x, y, high});", "high ? decisions.clear() : void();"),
    Fault("the prover takes its bound for a proof", "exact/tree/prover.hpp",
          "std::min(best_.regret, proof_->bound())", "best_.regret"),
    Fault("a branch is made on another pair", "exact/tree/branching.cpp",
          "branch(node.place, x, y)", "branch(node.place, y, x)"),
    Fault("the family of stars is too tight", "exact/cuts/stars.cpp",
          "{z, y, 1 - leaves}", "{z, y, 0}"),
    Fault("a combined ranking's regret is too low", "heuristic/buckets.cpp",
          "std::min<Cost>(extra, 0);", "std::min<Cost>(extra, 0) - 1;"),
    Fault("local search understates its regret", "heuristic/local_search.cpp",
          "found.regret = regret(*table_, found.order, uncounted);",
          "found.regret = regret(*table_, found.order, uncounted) / 2;"),
    Fault("a packing takes no room", "exact/relax/packing_graph.hpp",
          "static_cast<std::uint16_t>(most);", "static_cast<std::uint16_t>(most + 1);"),
]


def is_current(tree: Path, fault: Fault) -> bool:
    path = tree / "src" / fault.file
    if path.is_file() and path.read_text().count(fault.right) == 1:
        return True
    print(f"STALE: {fault.name}: src/{fault.file} does not hold `{fault.right}` just once")
    return False


def first_failure(tree: Path, tests: Tests) -> Optional[str]:
    """Builds and runs the tests, and names the first that fails."""
    program = f"tests/unit/unit_{tests.folder}"
    subprocess.run(["ninja", "-C", "build", "--quiet", program], cwd=tree, check=True)
    run = subprocess.run(
        [str(tree / "build" / program), "--gtest_fail_fast", f"--gtest_filter={tests.names}"],
        capture_output=True, text=True, timeout=SECONDS_PER_RUN)
    if "[ RUN " not in run.stdout:
        raise SystemExit(f"no test of {program} matches {tests.names}")
    if run.returncode == 0:
        return None
    if run.returncode > 0:
        return str(re.findall(r"\[ +FAILED +\] ([\w./]+)", run.stdout)[0])
    return "a crash in " + str(re.findall(r"\[ RUN +\] (\S+)", run.stdout)[-1])


def ends_well(tree: Path, fault: Fault) -> bool:
    path = tree / "src" / fault.file
    source = path.read_text()
    path.write_text(source.replace(fault.right, fault.wrong))
    try:
        failure = first_failure(tree, fault.tests)
        if fault in TRUSTED:
            verdict = f"caught by {failure}" if failure else "MISSED"
        else:
            verdict = f"FAILED {failure}" if failure else "no false claim"
    except subprocess.TimeoutExpired:
        verdict = "HUNG"
    path.write_text(source)
    print(f"{verdict}: {fault.name}", flush=True)
    return verdict[0].islower()


def plant(faults: list[Fault], meson_options: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        tree = Path(folder) / "kcf"
        shutil.copytree(ROOT, tree, symlinks=True,
                        ignore=shutil.ignore_patterns(".git", "build", "build-*"))
        # As in a release, since assertions would stop a fault before the kernel has to.
        subprocess.run(["meson", "setup", "build", "-Dbenchmarks=false", "-Dassertions=false",
                        *meson_options], cwd=tree, check=True, stdout=subprocess.DEVNULL)
        for tests in sorted({fault.tests for fault in faults}):
            if failure := first_failure(tree, tests):
                print(f"{failure} fails without any fault")
                return False
        good = sum(ends_well(tree, fault) for fault in faults)
    print(f"{good} of {len(faults)} faults ended as they should")
    return good == len(faults)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="build nothing, and only see that each fault can still be planted")
    parser.add_argument("--only", default="", help="the faults whose names hold these words")
    arguments, meson_options = parser.parse_known_args()
    faults = [fault for fault in TRUSTED + UNTRUSTED if arguments.only in fault.name]
    stale = [fault for fault in faults if not is_current(ROOT, fault)]
    if stale or not faults:
        return 1
    return 0 if arguments.check or plant(faults, meson_options) else 1


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Runs kcf's benchmarks, re-scores every ranking, and prints the tables of the docs."""
import argparse
import os
import sys
import time
from pathlib import Path
from typing import Callable

from suite import (constraints, experiments, hard, large, latency, micro, proofs, ranges, release,
                   rivals, scaling, search, sparse, work)
from suite.bench import Bench, Unavailable
from suite.library import Library
from suite.pages import Report, describe_machine, load_reports, write_page

SOURCE = Path(__file__).resolve().parents[2]
PAGES = ("performance.md", "experiments.md")
LIBRARY = "src/packaging/libkcf.so"

Section = Callable[[Bench], None]
SECTIONS: dict[str, Section] = {section.__name__.replace("_", "-"): section for section in (
    release.release, ranges.ranges, hard.genomes, hard.hard, hard.back_end, proofs.all_preflib,
    constraints.requirements, constraints.tiers, constraints.updates, work.work_unit,
    micro.micro, proofs.genes, rivals.heuristics, rivals.highs, rivals.igraph,
    rivals.corankco_exact, proofs.lolib, proofs.preflib, search.xlolib, search.students,
    large.large, large.large_preflib, large.stability, scaling.methods, scaling.readers,
    sparse.pace, sparse.arcs, sparse.comparisons,
    latency.latency, experiments.experiment_1, experiments.experiment_2,
    experiments.experiments_3_4, experiments.experiment_5, experiments.experiment_6)}


def parse_arguments() -> argparse.Namespace:
    listing = "\n".join(f"  {name:16} {section.__doc__}" for name, section in SECTIONS.items())
    parser = argparse.ArgumentParser(description=__doc__, epilog="sections:\n" + listing,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="default: all")
    parser.add_argument("--data", type=Path, help="the public data; see docs/performance.md")
    parser.add_argument("--build", type=Path, default=SOURCE / "build", help="Meson's build folder")
    parser.add_argument("--earlier", type=Path, help="the build folder of the last release")
    parser.add_argument("--sample", type=int, help="files a section takes, evenly spaced")
    parser.add_argument("--cap", type=float, help="seconds that a solver gets for a problem")
    parser.add_argument("--scale", type=float, default=1, help="a factor on generated sizes")
    cache_home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    parser.add_argument("--cache", type=Path, default=cache_home / "kcf-benchmarks",
                        help="keeps each section's last report (default: %(default)s)")
    parser.add_argument("--resume", action="store_true", help="skip sections that have a report")
    parser.add_argument("--write-docs", action="store_true",
                        help="put the cache's reports into the docs")
    arguments = parser.parse_args()
    for name in set(arguments.sections) - set(SECTIONS):
        parser.error(f"there is no section {name}; --help lists them")
    for name in ("sample", "cap", "scale"):
        if (value := getattr(arguments, name)) is not None and not value > 0:
            parser.error(f"--{name} must be above 0")
    if not (arguments.build / LIBRARY).exists():
        parser.error(f"{arguments.build} holds no build of kcf; name one with --build")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    # Peers look for their solvers beside the interpreter, even if its environment is not active.
    os.environ["PATH"] += os.pathsep + str(Path(sys.executable).parent)
    build = arguments.build.resolve()
    kcf = Library(build / LIBRARY)
    machine = describe_machine(build, kcf.version)
    earlier = arguments.earlier and Library(arguments.earlier.resolve() / LIBRARY)
    print(machine)

    reports = load_reports(arguments.cache)
    problems = []
    for name in arguments.sections or SECTIONS:
        print(f"\n## {name}\n", flush=True)
        if not (arguments.resume and name in reports and not reports[name].faults):
            bench = Bench(build, kcf, arguments.data, arguments.sample, arguments.cap,
                          arguments.scale, earlier)
            start = time.perf_counter()
            try:
                SECTIONS[name](bench)
            except (Unavailable, RuntimeError) as error:
                problems.append(f"{name} did not run: {error}")
                print(problems[-1])
                continue
            print(f"({name} took {time.perf_counter() - start:.0f} s)", file=sys.stderr)
            reports[name] = Report("\n\n".join(bench.paragraphs), bench.files, bench.faults,
                                   machine)
            reports[name].save(arguments.cache, name)
        print(reports[name].text, flush=True)
        problems += [f"{name}: {fault}" for fault in reports[name].faults]

    if arguments.write_docs:
        for page in PAGES:
            write_page(SOURCE / "docs" / page, reports)
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())

"""This build against the last release, problem by problem in one run."""
from operator import attrgetter
from pathlib import Path
from typing import Sequence

from .bench import Bench, duration, figure, proven, total_seconds
from .library import Answer
from .problems import GPDP, SCHEMES, Problem, Scheme, from_lists, noisy_lists, read_genes
from .proofs import preflib_files

# The last release needs about a second for this much work.
SLOW_WORK = 0.4
SLOW_SECONDS = 1

SCREENED_FILES = 400
TINY_REPEATS = 2000

Trio = tuple[Answer, Answer, Answer]  # earlier; now on one thread; now on two


def run_trio(bench: Bench, problem: Problem | Path, scheme: Scheme, cap: float) -> Trio:
    old, new, threaded = (library.solve(problem, scheme, time_limit=cap, threads=threads)
                          for library, threads in ((bench.earlier(), 1), (bench.kcf, 1),
                                                   (bench.kcf, 2)))
    least = min(old.score, new.score, threaded.score)
    bench.require(max(old.lower_bound, new.lower_bound, threaded.lower_bound) <= least,
                  f"{problem.name} under {scheme.name}: a bound is above another build's score")
    return old, new, threaded


def row_of(name: str, trios: Sequence[Trio]) -> list[str]:
    old, new, threaded = (list(answers) for answers in zip(*trios))
    before, now, shared = (total_seconds(answers) for answers in (old, new, threaded))
    return [name, proven(old), duration(before), proven(new), duration(now), figure(before / now),
            duration(shared), figure(now / shared)]


def slow_preflib(bench: Bench, cap: float) -> list[Trio]:
    screened = [path for path in bench.sample(preflib_files(bench), SCREENED_FILES)
                if not bench.earlier().solve(path, GPDP, work_limit=SLOW_WORK).proven]
    trios = [run_trio(bench, path, GPDP, cap) for path in screened]
    # A problem that takes every run to the cap says nothing about speed.
    return [trio for trio in trios
            if trio[0].seconds > SLOW_SECONDS and any(answer.proven for answer in trio)]


def tiny(bench: Bench) -> list[Trio]:
    problem = from_lists("ten items", 10, noisy_lists(10, 7, 10, noise=2))
    runs = [run_trio(bench, problem, GPDP, 1) for _ in range(bench.scaled(TINY_REPEATS))]
    old, new, threaded = (sorted(answers, key=attrgetter("seconds"))[len(runs) // 2]
                          for answers in zip(*runs))
    return [(old, new, threaded)]


def release(bench: Bench) -> None:
    """against the last release, on the gene files and the PrefLib files that it finds hard"""
    cap, version = bench.cap(60), bench.earlier().version
    groups: dict[str, list[Trio]] = {f"Gene lists, `{scheme.name}`": [] for scheme in SCHEMES}
    for row in bench.sample(bench.genes()):
        problem = read_genes(bench.data("genes") / row["file"])
        for scheme, trios in zip(SCHEMES, groups.values()):
            trios.append(run_trio(bench, problem, scheme, cap))
    groups[f"PrefLib files that take {version} over a second"] = slow_preflib(bench, cap)
    groups["Ten items in seven orders"] = tiny(bench)
    bench.table(("Problems", f"{version} proves", "in", "Now proves", "in", "Ratio",
                 "On two threads", "Further ratio"),
                (row_of(name, trios) for name, trios in groups.items() if trios))
    bench.say(f"The default method on one thread unless stated, with at most {cap:g} s a problem. "
              f"The PrefLib files come from an even sample of "
              f"{bench.sample_size or SCREENED_FILES:,}, under `gpdp`, less any that "
              "no run proves.")

"""Large inputs, from a file to the answer, through the program with its default settings."""
import json
import re
import resource
import tempfile
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from .bench import Bench, duration, gap, percent
from .library import Answer
from .problems import GPDP, Problem, from_lists, noisy_lists, read_preflib
from .program import Finished, run_program, write_orders

LARGEST_FILES = 3


def with_peak_memory(build: Path, *arguments: object) -> tuple[Finished, int]:
    return run_program(build, *arguments), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss


def measure(bench: Bench, *arguments: object) -> tuple[Finished, list[str]]:
    # A child's peak memory starts from its parent's, so a small fresh process starts the program.
    with ProcessPoolExecutor(1, get_context("forkserver")) as starter:
        finished, kibibytes = starter.submit(with_peak_memory, bench.build, *arguments).result()
    return finished, [duration(finished.seconds), f"{kibibytes / 1024:,.0f} MiB"]


def solve_file(bench: Bench, path: Path, problem: Problem, repeat: bool = False) -> list[str]:
    limit = ("--work-limit", bench.cap_seconds) if bench.cap_seconds else ()
    arguments = ("solve", path, "--unranked", "last", *limit)
    finished, cells = measure(bench, *arguments)
    output = finished.output
    rank_of = {label: rank for rank, bucket in enumerate(output["ranking"]) for label in bucket}
    answer = Answer(np.array([rank_of[label] for label in problem.labels], np.float64),
                    finished.seconds, output["status"] == "optimal", output["score"],
                    output["lower_bound"])
    bench.rescore(problem, GPDP, [answer])
    if repeat:
        bench.require(run_program(bench.build, *arguments).output["ranking"] == output["ranking"],
                      f"{problem.name}: a second run gave another ranking")
    return [*cells, "proven" if answer.proven else percent(gap(answer.score, answer.lower_bound))]


def solve_lists(bench: Bench, folder: Path, size: int, count: int, length: int,
                repeat: bool = False) -> list[str]:
    lists = noisy_lists(size, count, length, noise=0.2)
    held, renumbered = np.unique(lists, return_inverse=True)
    lists = renumbered.reshape(lists.shape).astype(np.int32)
    name = f"{count:,} lists of {length:,} out of {size:,} items"
    path = write_orders(folder / "lists.txt", lists)
    return [name, "`solve`", *solve_file(bench, path, from_lists(name, len(held), lists), repeat)]


def borda_and_score(bench: Bench, folder: Path) -> list[list[str]]:
    size = bench.scaled(1_000_000)
    path = write_orders(folder / "orders.txt", noisy_lists(size, 10, size, noise=0.2))
    solved, solving = measure(bench, "solve", path, "--method", "borda")
    (folder / "consensus.json").write_text(json.dumps(solved.output))
    scored, scoring = measure(bench, "score", path, "--ranking", folder / "consensus.json")
    bench.require(scored.output["score"] == solved.output["score"],
                  "kcf score disagrees with borda's own score")
    name = f"10 orders of {size:,} items"
    return [[name, "`solve --method borda`", *solving, ""], [name, "`score`", *scoring, ""]]


def large(bench: Bench) -> None:
    """generated inputs with up to a million items or ballots"""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        table = [solve_lists(bench, folder, bench.scaled(20_000), 50, bench.scaled(2_000), True),
                 solve_lists(bench, folder, 15, bench.scaled(1_000_000), 6),
                 *borda_and_score(bench, folder)]
    bench.table(("Input", "Command", "Wall time", "Peak memory", "Gap"), table, labels=2)


def large_preflib(bench: Bench) -> None:
    """the PrefLib files with the most items"""
    declared = re.compile(rb"^# NUMBER ALTERNATIVES: *(\d+)", re.MULTILINE)
    sizes = {path.name: int(found[1]) for path in sorted(bench.data("preflib").glob("*.[st]o[ci]"))
             if (found := declared.search(path.read_bytes()))}
    table = []
    for name in bench.sample(sorted(sizes, key=lambda name: -sizes[name])[:LARGEST_FILES]):
        path = bench.data("preflib") / name
        cells = solve_file(bench, path, read_preflib(path))
        table.append((f"`{name}`", f"{sizes[name]:,}", *cells))
    bench.table(("File", "Items", "Wall time", "Peak memory", "Gap"), table)


def stability(bench: Bench) -> None:
    """a thousand bootstrap resamples of a leaderboard and of an election"""
    ballots = ("--input", "names", "--na", "undervote", "--na", "overvote",
               "--duplicates", "first", "--unranked", "last")
    table = []
    for name, options in (
            ("obsscaling_base_llm.csv",
             ("--input", "scores", "--columns", "6-13", "--unranked", "unknown")),
            ("minneapolis_2013_mayor_cvr.csv", ballots)):
        path = bench.data("tables") / name
        solved = run_program(bench.build, "solve", path, *options)
        resampled = run_program(bench.build, "stability", path, *options,
                                "--resamples", bench.scaled(1000))
        counts = resampled.output
        table.append((f"`{name}`", duration(solved.seconds), duration(resampled.seconds),
                      f"{counts['resamples_proven']:,} of {counts['resamples']:,}"))
    bench.table(("File", "`solve`", "`stability`", "Resamples proven"), table)

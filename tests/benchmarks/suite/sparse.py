"""Matrices and comparisons: crossing minimisation, feedback arc sets and generated games."""
import math
import os
import shutil
import subprocess
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Callable, Sequence

import numpy as np

from .bench import Bench, Unavailable, duration, figure, proven, total_seconds
from .large import measure
from .library import Answer
from .peers import WARM_UP, module, within
from .problems import EKS, Floats, Problem, Scheme, from_lists, read_reference
from .sparse_problems import (Arcs, crossings, noisy_comparisons, read_arcs, read_crossings,
                              solve_arcs, solve_matrix)

# kcf is never cut short at a peer's cap, so that its totals are true times to a proof.
KCF_CAP = 60

# Shorter times are mostly the start of a process, and are left out of the least ratio.
NEGLIGIBLE_SECONDS = 0.1

Race = tuple[Answer, Answer | None]


def check(bench: Bench, name: str, answer: Answer | None, score_of: Callable[[Floats], float],
          known_score: float = math.inf, known_bound: float = 0) -> None:
    if answer is not None:
        score = score_of(answer.ranks)
        bench.require(math.isnan(answer.score) or answer.score == score,
                      f"{name}: the score is {score}, not {answer.score} as reported")
        bench.require(score >= known_bound, f"{name}: {score} is below the bound {known_bound}")
        bench.require(not (score if answer.proven else answer.lower_bound) > known_score,
                      f"{name}: a bound is above the known score {known_score}")
        answer.score = score


def race_cells(races: Sequence[Race], cap: float, has_peer: bool) -> list[str]:
    ours = [answer for answer, _ in races]
    cells = [proven(ours), duration(total_seconds(ours)),
             duration(max(answer.seconds for answer in ours))]
    if not has_peer:
        return cells + [""] * 4
    theirs = [other.seconds if other else cap for _, other in races]
    finished = sum(other is not None for _, other in races)
    at_least = "" if finished == len(races) else "≥ "
    # A peer that was stopped before kcf had finished tells nothing about their ratio.
    ratios = [seconds / answer.seconds for seconds, (answer, other) in zip(theirs, races)
              if answer.seconds >= NEGLIGIBLE_SECONDS and (other or answer.seconds < cap)]
    return cells + [f"{finished} of {len(races)}", at_least + duration(sum(theirs)),
                    at_least + figure(sum(theirs) / total_seconds(ours)),
                    figure(min(ratios)) if ratios else ""]


def report(bench: Bench, groups: dict[str, list[Race]], peer: str, cap: float,
           has_peer: bool) -> None:
    bench.table(("Problems", "kcf proves", "in", "Longest", f"{peer} proves", "in",
                 "Ratio of totals", "Least ratio"),
                [(name, *race_cells(races, cap, has_peer)) for name, races in groups.items()
                 if races])
    bench.say(f"One thread each. {peer} is stopped after {cap:g} s, and charged that time. The "
              f"least ratio is among the problems that take kcf {NEGLIGIBLE_SECONDS} s or more."
              if has_peer else f"One thread. {peer} is not installed.")


def run_mppeg(program: str, path: Path, first_vertex: int, cap: float) -> Answer | None:
    with path.open() as graph:
        start = time.perf_counter()
        try:
            output = subprocess.run([program], stdin=graph, capture_output=True, timeout=cap,
                                    check=True).stdout
        except subprocess.TimeoutExpired:
            return None
    seconds = time.perf_counter() - start
    order = np.array(output.split(), np.int64) - first_vertex
    return Answer(np.argsort(order).astype(np.float64), seconds, proven=True)


def pace(bench: Bench) -> None:
    """PACE 2024 through the matrix call, against mppeg if $MPPEG or the PATH has it"""
    cap = bench.cap(2)
    mppeg = shutil.which(os.environ.get("MPPEG", "mppeg"))
    rows = read_reference(bench.data("pace.tsv"))
    unsolved = [row for row in rows if row["file"] == "92.gr"]  # by mppeg, in half an hour
    groups: dict[str, list[Race]] = {"Solved in the contest": [], "Instance 92": []}
    for row in bench.sample([row for row in rows if row not in unsolved]) + (
            [] if bench.sample_size else unsolved):
        path = bench.data("pace") / row["file"]
        first_vertex, matrix = read_crossings(path)
        ours = solve_matrix(bench.kcf, matrix, method="exact", threads=1, time_limit=KCF_CAP)
        theirs = run_mppeg(mppeg, path, first_vertex, cap) if mppeg else None
        for answer in (ours, theirs):
            check(bench, row["file"], answer, lambda ranks: crossings(matrix, ranks),
                  float(row["crossings"]), float(row["crossings"]))
        list(groups.values())[row in unsolved].append((ours, theirs))
    report(bench, groups, "mppeg", cap, mppeg is not None)


def run_igraph(graph: Arcs, method: str, cap: float) -> Answer | None:
    def solve(problem: Problem, _: Scheme) -> Answer:
        own = Arcs("", problem.size, problem.items[:2][None]) if problem is WARM_UP else graph
        theirs = module("igraph").Graph(own.size, own.ends.tolist(), directed=True)
        start = time.perf_counter()
        theirs.delete_edges(theirs.feedback_arc_set(method=method))
        order = theirs.topological_sorting()
        return Answer(np.argsort(order).astype(np.float64), time.perf_counter() - start,
                      proven=method == "ip")

    # `within` prices all pairs of the problem that it is given, so a small one stands in.
    return within(cap, solve, replace(WARM_UP, name=graph.name), EKS)


def has_igraph() -> bool:
    try:
        return bool(module("igraph"))
    except Unavailable:
        return False


def arcs(bench: Bench) -> None:
    """least feedback arc sets of sparse graphs, against igraph if it is installed"""
    cap = bench.cap(2)
    groups: dict[str, list[Race]] = {}
    for row in bench.sample(read_reference(bench.data("arcs.tsv"))):
        graph = read_arcs(bench.data("arcs") / row["file"])
        ours = solve_arcs(bench.kcf, graph, method="exact", threads=1, time_limit=KCF_CAP)
        theirs = run_igraph(graph, "ip", cap) if has_igraph() else None
        for answer in (ours, theirs):
            check(bench, graph.name, answer, graph.upsets, float(row["score"]), float(row["bound"]))
        family = graph.name.removesuffix(".csv").split("_n_")[0].replace("_", " ")
        groups.setdefault(family, []).append((ours, theirs))
    report(bench, groups, "igraph", cap, has_igraph())


def solve_games(bench: Bench, games: Arcs, folder: Path) -> tuple[Answer, list[str]]:
    path = folder / "games.csv"
    np.savetxt(path, games.ends, "p%d", ",", header="winner,loser", comments="")
    limit = ("--work-limit", bench.cap_seconds) if bench.cap_seconds else ()
    finished, cells = measure(bench, "solve", path, "--input", "pairs", *limit)
    output = finished.output
    ranks = np.zeros(games.size)
    for rank, bucket in enumerate(output["ranking"]):
        ranks[[int(label[1:]) for label in bucket]] = rank
    return Answer(ranks, finished.seconds, output["status"] == "optimal", output["score"],
                  output["lower_bound"]), cells


def comparisons(bench: Bench) -> None:
    """generated comparisons of up to a million items, beside igraph's greedy ranking"""
    table = []
    for size, count, noise in bench.sample(((1000, 100_000, 0.2), (10_000, 100_000, 0.2),
                                            (200_000, 2_000_000, 0.2), (1_000_000, 2_000_000, 0))):
        games = noisy_comparisons(bench.scaled(size), bench.scaled(count), noise)
        with tempfile.TemporaryDirectory() as folder:
            ours, cells = solve_games(bench, games, Path(folder))
        # The last release is slow on more items, and its limit does not stop it.
        earlier = bench.earlier_library and size <= 1000 and bench.earlier_library.solve(
            from_lists(games.name, games.size, games.ends), EKS, work_limit=bench.cap_seconds)
        others = [run_igraph(games, "eades", bench.cap(10)) if has_igraph() else None,
                  earlier or None]
        for answer in (ours, *others):
            check(bench, games.name, answer, games.upsets, ours.score, ours.lower_bound)
        table.append((games.name + ("" if noise else ", no noise"),
                      f"{100 * ours.score / len(games.ends):.2f}%", f"{ours.score:,.0f}",
                      f"{ours.lower_bound:,.0f}", *cells,
                      *(f"{other.score:,.0f}" if other else "" for other in others)))
    bench.table(("Comparisons", "Upsets", "Score", "Bound", "Wall time", "Peak memory",
                 "igraph's greedy score", "The last release's score"), table)
    bench.say("From a CSV file through the program, with its default settings"
              + (f" but a work limit of {bench.cap_seconds:g}." if bench.cap_seconds else "."))

"""Problems at the edge of a proof: whole genomes, cheap ties, and hard matrices."""
import statistics
from dataclasses import replace

import numpy as np

from .bench import Bench, duration, gap, percent, proven, total_seconds
from .library import Answer
from .problems import (EKS, GPDP, IGKS, Problem, Scheme, from_lists, read_genes, read_lolib,
                       read_orders, read_studies)
from .proofs import preflib_files


def outcome(answer: Answer) -> str:
    return "proven" if answer.proven else percent(gap(answer.score, answer.lower_bound))


def genomes(bench: Bench) -> None:
    """whole-genome meta-analyses with default settings"""
    folder = bench.data("genome")
    studies = read_studies(folder / "metavolcano")
    table = []
    for problem, scheme in ((read_orders(folder / "macrophage.txt"), GPDP), (studies, IGKS),
                            (studies, GPDP), (read_orders(folder / "nsclc.txt"), IGKS)):
        answers = [bench.kcf.solve(problem, scheme, threads=2, work_limit=limit)
                   for limit in (1, bench.cap_seconds)]
        bench.rescore(problem, scheme, answers)
        first, last = answers
        table.append((f"`{problem.name}`", f"`{scheme.name}`", f"{problem.size:,}", outcome(first),
                      f"{last.score:,.0f}", outcome(last), duration(last.seconds)))
    bench.table(("Studies", "Scheme", "Genes", "Gap after one unit", "Score", "Gap", "Time"), table,
                labels=2)


def cheap_ties(bench: Bench) -> list[str]:
    cap, scheme, rows = bench.cap(10), GPDP.with_tie_penalty(0.3), bench.genes()
    answers = []
    for row in bench.sample(rows, len(rows) // 10 + 1):
        problem = read_genes(bench.data("genes") / row["file"])
        answers.append(bench.kcf.solve(problem, scheme, threads=2, time_limit=cap))
        bench.rescore(problem, scheme, answers[-1:])
    return group_row("One gene file in ten", scheme, f"{cap:g} s", answers)


def group_row(name: str, scheme: Scheme, limit: str, answers: list[Answer]) -> list[str]:
    mean_gap = statistics.mean(gap(answer.score, answer.lower_bound) for answer in answers)
    return [name, scheme.name, limit, proven(answers), duration(total_seconds(answers)),
            percent(mean_gap)]


def single_row(bench: Bench, problem: Problem, scheme: Scheme, cap: float) -> list[str]:
    answer = bench.kcf.solve(problem, scheme, threads=2, time_limit=bench.cap(cap))
    bench.rescore(problem, scheme, [answer])
    return group_row(f"`{problem.name}`", scheme, f"{bench.cap(cap):g} s", [answer])


def hard(bench: Bench) -> None:
    """cheap ties, hard matrices, and PrefLib's series 00047 under igks"""
    folder = bench.data("hard")
    table = [cheap_ties(bench), single_row(bench, read_orders(folder / "obop-ED-10-50.txt"),
                                           IGKS.with_tie_penalty(0.5), 10)]
    table += [single_row(bench, read_lolib(folder / name), EKS, cap) for name, cap in
              (("N-pal19", 5), ("N-pal23", 5), ("N-p50-01", 60), ("N-p50-02", 60))]
    charts = bench.sample([path for path in preflib_files(bench) if path.match("00047-*.soi")], 3)
    for library in (bench.earlier(), bench.kcf):
        answers = [library.solve(path, IGKS, threads=2, work_limit=bench.cap_seconds)
                   for path in charts]
        table.append(group_row(f"PrefLib 00047, by {library.version}", IGKS, "default", answers))
    bench.table(("Problems", "Scheme", "Limit", "Proven", "Time", "Mean gap"), table, labels=2)


def back_end(bench: Bench) -> None:
    """what lp_solve closes, and what happens without it"""
    cap = bench.cap(2)
    random = np.random.default_rng(1)

    def weighted(size: int) -> Problem:
        problem = from_lists("weighted", size, random.random((7, size)).argsort().astype(np.int32))
        return replace(problem, weights=random.integers(1, 10**7, 7).astype(np.float64))

    groups: dict[str, tuple[list[Problem], Scheme]] = {
        "Gene files": ([read_genes(bench.data("genes") / row["file"])
                        for row in bench.sample(bench.genes(), 100)], IGKS),
        "30 items, weights to 10,000,000": ([weighted(30) for _ in range(40)], EKS),
        "20 items, the same": ([weighted(20) for _ in range(40)], GPDP.with_tie_penalty(0.375))}
    table = []
    for name, (problems, scheme) in groups.items():
        using, without = ([bench.kcf.solve(problem, scheme, ("nodes", "lp_solve_nodes"),
                                           time_limit=cap, use_lp_solve=switch)
                           for problem in problems] for switch in (1, 0))
        nodes, solved = (sum(answer.fields[field][0] for answer in using)
                         for field in ("nodes", "lp_solve_nodes"))
        table.append((name, scheme.name, f"{solved:,.0f} of {nodes:,.0f}", proven(using),
                      duration(total_seconds(using)), proven(without),
                      duration(total_seconds(without))))
    bench.table(("Problems", "Scheme", "Nodes on lp_solve", "Proven", "in", "Without it", "in"),
                table, labels=2)
    bench.say(f"One thread, at most {cap:g} s a problem. The weighted profiles are seven random "
              "orders.")

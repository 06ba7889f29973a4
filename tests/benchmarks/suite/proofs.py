"""What kcf proves on the public data, checked against the reference tables."""
import statistics
from collections import defaultdict
from functools import lru_cache
from pathlib import Path

from .bench import Bench, duration, gap, percent, proven, total_seconds
from .library import Answer, Library
from .problems import EKS, GPDP, SCHEMES, read_genes, read_lolib, read_preflib, read_reference

TIMES = ("Total time", "Median", "Slowest")


def times(answers: list[Answer]) -> list[str]:
    seconds = [answer.seconds for answer in answers]
    return [duration(summary) for summary in
            (total_seconds(answers), statistics.median(seconds), max(seconds))]


def genes(bench: Bench) -> None:
    """every gene problem, proven on two threads"""
    cap = bench.cap(60)
    answers: dict[str, list[Answer]] = defaultdict(list)
    rows = bench.sample(bench.genes())
    for row in rows:
        problem = read_genes(bench.data("genes") / row["file"])
        for scheme in SCHEMES:
            answer = bench.kcf.solve(problem, scheme, method="exact", threads=2, time_limit=cap)
            bench.rescore_genes(problem, scheme, [answer], row)
            answers[f"`{scheme.name}`"].append(answer)
            if not answer.proven:
                print(f"open: {problem.name} under {scheme.name}")
    answers["All"] = [answer for group in answers.values() for answer in group]
    bench.table(("Scheme", "Proven", *TIMES),
                ((name, proven(group), *times(group)) for name, group in answers.items()))
    bench.say(f"{len(rows):,} files of {rows[0]['items']} to {int(rows[-1]['items']):,} items; "
              f"`exact` on two threads, at most {cap:g} s a problem.")


def preflib(bench: Bench) -> None:
    """PrefLib files; the cap is for those that the reference leaves open"""
    read = lru_cache(maxsize=1)(read_preflib)
    schemes = {scheme.name: scheme for scheme in SCHEMES}
    reference = read_reference(bench.data("preflib.tsv"))
    table = []
    for name, closed, cap in (("Proven", True, min(10, bench.cap(10))),
                              ("Open", False, bench.cap(60))):
        answers = []
        rows = [row for row in reference if (row["score"] == row["bound"]) == closed]
        for row in bench.sample(rows):
            problem, scheme = read(bench.data("preflib") / row["file"]), schemes[row["scheme"]]
            answer = bench.kcf.solve(problem, scheme, method="exact", threads=2, time_limit=cap)
            bench.rescore(problem, scheme, [answer], float(row["score"]), float(row["bound"]))
            answers.append(answer)
            if not answer.proven:
                print(f"open: {problem.name} under {scheme.name}: {answer.score:.0f}, bound "
                      f"{answer.lower_bound:.0f}; reference {row['score']}, {row['bound']}")
        widest = max(gap(answer.score, answer.lower_bound) for answer in answers)
        table.append((name, f"{cap:g} s", proven(answers), *times(answers), percent(widest)))
    bench.table(("In the reference", "Cap", "Proven", *TIMES, "Widest gap"), table)
    bench.say("`exact` on two threads. A problem is a file under `gpdp`, `uksp` or `igks`.")


def preflib_files(bench: Bench) -> list[Path]:
    return sorted(bench.data("PrefLib-Data").glob("datasets/*/*.[st]o[ci]"),
                  key=lambda path: path.name)


def first_pass(kcf: Library, paths: list[Path], work: float) -> dict[Path, Answer]:
    return {path: kcf.solve(path, GPDP, work_limit=work) for path in paths}


def all_preflib(bench: Bench) -> None:
    """every ordinal file of PrefLib under gpdp"""
    cap, quick = bench.cap(120), 0.3
    answers = first_pass(bench.kcf, bench.sample(preflib_files(bench)), quick)
    easy = [answer for answer in answers.values() if answer.proven]
    hard = []
    for path in (path for path, answer in answers.items() if not answer.proven):
        hard.append(bench.kcf.solve(path, GPDP, threads=2, time_limit=cap))
        bench.rescore(read_preflib(path), GPDP, hard[-1:])
        if not hard[-1].proven:
            print(f"open: {path.name}, gap {percent(gap(hard[-1].score, hard[-1].lower_bound))}")
    bench.table(("Limit", "Proven", *TIMES),
                ((name, proven(group), *times(group)) for name, group in (
                    (f"{quick:g} units of work, one thread", easy),
                    (f"The rest: {cap:g} s, two threads", hard)) if group))
    bench.say(f"{len(answers):,} files under `gpdp`. Only the rest are scored a second time.")


def lolib(bench: Bench) -> None:
    """the LOLIB matrices with a published optimum"""
    cap = bench.cap(10)
    answers: dict[str, list[Answer]] = defaultdict(list)
    reference = read_reference(bench.data("lolib.tsv"))
    for row in bench.sample([row for row in reference if row["proven"] == "yes"]):
        problem = read_lolib(bench.data("lolib") / row["file"])
        answer = bench.kcf.solve(problem, EKS, method="exact", threads=2, time_limit=cap)
        optimum = float(row["backward_cost"])
        bench.rescore(problem, EKS, [answer], optimum, optimum)
        answers[row["file"].split("/")[0]].append(answer)
        if not answer.proven:
            print(f"open: {row['file']}")
    bench.table(("Set", "Proven at the published value", *TIMES),
                ((name, proven(group), *times(group)) for name, group in answers.items()))
    bench.say(f"`exact` under `eks` on two threads, at most {cap:g} s a matrix.")

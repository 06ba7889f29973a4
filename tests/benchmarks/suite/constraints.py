"""Requirements, tiers, and solving again after a small change."""
from dataclasses import replace

import numpy as np

from .bench import Bench, duration, figure, gap, percent, proven, total_seconds
from .library import Answer, Context
from .problems import GPDP, IGKS, SCHEMES, Problem, read_genes, read_preflib, read_reference

REQUIREMENTS = 20


def requirements(bench: Bench) -> None:
    """gene files of 100-400 items, under random requirements that do not contradict each other"""
    random = np.random.default_rng(1)
    rows = bench.sample(bench.genes(100, 400), 60)
    answers: dict[str, list[Answer]] = {scheme.name: [] for scheme in SCHEMES}
    for row in rows:
        problem = read_genes(bench.data("genes") / row["file"])
        hidden = random.permutation(problem.size)
        pairs = [hidden[np.sort(random.choice(problem.size, 2, replace=False))]
                 for _ in range(REQUIREMENTS)]
        text = "\n".join(f"{problem.labels[x]} > {problem.labels[y]}" for x, y in pairs)
        for scheme in SCHEMES:
            answer = bench.kcf.solve(problem, scheme, require=text, threads=2,
                                     work_limit=bench.cap_seconds)
            bench.rescore(problem, scheme, [answer], known_bound=float(row[scheme.name + "_bound"]))
            bench.require(all(answer.ranks[x] < answer.ranks[y] for x, y in pairs),
                          f"{problem.name} under {scheme.name}: a requirement is broken")
            answers[scheme.name].append(answer)
    bench.table(("Scheme", "Proven", "Total time"),
                ((f"`{name}`", proven(group), duration(total_seconds(group)))
                 for name, group in answers.items()))
    bench.say(f"Gene files of 100 to 400 items, each with {REQUIREMENTS} pairs required in the "
              "order of a random permutation; default limits, two threads.")


def tiers(bench: Bench) -> None:
    """PrefLib files of 50-150 items in 2, 3 and 5 tiers"""
    cap, scheme = bench.cap(60), GPDP.with_tie_penalty(0.5)
    names = {row["file"] for row in read_reference(bench.data("preflib.tsv"))
             if 50 <= int(row["items"]) <= 150}
    problems = [read_preflib(bench.data("preflib") / name) for name in bench.sample(sorted(names))]
    table = []
    for count in (2, 3, 5):
        answers = [bench.kcf.solve(problem, scheme, tiers=count, threads=2, time_limit=cap)
                   for problem in problems]
        for problem, answer in zip(problems, answers):
            bench.rescore(problem, scheme, [answer])
            bench.require(len(set(answer.ranks)) <= count, f"{problem.name}: too many tiers")
        table.append((count, proven(answers), duration(total_seconds(answers)),
                      percent(max(gap(answer.score, answer.lower_bound) for answer in answers))))
    bench.table(("Tiers", "Proven", "Total time", "Widest gap"), table)
    bench.say(f"PrefLib files of 50 to 150 items under {scheme.name}; two threads, at most "
              f"{cap:g} s each.")


def with_one_swap(problem: Problem, random: np.random.Generator) -> Problem:
    at = random.choice(np.flatnonzero(problem.rankings[:-1] == problem.rankings[1:]))
    items = problem.items.copy()
    items[[at, at + 1]] = items[[at + 1, at]]
    return replace(problem, items=items)


def updates(bench: Bench) -> None:
    """the largest gene files after one swap in one list, from nothing and from the last answer"""
    random = np.random.default_rng(1)
    rows = bench.sample(bench.genes(500), 20)
    fresh: list[Answer] = []
    started: list[Answer] = []
    for row in rows:
        problem = read_genes(bench.data("genes") / row["file"])
        earlier = bench.kcf.solve(problem, IGKS)
        changed = with_one_swap(problem, random)
        for answers in (fresh, started):
            with Context(bench.kcf, changed, IGKS) as context:
                if answers is started:
                    context.start_from(problem.labels, earlier.ranks)
                answers.append(context.solve())
        bench.rescore(changed, IGKS, [fresh[-1], started[-1]])
    bench.say(f"After one swap in one list, {len(rows)} gene files of 500 items or more take "
              f"{duration(total_seconds(fresh))} from nothing under `igks` ({proven(fresh)} "
              f"proven), and {duration(total_seconds(started))} from the earlier consensus "
              f"({proven(started)}): {figure(total_seconds(fresh) / total_seconds(started))} times "
              "as fast.")

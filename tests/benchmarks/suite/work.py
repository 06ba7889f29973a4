"""What a unit of counted work takes on inputs of each shape, and how short a call can be."""
import statistics

from .bench import Bench, duration, figure
from .library import Answer
from .problems import EKS, GPDP, IGKS, UKSP, Problem, Scheme, from_lists, noisy_lists

QUICK_WORK = 0.0005


def shapes(bench: Bench) -> list[tuple[str, Problem, Scheme]]:
    def lists(name: str, size: int, count: int, length: int, noise: float,
              scheme: Scheme) -> tuple[str, Problem, Scheme]:
        size, length = bench.scaled(size, 30), bench.scaled(length)
        return (f"{name}: {count:,} lists of {length:,} out of {size:,}",
                from_lists(name, size, noisy_lists(size, count, length, noise)), scheme)

    return [lists("Dense", 150, 7, 150, 5, GPDP), lists("Dense", 1000, 10, 1000, 0.5, GPDP),
            lists("With ties", 1000, 20, 300, 0.3, UKSP), lists("Long", 8000, 5, 8000, 0.3, GPDP),
            lists("Long", 20_000, 50, 2000, 0.2, GPDP),
            lists("Many", 200, 100_000, 10, 20, IGKS),
            lists("Sparse", 1000, 10_000, 2, 0.2, EKS),
            lists("Sparse", 50_000, 500_000, 2, 0.2, EKS)]


def median_run(bench: Bench, problem: Problem, **options: object) -> Answer:
    runs = [bench.kcf.solve(problem, GPDP, (), **options) for _ in range(51)]
    bench.require(len({run.score for run in runs}) == 1, "a short call is not repeatable")
    runs[0].seconds = statistics.median(run.seconds - run.loading_seconds for run in runs)
    return runs[0]


def work_unit(bench: Bench) -> None:
    """seconds for a unit of work by the shape of the input, and the shortest useful call"""
    table, paces = [], []
    for name, problem, scheme in shapes(bench):
        answer = bench.kcf.solve(problem, scheme, ("work",), work_limit=bench.cap(2))
        paces.append((answer.seconds - answer.loading_seconds) / answer.fields["work"][0])
        table.append((name, f"`{scheme.name}`", duration(paces[-1])))
    bench.table(("Input", "Scheme", "Time for a unit"), table, labels=2)
    problem = from_lists("quick", 1000, noisy_lists(1000, 10, 1000, 0.2))
    borda = median_run(bench, problem, method="borda")
    quick = median_run(bench, problem, work_limit=QUICK_WORK)
    bench.rescore(problem, GPDP, [borda, quick])
    bench.say(f"On one thread; the slowest takes {figure(max(paces) / min(paces))} times the "
              f"fastest. On ten lists of 1,000 items, a `work_limit` of {QUICK_WORK:g} scores "
              f"{quick.score:,.0f} in {duration(quick.seconds)}, and Borda {borda.score:,.0f} in "
              f"{duration(borda.seconds)}.")

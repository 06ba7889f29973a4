"""What the fair choice and the rank ranges cost, and what they show."""
from .bench import Bench, duration, figure, total_seconds
from .library import Answer
from .problems import SCHEMES, read_genes

TOP = 10


def findings(answer: Answer) -> tuple[bool, bool, bool, bool]:
    best, worst = answer.fields["rank_range"].reshape(-1, 2).T
    exact = answer.fields["range_exact"]
    return (bool(exact[answer.ranks <= TOP].all()), bool(exact.all()), (best == 1).sum() > 1,
            bool(((best <= TOP) & (worst > TOP)).any()))


def ranges(bench: Bench) -> None:
    """the gene problems with and without rank ranges"""
    rows = bench.sample(bench.genes())
    problems = [read_genes(bench.data("genes") / row["file"]) for row in rows]
    table = []
    for scheme in SCHEMES:
        plain, ranged = [], []
        for row, problem in zip(rows, problems):
            plain.append(bench.kcf.solve(problem, scheme))
            ranged.append(bench.kcf.solve(problem, scheme, ("rank_range", "range_exact"),
                                          rank_ranges=1))
            bench.require(ranged[-1].score >= float(row[scheme.name + "_bound"]) and
                          ranged[-1].score <= plain[-1].score,
                          f"{problem.name} under {scheme.name}: the choice changed the score")
        shares = [f"{sum(flags) / len(rows):.1%}" for flags in zip(*map(findings, ranged))]
        without, with_ranges = total_seconds(plain), total_seconds(ranged)
        table.append((f"`{scheme.name}`", duration(without), duration(with_ranges),
                      figure(with_ranges / without), *shares))
    bench.table(("Scheme", "Ranges off", "On", "Ratio", "Top ten exact", "All exact",
                 "First place shared or open", "Top ten open"), table)
    bench.say(f"{len(rows):,} gene files, with default settings on one thread.")

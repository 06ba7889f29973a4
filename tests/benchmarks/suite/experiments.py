"""The six experiments of Andrieu et al. (2023)."""
import statistics
from typing import Callable

import numpy as np

from .bench import Bench, duration, total_seconds
from .library import Answer, Context, Refused
from .problems import (EKS, GPDP, IGKS, UKSP, Problem, Scheme, read_genes, read_reference,
                       read_students)

PAPER_SCHEMES = (GPDP, EKS, IGKS, UKSP)

# The switches are those of Proposition 2 and Theorem 4.
VARIANTS: dict[str, dict[str, object]] = {
    "EA": {"method": "ilp", "use_strict_median": 0, "use_components": 0},
    "EA-optim1": {"method": "ilp", "use_strict_median": 1, "use_components": 0},
    "EA-optim1-optim2": {"method": "ilp", "use_strict_median": 1, "use_components": 1},
    "`exact`": {"method": "exact"},
}

SIZE_GROUPS = ((30, 59), (60, 99), (100, 299), (300, 1121))
STEPS = (0, 0.25, 0.5, 0.75, 1)

# The paper's Tables 6 and 7, a row for each size group.
TABLE_6 = ((40.4, 10.2, 3.0, 3.0, 3.0), (72.0, 21.3, 8.1, 8.1, 8.1),
           (188.8, 57.6, 34.3, 34.3, 34.3), (418.7, 187.0, 165.1, 165.1, 165.1))
TABLE_7 = ((3.0, 21.4, 32.4, 39.0, 39.4), (8.1, 40.3, 57.7, 68.7, 69.1),
           (34.3, 125.8, 168.9, 186.0, 186.6), (165.1, 357.5, 392.7, 408.0, 408.4))

TOP = 20


def time_cell(bench: Bench, files: list[tuple[dict[str, str], Problem]], scheme: Scheme,
              variant: str, cap: float) -> str:
    finished: list[Answer] = []
    for row, problem in files:
        try:
            answer = bench.kcf.solve(problem, scheme, (), time_limit=cap, **VARIANTS[variant])
        except Refused:
            continue
        bench.rescore_genes(problem, scheme, [answer], row)
        finished += [answer] if answer.proven else []
    if not finished:
        return "none"
    mean = duration(total_seconds(finished) / len(finished))
    return mean if len(finished) == len(files) else f"{mean} ({len(finished)})"


def time_table(bench: Bench, ranges: list[tuple[int, int]], variants: list[str],
               sample_size: int) -> None:
    cap = bench.cap(1)
    samples = [[(row, read_genes(bench.data("genes") / row["file"]))
                for row in bench.sample(bench.genes(*sizes), sample_size)] for sizes in ranges]
    bench.table(("Scheme", "Algorithm", *(f"{least}-{most} items" for least, most in ranges)),
                ((f"`{scheme.name}`", variant,
                  *(time_cell(bench, files, scheme, variant, cap) for files in samples))
                 for scheme in PAPER_SCHEMES for variant in variants), labels=2)
    bench.say(f"Mean time to a proof on one thread, over {len(samples[0])} files in each range. "
              f"Where some were refused or took over {cap:g} s, the mean is over the number in "
              "brackets.")


def experiment_1(bench: Bench) -> None:
    """the paper's integer programme with and without its two optimisations"""
    time_table(bench, [(30, 49), (50, 79), (80, 119)], list(VARIANTS), 8)


def experiment_2(bench: Bench) -> None:
    """the optimised integer programme on larger files"""
    time_table(bench, [(130, 159), (160, 259), (260, 499), (500, 1121)], list(VARIANTS)[2:], 3)


def experiments_3_4(bench: Bench) -> None:
    """the size of the largest component, as in Tables 6 and 7"""
    families: list[Callable[[float], Scheme]] = [
        lambda t: Scheme("custom", (0, 1, 1, 0, 1, 0), (t, t, 0, t, t, t)),
        lambda t: Scheme("custom", (0, 1, 1, 0, 1, t), (1, 1, 0, 1, 1, 0))]
    schemes = [family(step) for family in families for step in STEPS]
    seconds, means, file_counts = 0.0, [], []
    for sizes in SIZE_GROUPS:
        rows = bench.sample(bench.genes(*sizes))
        largest = np.zeros(len(schemes))
        for row in rows:
            with Context(bench.kcf, read_genes(bench.data("genes") / row["file"]), GPDP) as context:
                seconds += context.loading_seconds
                for index, scheme in enumerate(schemes):
                    context.choose(scheme)
                    taken, (component,) = context.run("kcf_partition", "component")
                    seconds += taken
                    largest[index] += np.bincount(component.astype(np.int64)).max()
        means.append(largest.reshape(len(families), -1) / len(rows))
        file_counts.append(len(rows))

    by_table = np.array(means).transpose(1, 0, 2)
    for title, ours, papers in zip(("Table 6: items", "Table 7: items"), by_table,
                                   (TABLE_6, TABLE_7)):
        bench.table((title, "Files", *(f"t = {step:g}" for step in STEPS)),
                    ((f"{least}-{most}", count,
                      *(f"{mean:.2f} ({paper})" for mean, paper in zip(row, paper_row)))
                     for (least, most), count, row, paper_row
                     in zip(SIZE_GROUPS, file_counts, ours, papers)))
    difference = np.abs(by_table - np.array((TABLE_6, TABLE_7))).max()
    bench.require(bench.sample_size is not None or difference <= 0.1,
                  f"Tables 6 and 7 differ from the paper's by {difference:.2f}")
    bench.say(f"The paper's figures are in brackets; the largest difference is {difference:.2f}. "
              f"The {len(schemes) * sum(file_counts):,} partitions took {duration(seconds)} on one "
              "thread.")


def penalising_missing(t: float) -> Scheme:
    return Scheme("custom", (0, 1, 1, 0, t, 0), (1, 1, 0, t, t, 0))


def experiment_5(bench: Bench) -> None:
    """how many of Orphanet's genes reach the top, as missing genes are penalised"""
    cap, tops = bench.cap(0.3), np.array((10, 20, 50, 90, 200))
    found = {step: np.zeros(len(tops)) for step in STEPS}
    diseases = bench.sample(read_reference(bench.data("orphanet.tsv")))
    gene_count = 0
    for row in diseases:
        problem = read_genes(bench.data("genes") / row["file"])
        known = [problem.labels.index(gene) for gene in row["genes"].replace(",", " ").split()]
        gene_count += len(known)
        for t in STEPS:
            answer = bench.kcf.solve(problem, penalising_missing(t), work_limit=cap, rank_ranges=1)
            bench.rescore(problem, penalising_missing(t), [answer])
            ranks = answer.ranks[known, None]
            # Genes that tie across place k share the places left.
            tied = (answer.ranks == ranks).sum(axis=1, keepdims=True)
            found[t] += np.clip((tops - ranks + 1) / tied, 0, 1).sum(axis=0)
    bench.table(("t", *(f"Top {top}" for top in tops)),
                ((f"{t:g}", *(f"{count:.0f}" for count in found[t])) for t in STEPS))
    bench.say(f"Of {gene_count} genes for {len(diseases)} diseases, with at most {cap:g} units of "
              "work for each consensus.")


def experiment_6(bench: Bench) -> None:
    """how many of the 20 best students stay in the top 20, as missing grades are penalised"""
    cap, steps = bench.cap(0.3), (*STEPS, 1.5, 2)
    found: dict[float, list[int]] = {step: [] for step in steps}
    classes = bench.sample(sorted(bench.data("students").iterdir()))
    for path in classes:
        problem = read_students(path)
        mean_place = np.bincount(problem.items, problem.places) / np.bincount(problem.items)
        best = set(mean_place.argsort(kind="stable")[:TOP])
        for t in steps:
            scheme = penalising_missing(t)
            answer = bench.kcf.solve(problem, scheme, method="parcons", parcons_size=150,
                                     time_limit=cap)
            bench.rescore(problem, scheme, [answer])
            found[t].append(len(best.intersection(answer.ranks.argsort(kind="stable")[:TOP])))
    bench.table(("t", *(f"{step:g}" for step in steps)),
                [(f"Of the top {TOP}", *(f"{statistics.mean(found[t]):.1f}" for t in steps))])
    bench.say(f"Means over {len(classes)} classes, with at most {cap:g} s for each consensus.")

"""The quality of the best ranking found, where no proof is in reach."""
import statistics

from .bench import Bench, duration, percent
from .peers import WARM_UP, corankco_peer
from .problems import EKS, IGKS, read_lolib, read_reference, read_students


def xlolib(bench: Bench) -> None:
    """the search on xLOLIB, against the best published values; the cap is the longer time"""
    longer = bench.cap(10)
    settings = ((1, longer / 5), (2, longer))
    gaps: dict[tuple[int, int], list[float]] = {}
    reference = read_reference(bench.data("lolib.tsv"))
    for row in bench.sample([row for row in reference if row["file"].startswith("xLOLIB")]):
        problem = read_lolib(bench.data("lolib") / row["file"])
        best = float(row["backward_cost"])
        answers = [bench.kcf.solve(problem, EKS, method="search", threads=threads, time_limit=limit)
                   for threads, limit in settings]
        bench.rescore(problem, EKS, answers, best)
        for (threads, _), answer in zip(settings, answers):
            gaps.setdefault((problem.size, threads), []).append(
                (answer.score - best) / float(row["value"]))
    bench.table(("Items", "Matrices", f"One thread, {longer / 5:g} s",
                 f"Two threads, {longer:g} s"),
                ((size, len(gaps[size, 1]),
                  *(percent(statistics.mean(gaps[size, threads])) for threads, _ in settings))
                 for size in sorted({size for size, _ in gaps})), labels=0)
    bench.say("Mean gap of `search` to the best published value, as a share of that value.")


def students(bench: Bench) -> None:
    """the search on six student classes, against corankco's BioConsert"""
    cap, peer = bench.cap(2), corankco_peer("bioconsert")
    peer(WARM_UP, IGKS)
    table = []
    for path in bench.sample(sorted(bench.data("students").iterdir())[:6]):
        problem = read_students(path)
        theirs = peer(problem, IGKS)
        ours = [bench.kcf.solve(problem, IGKS, method="search", time_limit=limit, threads=threads)
                for limit, threads in ((theirs.seconds / 10, 1), (cap, 1), (cap, 2))]
        bench.rescore(problem, IGKS, [theirs, *ours])
        table.append((f"`{path.name}`", f"{theirs.score:,.0f}", duration(theirs.seconds),
                      *(f"{answer.score:,.0f}" for answer in ours)))
    bench.table(("Class", "corankco's BioConsert", "in", "kcf in a tenth of that",
                 f"in {cap:g} s", f"in {cap:g} s on two threads"), table)
    bench.say("Scores under `igks`; kcf's method is `search`.")

"""kcf and its peers on the same problems, one thread against one."""
import io
import statistics
from dataclasses import dataclass
from typing import Sequence

from .bench import Bench, duration, figure, percent, proven, total_seconds
from .highs_baseline import highs_peer
from .library import Answer
from .peers import WARM_UP, Peer, corankco_peer, igraph_peer, module, within
from .problems import GPDP, IGKS, SCHEMES, UKSP, Scheme, read_genes, read_students

# kcf is never cut short at a peer's cap, so that its totals are true times to a proof.
KCF_CAP = 60


@dataclass
class Race:
    """A peer's time on each problem, or None where it passed the cap."""

    scheme: Scheme
    kcf: Answer
    peers: dict[str, float | None]


def race(bench: Bench, rows: list[dict[str, str]], schemes: Sequence[Scheme],
         peers: dict[str, Peer], cap: float) -> list[Race]:
    races = []
    for row in rows:
        problem = read_genes(bench.data("genes") / row["file"])
        for scheme in schemes:
            theirs = {name: within(cap, peer, problem, scheme) for name, peer in peers.items()}
            bench.kcf.solve(WARM_UP, scheme)
            ours = bench.kcf.solve(problem, scheme, method="exact", time_limit=KCF_CAP)
            bench.rescore_genes(problem, scheme, [ours, *filter(None, theirs.values())], row)
            races.append(Race(scheme, ours, {name: answer.seconds if answer else None
                                             for name, answer in theirs.items()}))
    return races


def report_races(bench: Bench, races: list[Race], peer: str, cap: float) -> None:
    groups: dict[str, list[Race]] = {}
    for entry in races:
        groups.setdefault(f"`{entry.scheme.name}`", []).append(entry)
    if len(groups) > 1:
        groups["All"] = races
    table = []
    for name, group in groups.items():
        ours = [entry.kcf for entry in group]
        theirs = [entry.peers[peer] or cap for entry in group]
        finished = sum(entry.peers[peer] is not None for entry in group)
        least = min(seconds / answer.seconds for seconds, answer in zip(theirs, ours))
        at_least = "" if finished == len(group) else "≥ "
        table.append((name, proven(ours), duration(total_seconds(ours)),
                      f"{finished} of {len(group)}", at_least + duration(sum(theirs)),
                      at_least + figure(sum(theirs) / total_seconds(ours)), figure(least)))
    bench.table(("Scheme", "kcf proves", "in", f"{peer} proves", "in", "Ratio of totals",
                 "Least ratio"), table)


def describe_sample(bench: Bench, rows: list[dict[str, str]], cap: float) -> None:
    bench.say(f"{len(rows)} gene files of {rows[0]['items']} to {rows[-1]['items']} items. "
              f"A peer is stopped after {cap:g} s, and charged that time.")


def highs(bench: Bench) -> None:
    """against components and lazy rows on HiGHS, at 150-450 items"""
    cap, rows = bench.cap(1), bench.sample(bench.genes(150, 450), 30)
    report_races(bench, race(bench, rows, SCHEMES, {"HiGHS": highs_peer()}, cap), "HiGHS", cap)
    describe_sample(bench, rows, cap)


def corankco_exact(bench: Bench) -> None:
    """against corankco's exact method on CBC, at 40-80 items"""
    cap, rows = bench.cap(120), bench.sample(bench.genes(40, 80), 3)
    peers = {"corankco": corankco_peer("exact")}
    report_races(bench, race(bench, rows, [GPDP], peers, cap), "corankco", cap)
    describe_sample(bench, rows, cap)


def plot_proven(seconds: dict[str, list[float]], count: int, cap: float) -> str:
    module("matplotlib").rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "kcf"})
    drawing = module("matplotlib.figure").Figure(figsize=(6.4, 3.6), layout="tight")
    axes = drawing.subplots()
    first = min(min(times, default=cap) for times in seconds.values()) / 2
    for (name, times), style in zip(seconds.items(), ("-", "--", ":")):
        axes.step([first, *sorted(times), cap], [*range(len(times) + 1), len(times)], style,
                  where="post", label=name, linewidth=2)
    axes.set(xscale="log", xlim=(first, cap), ylim=(0, count * 1.04),
             xlabel="Seconds allowed for each problem, on one thread",
             ylabel=f"Problems proven, of {count}")
    axes.xaxis.set_major_formatter(lambda value, _: f"{value:.10f}".rstrip("0").rstrip("."))
    axes.yaxis.get_major_locator().set_params(integer=True)
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    text = io.StringIO()
    drawing.savefig(text, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Type",
                                                                "Format")))
    return text.getvalue()


def igraph(bench: Bench) -> None:
    """against igraph's exact feedback arc set, with the plot of problems proven against time"""
    module("matplotlib")
    cap, rows = bench.cap(1), bench.sample(bench.genes(), 30)
    peers = {"HiGHS": highs_peer(), "igraph": igraph_peer()}
    races = race(bench, rows, [GPDP, IGKS], peers, cap)
    report_races(bench, races, "igraph", cap)
    describe_sample(bench, rows, cap)
    seconds = {"kcf": [entry.kcf.seconds for entry in races
                       if entry.kcf.proven and entry.kcf.seconds <= cap]}
    for name in peers:
        seconds[name] = [time for entry in races if (time := entry.peers[name]) is not None]
    bench.files["proven.svg"] = plot_proven(seconds, len(races), cap)
    bench.say("![Problems proven against time, by kcf, HiGHS and igraph](proven.svg)")


def mean_excess(answers: list[Answer], others: list[Answer]) -> str:
    """How far the mean score is above the others' mean."""
    ours, theirs = (statistics.mean(answer.score for answer in group)
                    for group in (answers, others))
    return percent(ours / theirs - 1 if theirs > 0 else 0)


def heuristic_row(ours: list[Answer], theirs: list[Answer]) -> list[str]:
    # Loading is a large part of so short a time, so both sides are shown without it and with it.
    our_loading, their_loading = (sum(answer.loading_seconds for answer in group)
                                  for group in (ours, theirs))
    our_calls, their_calls = total_seconds(ours) - our_loading, total_seconds(theirs)
    return [duration(our_calls), duration(their_calls), figure(their_calls / our_calls),
            figure((their_calls + their_loading) / (our_calls + our_loading)),
            mean_excess(ours, theirs)]


def heuristics(bench: Bench) -> None:
    """kcf's proofs and heuristics against corankco's heuristics, on one gene file in ten"""
    # corankco's Borda refuses gpdp.
    entries = [(method, scheme) for method in ("bioconsert", "copeland", "kwiksort", "borda")
               for scheme in SCHEMES if method != "borda" or scheme in (UKSP, IGKS)]
    peers = {method: corankco_peer(method) for method, _ in entries}
    for method, scheme in entries:
        peers[method](WARM_UP, scheme)
    rows = bench.genes()
    rows = bench.sample(rows, len(rows) // 10)
    classes = bench.sample(sorted(bench.data("students").iterdir())[:6])
    cases = [("Genes", read_genes(bench.data("genes") / row["file"]), SCHEMES) for row in rows]

    ours: dict[tuple[str, str, Scheme], list[Answer]] = {}
    theirs: dict[tuple[str, str, Scheme], list[Answer]] = {}
    for data, problem, schemes in (*cases, *(("Students", read_students(path), [IGKS])
                                             for path in classes)):
        for scheme in schemes:
            answers = []
            for method in (method for method, under in entries if under == scheme):
                answers += [peers[method](problem, scheme),
                            bench.kcf.solve(problem, scheme, method=method)]
                theirs.setdefault((data, method, scheme), []).append(answers[-2])
                ours.setdefault((data, method, scheme), []).append(answers[-1])
            if data == "Genes":
                answers.append(bench.kcf.solve(problem, scheme, method="exact",
                                               time_limit=bench.cap(KCF_CAP)))
                ours.setdefault((data, "exact", scheme), []).append(answers[-1])
            bench.rescore(problem, scheme, answers)

    table = []
    for scheme in SCHEMES:
        exact, guesses = ours["Genes", "exact", scheme], theirs["Genes", "bioconsert", scheme]
        misses = sum(guess.score > answer.score for guess, answer in zip(guesses, exact))
        table.append((f"`{scheme.name}`", proven(exact), duration(total_seconds(exact)),
                      duration(total_seconds(guesses)),
                      figure(total_seconds(guesses) / total_seconds(exact)),
                      f"{misses} of {len(exact)}"))
    bench.table(("Scheme", "kcf proves", "in", "corankco's BioConsert runs in", "Ratio",
                 "and scores worse on"), table)
    bench.say("The same heuristics on both sides. Times are of the solving call, in which kcf also "
              "scores its ranking; the second ratio adds each side's time to take in the lists. "
              "A negative difference of mean scores is in kcf's favour.")
    bench.table(("Data", "Method", "Scheme", "kcf", "corankco", "Ratio", "With loading",
                 "Mean score"),
                ((data, f"`{method}`", f"`{scheme.name}`",
                  *heuristic_row(ours[data, method, scheme], theirs[data, method, scheme]))
                 for data, method, scheme in sorted(theirs, key=lambda key: key[:2])), labels=3)
    bench.say(f"Total times on {len(rows)} gene files and {len(classes)} student classes.")

"""Other solvers, each timed on its own work alone, after a run that warms it up."""
import importlib
import multiprocessing
import os
import signal
import tempfile
import time
from typing import Any, Callable

import numpy as np
from numpy.typing import NDArray

from .bench import Unavailable
from .library import Answer
from .problems import Floats, Problem, Scheme, from_buckets, numbered
from .scoring import costs

Peer = Callable[[Problem, Scheme], Answer]
ComponentSolver = Callable[[Floats, Floats], Floats]

WARM_UP = from_buckets("cycle", numbered(3), [[[0], [1], [2]], [[1], [2], [0]], [[2], [0], [1]]],
                       [1, 1, 1])

CORANKCO_CLASSES = {
    "exact": "corankco.algorithms.exact.exactalgorithmpulp.ExactAlgorithmPulp",
    "bioconsert": "corankco.BioConsert",
    "copeland": "corankco.CopelandMethod",
    "kwiksort": "corankco.KwikSortRandom",
    "borda": "corankco.BordaCount",
}


def module(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        raise Unavailable(f"it needs the Python package {name} ({error})") from error


def within(cap: float, peer: Peer, problem: Problem, scheme: Scheme) -> Answer | None:
    """Runs the peer in a process of its own, since most cannot be stopped in any other way."""
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def work(scratch: str) -> None:
        os.setsid()  # so that a solver which the peer starts is stopped with it
        os.environ["TMPDIR"] = os.environ["TMP"] = scratch
        peer(WARM_UP, scheme)
        costs(problem, scheme, 0, problem.size)
        sender.send(None)
        sender.send(peer(problem, scheme))

    with tempfile.TemporaryDirectory() as scratch:
        process = context.Process(target=work, args=(scratch,))
        process.start()
        sender.close()
        receiver.recv()
        try:
            answer: Answer | None = receiver.recv() if receiver.poll(cap + 0.2) else None
        finally:
            assert process.pid is not None
            os.killpg(process.pid, signal.SIGKILL)
            process.join()
    return answer if answer and answer.seconds <= cap else None


def by_components(solve_component: ComponentSolver) -> Peer:
    """An exact peer that is given its cost table for free, and splits it by Theorem 4."""
    igraph = module("igraph")

    def solve(problem: Problem, scheme: Scheme) -> Answer:
        before, tied = costs(problem, scheme, 0, problem.size)
        start = time.perf_counter()
        ranks = np.empty(problem.size)
        placed = 0
        for items in components(before.T > np.minimum(before, tied), igraph):
            ranks[items] = placed
            if len(items) > 1:
                part = np.ix_(items, items)
                ranks[items] += solve_component(before[part], tied[part])
            placed += len(items)
        return Answer(ranks, time.perf_counter() - start, proven=True)

    return solve


def components(arcs: NDArray[np.bool_], igraph: Any) -> list[list[int]]:
    """The strongly connected components, in a topological order."""
    graph = igraph.Graph(len(arcs), np.argwhere(arcs), directed=True)
    parts = graph.connected_components("strong")
    members = list(parts)
    return [members[index] for index in parts.cluster_graph().topological_sorting()]


def igraph_peer() -> Peer:
    """The exact feedback arc set. It finds strict orders, so some median must be strict."""
    igraph = module("igraph")

    def order(before: Floats, _: Floats) -> Floats:
        leads = before.T - before
        graph = igraph.Graph(len(leads), np.argwhere(leads > 0), directed=True)
        graph.delete_edges(graph.feedback_arc_set(leads[leads > 0].tolist(), method="ip"))
        return np.argsort(graph.topological_sorting()).astype(np.float64)

    return by_components(order)


def corankco_peer(method: str) -> Peer:
    """The authors' package. Its own scores are ignored, since it can misreport them."""
    corankco = module("corankco")
    package, _, name = CORANKCO_CLASSES[method].rpartition(".")
    algorithm = getattr(module(package), name)()

    def solve(problem: Problem, scheme: Scheme) -> Answer:
        rankings = [[set(bucket) for bucket in ranking] for ranking in problem.buckets()]
        penalties = corankco.ScoringScheme([[float(penalty) for penalty in vector or ()]
                                            for vector in (scheme.before, scheme.tied)])
        before_loading = time.perf_counter()
        dataset = corankco.Dataset.from_raw_list(rankings)
        start = time.perf_counter()
        consensus = algorithm.compute_consensus_rankings(
            dataset, penalties, return_at_most_one_ranking=True, bench_mode=True)
        seconds = time.perf_counter() - start
        ranks = np.full(problem.size, np.nan)
        for rank, bucket in enumerate(consensus.consensus_rankings[0]):
            ranks[[element.value for element in bucket]] = rank
        return Answer(ranks, seconds, method == "exact", loading_seconds=start - before_loading)

    return solve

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
from .problems import Problem, Scheme, from_buckets, numbered
from .scoring import costs

Peer = Callable[[Problem, Scheme], Answer]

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


def graph_of(arcs: NDArray[np.bool_]) -> Any:
    return module("igraph").Graph(len(arcs), np.argwhere(arcs), directed=True)


def igraph_peer() -> Peer:
    """The exact feedback arc set. It finds strict orders, so some median must be strict."""
    module("igraph")

    def solve(problem: Problem, scheme: Scheme) -> Answer:
        before, _ = costs(problem, scheme, 0, problem.size)
        leads = before.T - before
        graph, weights = graph_of(leads > 0), leads[leads > 0].tolist()
        start = time.perf_counter()
        graph.delete_edges(graph.feedback_arc_set(weights, method="ip"))
        order = graph.topological_sorting()
        seconds = time.perf_counter() - start
        return Answer(np.argsort(order).astype(np.float64), seconds, proven=True)

    return solve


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

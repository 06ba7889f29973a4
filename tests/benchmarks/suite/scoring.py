"""Pair costs and scores from the definition, to check every ranking that a solver returns."""
from functools import lru_cache
from typing import Sequence

import numpy as np

from .problems import Floats, Problem, Scheme

# Pairs are counted for this many cells at a time, so that no size needs the whole table.
BLOCK_CELLS = 4_000_000


@lru_cache(maxsize=1)
def counts(problem: Problem, start: int, stop: int) -> Floats:
    """The six weighted counts of each pair (x, y), for x from start up to stop."""
    places = np.full((len(problem.weights), problem.size), np.nan)
    places[problem.rankings, problem.items] = problem.places
    holds = ~np.isnan(places)
    found = np.zeros((6, stop - start, problem.size))
    for x in range(start, stop):
        with_x = np.flatnonzero(holds[:, x])
        gaps = places[with_x] - places[with_x, x, None]
        for stance, pairs in enumerate((gaps > 0, gaps < 0, gaps == 0)):
            found[stance, x - start] = problem.weights[with_x] @ pairs
    presence = problem.weights @ holds
    both = found[:3].sum(axis=0)
    found[3] = presence[start:stop, None] - both
    found[4] = presence - both
    found[5] = problem.weights.sum() - both - found[3] - found[4]
    found[:, np.arange(stop - start), np.arange(start, stop)] = 0
    return found


def costs(problem: Problem, scheme: Scheme, start: int, stop: int) -> tuple[Floats, Floats]:
    """Those rows of before(x, y) and tied(x, y); a strict scheme's ties cost infinity."""
    found = counts(problem, start, stop)
    before = np.tensordot(scheme.before, found, 1)
    if scheme.tied is not None:
        return before, np.tensordot(scheme.tied, found, 1)
    tied = np.full_like(before, np.inf)
    tied[np.arange(stop - start), np.arange(start, stop)] = 0
    return before, tied


def scores(problem: Problem, scheme: Scheme, candidates: Sequence[Floats]) -> list[float]:
    """Each candidate gives every item a rank."""
    for ranks in candidates:
        if ranks.shape != (problem.size,) or not np.isfinite(ranks).all():
            raise ValueError(f"{problem.name}: a solver left out an item")
    totals = [0.0] * len(candidates)
    rows = max(1, BLOCK_CELLS // problem.size)
    for start in range(0, problem.size, rows):
        stop = min(problem.size, start + rows)
        before, tied = costs(problem, scheme, start, stop)
        for index, ranks in enumerate(candidates):
            own = ranks[start:stop, None]
            totals[index] += float((before * (own < ranks)).sum() + tied[own == ranks].sum() / 2)
    return totals

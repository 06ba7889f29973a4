"""The exact solver that an expert would write: components, and lazy rows on HiGHS.

b[x, y] is 1 when x is strictly before y, and each triple has b[x, z] <= b[x, y] + b[y, z]. Violated
rows are added to the linear programme until there are none, and then to the integer programme.
"""
import time

import numpy as np

from .library import Answer
from .peers import Peer, graph_of, module
from .problems import Floats, Ints, Problem, Scheme
from .scoring import costs

TOLERANCE = 1e-5
NEW_ROWS_PER_ITEM = 20


def violated_triples(b: Floats, strict: bool) -> Ints:
    """The worst y for each (x, z), and of those the worst few."""
    size = len(b)
    single = b.astype(np.float32)
    transposed = np.ascontiguousarray(single.T)
    middle = np.array([(single[x] + transposed).argmin(axis=1) for x in range(size)])
    x, z = np.indices((size, size))
    violation = b - b[x, middle] - b[middle, z]
    found = violation > TOLERANCE
    worst_first = np.argsort(-violation[found], kind="stable")[:NEW_ROWS_PER_ITEM * size]
    triples: Ints = np.column_stack((x[found], middle[found], z[found]))[worst_first]
    if strict:  # the three rotations of a cycle are one row
        rotation = (triples.argmin(axis=1)[:, None] + np.arange(3)) % 3
        triples = np.unique(np.take_along_axis(triples, rotation, 1), axis=0)
    return triples


def solve_component(before: Floats, tied: Floats) -> Floats:
    highspy = module("highspy")
    size = len(before)
    strict = bool((before + before.T <= 2 * tied).all())  # Proposition 2

    # b = offset + sign * variable[column]. A strict order needs one variable a pair.
    upper = np.triu_indices(size, 1)
    lower = upper[::-1]
    pairs = len(upper[0])
    column = np.zeros((size, size), np.int32)
    sign, offset = 1 - np.eye(size), np.zeros((size, size))
    column[upper] = np.arange(pairs)
    column[lower] = np.arange(pairs) + (0 if strict else pairs)
    if strict:
        sign[lower], offset[lower] = -1, 1
        objective = before[upper] - before[lower]
    else:
        objective = np.concatenate(((before - tied)[upper], (before - tied)[lower]))
    count = len(objective)
    variables = np.arange(count, dtype=np.int32)

    model = highspy.Highs()
    # Scores are whole numbers, so a gap below 1 is a proof.
    for name, value in (("output_flag", False), ("threads", 1), ("mip_rel_gap", 0.0),
                        ("mip_abs_gap", 0.99)):
        model.setOptionValue(name, value)
    model.addVars(count, np.zeros(count), np.ones(count))
    model.changeColsCost(count, variables, objective)

    def add_rows(columns: Ints, values: Floats, limits: Floats) -> None:
        rows, width = columns.shape
        model.addRows(rows, np.full(rows, -np.inf), limits, columns.size,
                      np.arange(rows, dtype=np.int32) * width, columns.ravel(), values.ravel())

    if not strict:
        add_rows(np.column_stack((column[upper], column[lower])), np.ones((pairs, 2)),
                 np.ones(pairs))
    while True:
        model.run()
        if model.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            raise RuntimeError(f"HiGHS ended with {model.getModelStatus()}")
        b: Floats = offset + sign * np.array(model.getSolution().col_value)[column]
        triples = violated_triples(b, strict)
        if len(triples) > 0:
            cells = (triples[:, [0, 0, 1]], triples[:, [2, 1, 2]])
            signs = np.array([1, -1, -1])
            add_rows(column[cells], sign[cells] * signs, -offset[cells] @ signs)
        elif np.abs(b - b.round()).max() > TOLERANCE:
            model.changeColsIntegrality(count, variables, np.ones(count, np.uint8))
        else:
            items_ahead: Floats = b.round().sum(axis=0)
            return items_ahead


def solve(problem: Problem, scheme: Scheme) -> Answer:
    before, tied = costs(problem, scheme, 0, problem.size)
    graph = graph_of(before.T > np.minimum(before, tied))  # Theorem 4
    start = time.perf_counter()
    components = graph.connected_components("strong")
    members = list(components)
    ranks = np.empty(problem.size)
    placed = 0
    for index in components.cluster_graph().topological_sorting():
        items = members[index]
        ranks[items] = placed
        if len(items) > 1:
            part = np.ix_(items, items)
            ranks[items] += solve_component(before[part], tied[part])
        placed += len(items)
    return Answer(ranks, time.perf_counter() - start, proven=True)


def highs_peer() -> Peer:
    module("highspy")
    module("igraph")
    return solve

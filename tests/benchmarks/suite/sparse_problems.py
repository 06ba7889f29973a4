"""Comparisons as weighted arcs: their readers, their score, and the two calls that take them."""
import csv
import time
from ctypes import c_char_p, c_int32, c_int64, c_void_p
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import numpy as np

from .library import Answer, Context, Library
from .problems import EKS, Floats, Ints, Problem, numbered


@dataclass(frozen=True, eq=False)
class Arcs:
    """Row i of `ends` is a winner and a loser."""

    name: str
    size: int
    ends: Ints

    def upsets(self, ranks: Floats) -> float:
        return float(np.count_nonzero(ranks[self.ends[:, 0]] >= ranks[self.ends[:, 1]]))


def read_arcs(path: Path) -> Arcs:
    with path.open(encoding="utf-8", newline="") as file:
        labels, ends = np.unique(list(csv.reader(file))[1:], return_inverse=True)
    return Arcs(path.name, len(labels), ends.reshape(-1, 2).astype(np.int32))


def noisy_comparisons(size: int, count: int, noise: float) -> Arcs:
    """Two items at random, each blurred by Gaussian noise of `noise` times the size."""
    random = np.random.default_rng(1)
    first = random.integers(size, size=count)
    pairs = np.column_stack((first, (first + random.integers(1, size, size=count)) % size))
    order = (pairs + random.normal(0, noise * size, pairs.shape)).argsort()
    ends = random.permutation(size).astype(np.int32)[np.take_along_axis(pairs, order, 1)]
    return Arcs(f"{count:,} of {size:,} items", size, ends)


def read_crossings(path: Path) -> tuple[int, Floats]:
    """A PACE 2024 graph's first free vertex, and its matrix: cell (u, v) counts the pairs of edges
    that cross if the free vertex v is drawn before u."""
    header, *lines = (line for line in path.read_text().splitlines() if line[:1] not in ("", "c"))
    fixed, free, count = (int(word) for word in header.split()[2:5])
    edges = np.array([line.split() for line in lines[-count:]], np.int64)
    matrix = np.zeros((free, free))
    earlier = np.zeros(free)  # each free vertex's edges to the fixed vertices so far
    for vertex in np.unique(edges[:, 0]):
        ends = edges[edges[:, 0] == vertex, 1] - fixed - 1
        np.add.at(matrix, ends, earlier)
        np.add.at(earlier, ends, 1)
    np.fill_diagonal(matrix, 0)
    return fixed + 1, np.ascontiguousarray(matrix.T)


def crossings(matrix: Floats, ranks: Floats) -> float:
    return float(matrix[ranks[:, None] >= ranks].sum())


class Added(Context):
    """A context that is filled by one timed call, given the context and the labels."""

    def __init__(self, library: Library, size: int, call: Callable[[c_void_p, object], int],
                 **options: object) -> None:
        self.call = call
        none = np.zeros(0, np.int32)
        super().__init__(library, Problem("", numbered(size), none, none, np.zeros(0), np.zeros(0)),
                         EKS, **options)

    def add(self, problem: Problem) -> None:
        labels = (c_char_p * problem.size)(*(label.encode() for label in problem.labels))
        start = time.perf_counter()
        self.check(self.call(c_void_p(self.handle), labels))
        self.loading_seconds = time.perf_counter() - start

    def answer(self) -> Answer:
        with self:
            found = self.solve()
        found.seconds += self.loading_seconds
        return found


def solve_matrix(library: Library, matrix: Floats, **options: object) -> Answer:
    def add(handle: c_void_p, labels: object) -> int:
        return int(library.calls.kcf_add_matrix(handle, labels, c_int32(len(matrix)),
                                                c_void_p(matrix.ctypes.data)))

    return Added(library, len(matrix), add, **options).answer()


def solve_arcs(library: Library, arcs: Arcs, **options: object) -> Answer:
    winners, losers = np.ascontiguousarray(arcs.ends.T)

    def add(handle: c_void_p, labels: object) -> int:
        calls = library.calls
        return int(calls.kcf_add_items(handle, labels, arcs.size) or calls.kcf_add_comparisons(
            handle, c_void_p(winners.ctypes.data), c_void_p(losers.ctypes.data), None, None,
            c_int64(len(winners))))

    return Added(library, arcs.size, add, **options).answer()

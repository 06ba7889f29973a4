"""Profiles, schemes and readers for the public data, sharing no code with kcf."""
import csv
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Sequence, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]
Floats = NDArray[np.float64]
Buckets = list[list[int]]
T = TypeVar("T")


@dataclass(frozen=True)
class Scheme:
    name: str
    before: tuple[float, ...]
    tied: tuple[float, ...] | None

    def with_tie_penalty(self, p: float) -> "Scheme":
        """For a preset at p = 1."""
        b = self.before
        return Scheme(f"{self.name} at p = {p:g}", (*b[:2], p * b[2], *b[3:5], p * b[5]),
                      self.tied and tuple(p * cost for cost in self.tied))


GPDP = Scheme("gpdp", (0, 1, 1, 0, 1, 0), (1, 1, 0, 1, 1, 0))
UKSP = Scheme("uksp", (0, 1, 1, 0, 1, 1), (1, 1, 0, 1, 1, 0))
IGKS = Scheme("igks", (0, 1, 1, 0, 0, 0), (1, 1, 0, 0, 0, 0))
EKS = Scheme("eks", (0, 1, 0, 0, 0, 0), None)
SCHEMES = (GPDP, UKSP, IGKS)


@dataclass(frozen=True, eq=False)
class Problem:
    """Record i puts items[i] at places[i] in rankings[i]; a smaller place is better."""

    name: str
    labels: list[str]
    rankings: Ints
    items: Ints
    places: Floats
    weights: Floats

    @property
    def size(self) -> int:
        return len(self.labels)

    def buckets(self) -> list[Buckets]:
        by_place: list[dict[float, list[int]]] = [{} for _ in self.weights]
        for ranking, item, place in zip(self.rankings, self.items, self.places):
            by_place[ranking].setdefault(place, []).append(int(item))
        return [[places[place] for place in sorted(places)] for places in by_place]


def numbered(count: int) -> list[str]:
    return [str(item) for item in range(count)]


def from_buckets(name: str, labels: list[str], rankings: Sequence[Buckets],
                 weights: Iterable[float]) -> Problem:
    records = np.array([(index, item, place) for index, buckets in enumerate(rankings)
                        for place, bucket in enumerate(buckets) for item in bucket]).T
    return Problem(name, labels, records[0].astype(np.int32), records[1].astype(np.int32),
                   records[2].astype(np.float64), np.array(list(weights), np.float64))


def from_lists(name: str, size: int, lists: Ints) -> Problem:
    """One ranking without ties for each row of item ids."""
    count, length = lists.shape
    return Problem(name, numbered(size), np.repeat(np.arange(count, dtype=np.int32), length),
                   lists.ravel(), np.tile(np.arange(length, dtype=np.float64), count),
                   np.ones(count))


def noisy_lists(size: int, count: int, length: int, noise: float) -> Ints:
    """Random subsets in a common order, blurred by Gaussian noise of `noise` times the size."""
    random = np.random.default_rng(1)
    if length * length < size:  # repeats are rare, so redrawing them beats shuffling all items
        subsets = random.integers(size, size=(count, length))
        while (repeats := (np.diff(np.sort(subsets)) == 0).any(axis=1)).any():
            subsets[repeats] = random.integers(size, size=(repeats.sum(), length))
    else:
        subsets = random.random((count, size)).argsort()[:, :length]
    order = (subsets + random.normal(0, noise * size, subsets.shape)).argsort()
    lists: Ints = random.permutation(size).astype(np.int32)[np.take_along_axis(subsets, order, 1)]
    return lists


def read_genes(path: Path) -> Problem:
    ids: dict[str, int] = {}
    rankings = [[[ids.setdefault(label, len(ids)) for label in re.findall(r"\w+", bucket)]
                 for bucket in re.findall(r"\[([^][]+)\]", line[line.rindex(":["):])]
                for line in path.read_text(encoding="utf-8").splitlines()
                if line and not line.startswith("%")]
    return from_buckets(path.name, list(ids), rankings, [1] * len(rankings))


def read_preflib(path: Path) -> Problem:
    text = path.read_text(encoding="utf-8")
    names = dict(re.findall(r"^# ALTERNATIVE NAME (\d+): ?(.*)$", text, re.MULTILINE))
    ids = {number: item for item, number in enumerate(names)}
    lines = re.findall(r"^(\d+):(.*)$", text, re.MULTILINE)
    rankings = [[[ids[number] for number in re.findall(r"\d+", bucket)]
                 for bucket in re.findall(r"\{[^}]+\}|\d+", order)] for _, order in lines]
    usable = len(set(names.values()) - {""}) == len(names)
    return from_buckets(path.name, list(names.values() if usable else names), rankings,
                        (float(count) for count, _ in lines))


def read_lolib(path: Path) -> Problem:
    """Entry (i, j) of the matrix is the weight of the ranking i > j."""
    size, *cells = (int(word) for word in path.read_text().split())
    matrix = np.array(cells, np.float64).reshape(size, size)
    np.fill_diagonal(matrix, 0)
    pairs = from_lists(path.name, size, np.argwhere(matrix != 0).astype(np.int32))
    return Problem(pairs.name, pairs.labels, pairs.rankings, pairs.items, pairs.places,
                   matrix[matrix != 0])


def read_orders(path: Path) -> Problem:
    """Lines such as `2: a > b = c`, whose labels need no quotes."""
    ids: dict[str, int] = {}
    lines = re.findall(r"^(?:(\d+): )?(.+)$", path.read_text(encoding="utf-8"), re.MULTILINE)
    rankings = [[[ids.setdefault(label.strip(), len(ids)) for label in bucket.split("=")]
                 for bucket in order.split(">")] for _, order in lines]
    return from_buckets(path.name, list(ids), rankings, (float(count or 1) for count, _ in lines))


def read_studies(folder: Path) -> Problem:
    """A CSV file for each study, which ranks its genes by p-value."""
    ids: dict[str, int] = {}
    records = []
    paths = sorted(folder.glob("*.csv"))
    for study, path in enumerate(paths):
        with path.open(encoding="utf-8", newline="") as file:
            records += [(study, ids.setdefault(row["Symbol"], len(ids)), float(row["pvalue"]))
                        for row in csv.DictReader(file)]
    studies, items, places = np.array(records).T
    return Problem(folder.name, list(ids), studies.astype(np.int32), items.astype(np.int32),
                   places.copy(), np.ones(len(paths)))


def read_students(path: Path) -> Problem:
    """A row a student and a column a unit; a grade of -1 is missing. A place is minus the grade."""
    grades = np.loadtxt(path, delimiter=";").T
    units, students = np.nonzero(grades >= 0)
    return Problem(path.name, numbered(grades.shape[1]), units.astype(np.int32),
                   students.astype(np.int32), -grades[grades >= 0], np.ones(len(grades)))


def read_reference(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def evenly(values: Sequence[T], count: int) -> list[T]:
    """A fixed sample: the middle of each of `count` equal runs."""
    count = min(count, len(values))
    return [values[(2 * run + 1) * len(values) // (2 * count)] for run in range(count)]

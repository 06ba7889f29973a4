"""What a section works with: the library, the data, its settings, and a report to fill."""
import math
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterable, Sequence, TypeVar

from .library import Answer, Library
from .problems import Problem, Scheme, evenly, read_reference
from .scoring import scores

T = TypeVar("T")


class Unavailable(Exception):
    """A section lacks a peer or data that it needs."""


@dataclass
class Bench:
    build: Path
    kcf: Library
    data_folder: Path | None
    sample_size: int | None
    cap_seconds: float | None
    scale: float
    earlier_library: Library | None = None

    paragraphs: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def data(self, name: str) -> Path:
        if self.data_folder is None or not (self.data_folder / name).exists():
            raise Unavailable(f"it needs --data with a folder that holds {name}")
        return self.data_folder / name

    def earlier(self) -> Library:
        if self.earlier_library is None:
            raise Unavailable("it needs --earlier with the build folder of the last release")
        return self.earlier_library

    def sample(self, values: Sequence[T], default: int | None = None) -> list[T]:
        return evenly(values, self.sample_size or default or len(values))

    def cap(self, default: float) -> float:
        return self.cap_seconds or default

    def scaled(self, size: int, least: int = 2) -> int:
        return max(least, round(size * self.scale))

    def genes(self, least: int = 0, most: float = math.inf) -> list[dict[str, str]]:
        """The reference rows of the gene files with that many items, smallest first."""
        rows = [row for row in read_reference(self.data("genes.tsv"))
                if least <= int(row["items"]) <= most]
        return sorted(rows, key=lambda row: (int(row["items"]), row["file"]))

    def say(self, text: str) -> None:
        self.paragraphs.append(text)

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]],
              labels: int = 1) -> None:
        """The first `labels` columns are text, and the others figures."""
        rule = ["---"] * labels + ["--:"] * (len(header) - labels)
        self.say("\n".join("| " + " | ".join(map(str, row)) + " |"
                           for row in (header, rule, *rows)))

    def require(self, holds: bool, fault: str) -> None:
        if not holds:
            self.faults.append(fault)
            print("FAULT:", fault, file=sys.stderr)

    def rescore(self, problem: Problem, scheme: Scheme, answers: Sequence[Answer],
                known_score: float = math.inf, known_bound: float = 0) -> None:
        """Gives each answer its true score, and checks its claims against all that is known."""
        true_scores = scores(problem, scheme, [answer.ranks for answer in answers])
        best = min([known_score, *true_scores])
        place = f"{problem.name} under {scheme.name}"
        for answer, score in zip(answers, true_scores):
            self.require(math.isnan(answer.score) or is_same(answer.score, score),
                         f"{place}: the score is {score}, not {answer.score} as reported")
            self.require(score >= known_bound,
                         f"{place}: the score {score} is below the known bound {known_bound}")
            bound = score if answer.proven else answer.lower_bound
            self.require(math.isnan(bound) or bound <= best or is_same(bound, best),
                         f"{place}: the bound {bound} is above the known score {best}")
            answer.score = score

    def rescore_genes(self, problem: Problem, scheme: Scheme, answers: Sequence[Answer],
                      row: dict[str, str]) -> None:
        # The gene lists have no ties, so eks and igks have the same least score.
        column = "igks" if scheme.name == "eks" else scheme.name
        self.rescore(problem, scheme, answers, float(row[column]), float(row[column + "_bound"]))


def is_same(one: float, other: float) -> bool:
    """Sums of penalties such as 0.3 differ in their last bits."""
    return math.isclose(one, other, rel_tol=1e-13)


def figure(value: float) -> str:
    """Three significant digits, without an exponent."""
    if value == 0 or not math.isfinite(value):
        return f"{value:g}"
    decimals = 2 - math.floor(math.log10(abs(value)))
    return f"{round(value, decimals):,.{max(0, decimals)}f}"


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{figure(seconds / size)} {unit}"
    return f"{figure(seconds * 1e6)} µs"


def percent(share: float) -> str:
    return f"{100 * share:.4f}%"


def proven(answers: Sequence[Answer]) -> str:
    return f"{sum(answer.proven for answer in answers):,} of {len(answers):,}"


def total_seconds(answers: Iterable[Answer]) -> float:
    return sum(answer.seconds for answer in answers)


def gap(score: float, lower_bound: float) -> float:
    return (score - lower_bound) / score if score > 0 else 0

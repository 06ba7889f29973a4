"""kcf through its C interface."""
import ctypes
import time
from ctypes import c_char_p, c_int32, c_int64, c_void_p
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Sequence

import numpy as np

from .problems import Floats, Problem, Scheme

PAST_A_LIMIT = 5  # KCF_ERROR_LIMIT

SIGNATURES: dict[str, tuple[Any, list[Any]]] = {
    "kcf_version": (c_char_p, []),
    "kcf_new": (c_void_p, []),
    "kcf_free": (None, [c_void_p]),
    "kcf_error": (c_char_p, [c_void_p]),
    "kcf_cancel": (None, [c_void_p]),
    "kcf_describe_option": (c_char_p, [c_int32, c_char_p]),
    "kcf_set_option": (c_int32, [c_void_p, c_char_p, c_char_p]),
    "kcf_set_penalties": (c_int32, [c_void_p] * 3),
    "kcf_add_items": (c_int32, [c_void_p, c_void_p, c_int32]),
    "kcf_add_records": (c_int32, [c_void_p] * 4 + [c_int64, c_int32, c_void_p, c_void_p]),
    "kcf_read_text": (c_int32, [c_void_p, c_char_p, c_int64, c_char_p]),
    "kcf_solve": (c_int32, [c_void_p] * 2),
    "kcf_partition": (c_int32, [c_void_p] * 2),
    "kcf_result_free": (None, [c_void_p]),
    "kcf_result_length": (c_int64, [c_void_p, c_char_p]),
    "kcf_result_numbers": (c_void_p, [c_void_p, c_char_p]),
}


class Refused(Exception):
    """The problem is past one of kcf's stated limits."""


@dataclass
class Answer:
    ranks: Floats
    seconds: float
    proven: bool = False
    score: float = float("nan")
    lower_bound: float = float("nan")
    loading_seconds: float = 0  # for handing the rankings over
    fields: dict[str, Floats] = field(default_factory=dict)  # those that were asked for


class Library:
    def __init__(self, path: Path) -> None:
        self.calls = ctypes.CDLL(str(path))
        for name, (result, arguments) in SIGNATURES.items():
            function = getattr(self.calls, name)
            function.restype, function.argtypes = result, arguments
        self.version = str(self.calls.kcf_version().decode())
        self.options: list[str] = []
        while name := self.calls.kcf_describe_option(len(self.options), b"name"):
            self.options.append(name.decode())

    def methods(self) -> list[str]:
        choices = self.calls.kcf_describe_option(self.options.index("method"), b"choices")
        return str(choices.decode()).split(",")

    def solve(self, problem: Problem | Path, scheme: Scheme, fields: Sequence[str] = (),
              **options: object) -> Answer:
        """The time includes handing the rankings over, which no peer is charged for."""
        with Context(self, problem, scheme, **options) as context:
            answer = context.solve(*fields)
        answer.loading_seconds = context.loading_seconds
        answer.seconds += answer.loading_seconds
        return answer


class Context:
    """Options whose value is None keep their default. Rank ranges are off unless asked for, since
    no peer computes them. A path is read by the library, in time that is not counted."""

    def __init__(self, library: Library, problem: Problem | Path, scheme: Scheme,
                 **options: object) -> None:
        self.calls = library.calls
        self.handle = self.calls.kcf_new()
        self.choose(scheme)
        if "rank_ranges" in library.options:
            options.setdefault("rank_ranges", 0)
        for name, value in options.items():
            if value is not None:
                self.check(self.calls.kcf_set_option(self.handle, name.encode(),
                                                     str(value).encode()))
        self.loading_seconds = 0.0
        if isinstance(problem, Path):
            text = problem.read_bytes()
            self.check(self.calls.kcf_set_option(self.handle, b"duplicates", b"first"))
            self.check(self.calls.kcf_read_text(self.handle, text, len(text), None))
        else:
            self.add(problem)

    def add(self, problem: Problem) -> None:
        labels = (c_char_p * problem.size)(*(label.encode() for label in problem.labels))
        scores = -problem.places
        records = (problem.rankings.ctypes.data, problem.items.ctypes.data, scores.ctypes.data)
        weights = problem.weights.ctypes.data
        start = time.perf_counter()
        self.check(self.calls.kcf_add_items(self.handle, labels, problem.size))
        self.check(self.calls.kcf_add_records(self.handle, *records, len(scores),
                                              len(problem.weights), None, weights))
        self.loading_seconds = time.perf_counter() - start

    def __enter__(self) -> "Context":
        return self

    def __exit__(self, *_: object) -> None:
        self.calls.kcf_free(self.handle)

    def check(self, status: int) -> None:
        if status != 0:
            kind = Refused if status == PAST_A_LIMIT else RuntimeError
            raise kind(self.calls.kcf_error(self.handle).decode())

    def choose(self, scheme: Scheme) -> None:
        six = ctypes.c_double * 6
        self.check(self.calls.kcf_set_penalties(self.handle, six(*scheme.before),
                                                scheme.tied and six(*scheme.tied)))

    def cancel(self) -> None:
        self.calls.kcf_cancel(self.handle)

    def run(self, call: str, *fields: str) -> tuple[float, list[Floats]]:
        """The seconds that the call took, and copies of those fields of its result."""
        result = c_void_p()
        function, target = getattr(self.calls, call), ctypes.byref(result)
        start = time.perf_counter()
        status = function(self.handle, target)
        seconds = time.perf_counter() - start
        self.check(status)
        values = []
        for name in fields:
            values.append(np.empty(self.calls.kcf_result_length(result, name.encode())))
            ctypes.memmove(values[-1].ctypes.data,
                           self.calls.kcf_result_numbers(result, name.encode()), values[-1].nbytes)
        self.calls.kcf_result_free(result)
        return seconds, values

    def start_from(self, labels: Sequence[str], ranks: Floats) -> None:
        texts = (c_char_p * len(labels))(*(label.encode() for label in labels))
        whole = ranks.astype(np.int32)
        self.check(self.calls.kcf_set_start(c_void_p(self.handle), texts,
                                            c_void_p(whole.ctypes.data), len(labels)))

    def solve(self, *fields: str) -> Answer:
        seconds, (ranks, optimal, score, bound, *others) = self.run(
            "kcf_solve", "rank", "optimal", "score", "lower_bound", *fields)
        return Answer(ranks, seconds, bool(optimal[0]), float(score[0]), float(bound[0]),
                      fields=dict(zip(fields, others)))

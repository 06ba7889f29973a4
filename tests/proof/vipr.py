"""Reads a VIPR file and checks its derivation in exact fractions. It shares nothing with kcf."""

import math
from collections import defaultdict
from fractions import Fraction
from typing import Iterator, NamedTuple, Optional

Terms = dict[int, Fraction]
SENSES = {"G": 1, "E": 0, "L": -1}


class Rejected(Exception):
    """The file does not prove what it claims."""


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Rejected(otherwise)


class Constraint(NamedTuple):
    name: str
    sense: int
    side: Fraction
    terms: Terms
    assumptions: frozenset[int] = frozenset()

    def admits(self, value: Fraction) -> bool:
        return value == self.side or self.sense * (value - self.side) > 0

    def implies(self, other: "Constraint") -> bool:
        if not self.terms and not self.admits(Fraction(0)):
            return True
        return (self.terms == other.terms and self.sense in (0, other.sense)
                and other.admits(self.side))


def value_at(terms: Terms, point: Terms) -> Fraction:
    return sum((factor * point.get(index, 0) for index, factor in terms.items()), Fraction(0))


class Certificate:
    """A minimisation over integers whose optimum has been checked to lie in lower .. upper."""

    def __init__(self, text: str) -> None:
        lines = text.split("\n")
        start = next(at for at, line in enumerate(lines) if not line.startswith("% "))
        self.comments = [line[2:] for line in lines[:start]]
        self._words: Iterator[str] = iter(" ".join(lines[start:]).split())
        self.rules: list[str] = []
        self._expect("VER", "1.0", "VAR")
        self.variables = [self._word() for _ in range(self._count())]
        self._expect("INT")
        integers = [self._count() for _ in range(self._count())]
        require(integers == list(range(len(self.variables))), "a variable is no integer")
        self._expect("OBJ", "min")
        self.objective = self._terms()
        self._expect("CON")
        count, _ = self._count(), self._count()
        self.model = [self._constraint() for _ in range(count)]
        self._expect("RTP", "range")
        self.lower, self.upper = Fraction(self._word()), Fraction(self._word())
        self._check_solution()
        self._check_derivation()

    def _word(self) -> str:
        word = next(self._words, "")
        require(word != "", "the file ends too soon")
        return word

    def _count(self) -> int:
        return int(self._word())

    def _expect(self, *words: str) -> None:
        require(all(self._word() == word for word in words), f"{' '.join(words)} is missing")

    def _terms(self, count: Optional[int] = None) -> Terms:
        pairs = [(self._count(), Fraction(self._word()))
                 for _ in range(self._count() if count is None else count)]
        require(len(dict(pairs)) == len(pairs), "an index occurs twice")
        require(all(index >= 0 for index, _ in pairs), "an index is negative")
        return {index: factor for index, factor in pairs if factor != 0}

    def _constraint(self) -> Constraint:
        name, sense, side = self._word(), SENSES[self._word()], Fraction(self._word())
        count = self._word()
        terms = self.objective if count == "OBJ" else self._terms(int(count))
        return Constraint(name, sense, side, terms)

    def _check_solution(self) -> None:
        self._expect("SOL", "1", "ranking")
        point = self._terms()
        require(all(value.denominator == 1 for value in point.values()), "a fractional solution")
        for row in self.model:
            require(row.admits(value_at(row.terms, point)), f"the solution breaks {row.name}")
        require(self.lower <= value_at(self.objective, point) <= self.upper,
                "the solution is outside the range")

    def _check_derivation(self) -> None:
        self._expect("DER")
        known = list(self.model)
        for _ in range(self._count()):
            claim = self._constraint()
            self._expect("{")
            rule = self._word()
            self.rules.append(rule)
            if rule == "asm":
                assumptions = frozenset([len(known)])
            elif rule == "uns":
                assumptions = self._join_sides(claim, known)
            else:
                require(rule in ("lin", "rnd"), f"{rule} is no rule")
                total = self._combine(known, rounded=rule == "rnd")
                require(total.implies(claim), f"{claim.name} does not follow")
                assumptions = total.assumptions
            self._expect("}", "-1")
            known.append(claim._replace(assumptions=assumptions))
        require(not known[-1].assumptions, "an assumption is left")
        require(known[-1].implies(Constraint("", 1, self.lower, self.objective)),
                "the last step is not the bound")

    def _combine(self, known: list[Constraint], rounded: bool) -> Constraint:
        rows = [(known[index], weight) for index, weight in self._terms().items()]
        senses = {row.sense if weight > 0 else -row.sense for row, weight in rows} - {0}
        require(len(senses) <= 1, "a sum mixes both directions")
        sense = sum(senses)
        sums: Terms = defaultdict(Fraction)
        for row, weight in rows:
            for index, factor in row.terms.items():
                sums[index] += weight * factor
        side = sum((weight * row.side for row, weight in rows), Fraction(0))
        if rounded and sense != 0:
            require(all(factor.denominator == 1 for factor in sums.values()), "a bad rounding")
            side = Fraction(sense * math.ceil(sense * side))
        return Constraint("", sense, side, {at: factor for at, factor in sums.items() if factor},
                          frozenset(at for row, _ in rows for at in row.assumptions))

    def _join_sides(self, claim: Constraint, known: list[Constraint]) -> frozenset[int]:
        one, if_low, other, if_high = (self._count() for _ in range(4))
        low, high = known[if_low], known[if_high]
        require((low.sense, high.sense, low.side + 1, low.terms) == (-1, 1, high.side, high.terms)
                and all(number.denominator == 1 for number in [low.side, *low.terms.values()]),
                f"the sides of {claim.name} leave something out")
        require(known[one].implies(claim) and known[other].implies(claim),
                f"{claim.name} does not hold on both sides")
        return (known[one].assumptions - {if_low}) | (known[other].assumptions - {if_high})

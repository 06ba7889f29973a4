"""Checks a proof, and that its model is a given profile. docs/proofs.md has the argument.

Usage: python3 tests/proof/check_proof.py PROOF RANKINGS RESULT

RANKINGS has lines such as `2: a > b = c`, without quotes or scopes. RESULT is kcf's JSON, from
which only the penalties are read.
"""

import functools
import itertools
import json
import re
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple, Optional

from vipr import Certificate, Constraint, Rejected, require

Pair = tuple[str, str]
Items = tuple[str, ...]
BEFORE, AFTER, TIED = range(3)


def places(ranking: str, between_buckets: str) -> dict[str, int]:
    return {item.strip(): place for place, bucket in enumerate(ranking.split(between_buckets))
            for item in bucket.split("=")}


def choice_in(place: dict[str, int], x: str, y: str) -> int:
    return BEFORE if place[x] < place[y] else AFTER if place[x] > place[y] else TIED


class Profile(NamedTuple):
    rankings: list[tuple[Fraction, dict[str, int]]]
    before: list[Fraction]
    tied: Optional[list[Fraction]]  # None if the consensus may have no ties
    required: dict[Pair, int]  # each forced pair's choice, in both directions

    def items(self) -> list[str]:
        return sorted({item for _, place in self.rankings for item in place})

    def price(self, penalties: list[Fraction], x: str, y: str) -> Fraction:
        total = Fraction(0)
        for weight, place in self.rankings:
            if x in place and y in place:
                total += weight * penalties[choice_in(place, x, y)]
            else:
                total += weight * penalties[3 if x in place else 4 if y in place else 5]
        return total

    def costs(self, x: str, y: str) -> dict[int, Fraction]:
        """What each choice that is open to the pair costs."""
        costs = {BEFORE: self.price(self.before, x, y), AFTER: self.price(self.before, y, x)}
        if self.tied is not None:
            costs[TIED] = self.price(self.tied, x, y)
        return {choice: cost for choice, cost in costs.items()
                if self.required.get((x, y), choice) == choice}


def read_profile(text: str, before: list[float], tied: Optional[list[float]]) -> Profile:
    def exact(numbers: list[float]) -> list[Fraction]:
        return [Fraction(number).limit_denominator(10**6) for number in numbers]

    lines = [line.rpartition(":") for line in text.split("\n") if line.strip()[:1] not in "#"]
    rankings = [(Fraction(weight or 1), places(ranking, ">")) for weight, _, ranking in lines]
    return Profile(rankings, exact(before), None if tied is None else exact(tied), {})


class Model:
    """A certificate's variables, as pairs of labels."""

    def __init__(self, proof: Certificate, profile: Profile) -> None:
        self.proof, self.profile = proof, profile
        notes = [line.split(" ", 2) for line in proof.comments]
        self.label: dict[str, str] = {
            note[1]: json.loads(note[2]) for note in notes if note[0] == "item"}
        require(sorted(self.label.values()) == profile.items(), "the items differ")
        require(proof.variables[0] == "one", "the first variable is not the constant")
        self.index: dict[Pair, int] = {}
        for index, name in enumerate(proof.variables[1:], 1):
            x, y = self.items_in("_" + name[1:])
            require(x != y and self.index.setdefault((x, y), index) == index, f"{name} repeats")
        self.pair = {index: pair for pair, index in self.index.items()}

    def items_in(self, name: str) -> list[str]:
        return [self.label[number] for number in name.split("_")[1:]]

    def is_single(self, x: str, y: str) -> bool:
        return ((x, y) in self.index) != ((y, x) in self.index)

    def check_objective(self) -> None:
        constant = Fraction(0)
        for x, y in itertools.combinations(self.profile.items(), 2):
            costs = self.profile.costs(x, y)
            if (x, y) not in self.index and (y, x) not in self.index:
                constant += min(costs.values())
                continue
            if self.is_single(x, y) and TIED in costs:
                tied = costs.pop(TIED)
                require(len(costs) == 2 and sum(costs.values()) <= 2 * tied,
                        f"a tie of {x} and {y} may pay")
            stated = {choice: self.proof.objective.get(self.index.get(pair, -1), 0)
                      for choice, pair in [(BEFORE, (x, y)), (AFTER, (y, x))]}
            rests = {cost - stated.get(choice, 0) for choice, cost in costs.items()}
            require(len(rests) == 1, f"the costs of {x} and {y} differ")
            constant += rests.pop()
        require(self.proof.objective.get(0, 0) == constant, "the constant differs")

    def check_row(self, row: Constraint) -> None:
        kind = re.sub(r"\d.*", "", row.name)
        if set(row.terms) == {0}:
            require(row.admits(row.terms[0]), f"{row.name} does not let the constant be 1")
        elif len(row.terms) == 1 and kind != "required":
            require(row.admits(Fraction(0)) and row.admits(*row.terms.values()),
                    f"{row.name} is no bound")
        else:
            kinds = {self.is_single(*self.pair[index]) for index in row.terms}
            require(len(kinds) <= 1, f"{row.name} mixes pairs with and without ties")
            valid = (self.is_as_named(kind, row) if kind in ("path", "cycle")
                     else self.always_holds(row, strict=True in kinds))
            require(valid, f"a ranking breaks {row.name}")

    def is_as_named(self, kind: str, row: Constraint) -> bool:
        items = self.items_in(row.name)
        steps = list(zip(items, items[1:]))
        if kind == "path":
            terms, limit = [(step, -1) for step in steps] + [((items[0], items[-1]), 1)], 0
        else:
            terms, limit = [(step, 1) for step in steps + [(items[-1], items[0])]], len(steps)
        sums: Counter[int] = Counter()
        for (x, y), factor in terms:
            if (x, y) in self.index:
                sums[self.index[x, y]] += factor
            elif x != y:
                sums[self.index[y, x]] -= factor
                limit -= factor
        expected = {index: Fraction(factor) for index, factor in sums.items() if factor}
        return (row.sense, row.side, row.terms) == (-1, Fraction(limit), expected)

    def always_holds(self, row: Constraint, strict: bool) -> bool:
        """A ranking is a first bucket, and then a ranking of the rest."""
        def may_lead(first: Items, rest: Items) -> bool:
            choices = [*((pair, TIED) for pair in itertools.combinations(first, 2)),
                       *((pair, BEFORE) for pair in itertools.product(first, rest))]
            return all(self.profile.required.get(pair) in (None, at) for pair, at in choices)

        terms = {self.pair[index]: factor for index, factor in row.terms.items()}

        @functools.cache
        def extremes(items: Items) -> list[Fraction]:
            sums = [] if items else [Fraction(0)]
            for size in range(1, 2 if strict else len(items) + 1):
                for first in itertools.combinations(items, size):
                    rest = tuple(item for item in items if item not in first)
                    lead = sum(terms.get(pair, 0) for pair in itertools.product(first, rest))
                    if may_lead(first, rest):
                        sums += [lead + later for later in extremes(rest)]
            return [min(sums), max(sums)] if sums else []

        items = tuple(sorted({item for pair in terms for item in pair}))
        return all(row.admits(value) for value in extremes(items))

    def check_ranking(self) -> None:
        (line,) = [line for line in self.proof.comments if line.startswith("ranking ")]
        place = {self.label[number]: at
                 for number, at in places(line[len("ranking "):], " ").items()}
        require(len(place) == len(self.label), "the ranking leaves an item out")
        score = Fraction(0)
        for x, y in itertools.combinations(place, 2):
            costs = self.profile.costs(x, y)
            require(choice_in(place, x, y) in costs, f"{x} and {y} may not stand so")
            score += costs[choice_in(place, x, y)]
        require(score == self.proof.upper, "the ranking has another score")


def check_model(proof: Certificate, profile: Profile) -> None:
    model = Model(proof, profile)
    model.check_objective()
    for row in proof.model:
        model.check_row(row)
    model.check_ranking()


def main() -> int:
    if len(sys.argv) != 4:
        print(__doc__, file=sys.stderr)
        return 2
    proof_text, rankings, result = (Path(name).read_text("utf-8") for name in sys.argv[1:])
    scheme = json.loads(result)
    try:
        proof = Certificate(proof_text)
        check_model(proof, read_profile(rankings, scheme["before"], scheme["tied"]))
    except Rejected as reason:
        print(f"Rejected: {reason}")
        return 1
    print(f"No ranking scores less than {proof.lower}, and the file's scores {proof.upper}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())

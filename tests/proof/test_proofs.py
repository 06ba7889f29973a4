"""The proofs that the program writes, against a checker that shares nothing with it."""

import itertools
import json
import os
import random
import re
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest

from check_proof import AFTER, BEFORE, TIED, check_model, read_profile
from vipr import Certificate, Rejected

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.path.abspath(os.environ.get("KCF_PROGRAM", ROOT / "build/src/cli/kcf"))
ROUNDS = int(os.environ.get("KCF_PROOF_ROUNDS", 1))


@pytest.fixture
def solve(tmp_path):
    def run(rankings, *options):
        done = subprocess.run(
            [PROGRAM, "solve", "-", "--output", "json", "--proof", "it.vipr", *options],
            cwd=tmp_path, input=rankings, capture_output=True, encoding="utf-8", timeout=300)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout), (tmp_path / "it.vipr").read_text("utf-8")
    return run


@pytest.fixture
def check(solve):
    def run(rankings, *options, required=None):
        result, text = solve(rankings, *options)
        proof = Certificate(text)
        profile = read_profile(rankings, result["before"], result["tied"])
        check_model(proof, profile._replace(required=required or {}))
        assert float(proof.lower) == pytest.approx(result["lower_bound"], rel=1e-15)
        assert float(proof.upper) == pytest.approx(result["score"], rel=1e-15)
        assert (proof.lower == proof.upper) == (result["status"] == "optimal")
        return proof
    return run


def random_rankings(dice, items, count, kept=0.8, tied=0.2):
    lines = [" > ".join(f"i{item}" for item in dice.sample(range(items), items))]
    for _ in range(count - 1):
        names = [f"i{item}" for item in dice.sample(range(items), max(2, int(kept * items)))]
        line = "".join(name + (" = " if dice.random() < tied else " > ") for name in names)
        lines.append(f"{dice.choice([1, 1, 2, 0.5])}: {line[:-3]}")
    return "\n".join(lines) + "\n"


def paley(dice, size, heaviest=1):
    """Each item beats those that are a square ahead of it. Cuts do not close its gap."""
    return "".join(f"{dice.randint(heaviest * 3 // 4 + 1, heaviest)}: i{x} > i{(x + step) % size}\n"
                   for x in range(size) for step in {root * root % size for root in range(1, size)})


@pytest.mark.parametrize("options", [
    "--scheme gpdp", "--scheme uksp", "--scheme igks", "--scheme eks",
    "--scheme igks --tie-penalty 1/3", "--scheme gpdp --no-ties", "--scheme uksp --method ilp"])
def test_proofs_hold_under_each_scheme(check, options):
    for seed in range(3 * ROUNDS):
        dice = random.Random(seed)
        proof = check(random_rankings(dice, dice.randint(3, 12), 4), *options.split())
        assert proof.lower == proof.upper


def test_proofs_hold_with_cuts_and_branches(check):
    rules = []
    for seed, scheme in itertools.product(range(ROUNDS), ["eks", "igks --tie-penalty 2/5"]):
        rules.append(check(paley(random.Random(seed), 11, 8), "--scheme", *scheme.split()).rules)
    assert any("uns" in used for used in rules)
    # A tree has one leaf more than it has branches, and each other rounding is a cut.
    assert any(used.count("rnd") > used.count("uns") + 1 for used in rules)


def test_proofs_hold_with_local_cuts(check):
    proof = check(paley(random.Random(1), 19, 8), "--scheme", "eks", "--work-limit", "0.3")
    assert any(row.name.startswith("small") for row in proof.model)


def test_one_proof_covers_all_components(check):
    proof = check("a > b > c > m > x > y > z\nb > c > a > m > y > z > x\nc > a > b > m > z > x > y")
    assert (proof.lower, proof.rules) == (8, ["rnd", "rnd", "lin"])


def test_a_profile_without_doubt_has_a_proof(check):
    assert check("2: a > b > c\nb > a > c\n").lower == 1
    assert check("a\n").lower == 0


def test_an_unproven_result_gives_the_proof_of_its_bound(check):
    rankings = paley(random.Random(1), 19)
    cheapest = check(rankings, "--scheme", "eks", "--method", "search", "--work-limit", "0.001")
    proof = check(rankings, "--scheme", "eks", "--work-limit", "0.001")
    assert cheapest.lower < proof.lower < proof.upper


def test_proofs_keep_to_requirements(check):
    required = {("i0", "i1"): BEFORE, ("i1", "i2"): TIED, ("i0", "i2"): BEFORE}
    required |= {(y, x): AFTER if choice == BEFORE else TIED for (x, y), choice in required.items()}
    for seed in range(4 * ROUNDS):
        rankings = random_rankings(random.Random(seed), 9, 4)
        check(rankings, "--scheme", "gpdp", "--require", "i0 > i1 = i2", required=required)
        check(rankings, "--scheme", "eks", "--require", "i0 > i1",
              required={("i0", "i1"): BEFORE, ("i1", "i0"): AFTER})


def test_labels_stay_in_their_comments(solve):
    result, text = solve('"a\\b" > "VER 1.0" > c\tx\n')
    items = [line.split(" ", 2)[2] for line in Certificate(text).comments if line[:5] == "item "]
    assert sorted(map(json.loads, items)) == sorted(sum(result["ranking"], []))


def test_the_checker_rejects_a_higher_claim_and_a_damaged_step(solve):
    _, text = solve(paley(random.Random(0), 7), "--scheme", "eks")
    score = Certificate(text).lower
    higher = text.replace(f"range {score} {score}", f"range {score + 1} {score + 1}")
    raised = re.sub(r"(?m)^(s\d+ G )(-?\d+)(?=.*rnd)", lambda at: f"{at[1]}{int(at[2]) + 1}", text)
    for wrong in [higher, raised, text[:len(text) // 2]]:
        with pytest.raises((Rejected, ValueError)):
            Certificate(wrong)


def test_the_checker_rejects_another_profile_and_a_false_row(solve):
    rankings = "a > b > c\nb > c > a\nc > a > b\n"
    result, text = solve(rankings)
    proof = Certificate(text)
    for other in [rankings + "a > b > c\n", rankings.replace("c", "d")]:
        with pytest.raises(Rejected):
            check_model(proof, read_profile(other, result["before"], result["tied"]))
    profile = read_profile(rankings, result["before"], result["tied"])
    row = proof.model[-1]
    for name in [row.name, "small"]:
        proof.model[-1] = row._replace(name=name, side=row.side - Fraction(1))
        with pytest.raises(Rejected, match="a ranking breaks"):
            check_model(proof, profile)

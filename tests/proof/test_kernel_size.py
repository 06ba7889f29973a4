"""The trusted kernel stays small enough to read, and rests on little else."""

import re
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "src/exact/proof"


def code_of(path):
    lines = (line.split("//")[0].strip() for line in path.read_text().split("\n"))
    return [line for line in lines if line]


def test_the_kernel_has_under_600_lines_of_code():
    files = [path for path in FOLDER.glob("*pp") if path.stem != "tier_proof"]
    assert 0 < sum(len(code_of(path)) for path in files) < 600


def test_the_kernel_includes_nothing_above_the_model_and_has_no_floating_point():
    for path in FOLDER.glob("*pp"):
        code = "\n".join(code_of(path))
        for folder in re.findall(r'#include "(.*)/', code):
            assert folder in ("exact/proof", "model", "support"), path.name
        assert not re.search(r"\b(float|double|cmath)\b|\d\.\d", code), path.name

"""The benchmarks' own scorer, readers and page writer, and one short run of the command."""
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from suite.bench import Bench, figure
from suite.library import Answer
from suite.pages import Report, write_page
from suite.problems import (EKS, GPDP, IGKS, UKSP, evenly, noisy_lists, read_genes, read_lolib,
                            read_preflib)
from suite.scoring import scores

EXAMPLE_1 = """\
% a comment
q[1]:[[A],[B, C, D],[E]]
q2:[[A],[B],[G],[C],[F],[E]]
q3:[[A],[G,C],[D],[B]]
q4:[[H],[A],[C],[B],[G],[D],[F],[E]]
q5:[[H],[B],[A],[D],[F],[C],[G],[E]]
"""


def written(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def ranks(problem, order):
    return np.array([float(order.index(label)) for label in problem.labels])


@pytest.fixture
def example(tmp_path):
    return read_genes(written(tmp_path / "example", EXAMPLE_1))


@pytest.mark.parametrize("block_cells", [8, 4_000_000])
def test_scores_of_example_1(example, monkeypatch, block_cells):
    monkeypatch.setattr("suite.scoring.BLOCK_CELLS", block_cells)
    median = [ranks(example, "HABCGDFE")]
    assert scores(example, IGKS, median) == [14]
    assert scores(example, EKS, median) == [10]
    assert scores(example, EKS, [np.zeros(8)]) == [np.inf]


def test_preflib_counts_ties_and_unranked_alternatives(tmp_path):
    names = "".join(f"# ALTERNATIVE NAME {at + 1}: {name}\n" for at, name in enumerate("abc"))
    problem = read_preflib(written(tmp_path / "votes.toi", names + "2: 1, 2\n3: {1, 2}\n1: 2\n"))
    assert scores(problem, GPDP, [ranks(problem, "abc")]) == [4]
    assert scores(problem, UKSP, [ranks(problem, "abc")]) == [5]


def test_a_lolib_score_is_the_backward_cost(tmp_path):
    problem = read_lolib(written(tmp_path / "matrix", "3\n9 1 2\n10 9 3\n20 40 9\n"))
    assert scores(problem, EKS, [ranks(problem, "012")]) == [70]


@pytest.mark.parametrize("claim, fault", [({"score": 14, "proven": True}, None),
                                          ({"score": 13}, "not 13 as reported"),
                                          ({"lower_bound": 15}, "above the known score")])
def test_false_claims_are_faults(example, claim, fault):
    bench = Bench(None, None, None, None, None, 1)
    bench.rescore(example, IGKS, [Answer(ranks(example, "HABCGDFE"), 1, **claim)], 14, 14)
    assert [fault in found for found in bench.faults] == ([True] if fault else [])


def test_generated_lists_hold_no_item_twice():
    for size, length in ((100, 9), (15, 6), (7, 7)):
        assert all(len(set(items)) == length for items in noisy_lists(size, 500, length, 0.2))


def test_samples_and_figures():
    assert evenly(range(10), 2) == [2, 7]
    assert evenly(range(2), 5) == [0, 1]
    assert [figure(value) for value in (0.04321, 12.34, 56789)] == ["0.0432", "12.3", "56,800"]


def test_only_sound_reports_reach_a_page(tmp_path):
    page = written(tmp_path / "page.md", "".join(f"<!-- benchmark: {name} -->\nold\n<!-- end -->\n"
                                                 for name in ("machine", "a", "b", "c")))
    reports = {"a": Report("new", {"plot.svg": "<svg/>"}, [], "here"),
               "b": Report("wrong", {}, ["a fault"], "there")}
    write_page(page, reports)
    write_page(page, reports)
    lines = [line for line in page.read_text().splitlines() if line and line[0] != "<"]
    assert lines == ["here", "new", "old", "old"]
    assert (tmp_path / "plot.svg").exists()


@pytest.mark.parametrize("igks_bound, status", [(14, 0), (15, 1)])
def test_the_command_checks_kcf_against_the_reference(tmp_path, igks_bound, status):
    written(tmp_path / "genes/example", EXAMPLE_1)
    written(tmp_path / "genes.tsv",
            "file\titems\tgpdp\tgpdp_bound\tuksp\tuksp_bound\tigks\tigks_bound\n"
            f"example\t8\t32\t32\t39\t39\t15\t{igks_bound}\n")
    run = subprocess.run([sys.executable, Path(__file__).with_name("measure.py"), "genes", "large",
                          "--build", os.environ["KCF_BUILD"], "--data", tmp_path, "--cap", "0.1",
                          "--scale", "0.002", "--cache", tmp_path / "cache"],
                         capture_output=True, text=True)
    assert run.returncode == status, run.stderr
    assert "| All | 3 of 3 |" in run.stdout

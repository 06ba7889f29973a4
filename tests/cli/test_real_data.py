"""Public data against its known results. KCF_DATA names a folder with genes/, preflib/, students/
and tables/, and the reference scores genes.tsv and preflib.tsv. A relative path starts at the
project's root."""

import csv
import os
from pathlib import Path

import pytest
from conftest import ROOT, show

DATA = ROOT / os.environ.get("KCF_DATA", "")
TABLES = DATA / "tables"
VOTES = ["--input", "ranks", "--items-in", "columns"]
HALF = ["--scheme", "igks", "--tie-penalty", "1/2"]


@pytest.fixture(autouse=True)
def needs_data():
    if not os.environ.get("KCF_DATA"):
        pytest.exit("KCF_DATA is not set", returncode=77)  # Meson reports 77 as skipped


def reference(name):
    with open(DATA / name) as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


def assert_consistent(result, score, bound):
    assert result["lower_bound"] <= float(score), result["file"]
    assert result["score"] >= float(bound), result["file"]


@pytest.mark.parametrize("name, options, score", [
    ("obsscaling_base_llm.csv", ["--input", "scores", "--columns", "6-13", "--scheme", "igks"],
     11024),
    ("EMD.csv", VOTES + HALF + ["--weights", "Wk"], 4457),
    ("sports.csv", VOTES + HALF, 1168),
    ("APAFULL.csv", VOTES + HALF, 31240),
    ("USAranks.csv", VOTES + HALF, 44737.5),
])
def test_tables_with_known_scores(kcf, name, options, score):
    result = kcf.json("solve", TABLES / name, *options)
    assert (result["status"], result["score"]) == ("optimal", score)


def test_emond_and_mason_have_three_medians(kcf):
    result = kcf.json("medians", TABLES / "EMD.csv", *VOTES, *HALF, "--weights", "Wk")
    assert (result["count"], result["complete"]) == (3, True)
    assert "D > J > E = K > A = B = N > C = L > I > H > F > G > M = O" in map(
        show, result["rankings"])


def test_glue(kcf):
    glue = ["solve", TABLES / "glue.csv", "--input", "scores", "--unranked", "unknown"]
    assert '"93.9/91.8"' in kcf.error(*glue, "--label", "Model", "--columns", "6-16")
    assert '"RefBERT"' in kcf.error(*glue, "--label", "Model", "--columns", "6,7,11-16")
    result = kcf.json(*glue, "--label", "Rank,Model", "--columns", "6,7,11-16")
    assert (result["item_count"], result["ranking_count"]) == (100, 8)


def test_star_wars(kcf):
    survey = ["solve", TABLES / "starwars_survey.csv", *VOTES, "--columns", "10-15",
              "--unranked", "unknown"]
    assert "--encoding" in kcf.error(*survey)
    result = kcf.json(*survey, "--encoding", "macintosh")
    assert (result["item_count"], result["ranking_count"]) == (6, 1186)
    assert "Empire Strikes Back" in result["ranking"][0][0]


def test_minneapolis(kcf):
    ballots = ["solve", TABLES / "minneapolis_2013_mayor_cvr.csv", "--input", "names",
               "--unranked", "last", "--na", "undervote", "--na", "overvote"]
    assert "--duplicates" in kcf.error(*ballots)
    result = kcf.json(*ballots, "--duplicates", "first")
    assert (result["ranking_count"], result["ranking"][0]) == (80101, ["BETSY HODGES"])


def test_battles(kcf):
    result = kcf.json("solve", TABLES / "llmfao_battles.csv", "--input", "pairs",
                      "--work-limit", 0.3)
    assert (result["item_count"], result["ranking_count"]) == (59, 8931)
    assert '"left" against column "right"' in result["reading"]


def test_a_meta_analysis_from_a_table_a_study(kcf):
    studies = sorted((DATA / "genome/metavolcano").iterdir())
    kept = set()
    for study in studies:
        rows = sorted(csv.DictReader(study.open()), key=lambda row: float(row["pvalue"]))
        kept |= {row["Symbol"] for row in rows[:200]}
    result = kcf.json("solve", *studies, "--input", "scores", "--columns", "pvalue",
                      "--lower-is-better", "all", "--keep", 200, "--unranked", "last",
                      "--top", 50, "--work-limit", 0.5, "--plot", "top.svg")
    assert (result["item_count"], result["ranking_count"]) == (len(kept), 5)
    assert all(study.stem in (kcf.folder / "top.svg").read_text() for study in studies)


def test_arcs_and_matrices_are_read(kcf):
    arcs = sorted((DATA / "arcs").iterdir())
    results = kcf.objects("solve", "--each", *arcs, "--input", "pairs", "--method", "borda")
    assert [result["ranking_count"] for result in results] == [
        len(path.read_text().splitlines()) - 1 for path in arcs]
    matrices = sorted((DATA / "lolib/IO").iterdir())
    results = kcf.objects("solve", "--each", *matrices, "--input", "matrix", "--method", "borda")
    assert [result["item_count"] for result in results] == [
        int(path.read_text().split()[0]) for path in matrices]


def test_student_classes(kcf):
    options = ["--input", "scores", "--na", "-1", "--scheme", "igks"]
    classes = sorted((DATA / "students").iterdir())
    results = kcf.objects("solve", "--each", *classes, *options, "--method", "borda")
    assert {(result["item_count"], result["ranking_count"]) for result in results} == {(300, 17)}
    result = kcf.json("solve", classes[0], *options, "--work-limit", 0.5)
    assert_consistent(result, score=190926, bound=190188)
    assert result["score"] < 1.002 * 190926


def test_every_preflib_file_is_read(kcf):
    sizes = {row["file"]: int(row["items"]) for row in reference("preflib.tsv")}
    files = sorted((DATA / "preflib").glob("*.[st]o[ci]"))
    results = kcf.objects("solve", "--each", *files, "--unranked", "last", "--method", "borda")
    counts = {Path(result["file"]).name: result["item_count"] for result in results}
    assert len(counts) == len(files) and sizes.items() <= counts.items()


def test_old_preflib_files_are_read_or_their_fault_is_named(kcf):
    files = sorted((DATA / "preflib/old").iterdir())
    done = kcf.run("solve", "--each", *files, "--unranked", "last", "--method", "borda",
                   "--duplicates", "first", "--output", "json")
    assert len(done.stdout.splitlines()) == len(files) - 1
    assert "00034-00000002.soi, line 32: the id 30 is declared twice" in done.stderr


@pytest.mark.parametrize("scheme", ["gpdp", "uksp", "igks"])
def test_preflib_results_agree_with_the_reference(kcf, scheme):
    rows = [row for row in reference("preflib.tsv")
            if row["scheme"] == scheme and int(row["items"]) <= 150]
    results = kcf.objects("solve", "--each", *(DATA / "preflib" / row["file"] for row in rows),
                          "--scheme", scheme, "--work-limit", 0.3)
    assert len(results) == len(rows) > 0
    for row, result in zip(rows, results):
        assert_consistent(result, row["score"], row["bound"])


@pytest.mark.parametrize("scheme", ["gpdp", "uksp", "igks"])
def test_gene_results_agree_with_the_reference(kcf, scheme):
    rows = reference("genes.tsv")[::20]
    results = kcf.objects("solve", "--each", *(DATA / "genes" / row["file"] for row in rows),
                          "--scheme", scheme, "--work-limit", 1)
    assert len(results) == len(rows)
    for row, result in zip(rows, results):
        assert (result["item_count"], result["ranking_count"]) == (int(row["items"]),
                                                                   int(row["rankings"]))
        assert_consistent(result, row[scheme], row[f"{scheme}_bound"])
    assert sum(result["status"] == "optimal" for result in results) >= 0.9 * len(rows)

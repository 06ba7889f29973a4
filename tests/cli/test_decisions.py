"""What the data decides, and what the user adds: ranges, requirements, tiers, a start, a proof."""

import csv
import io
import json
import re

import pytest
from conftest import EXAMPLE, show

# Its medians are A, then B and C either way, then G, D and H with G before D, then F and E.
PAPER = [EXAMPLE, "--unranked", "last"]
RANGES = {"A": [1, 1], "B": [2, 3], "C": [2, 3], "G": [4, 5], "D": [5, 6], "H": [4, 6],
          "F": [7, 7], "E": [8, 8]}


def span(item):
    return "-".join(map(str, sorted(set(RANGES[item]))))


def test_every_form_has_the_ranges_and_the_support(kcf):
    result = kcf.json("solve", *PAPER)
    assert (result["rank_range"], result["rank_range_exact"]) == (RANGES, True)
    assert (result["support"]["H"], result["range_exact"]["H"]) == (2, True)

    table = csv.DictReader(io.StringIO(kcf.text("solve", *PAPER, "--output", "csv")))
    assert {row["item"]: [int(row["rank_range_min"]), int(row["rank_range_max"])]
            for row in table if row["range_exact"] == "yes"} == RANGES

    text, markdown = (kcf.text("solve", *PAPER, "--output", form) for form in ("text", "markdown"))
    assert markdown.startswith("| Rank | Item | Range | Support |\n| --: | :-- | --: | --: |\n")
    for item, support in result["support"].items():
        assert re.search(rf" {span(item)} +{support}  {item}\n", text)
        assert f"| {item} | {span(item)} | {support} |\n" in markdown
    for sentence in result["summary"]:
        assert f"\n{sentence}\n" in text and f"\n- {sentence}\n" in markdown


def test_a_dead_heat_is_called_one(kcf):
    assert "First place is a dead heat" in kcf.text("solve", "-", stdin="a > b\nb > a")
    text = kcf.text("solve", "-", "--rank-ranges=0", stdin="a > b\nb > a")
    assert "Range" not in text and "may be equally good" in text


def test_top_hides_no_contender(kcf):
    arguments = ["solve", *PAPER, "--top", 4]
    result = kcf.json(*arguments)
    assert len(result["ranking"]) == 4 and len(result["contenders"]) == 1
    assert set(result["rank_range"]) == set("ABCGH")
    text = kcf.text(*arguments, "--plot", "p.svg")
    assert "3 are surely in the top 4" in text and "2 contend for the last place" in text
    tables = [kcf.text(*arguments, "--output", form) for form in ("csv", "markdown")]
    for output in (text, *tables, (kcf.folder / "p.svg").read_text()):
        assert set(re.findall(r"\b[B-H]\b", output)) == set("BCGH")


def test_requirements_come_from_arguments_and_a_file(kcf):
    rules = kcf.file("rules", "# agreed beforehand\r\nE > F\r\n")
    arguments = ["solve", *PAPER, "--require", "H > *", "--require", "B = C",
                 "--require-file", rules]
    result = kcf.json(*arguments)
    assert show(result["ranking"]) == "H > A > B = C > G > D > E > F"
    assert result["requirement_cost"] == result["score"] - 32 > 0
    assert f"The requirements add {result['requirement_cost']} to" in kcf.text(*arguments)
    refusal = kcf.run(*arguments, "--require", "F > H")
    assert refusal.returncode != 0 and '"F"' in refusal.stderr and '"H"' in refusal.stderr


@pytest.mark.parametrize("output", ["text", "csv", "json", "markdown"])
def test_a_start_that_is_still_optimal_is_kept(kcf, output):
    earlier = "A > C > B > H > G > D > F > E"
    kcf.file("start", kcf.text("solve", "-", "--output", output, stdin=earlier + " > departed"))
    result = kcf.json("solve", *PAPER, "--start", "start")
    assert (show(result["ranking"]), result["moved"]) == (earlier, [])


def test_what_moved_is_said(kcf):
    arguments = ["solve", "-", "--start", kcf.file("start", "c > a > b")]
    text = kcf.text(*arguments, stdin="a > b > c > d")
    assert 'moved from the start: "a", "b" and "c". 1 is new.' in text and " Was " in text
    table = kcf.text(*arguments, "--output", "csv", stdin="a > b > c > d")
    assert [row["start_rank"] for row in csv.DictReader(io.StringIO(table))] == ["2", "3", "1", ""]


def test_tiers(kcf):
    result = kcf.json("solve", *PAPER, "--tiers", 2)
    assert len(result["ranking"]) == 2 and "with at most 2 tiers" in result["summary"][0]


def test_score_without_a_ranking_finds_the_outlier(kcf):
    arguments = ["score", kcf.file("v", "a > b > c\na > b > c\na > c > b\nc > b > a")]
    result = kcf.json(*arguments, "--require", "b > c")
    assert (result["score"], result["distances"]) == (4, [0, 0, 1, 3])
    assert result["agreements"] == pytest.approx([1, 1, 1 / 3, -1])
    assert "agrees least is number 4" in kcf.text(*arguments, "--require", "b > c")


def test_the_proof_goes_to_its_file_and_destroys_no_other(kcf):
    result = kcf.json("solve", *PAPER, "--proof", "p")
    assert re.search(r"^VER 1\.", (kcf.folder / "p").read_text(), re.MULTILINE)
    assert "nodes" in result["proof"]
    kcf.text("solve", *PAPER, "--proof", "p")
    assert "would overwrite" in kcf.error("solve", "--proof", kcf.file("v", "a > b"), "w", code=2)


def test_verbose_logs_to_standard_error(kcf):
    quiet, verbose = (kcf.run("solve", *PAPER, *flag) for flag in ([], ["--verbose"]))
    assert quiet.stdout == verbose.stdout and len(verbose.stderr) > len(quiet.stderr)


def test_a_time_limit_holds_while_medians_are_printed(kcf):
    labels = [f"i{item}" for item in range(20)]
    profile = " > ".join(labels) + "\n" + " > ".join(reversed(labels))
    result = kcf.json("medians", "-", "--limit", 10**7, "--time-limit", 0.05, stdin=profile)
    assert not result["complete"] and len(result["rankings"]) < 10**7


# What version 1.0.0 printed for the profile below.
OLD_PROFILE = '"=1" > "a, b" = é > x\n"=1" > é = "a, b"\n'
OLD_OUTPUTS = [
    "Rank   Rankings  Item\n   1          2  =1\n   2=         2  a, b\n   2=         2  é\n"
    "   4          1  x\n\n4 items, from 2 rankings.\nScore 0, proven optimal.\n",
    "Rank   Interval  Top 10  Rankings  Item\n   1        1-1    100%         2  =1\n"
    "   2=       2-2    100%         2  a, b\n   2=       2-2    100%         2  é\n"
    "   4        4-4    100%         1  x\n\n4 items, from 2 rankings.\n",
    "item,rank,block,rankings\n'=1,1,1,2\n\"a, b\",2,2,2\né,2,2,2\nx,4,3,1\n",
    json.dumps({"file": "old.txt", "status": "optimal", "score": 0,
                "ranking": [["=1"], ["a, b", "é"], ["x"]], "version": "1.0.0"}),
]


@pytest.mark.parametrize("old", OLD_OUTPUTS, ids=["text", "stability", "csv", "json"])
def test_what_1_0_0_printed_is_read_whole(kcf, old):
    arguments = [kcf.file("old.txt", OLD_PROFILE), "--unranked", "last"]
    assert kcf.json("score", *arguments, "--ranking", "-", stdin=old)["score"] == 0
    assert kcf.json("solve", *arguments, "--start", "-", stdin=old)["start_rank"] == {
        "=1": 1, "a, b": 2, "é": 2, "x": 4}

"""Each command's results, in each kind of output."""

import csv
import io

import pytest
from conftest import EXAMPLE, ROOT, show

with open(ROOT / "tests/support/cases.tsv") as table:
    CASES = list(csv.DictReader(table, delimiter="\t"))


def rows(text):
    return list(csv.reader(io.StringIO(text)))


def case_arguments(kcf, case):
    path = kcf.file("case.txt", case["rankings"].replace("; ", "\n"))
    penalty = [] if case["tie_penalty"] == "1" else ["--tie-penalty", case["tie_penalty"]]
    return [path, "--scheme", case["scheme"], *penalty]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_shared_cases_are_solved_and_scored(kcf, case):
    arguments = case_arguments(kcf, case)
    result = kcf.json("solve", *arguments)
    assert result["status"] == "optimal"
    assert result["score"] == result["lower_bound"] == float(case["score"])
    given = kcf.json("score", *arguments, "--ranking", "-", stdin=case["a_median"])
    assert given["score"] == float(case["score"])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_shared_cases_have_their_medians(kcf, case):
    result = kcf.json("medians", *case_arguments(kcf, case), "--limit", 1000)
    assert result["complete"] is True
    assert result["count"] == len(result["rankings"]) == int(case["medians"])
    assert case["a_median"] in map(show, result["rankings"])


def test_json_holds_what_a_repeat_needs(kcf):
    result = kcf.json("solve", EXAMPLE, "--unranked", "unknown", "--tie-penalty", "1/2",
                      "--seed", 7)
    assert show(result["ranking"]) == "H > A > B = C > G > D > F > E"
    assert (result["file"], result["score"]) == (str(EXAMPLE), 11.5)
    assert (result["scheme"], result["method"], result["seed"]) == ("igks", "auto", 7)
    assert (result["before"], result["tied"]) == ([0, 1, .5, 0, 0, 0], [.5, .5, 0, 0, 0, 0])
    assert result["stop_reason"] == "proven" and "lp_solve_nodes" in result["proof"]
    assert kcf.text("--version") == f"kcf {result['version']}\n"


def test_text_marks_ties_and_top_keeps_them_whole(kcf):
    text = kcf.text("solve", EXAMPLE, "--scheme", "igks", "--tie-penalty", "0.5", "--top", 3)
    table, summary = text.split("\n\n")
    assert [(line.split()[0], line[-1]) for line in table.splitlines()[1:]] == [
        ("1", "H"), ("2", "A"), ("3=", "B"), ("3=", "C")]
    assert "The best 4 of 8 items" in summary and "Score 11.5, proven optimal." in summary


def test_a_heuristic_claims_no_proof(kcf):
    arguments = ["solve", EXAMPLE, "--unranked", "unknown", "--method", "medrank"]
    result = kcf.json(*arguments)
    assert result["status"] == "feasible" and result["lower_bound"] <= 14 < result["score"]
    assert "not proven" in kcf.text(*arguments)


def test_csv_is_tidy(kcf):
    text = kcf.text("solve", "-", "--unranked", "last", "--output", "csv", stdin="a > b = c\na")
    assert [row[:4] for row in rows(text)] == [
        ["item", "rank", "block", "rankings"], ["a", "1", "1", "2"], ["b", "2", "2", "1"],
        ["c", "2", "2", "1"]]


def test_score_gives_each_distance(kcf):
    arguments = ["score", kcf.file("v", "a > b > c\n2: c > b > a\nb > a > c"), "--ranking", "-"]
    result = kcf.json(*arguments, stdin="a\nb\nc\n")
    assert (result["score"], result["distances"]) == (7, [0, 3, 1])
    table = kcf.text(*arguments, "--output", "csv", stdin="[[a],[b],[c]]")
    assert rows(table)[2][:3] == list("223")
    assert "Score 7" in kcf.text(*arguments, stdin="a > b > c")
    assert 'lacks "c"' in kcf.error(*arguments, stdin="a > b")
    assert "holds 2 rankings" in kcf.error(*arguments, stdin="a > b > c\nc > b > a")
    assert "holds no ranking" in kcf.error(*arguments, stdin="[[]]")
    assert "not the JSON" in kcf.error(*arguments, stdin='{"ranking": 3')


@pytest.mark.parametrize("output", ["text", "csv", "json"])
@pytest.mark.parametrize("command", ["solve", "stability"])
def test_score_reads_what_each_wrote(kcf, command, output):
    files = [kcf.file("one", "a > b\nb > a\na > b"), kcf.file("two", "x = y > z\n" * 2)]
    kcf.file("out", kcf.text(command, "--each", *files, "--output", output))
    results = kcf.objects("score", "--each", *files, "--ranking", "out")
    assert [result["score"] for result in results] == [1, 0]


def test_partition(kcf):
    arguments = ["partition", EXAMPLE, "--unranked", "last"]
    result = kcf.json(*arguments)
    assert ["".join(sorted(block)) for block in result["blocks"]] == ["A", "BC", "DGH", "F", "E"]
    assert sorted(sum(result["components"], [])) == list("ABCDEFGH")
    assert "5 blocks" in kcf.text(*arguments)
    assert rows(kcf.text(*arguments, "--output", "csv"))[1] == ["A", "1", "1"]


def test_medians_say_when_the_list_is_cut(kcf):
    arguments = ["medians", EXAMPLE, "--unranked", "last", "--limit", 2]
    result = kcf.json(*arguments)
    assert (result["score"], result["count"], result["complete"]) == (32, 6, False)
    assert "6 optimal rankings; the list holds 2" in kcf.text(*arguments)
    table = kcf.text(*arguments, "--output", "csv")
    assert len(rows(table)) == 1 + 2 * 8
    assert kcf.json("score", *arguments[1:4], "--ranking", "-", stdin=table)["score"] == 32


def test_explain(kcf):
    arguments = ["explain", EXAMPLE, "--unranked", "last", "--pair", "A", "H"]
    result = kcf.json(*arguments)
    assert list(result["counts"].values()) == [0, 2, 0, 3, 0, 0]
    assert result["costs"] == {"before": 2, "after": 3, "tied": 5}
    other = kcf.json("score", *arguments[1:4], "--ranking", "-",
                     stdin=show(result["other_ranking"]))
    assert other["score"] == 32 + result["extra_score"]
    assert 'The consensus has "A" before "H"' in kcf.text(*arguments)
    header, row = rows(kcf.text(*arguments, "--output", "csv"))
    assert dict(zip(header, row))["cost_tied"] == "5"
    assert '"Z"' in kcf.error(*arguments[:-1], "Z")


def test_stability_does_not_depend_on_threads(kcf):
    arguments = ["stability", EXAMPLE, "--unranked", "last", "--resamples", 50, "--top", 3]
    one, two = (kcf.json(*arguments, "--threads", threads) for threads in (1, 2))
    assert one["items"] == two["items"] and one["top"] == 3
    assert "H" in one["contenders"] and "H" in [item["item"] for item in one["items"]]
    assert all(item["rank_low"] <= item["rank_high"] for item in one["items"])
    assert "of 50 bootstrap resamples" in kcf.text(*arguments)


def test_scheme(kcf):
    result = kcf.json("scheme", EXAMPLE, "--scheme", "gpdp",
                      "--compare", "0,2,2,0,2,0:2,2,0,2,2,0")
    assert result["axioms"] is True and result["equivalent"] == "yes"
    assert (result["condorcet_winner"], result["smith_set"]) == ("A", ["A"])
    assert kcf.json("scheme", "--unranked", "unknown", "--compare", "gpdp")["equivalent"] == "no"
    assert "NP-hard" in kcf.text("scheme", "--scheme", "eks")
    assert ["axioms", "no"] in rows(kcf.text("scheme", "--scheme", "igks", "--output", "csv"))
    assert "B1" in kcf.error("scheme", "--before", "1,1,1,0,1,0", "--tied", "1,1,0,1,1,0", code=2)


def test_weak_evidence_is_said(kcf):
    done = kcf.run("solve", "-", "--unranked", "unknown", stdin="n > a > b\na > b\na > b")
    assert "single ranking" in done.stderr
    assert kcf.json("solve", "-", "--unranked", "unknown", stdin="a > b\nc > d")["notes"]

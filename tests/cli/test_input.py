"""Files as people save them, and the options that the program applies after reading."""

import itertools
import json
import random

import pytest
from conftest import PORT, show
from test_memory import run_within

BOARD = 'model,acc,err\n"Zoë, v2",0.9,1200.5\nb,0.8,2400\nc,0.75,3000\n'
EUROPEAN = "model;acc;err\nZoë, v2;0,9;1.200,5\nb;0,8;2.400\nc;0,75;3.000\n"
SCORES = ["--input", "scores", "--lower-is-better", "err"]


@pytest.mark.parametrize("content", [
    BOARD,
    EUROPEAN,
    EUROPEAN.replace(";", "\t"),
    "sep=;\r\n" + EUROPEAN,
    "Results, May\n\n" + EUROPEAN + ";;\n;;\n",
    "\ufeff" + BOARD.replace("\n", "\r\n"),
    BOARD.replace("\n", "\r"),
    BOARD.replace("\n", ",\n\n"),
    BOARD.replace(",0", ", 0").rstrip(),
    BOARD.replace("0.9,", "90%,").replace("0.8,", "80%,").replace("0.75", "75%"),
    BOARD.replace("1200.5", '"1,200.5"'),
    BOARD.replace("model", '"model\n""name"""'),
    BOARD.replace("model", '5" model'),
    "```csv\n" + BOARD + "```\n",
])
def test_a_table_however_saved(kcf, content):
    result = kcf.json("solve", kcf.file("t.csv", content), *SCORES)
    assert (show(result["ranking"]), result["score"]) == ("Zoë, v2 > b > c", 0)
    assert result["ranking_count"] == 2


@pytest.mark.parametrize("encoding", ["windows-1252", "utf-16"])
@pytest.mark.parametrize("content, options", [(BOARD, SCORES), ("Zoë, v2 > b > c", [])])
def test_another_encoding_is_named_by_the_user(kcf, encoding, content, options):
    path = kcf.file("t", content.encode(encoding))
    assert "--encoding" in kcf.error("solve", path, *options)
    assert kcf.json("solve", path, *options, "--encoding", encoding)["ranking"][0] == ["Zoë, v2"]
    assert "not ascii" in kcf.error("solve", path, *options, "--encoding", "ascii")


def test_a_given_separator(kcf):
    result = kcf.json("solve", "-", "--input", "names", "--separator", "|", stdin="a,1|b\na,1|b")
    assert show(result["ranking"]) == "a,1 > b"


@pytest.mark.parametrize("content, cause", [
    ('model,acc,err\r\n\r\n"a\r\nb",1,2\r\nc,x,3\r\nd,1,1', 'line 5, column 2 ("acc"): "x"'),
    ('model,acc,err\na,1,2\n"b,2,3\nc,3,4', "line 3: a quote is not closed"),
    ('model,acc,err\n"a,1,2\n"b",2,3\nc,3,4', "line 2: a quote is not closed"),
    ("", "it is empty"),
])
def test_errors_count_lines_as_an_editor_does(kcf, content, cause):
    assert cause in kcf.error("solve", kcf.file("t.csv", content), *SCORES)


@pytest.mark.parametrize("wide_row", [0, 500, 10_000])
def test_a_ragged_table_takes_memory_in_proportion_to_its_cells(wide_row):
    limit = 64 << 10  # in KiB; less than 4 bytes for each cell of the filled rectangle
    if PORT or run_within(limit, "--version").returncode != 0:
        pytest.skip("an emulator or a sanitizer takes more address space than the program")
    rows = ["a,b", "a,b", "a,b", "b,a"] * 2500
    rows.insert(wide_row, ",".join(["a", "b"] + [f"i{item}" for item in range(1998)]))
    done = run_within(limit, "solve", "-", "--input", "names", "--min-rankings", "2",
                      "--threads", "1", "--output", "json", stdin="\n".join(rows))
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert (show(result["ranking"]), result["ranking_count"]) == ("a > b", 10_001)


def test_a_table_without_input_gets_the_layouts(kcf):
    message = kcf.error("solve", kcf.file("t.CSV", BOARD))
    assert all(word in message for word in ["--input", "scores", "ranks", "names", "long"])


@pytest.mark.parametrize("content, options, ranking, score", [
    ("m,acc,err,ms\na,.9,.1,5\nb,.8,.2,7\nc,.7,.3,9",
     "--input scores --lower-is-better err --lower-is-better ms", "a > b > c", 0),
    ("a,3,3,NaN\nb,NaN,2,2\nc,1,1,1", "--input scores --unranked unknown", "a > b > c", 0),
    ("a,b,c\n3,1,2", "--input ranks --items-in columns", "b > c > a", 0),
    ("gene,m1,m2,m2\na,2,1,1\nb,1,2,2", "--input scores", "b > a", 1),
    ("7157,672,3\n672,7157\n672,7157", "--input names --unranked last", "672 > 7157 > 3", 1),
    ("# ALTERNATIVE NAME 1: a\n# ALTERNATIVE NAME 2: b\n# ALTERNATIVE NAME 3: c\n2: 1,2\n1: 2",
     "--scheme uksp", "a > b > c", 2),
    ("m,x,y\na,-1.0,2\nb,5,1", "--input scores --na -1 --unranked unknown", "a > b", 0),
])
def test_faults_known_from_other_tools(kcf, content, options, ranking, score):
    result = kcf.json("solve", "-", *options.split(), stdin=content)
    assert (show(result["ranking"]), result["score"]) == (ranking, score)


def test_lists_take_weights_by_name_or_in_order(kcf):
    lists = ["solve", kcf.file("x.txt", "a\nb"), kcf.file("y.txt", "b\na"), "--input", "list"]
    for weights, ranking in [("3,1", "a > b"), ("y=2", "b > a"), ("x.txt=1/6", "b > a")]:
        assert show(kcf.json(*lists, "--weights", weights)["ranking"]) == ranking
    assert "3 weights for 2" in kcf.error(*lists, "--weights", "1,2,3", code=2)
    assert 'no ranking is called "z"' in kcf.error(*lists, "--weights", "z=2", code=2)
    assert "--input to list" in kcf.error(*lists[:3], "--unranked", "last")


def test_rare_items_are_left_out_aloud(kcf):
    arguments = ["solve", kcf.file("v", "n > a > b\na > b"), "--min-rankings"]
    result = kcf.json(*arguments, 2)
    assert show(result["ranking"]) == "a > b" and "1 of 3 items" in result["notes"][0]
    assert "leaves none" in kcf.error(*arguments, 3)


def least_scoped_score(items, lists, scopes):
    """Brute force under gpdp, where some median has no ties if no input has."""
    def score(order):
        return sum(y in ranked and x in scope and (x not in ranked
                                                   or ranked.index(y) < ranked.index(x))
                   for x, y in itertools.combinations(order, 2)
                   for ranked, scope in zip(lists, scopes))
    return min(map(score, itertools.permutations(items)))


@pytest.mark.parametrize("seed", range(15))
def test_scopes_from_files_and_from_cells_agree_with_brute_force(kcf, seed):
    dice = random.Random(seed)
    scopes = [dice.sample("abcdef", dice.randint(3, 6)) for _ in range(5)]
    lists = [scope[:dice.randint(1, len(scope))] for scope in scopes]
    items = sorted(set(sum(lists, [])))
    expected = least_scoped_score(items, lists, scopes)

    arguments = ["--input", "list"]
    for index, (ranked, scope) in enumerate(zip(lists, scopes)):
        arguments += [kcf.file(f"list{index}.txt", "\n".join(ranked)), "--scope",
                      f"list{index}=" + kcf.file(f"scope{index}", "\n".join(scope))]
    assert kcf.json("solve", *arguments, "--unranked", "last")["score"] == expected

    table = "gene,p,q,r,s,t\n" + "\n".join(
        ",".join([item] + [str(ranked.index(item)) if item in ranked else "ns" * (item in scope)
                           for ranked, scope in zip(lists, scopes)]) for item in items)
    assert kcf.json("solve", "-", "--input", "ranks", "--unlisted", "ns", "--unranked", "last",
                    stdin=table)["score"] == expected


def test_a_scope_that_matches_nothing_is_refused(kcf):
    arguments = ["solve", kcf.file("v", "a > b"), "--scope"]
    assert "none of its labels" in kcf.error(*arguments, "1=" + kcf.file("s", "7157\n672"))
    assert "RANKING=FILE" in kcf.error(*arguments, "s", code=2)

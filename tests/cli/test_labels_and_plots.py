"""Labels stay text wherever they are written, and figures hold what they should."""

import csv
import io
import random
import re
from xml.etree import ElementTree

import pytest
from conftest import EXAMPLE, PORT

LABELS = ["=1+1", "'=1+1", "<b>&", 'a,"b"', "\x1b[31mred", "@x", "-1", "\x9b2J", " 名前 ",
          "two\nlines", "\u202eright", "007", "\\u001b[31mred", "a|b", "_x_", "[l](u)"]
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
ESCAPE_IN_NAMES = "" if PORT == "windows" else "\x1b"


@pytest.fixture
def hostile(kcf):
    labels = [label.strip() for label in LABELS]
    table = io.StringIO()
    csv.writer(table).writerows([["item", "=SUM(A1)", "<i>\x1b"]]
                                + [[label, at, at] for at, label in enumerate(labels)])
    return labels, [kcf.file(f"té{ESCAPE_IN_NAMES}.csv", table.getvalue()), "--input", "ranks"]


def texts_of(path):
    return [node.text for node in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


def test_json_keeps_every_label_exactly(kcf, hostile):
    labels, table = hostile
    assert kcf.json("solve", *table)["ranking"] == [[label] for label in labels]


@pytest.mark.parametrize("output", ["text", "csv", "json", "markdown"])
@pytest.mark.parametrize("command", [
    ["solve"], ["solve", "--each"], ["partition"], ["medians"], ["stability", "--resamples", "5"],
    ["scheme"], ["explain", "--pair", "=1+1", "\x1b[31mred"], ["score", "--ranking", "given"]])
def test_nothing_reaches_a_terminal_or_a_spreadsheet_live(kcf, hostile, command, output):
    _, table = hostile
    kcf.file("given", kcf.text("solve", *table))
    done = kcf.run(*command, *table, "--output", output)
    assert done.returncode == 0 and not CONTROLS.search(done.stdout + done.stderr)
    if output == "csv":
        rows = list(csv.reader(io.StringIO(done.stdout)))
        assert len({len(row) for row in rows}) == 1
        assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row)


def test_markdown_holds_labels_as_text(kcf, hostile):
    text = kcf.text("solve", *hostile[1], "--output", "markdown")
    for cell in [r"\<b>\&", r"a\|b", r"\_x\_", r"\[l\](u)"]:
        assert f"| {cell} |" in text


def test_messages_are_safe_too(kcf):
    assert not CONTROLS.search(kcf.error("solve", kcf.file("\x1b[2J", "\x1b[1m > \x1b[1m")))
    assert not CONTROLS.search(kcf.error("solve", "x", "--\x1b[2J", code=2))


@pytest.mark.parametrize("output", ["text", "csv", "json", "markdown"])
def test_score_reads_escaped_labels_back(kcf, hostile, output):
    _, table = hostile
    written = kcf.text("solve", *table, "--output", output)
    assert kcf.json("score", *table, "--ranking", "-", stdin=written)["score"] == 0


@pytest.mark.parametrize("command", ["solve", "stability"])
def test_svg_holds_labels_as_text(kcf, hostile, command):
    kcf.text(command, *hostile[1], "--plot", "p.svg")
    assert {"=1+1", "<b>&", 'a,"b"', "\\u001b[31mred", "\\u005cu001b[31mred"} <= set(
        texts_of(kcf.folder / "p.svg"))


def test_the_plot_has_a_cell_for_each_item_and_ranking(kcf):
    kcf.text("solve", EXAMPLE, "--unranked", "unknown", "--tie-penalty", "0.5", "--plot", "p.svg")
    texts = texts_of(kcf.folder / "p.svg")
    first_column = texts.index("how many input rankings hold the item") + 3
    assert texts[first_column:first_column + 8] == ["–", "1", "2", "2", "–", "2", "–", "5"]
    assert "missing from that input" in texts and texts[-1].startswith("frontier")


def test_the_plot_shows_the_best_50_of_many_items(kcf):
    kcf.text("solve", "-", "--plot", "p.svg", stdin=" > ".join(f"g{at}" for at in range(1000)))
    texts = texts_of(kcf.folder / "p.svg")
    assert "g49" in texts and "g50" not in texts and texts[1].startswith("The best 50 of 1000")


def test_many_ballots_are_drawn_as_shares(kcf):
    ballots = ["a > b"] * 75 + ["b"] * 25
    random.Random(1).shuffle(ballots)
    kcf.text("solve", "-", "--unranked", "last", "--plot", "p.svg", stdin="\n".join(ballots))
    texts = texts_of(kcf.folder / "p.svg")
    # A share is of the ballots that hold the item, so being ranked less often makes none paler.
    assert texts[texts.index("missing") + 1:][:8] == ["1", "100", "25", "2", None, "75", "25", "0"]


@pytest.mark.parametrize("command", ["solve", "stability"])
def test_a_plot_has_its_title_and_a_legend(kcf, command):
    kcf.text(command, EXAMPLE, "--unranked", "last", "--plot", "p.svg", "--title", "Genes & <more>")
    texts = texts_of(kcf.folder / "p.svg")
    assert texts[0] == "Genes & <more>" and texts.count("Support") == 2
    assert "4-6" in texts and "best and worst rank among equally good rankings" in texts


def test_the_last_of_a_short_ranking_is_as_pale_as_the_last_of_a_long_one(kcf):
    kcf.text("solve", "-", "--unranked", "unknown", "--plot", "p.svg",
             stdin="a > b > c > d > e > f\na > f")
    plot = (kcf.folder / "p.svg").read_text()
    cells = re.findall(r'<rect [^>]*width="32"[^>]*fill="(#\w+)"', plot)
    assert cells[6:] == [cells[0], cells[5]] and len(set(cells)) == 6


def test_a_combining_mark_takes_no_room(kcf):
    def width(letter):
        kcf.text("solve", "-", "--plot", "p.svg", stdin=f"{letter * 40} > b")
        assert letter * 40 in texts_of(kcf.folder / "p.svg")
        return ElementTree.parse(kcf.folder / "p.svg").getroot().get("width")

    assert width("e\u0301") == width("é") == width("e")


def test_a_plot_that_cannot_be_written_does_not_lose_the_result(kcf):
    done = kcf.run("solve", "-", "--plot", "absent/p.svg", stdin="a > b")
    assert done.returncode == 1 and "absent/p.svg" in done.stderr and "Score 0" in done.stdout

"""Files that are easy to misread, files that kcf itself wrote, and the program's own plumbing."""

import gzip
import re
import shutil
from pathlib import Path

import pytest
from conftest import show

FILES = Path(__file__).parent / "files"
TREES = "Oak > Ash > Elm"
GENES = "GA > GB > GC"
LOWER = "--lower-is-better all"
VOTES = "--input ranks --items-in columns"
LAST = "--unranked last"

# The arguments; the answer to the question that they must raise, if any; the ranking; its score.
SAVED = [
    ("long_ranking_heading.csv --input long", LOWER, TREES, 2),
    ("trec_a.tsv trec_b.tsv --input long --columns 6,3,4", LOWER, "dA > dB > dC", 0),
    ("trec_a.tsv trec_b.tsv --input trec", "", "dA > dB > dC", 0),
    ("mageck_rank.tsv --input scores --columns 3", LOWER, GENES, 0),
    ("padj.tsv --input scores --columns padj", LOWER, GENES, 0),
    (f"zero_unranked.csv {VOTES} {LAST}", "--na 0", "Oak > Elm > Ash", 1),
    (f"first_column_dropped.csv {VOTES} {LAST}", "--na skipped", "Elm > Ash > Oak", 3),
    (f"label_last_unique.tsv --input scores --columns PValue {LOWER}", "", "GB > GC > GA", 0),
    ("pandas_index.csv --input scores", "--label 2", "7157 > 1956 > 4609", 0),
    ("voter_rows.csv --input ranks", "--items-in columns", TREES, 2),
    (f"count_column.csv {VOTES}", "--weights count", "Oak > Elm > Ash", 10),
    ("total_in_german.csv --input scores", "--footer 1", "Eiche > Ulme > Esche", 0),
    (f"plural_header_1.txt plural_header_2.txt --input list {LAST}", "", GENES, 1),
    (f"r_list_1.csv r_list_2.csv --input list {LAST}", "", GENES, 1),
    (f"na_list_1.txt na_list_2.txt --input list {LAST}", "", GENES, 1),
    (f"count_colon.abif {LAST}", "", "Oak > Elm > Ash", 10),
    (f"count_star.txt {LAST}", "", "Oak > Elm > Ash", 10),
    (f"voter_prefix.txt {LAST}", "", "Oak > Elm > Ash", 2),
    (f"trailing_comment.txt {LAST}", "", "Oak > Elm > Ash", 2),
    (f"overvote_cell.csv --input names {LAST}", "--tie-mark |", TREES, 3),
    (f"undervote.csv --input names {LAST}", "", None, 3),
    ("battles.csv --input pairs", "", None, 0),
    ("edge_list.csv --input pairs", "", "p > q > r", 1),
    ("no_break_space.txt", "", "Red Oak > Elm", 0),
    ("last_letter.txt --encoding windows-1258", "", "b > ca", 0),
    ("msforms.csv --input names --columns 4", "", TREES, 2),
    (f"google_forms.csv {VOTES}", "", TREES, 2),
    (f"qualtrics.csv {VOTES} --columns 4-6", "", TREES, 2),
    ("write_table_default.txt --input scores", "", GENES, 1),
    ("write_table_tabs.tsv --input scores", "", GENES, 1),
    ("scores.csv.gz --input scores", "", "GA > GB", 0),
    ("board.md --input scores", "", "Oak > Elm", 0),
    (f"tiny_p.csv --input scores {LOWER}", "", "GB > GA > GC", 1),
    ("long_two_keys.csv --input long --columns From,To,Points", "--ranking-label Year", None, 2),
]


@pytest.fixture
def saved(kcf):
    shutil.copytree(FILES / "saved", kcf.folder, dirs_exist_ok=True)
    return kcf


def first_flag(message):
    return re.search(r"--[a-z-]+", message).group()


@pytest.mark.parametrize("arguments, answer, ranking, score", SAVED)
def test_a_saved_file_is_read_or_its_question_leads_there(saved, arguments, answer, ranking, score):
    if answer:
        assert first_flag(saved.error("solve", *arguments.split())) == answer.split()[0]
    result = saved.json("solve", *arguments.split(), *answer.split())
    assert result["score"] == score
    assert ranking in (None, show(result["ranking"]))


@pytest.mark.parametrize("arguments, cause", [
    (f"count_prefix_ranks.csv {VOTES} {LAST}", '"5:1"'),
    (f"space_list_1.txt space_list_2.txt --input list {LAST}", "--input to scores"),
    ("battles.csv --input names --unranked unknown", "--input to pairs"),
    (f"trec_spaces.run {LAST}", "\n  long "),
])
def test_a_saved_file_in_the_wrong_layout_is_refused(saved, arguments, cause):
    assert cause in saved.error("solve", *arguments.split())


def test_an_edge_list_as_names_keeps_both_columns(saved):
    result = saved.json("solve", "edge_list.csv", "--input", "names", "--unranked", "unknown")
    assert (show(result["ranking"]), result["score"]) == ("p > q > r", 1)


def test_gzip_of_several_members_or_cut_short(kcf):
    packed = gzip.compress(b"a > b\n") + gzip.compress(b"a > b\n" * 50000)
    assert kcf.json("solve", kcf.file("v.gz", packed))["ranking_count"] == 50001
    assert "cut short" in kcf.error("solve", kcf.file("v.gz", packed[:-9]))


def test_a_ragged_table_is_not_padded(kcf):
    wide = ",".join(f"v{item}" for item in range(20000))
    table = kcf.file("t.csv", wide + "\n" + "v1,v0\n" * 20000)
    result = kcf.json("solve", table, "--input", "names", "--unranked", "unknown",
                      "--method", "borda", "--rank-ranges=0")
    assert (result["item_count"], result["ranking_count"]) == (20000, 20001)


@pytest.fixture
def written(kcf):
    """votes.txt is one ranking of awkward labels, and the other files are version 1.0.0's."""
    shutil.copytree(FILES / "written", kcf.folder, dirs_exist_ok=True)
    return kcf


def assert_opens(kcf, ranking):
    assert kcf.json("score", "votes.txt", "--ranking", ranking)["score"] == 0
    assert kcf.json("solve", "votes.txt", "--start", ranking)["score"] == 0


@pytest.mark.parametrize("name", sorted(path.name for path in FILES.glob("written/1.0.0*")))
def test_what_version_1_wrote_opens(written, name):
    assert_opens(written, name)


@pytest.mark.parametrize("output", ["text", "markdown", "csv", "json"])
@pytest.mark.parametrize("each", [[], ["--each", "other.txt"]])
def test_what_is_written_now_opens(written, output, each):
    written.file("other.txt", "p > q")
    text = written.text("solve", *each, "votes.txt", "--output", output)
    assert_opens(written, written.file("ranking", text))
    assert_opens(written, written.file("ranking", text.replace("\n", "\r\n")))


@pytest.mark.parametrize("output", ["text", "markdown", "csv", "json"])
def test_each_problem_finds_its_own_ranking(kcf, output):
    games = [kcf.file("g.csv", "k,winner,loser\nA,a,b\nB,b,a"), "--input", "pairs", "--by", "k"]
    ranking = kcf.file("ranking", kcf.text("solve", *games, "--output", output))
    results = kcf.objects("score", *games, "--ranking", ranking)
    assert [(result["by"], result["score"]) for result in results] == [("A", 0), ("B", 0)]

"""The files that are easy to misread, as cases for R and Julia. The program's tests list them."""

import ast
import csv
from pathlib import Path

TESTS = Path(__file__).resolve().parents[2]
FILES = TESTS / "cli" / "files" / "saved"

# These hold what no data frame does: no header, a short one, or numbers past a double's range.
NO_TABLES = {"trec_a.tsv", "write_table_tabs.tsv", "tiny_p.csv"}

# The arguments, and what the error must say.
REFUSED = [
    ("count_prefix_ranks.csv --input ranks --items-in columns --unranked last", '"5:1"'),
    ("space_list_1.txt space_list_2.txt --input list --unranked last", "scores"),
    ("battles.csv --input names --unranked unknown", "pairs"),
    ("trec_spaces.run --unranked last", "long"),
]


def saved_cases():
    """SAVED and the constants before it, without the fixtures that importing them would need."""
    path = next(path for path in TESTS.glob("cli/test_*.py") if "\nSAVED = " in path.read_text())
    tree = ast.parse(path.read_text())
    tree.body = [node for node in tree.body if isinstance(node, ast.Assign)]
    names = {"Path": Path, "__file__": path}
    exec(compile(tree, path, "exec"), names)
    return names["SAVED"]


def lines_for(arguments, folder):
    """For the files, and for the same table where there is one."""
    names, _, flags = arguments.partition(" --")
    words = []
    for flag in filter(None, flags.split(" --")):
        name, value = flag.split()
        words += [name.replace("-", "_"), value]
    paths = [FILES / name for name in names.split()]
    yield "\t".join(["file", ",".join(map(str, paths)), *words])
    separator = {".csv": ",", ".tsv": "\t"}.get(paths[0].suffix)
    if separator and len(paths) == 1 and paths[0].name not in NO_TABLES:
        text = paths[0].read_text()
        rows = csv.reader(text.splitlines(), delimiter=separator if separator in text else ";")
        table = folder / f"{paths[0].stem}.table"
        table.write_text("".join("\t".join(row) + "\n" for row in rows))
        yield "\t".join(["table", str(table), *words])


def assert_reads_saved_files(run_cases, folder):
    """run_cases(path) gives the output of saved.R or saved.jl."""
    wanted = [(arguments, "error", cause) for arguments, cause in REFUSED]
    for arguments, answer, ranking, score in saved_cases():
        if answer:
            wanted.append((arguments, "error", answer.split()[0][2:].replace("-", "_")))
        wanted.append((f"{arguments} {answer}".strip(), score, ranking))
    cases = [(line, *rest) for arguments, *rest in wanted for line in lines_for(arguments, folder)]
    (folder / "cases").write_text("".join(case[0] + "\n" for case in cases))
    outcomes = [line.split("\t") for line in run_cases(folder / "cases").splitlines()]
    assert len(outcomes) == len(cases)
    wrong = []
    for (line, score, text), (got_score, got_text) in zip(cases, outcomes):
        if score == "error":
            right = got_score == "error" and text in got_text
        else:
            right = got_score != "error" and float(got_score) == score and text in (None, got_text)
        if not right:
            wrong.append(f"{line}: {got_score} {got_text}")
    assert not wrong, "\n".join(wrong)

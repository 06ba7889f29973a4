"""Usage, exit codes, --each, Ctrl-C and the progress line."""

import json
import os
import pty
import random
import signal
import subprocess

import pytest
from conftest import EXAMPLE, PORT, PROGRAM, not_on_windows, show


def hard_profile(items=200):
    dice = random.Random(1)
    labels = [f"i{item}" for item in range(items)]
    return "\n".join(" > ".join(dice.sample(labels, items)) for _ in range(7))


@pytest.mark.parametrize("arguments, cause", [
    ([], "a command is needed"),
    (["slove"], "not a command"),
    (["solve"], "FILE is required"),
    (["solve", "x", "--nope"], "--nope"),
    (["solve", "x", "--unranked", "first"], "--unranked takes last"),
    (["solve", "x", "--tie-penalty", "2"], "--tie-penalty takes"),
    (["solve", "x", "--unranked", "last", "--scheme", "igks"], "--scheme"),
    (["solve", "x", "--output", "xml"], "text, markdown, json"),
    (["solve", "x", "--top", "0"], "1 or more"),
    (["solve", "x", "--header", "maybe"], "--header takes"),
    (["solve", "x", "--each", "--plot", "a.svg"], "--each"),
    (["solve", "--plot", "a.txt", "b.txt"], ".svg"),
    (["solve", "-", "-"], "only once"),
    (["solve", EXAMPLE, "--encoding", "klingon"], "--encoding takes"),
    (["solve", "-", "--start", "-"], "only once"),
    (["solve", "x", "--no-ties=banana"], '--no-ties takes 0 or 1, not "banana"'),
    (["solve", "x", "--title", "T"], "needs --plot"),
    (["solve", "x", "--each", "--proof", "p.vipr"], "one problem"),
    (["score", "x", "--output", "trec"], "for kcf solve"),
    (["explain", "x", "--pair", "A"], "--pair"),
])
def test_bad_usage_exits_with_2(kcf, arguments, cause):
    assert cause in kcf.error(*arguments, code=2)


def test_bad_input_exits_with_1(kcf):
    assert "absent: No such file" in kcf.error("solve", "absent")
    assert ("denied" if PORT == "windows" else "directory") in kcf.error("solve", ".")
    assert "standard input: it is empty" in kcf.error("solve", "-")
    assert "line 2" in kcf.error("solve", "-", stdin="a > b\nb >")
    assert "Set --unranked to last" in kcf.error("solve", EXAMPLE)


@not_on_windows
def test_a_full_disk_is_a_failure(kcf):
    with open("/dev/full", "w") as full:
        done = subprocess.run([PROGRAM, "solve", EXAMPLE, "--unranked", "last"], stdout=full,
                              stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1 and "could not be written" in done.stderr


def test_help_shows_each_command_its_own_options(kcf):
    assert "stability" in kcf.text("--help")
    assert "--tie-penalty" in kcf.text("solve", "--help")
    assert "--resamples" in kcf.text("stability", "--help")
    assert "--resamples" not in kcf.text("solve", "--help")
    assert "`" not in kcf.text("solve", "--help")


def test_switches_take_a_value_or_none(kcf):
    options = kcf.json("solve", "--no-ties", "-", "--use-components=0", stdin="a = b")["options"]
    assert options == {"no_ties": "1", "use_components": "0"}


def test_brackets_and_empty_values_reach_the_program_as_typed(kcf):
    result = kcf.json("explain", kcf.file("[x,y]", "a > [b]"), "--pair", "[b]", "a")
    assert (result["file"], result["pair"]) == ("[x,y]", ["[b]", "a"])
    table = kcf.file("t.csv", "item,s\na,1.004\nb,1.001\n")
    result = kcf.json("solve", table, "--input", "scores", "--na=", "--digits", 2)
    assert show(result["ranking"]) == "a = b"


def test_several_files_are_one_profile(kcf):
    result = kcf.json("solve", kcf.file("one", "a > b"), kcf.file("two", "2: b > a"))
    assert (show(result["ranking"]), result["files"]) == ("b > a", ["one", "two"])


def test_each_keeps_the_order_and_survives_a_bad_file(kcf):
    files = [kcf.file("slow", hard_profile(25))]
    files += [kcf.file(f"f{index}", f"a > x{index}") for index in range(20)]
    files.insert(5, kcf.file("bad", "a > b\nc"))
    done = kcf.run("solve", "--each", *files, "--threads", 4, "--output", "json")
    assert done.returncode == 1 and done.stderr.count("\n") == 1 and "bad" in done.stderr
    files.remove("bad")
    assert [json.loads(line)["file"] for line in done.stdout.splitlines()] == files
    table = kcf.text("solve", "--each", "f0", "f1", "--output", "csv").splitlines()
    assert table[0].startswith("file,item,rank,block,rankings,")
    assert table[4].startswith("f1,x1,2,2,1,")


BY_TASK = "task,judge,item,rank\n" + "".join(
    f"{task},{judge},{item},{rank}\n" for task, order in [("t 1", "abc"), ("t2", "ca")]
    for judge in "xy" for rank, item in enumerate(order, 1))


@pytest.mark.parametrize("output", ["text", "markdown", "csv", "json"])
def test_by_makes_a_problem_of_each_value(kcf, output):
    arguments = [kcf.file("t.csv", BY_TASK), "--input", "long", "--by", "task"]
    results = kcf.objects("solve", *arguments)
    assert [(result["by"], show(result["ranking"])) for result in results] == [
        ("t 1", "a > b > c"), ("t2", "c > a")]
    kcf.file("out", kcf.text("solve", *arguments, "--output", output))
    scored = kcf.objects("score", *arguments, "--ranking", "out")
    assert [result["score"] for result in scored] == [0, 0]


def test_trec_runs_go_in_and_one_comes_out(kcf):
    runs = [kcf.file(f"{name}.run", "".join(
        f"{query} Q0 {document} {rank} {score} {name}\n" for query in range(401, 409)
        for rank, (document, score) in enumerate(zip(order, (9, 5, 5)), 1)))
        for name, order in [("one", ["d7", "d2", "d3"]), ("two", ["d7", "d3", "d2"])]]
    done = kcf.run("solve", *runs, "--input", "trec")
    assert done.stdout == "".join(f"{query} Q0 d7 1 3 kcf\n{query} Q0 d2 2 2 kcf\n"
                                  f"{query} Q0 d3 3 2 kcf\n" for query in range(401, 409))
    assert "402" not in done.stderr
    table = [kcf.file("t.csv", BY_TASK), "--input", "long", "--by", "task", "--output", "trec"]
    assert "cannot hold" in kcf.run("solve", *table).stderr


def test_how_the_input_was_read_is_always_said(kcf):
    arguments = ["solve", kcf.file("t.csv", "model,acc\na,0.9\nb,0.8\n"), "--input", "scores"]
    reading = kcf.json(*arguments)["reading"]
    assert "2 items" in reading and reading in kcf.text(*arguments).replace("\n", " ")
    assert "2 items" in kcf.run(*arguments, "--output", "csv").stderr


def test_long_outputs_of_several_threads_stay_whole_and_in_order(kcf):
    files = [kcf.file(f"f{index}", " > ".join(f"{index} {item:040}" for item in range(30_000)))
             for index in range(3)]
    table = kcf.text("solve", "--each", *files, "--threads", 3, "--method", "borda",
                     "--rank-ranges=0", "--output", "csv").splitlines()
    assert [row[:4] for row in table[1:]] == sorted(["f0,0", "f1,1", "f2,2"] * 30_000)


def test_the_order_of_the_lines_decides_nothing(kcf):
    one, two = (kcf.json("solve", "-", stdin=text) for text in ("a > b\nb > a", "b > a\na > b"))
    assert one["ranking"] == two["ranking"]


def test_a_time_limit_returns_a_ranking_and_a_bound(kcf):
    result = kcf.json("solve", "-", "--method", "exact", "--time-limit", 0.3, stdin=hard_profile())
    assert (result["status"], result["stop_reason"]) == ("feasible", "time_limit")
    assert result["lower_bound"] < result["score"] and len(sum(result["ranking"], [])) == 200


def interrupt_on_a_terminal(kcf, *arguments):
    """Presses Ctrl-C once the progress line shows."""
    screen, terminal = pty.openpty()
    with subprocess.Popen([PROGRAM, "solve", *arguments, "--method", "exact", "--output", "json",
                           "--time-limit", "100"],
                          cwd=kcf.folder, stdout=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        line = os.read(screen, 1000).decode()
        process.send_signal(signal.SIGINT)
        results = [json.loads(result) for result in process.stdout]
    os.close(screen)
    return line, results, process.returncode


@not_on_windows
def test_ctrl_c_prints_the_best_ranking_so_far(kcf):
    line, (result,), code = interrupt_on_a_terminal(kcf, kcf.file("hard", hard_profile()))
    assert "Ctrl-C stops" in line and code == 0 and result["stop_reason"] == "cancelled"
    given = kcf.json("score", "hard", "--ranking", "-", stdin=show(result["ranking"]))
    assert result["lower_bound"] <= result["score"] == given["score"]


@not_on_windows
def test_ctrl_c_starts_no_further_file(kcf):
    files = [kcf.file("hard", hard_profile())] * 3
    line, results, code = interrupt_on_a_terminal(kcf, "--each", *files, "--threads", "1")
    assert "0 of 3 done" in line and len(results) == 1 and code == 130

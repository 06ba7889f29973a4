#!/usr/bin/env python3
"""Times each feature through C, the program, R and Julia, and prints Markdown tables.

R must find the package kcf, and Julia is given the one in this checkout. All use one thread.
C and the program start from a file's bytes, and R and Julia from their own lists and tables.
"""

import argparse
import json
import os
import random
import resource
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]

Command = list[str]


class Feature(NamedTuple):
    """A call, the form of its input, and options that keep its work bounded and the same."""

    call: str = "solve"
    form: str = "auto"
    options: str = "unranked=last"


# `{first}` and `{second}` stand for the consensus's two best items.
FEATURES = {
    "solve": Feature(),
    "solve, no ranges": Feature(options="unranked=last;rank_ranges=0"),
    "anywhere": Feature(options="unranked=anywhere;work_limit=0.2"),
    "require": Feature(options="unranked=last;require={second} > {first};work_limit=1"),
    "tiers": Feature(options="unranked=last;tiers=3;work_limit=0.2"),
    "proof": Feature(options="unranked=last;proof=1;work_limit=0.2"),
    "start": Feature("start"),
    "score": Feature("score"),
    "partition": Feature("partition"),
    "medians": Feature("medians", options="unranked=last;limit=10;work_limit=1"),
    "scheme": Feature("scheme"),
    "explain": Feature("explain"),
    "stability": Feature("stability", options="unranked=last;resamples=10"),
    "table of ranks": Feature(form="ranks"),
    "pairs": Feature(form="pairs", options="work_limit=0.2"),
    "matrix": Feature(form="matrix", options="work_limit=0.2"),
}


def write_noisy_lists(path: Path, items: int, rankings: int, length: int, noise: float) -> Path:
    dice = random.Random(1)
    with path.open("w") as file:
        for _ in range(rankings):
            order = sorted(range(items), key=lambda item: item + dice.gauss(0, noise * items))
            print(" > ".join(f"g{item}" for item in order[:length]), file=file)
    return path


def output_of(command: Command) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def seconds_by_name(command: Command) -> dict[str, float]:
    lines = (line.split("\t") for line in output_of(command).splitlines())
    return {name: float(seconds) for name, seconds in lines}


def write_forms(orders: Path, folder: Path) -> dict[str, Path]:
    """A file of orders, and the same data as ranks, as pairs of neighbours and as a matrix."""
    lines = [line.split(" > ") for line in orders.read_text().splitlines()]
    places = [{item: place for place, item in enumerate(line, 1)} for line in lines]
    items = sorted({item for line in lines for item in line})

    def wins(x: str, y: str) -> int:
        return sum(x in place and place[x] < place.get(y, 0) for place in places)

    tables = {
        "ranks": [["item", *(f"list{number}" for number in range(len(lines)))],
                  *([item, *(str(place.get(item, "")) for place in places)] for item in items)],
        "pairs": [["winner", "loser"],
                  *(list(pair) for line in lines for pair in zip(line, line[1:]))],
        "matrix": [["item", *items], *([x, *(str(wins(x, y)) for y in items)] for x in items)],
    }
    for form, rows in tables.items():
        (folder / f"{form}.csv").write_text("".join(",".join(row) + "\n" for row in rows))
    return {"auto": orders, **{form: folder / f"{form}.csv" for form in tables}}


def program_command(program: Path, task: list[str], consensus: Path) -> Command:
    _, call, form, file, options, first, second = task
    flags = [f"--{name.replace('_', '-')}={os.devnull if name == 'proof' else value}"
             for name, value in (option.split("=") for option in options.split(";"))]
    flags += {
        "start": ["--start", str(consensus)],
        "score": ["--ranking", str(consensus)],
        "explain": ["--pair", first, second],
    }.get(call, [])
    return [str(program), "solve" if call == "start" else call, file, "--input", form, *flags,
            "--threads", "1", "--output", "json"]


def program_seconds(command: Command, repeats: int) -> float:
    """The least processor time of a whole run, start-up and output included."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    times = []
    for _ in range(repeats):
        before = used()
        output_of(command)
        times.append(used() - before)
    return min(times)


def tasks_for(names: list[str], files: dict[str, Path], leaders: list[str]) -> list[list[str]]:
    """For each feature: its name, call, form, file and options, and two items."""
    tasks = []
    for name in names:
        call, form, options = FEATURES[name]
        if form in files:
            options = options.format(first=leaders[0], second=leaders[1])
            tasks.append([name, call, form, str(files[form]), options, *leaders])
    return tasks


def interrupt_seconds(command: Command) -> float:
    """From a SIGINT in the middle of a hard problem until the caller has control again."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        process.stdout.readline()
        time.sleep(2)
        sent = time.monotonic()
        process.send_signal(signal.SIGINT)
        answer = process.stdout.readline()
        seconds = time.monotonic() - sent
        if (answer, process.stdout.read()) != ("interrupted\n", "working\n"):
            raise RuntimeError(f"{command} did not go on after the interrupt")
    return seconds


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="more inputs, such as a gene file")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="a release build")
    parser.add_argument("--features", nargs="+", choices=FEATURES, default=list(FEATURES))
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()

    libdir = arguments.build.resolve() / "src" / "packaging"
    program = arguments.build / "src" / "cli" / "kcf"
    os.environ["KCF_LIBRARY"] = str(libdir / "libkcf.so")
    os.environ["JULIA_LOAD_PATH"] = f"{ROOT / 'bindings' / 'julia'}:"
    bindings = {
        "R": ["Rscript", str(HERE / "time.R")],
        "Julia": ["julia", "--startup-file=no", str(HERE / "time.jl")],
    }

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        output_of(["cc", "-O2", str(HERE / "time.c"), f"-I{ROOT / 'include'}", f"-L{libdir}",
                   f"-Wl,-rpath,{libdir}", "-lkcf", "-o", str(folder / "time")])
        generated = [
            write_noisy_lists(folder / "20 items, 9 lists", 20, 9, 15, 0.2),
            write_noisy_lists(folder / "1,000 items, 20 lists", 1000, 20, 900, 0.03),
        ]
        consensus, task_file = folder / "consensus.json", folder / "tasks"
        repeats = arguments.repeats
        print_header("Input", "Feature", "C, ms", "Program", "R", "Julia")
        for file in [*generated, *arguments.files]:
            files = write_forms(file, folder) if file in generated else {"auto": file}
            consensus.write_text(output_of(
                [str(program), "solve", str(file), "--unranked", "last", "--output", "json"]))
            buckets = json.loads(consensus.read_text())["ranking"]
            leaders = [label for bucket in buckets for label in bucket][:2]
            tasks = tasks_for(arguments.features, files, leaders)
            task_file.write_text("".join("\t".join(task) + "\n" for task in tasks))
            others = [seconds_by_name([*start, "features", str(task_file), str(repeats)])
                      for start in bindings.values()]
            for task in tasks:
                in_c = float(output_of([str(folder / "time"), str(repeats), *task[1:]]))
                times = [program_seconds(program_command(program, task, consensus), repeats)]
                times += [by_feature[task[0]] for by_feature in others]
                print_row(file.name, task[0], f"{1000 * in_c:.3f}",
                          *(f"{1000 * t:.3f} ({t / in_c:.2f}x)" for t in times))

    print_header("From native data to a result, ms", *bindings)
    bulk = [seconds_by_name([*start, "bulk"]) for start in bindings.values()]
    for shape in bulk[0]:
        print_row(shape, *(f"{1000 * by_shape[shape]:.0f}" for by_shape in bulk))

    print_header("Julia, after loading", "ms")
    first = float(output_of([*bindings["Julia"][:-1], str(HERE / "first_result.jl")]))
    print_row("The first result and its display", f"{1000 * first:.0f}")

    print_header("Ctrl-C", *bindings)
    delays = (interrupt_seconds([*start, "interrupt"]) for start in bindings.values())
    print_row("Delay, ms", *(f"{1000 * seconds:.0f}" for seconds in delays))


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Times each feature through C, the program, R and Julia, and prints Markdown tables.

R must find the package kcf, and Julia is given the one in this checkout. All use one thread.
"""

import argparse
import os
import random
import re
import resource
import signal
import subprocess
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
FEATURES = ["solve", "score", "partition", "medians", "scheme", "explain", "stability"]

# Options that keep a feature's work the same in every interface, and bounded.
OPTIONS = {"medians": ["limit", "10", "work_limit", "1"], "stability": ["resamples", "10"]}

Command = list[str]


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


def program_seconds(program: Path, feature: str, file: Path, folder: Path, repeats: int) -> float:
    """The least processor time of a whole run, start-up and output included."""
    common = [str(file), "--unranked", "last", "--threads", "1", "--output", "json"]
    options = OPTIONS.get(feature, [])
    extra = [f"--{name.replace('_', '-')}={value}"
             for name, value in zip(options[::2], options[1::2])]
    if feature in ("score", "explain"):
        consensus = output_of([str(program), "solve", *common])
        (folder / "consensus.json").write_text(consensus)
        leaders = re.findall(r'"([^"]+)"', consensus.split('"ranking":')[1])[:2]
        extra = ["--ranking", str(folder / "consensus.json")]
        extra = extra if feature == "score" else ["--pair", *leaders]

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    times = []
    for _ in range(repeats):
        before = used()
        output_of([str(program), feature, *common, *extra])
        times.append(used() - before)
    return min(times)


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
    parser.add_argument("--features", nargs="+", choices=FEATURES, default=FEATURES)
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
        files = [
            write_noisy_lists(folder / "20 items, 9 lists", 20, 9, 15, 0.2),
            write_noisy_lists(folder / "1,000 items, 20 lists", 1000, 20, 900, 0.03),
            *arguments.files,
        ]
        print_header("Input", "Feature", "C, ms", "Program", "R", "Julia")
        for file in files:
            task = [str(file), str(arguments.repeats), *arguments.features]
            in_c = seconds_by_name([str(folder / "time"), *task])
            others = [seconds_by_name([*start, "features", *task]) for start in bindings.values()]
            for feature in arguments.features:
                times = [program_seconds(program, feature, file, folder, arguments.repeats)]
                times += [by_feature[feature] for by_feature in others]
                print_row(file.name, feature, f"{1000 * in_c[feature]:.3f}",
                          *(f"{1000 * t:.3f} ({t / in_c[feature]:.2f}x)" for t in times))

    print_header("100,000 ballots to a consensus, ms", *bindings)
    ballots = [seconds_by_name([*start, "ballots"]) for start in bindings.values()]
    for shape in ballots[0]:
        print_row(shape, *(f"{1000 * by_shape[shape]:.0f}" for by_shape in ballots))

    print_header("Ctrl-C", *bindings)
    delays = (interrupt_seconds([*start, "interrupt"]) for start in bindings.values())
    print_row("Delay, ms", *(f"{1000 * seconds:.0f}" for seconds in delays))


if __name__ == "__main__":
    main()

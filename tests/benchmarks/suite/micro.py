"""Runs micro.cpp, and reports its times."""
import json
import subprocess

from .bench import Bench, Unavailable, duration, figure


def micro(bench: Bench) -> None:
    """the cost table against the plain triple loop, and a 10-item problem through the C ABI"""
    program = bench.build / "tests/benchmarks/micro"
    if not program.exists():
        raise Unavailable(f"it needs {program}, which is built when Google Benchmark is installed")
    printed = subprocess.run([program, "--benchmark_format=json",
                              f"--benchmark_min_time={bench.cap(1)}"],
                             check=True, capture_output=True).stdout
    seconds = {}
    for run in json.loads(printed)["benchmarks"]:
        bench.require(not run.get("error_occurred"), f"{run['name']}: {run.get('error_message')}")
        seconds[run["label"]] = run["real_time"] * 1e-9
    plain = seconds["Plain scalar triple loop"]
    small = {name: seconds.pop(name) for name in list(seconds) if name.startswith("10 items")}
    bench.table(("Cost table of 2,000 items and 100 complete rankings", "Time", "Ratio"),
                ((name, duration(time), figure(plain / time)) for name, time in seconds.items()))
    bench.table(("From `kcf_new` to `kcf_free`, with a proof", "Mean time"),
                ((name, duration(time)) for name, time in small.items()))

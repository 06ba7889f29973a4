"""How the time of each method and reader grows, over three sizes that are ten times apart."""
import tempfile
from pathlib import Path
from typing import Callable, Iterable

import numpy as np

from .bench import Bench, duration
from .library import Context, Refused
from .problems import GPDP, Ints, from_lists, noisy_lists
from .program import run_program, write_orders

Shape = tuple[int, int, int]  # items, rankings, list length
Writer = Callable[[Path, int, Ints], list[object]]

STEPS = (1, 10, 100)

# Mild enough that the exact methods finish the smaller sizes.
NOISE = 0.02


def method_cell(bench: Bench, method: str, shape: Shape, lists: Ints, cap: float) -> str:
    try:
        with Context(bench.kcf, from_lists("", shape[0], lists), GPDP, method=method,
                     time_limit=cap) as context:
            seconds = context.solve().seconds
            if seconds < cap / 20:
                seconds = min(seconds, context.solve().seconds, context.solve().seconds)
    except Refused:
        return "refused"
    return "cap" if seconds >= cap else duration(seconds)


def methods(bench: Bench) -> None:
    """every method at three sizes in items, in rankings and in list length"""
    cap, small = bench.cap(1), bench.scaled(40)
    axes: dict[str, list[tuple[int, Shape]]] = {
        "items": [(small * step, (small * step, 10, small * step)) for step in STEPS],
        "rankings": [(25 * small * step, (20, 25 * small * step, 10)) for step in STEPS],
        "a list": [(small // 2 * step, (50 * small, 50, small // 2 * step)) for step in STEPS],
    }
    cases = [(f"{size:,} {axis}", shape, noisy_lists(*shape, NOISE))
             for axis, sizes in axes.items() for size, shape in sizes]
    bench.table(("Method", *(title for title, _, _ in cases)),
                ((f"`{method}`", *(method_cell(bench, method, shape, lists, cap)
                                   for _, shape, lists in cases))
                 for method in bench.kcf.methods()))
    bench.say(f"Time of `kcf_solve` under `gpdp` on one thread, with a cap of {cap:g} s. Items "
              "grow in 10 complete rankings, rankings are lists of 10 out of 20 items, and list "
              f"length grows in 50 lists out of {50 * small:,} items.")


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    path.write_text("\n".join(lines) + "\n")
    return path


def joined(items: Ints, separator: str, prefix: str = "") -> str:
    return prefix + (separator + prefix).join(map(str, items.tolist()))


def write_preflib(folder: Path, size: int, lists: Ints) -> list[object]:
    header = [f"# NUMBER ALTERNATIVES: {size}", f"# NUMBER VOTERS: {len(lists)}",
              *(f"# ALTERNATIVE NAME {item + 1}: g{item}" for item in range(size))]
    return [write_lines(folder / "input.soi",
                        (*header, *("1: " + joined(items + 1, ",") for items in lists)))]


def write_matrix(folder: Path, size: int, lists: Ints) -> list[object]:
    ranks = np.zeros((size, len(lists)), np.int32)
    ranks[lists, np.arange(len(lists))[:, None]] = np.arange(1, lists.shape[1] + 1)
    rows = (f"g{item}," + ",".join(str(rank or "") for rank in row)
            for item, row in enumerate(ranks.tolist()))
    header = "item," + joined(np.arange(len(lists), dtype=np.int32), ",", "r")
    return [write_lines(folder / "input.csv", (header, *rows))]


def write_names(folder: Path, _: int, lists: Ints) -> list[object]:
    header = joined(np.arange(1, lists.shape[1] + 1, dtype=np.int32), ",", "choice ")
    return [write_lines(folder / "input.csv",
                        (header, *(joined(items, ",", "g") for items in lists)))]


def write_long(folder: Path, _: int, lists: Ints) -> list[object]:
    rows = (f"r{index},g{item},{len(items) - place}" for index, items in enumerate(lists.tolist())
            for place, item in enumerate(items))
    return [write_lines(folder / "input.csv", ("ranking,item,score", *rows))]


WRITERS: dict[str, Writer] = {
    "orders": lambda folder, _, lists: [write_orders(folder / "input.txt", lists)],
    "brackets": lambda folder, _, lists: [write_lines(
        folder / "input.txt", ("[[" + joined(items, "],[") + "]]" for items in lists))],
    "preflib": write_preflib,
    "list": lambda folder, _, lists: [write_lines(folder / f"{index}", [joined(items, "\n", "g")])
                                      for index, items in enumerate(lists)],
    "scores": write_matrix,
    "ranks": write_matrix,
    "names": write_names,
    "long": write_long,
}


def reader_cell(bench: Bench, reader: str, size: int, lists: Ints) -> str:
    with tempfile.TemporaryDirectory() as folder:
        files = WRITERS[reader](Path(folder), size, lists)
        runs = [run_program(bench.build, "solve", *files, "--input", reader, "--unranked", "last",
                            "--method", "borda", "--threads", 1) for _ in range(2)]
    return duration(min(run.seconds - run.output["seconds"] for run in runs))


def readers(bench: Bench) -> None:
    """every reader at three sizes in items, in rankings and in list length"""
    small = bench.scaled(100)
    axes: dict[str, list[tuple[int, Shape]]] = {
        "items": [(20 * small * step, (20 * small * step, 5, 20 * small * step)) for step in STEPS],
        "rankings": [(small * step, (100, small * step, 100)) for step in STEPS],
        "a list": [(small * step, (100 * small, 100, small * step)) for step in STEPS],
    }
    cases = [(f"{size:,} {axis}", shape[0], noisy_lists(*shape, NOISE))
             for axis, sizes in axes.items() for size, shape in sizes]
    bench.table(("Format", *(title for title, _, _ in cases)),
                ((f"`{reader}`", *(reader_cell(bench, reader, size, lists)
                                   for _, size, lists in cases)) for reader in WRITERS))
    bench.say("The program's wall time outside `kcf_solve`: starting, reading and printing. Items "
              "grow in 5 complete rankings, rankings are orders of 100 items, and list length "
              f"grows in 100 lists out of {100 * small:,} items.")

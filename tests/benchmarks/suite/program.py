"""kcf through its program, for figures that start from a file."""
import json
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .problems import Ints


@dataclass
class Finished:
    seconds: float
    output: dict[str, Any]


def run_program(build: Path, *arguments: object) -> Finished:
    command = [str(word) for word in (build / "src/cli/kcf", *arguments, "--output", "json")]
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, text=True)
        seconds = time.perf_counter() - start
        if process.returncode != 0:
            raise RuntimeError(f"kcf {arguments[0]} failed: {process.stderr}")
        output.seek(0)
        return Finished(seconds, json.load(output))


def write_orders(path: Path, lists: Ints) -> Path:
    with path.open("w") as file:
        file.writelines(" > ".join(map(str, items.tolist())) + "\n" for items in lists)
    return path

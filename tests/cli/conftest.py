"""Runs the program that KCF_PROGRAM names, in a scratch folder."""

import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.path.abspath(os.environ.get("KCF_PROGRAM", ROOT / "build/src/cli/kcf"))
EXAMPLE = ROOT / "examples/data/example1.txt"

# Set where the program runs under Wine or QEMU.
PORT = os.environ.get("KCF_PORT")
not_on_windows = pytest.mark.skipif(PORT == "windows", reason="needs a POSIX terminal or device")


class Program:
    def __init__(self, folder):
        self.folder = folder

    def file(self, name, content):
        data = content if isinstance(content, bytes) else content.encode()
        (self.folder / name).write_bytes(data)
        return name

    def run(self, *arguments, stdin=""):
        if PORT and "--encoding" in arguments:
            pytest.skip("the Windows build has no iconv, and emulated ARM no converters")
        return subprocess.run([PROGRAM, *map(str, arguments)], cwd=self.folder, input=stdin,
                              capture_output=True, encoding="utf-8", timeout=300)

    def text(self, *arguments, stdin=""):
        done = self.run(*arguments, stdin=stdin)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def objects(self, *arguments, stdin=""):
        lines = self.text(*arguments, "--output", "json", stdin=stdin).split("\n")
        return [json.loads(line) for line in lines[:-1]]

    def json(self, *arguments, stdin=""):
        (result,) = self.objects(*arguments, stdin=stdin)
        return result

    def error(self, *arguments, stdin="", code=1):
        done = self.run(*arguments, stdin=stdin)
        assert (done.returncode, done.stdout) == (code, ""), done.stderr
        return done.stderr


def show(ranking):
    return " > ".join(" = ".join(bucket) for bucket in ranking)


@pytest.fixture
def kcf(tmp_path):
    return Program(tmp_path)

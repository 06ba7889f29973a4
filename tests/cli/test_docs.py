"""Runs the commands in the manual's console blocks, and compares the output that they show."""

import os
import re
import subprocess

import pytest
from conftest import PROGRAM, ROOT

PAGES = sorted(str(page.relative_to(ROOT)) for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
               if "```console\n$ " in page.read_text())


def shown_commands(page):
    text = (ROOT / page).read_text()
    blocks = "".join(re.findall(r"```console\n(.*?)```", text, re.DOTALL))
    return re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", blocks, re.MULTILINE)


@pytest.mark.parametrize("page", PAGES)
def test_the_page_shows_what_happens(tmp_path, page):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    path = os.path.dirname(PROGRAM) + os.pathsep + os.environ["PATH"]
    commands = shown_commands(page)
    assert commands
    for command, shown in commands:
        done = subprocess.run(command, shell=True, cwd=tmp_path, env={**os.environ, "PATH": path},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        # A command shown without output has only to work; "..." stands for any text.
        assert done.returncode == 0 or shown.startswith("kcf: "), done.stdout
        pattern = ".*".join(map(re.escape, shown.split("..."))) if shown else ".*"
        assert re.fullmatch(pattern, done.stdout, re.DOTALL), f"{command}\n{done.stdout}"

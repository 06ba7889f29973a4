"""Short of memory, the program gives a result or a message, and never dies of a signal."""

import os
import random
import subprocess

import pytest
from conftest import PORT, PROGRAM

# In KiB. A step of 4 tries every limit that there is.
STEP = int(os.environ.get("KCF_MEMORY_STEP", 96))
PLENTY = 256 << 10


def run_within(kibibytes, *arguments, stdin=""):
    script = f'ulimit -v {kibibytes} && exec "$@"'
    return subprocess.run(["sh", "-c", script, "sh", PROGRAM, *arguments], input=stdin,
                          capture_output=True, text=True, timeout=60)


@pytest.fixture(scope="module")
def least():
    """The least limit under which the system's loader gets as far as the program."""
    def starts(limit):
        done = run_within(limit, "--version")
        return (done.stdout + done.stderr).startswith("kcf")

    if PORT or not starts(PLENTY):
        pytest.skip("an emulator or a sanitizer takes more address space than the program")
    low, high = 0, PLENTY
    while high - low > 4:
        middle = (low + high) // 8 * 4
        low, high = (low, middle) if starts(middle) else (middle, high)
    return high


# On threads, the limits go on until their stacks fit, in longer steps.
@pytest.mark.parametrize("threads, stride, span", [("1", 1, 512), ("3", 4, 20 << 10)])
@pytest.mark.parametrize("method", ["auto", "ilp"])
def test_every_limit_gives_a_result_or_a_message(least, method, threads, stride, span):
    dice = random.Random(1)
    labels = [f"i{item}" for item in range(30)]
    profile = "\n".join(" > ".join(dice.sample(labels, 30)) for _ in range(7))
    arguments = ["solve", "-", "--method", method, "--threads", threads, "--output", "csv"]
    expected = run_within(PLENTY, *arguments, stdin=profile).stdout
    assert expected
    results = 0
    for limit in range(least, PLENTY, stride * STEP):
        done = run_within(limit, *arguments, stdin=profile)
        if done.returncode == 0:
            assert done.stdout == expected, limit
            results += 1
        else:
            assert done.returncode == 1 and "out of memory" in done.stderr, (limit, done.stderr)
        if results * stride * STEP > span:
            break
    assert results > 0


def test_a_long_list_of_medians_is_printed_in_little_more_than_its_own_memory(least):
    labels = [f"a rather long label {item}" for item in range(9)]
    profile = " > ".join(labels) + "\n" + " > ".join(reversed(labels))
    # 100,000 medians take 7 MB as numbers, and 25 MB as JSON.
    done = run_within(least + (32 << 10), "medians", "-", "--limit", "100000", "--threads", "1",
                      "--output", "json", stdin=profile)
    assert done.returncode == 0 and done.stdout.count("label 0") > 100_000, done.stderr

import csv

import pytest
from tools import BUILD, CASES, HERE, Installation, run


def pytest_sessionfinish(session, exitstatus):
    """Meson shows the status 77 as a skip, where 0 would pass for a test that ran."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if exitstatus == 0 and reporter.stats.get("skipped"):
        session.exitstatus = 77


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    return Installation(BUILD, tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="session")
def cases():
    with CASES.open() as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.fixture(scope="session")
def assert_same_as_c(installed, cases):
    """Checks one line a case, of a score and a consensus, against a C program's."""

    def answers(output):
        lines = [line.split("\t") for line in output.splitlines()]
        return [(float(score), ranking) for score, ranking in lines]

    program = installed.compile(HERE / "cases" / "solve.c")
    expected = answers("".join(
        run(program, case["rankings"].replace("; ", "\n"),
            "scheme", case["scheme"], "tie_penalty", case["tie_penalty"])
        for case in cases
    ))
    for case, (score, ranking) in zip(cases, expected):
        assert score == float(case["score"]), case["case"]
        assert ranking == case["a_median"] or case["medians"] != "1", case["case"]

    def check(output):
        assert answers(output) == expected

    return check

"""Running the command as a user would."""

import io
import sys
import time
from contextlib import chdir, redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from rumpus.cli.main import main

# For the few tests that need a process of their own.
RUMPUS = [sys.executable, "-c", "from rumpus.cli.main import main; main()"]


class Ran(NamedTuple):
    out: str
    err: str
    status: int


def attempt(line, typed="", cwd="."):
    """Run a command line, or a list of arguments, in this process."""
    arguments = line.split() if isinstance(line, str) else map(str, line)
    stdin = io.TextIOWrapper(io.BytesIO(typed.encode() if isinstance(typed, str) else typed))
    with (
        chdir(cwd),
        patch.multiple(sys, argv=["rumpus", *arguments], stdin=stdin),
        redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as stdout,
        redirect_stderr(io.StringIO()) as err,
        pytest.raises(SystemExit) as stop,
    ):
        main()
    stdout.seek(0)
    if isinstance(status := stop.value.code or 0, str):
        return Ran(stdout.read(), f"{err.getvalue()}{status}\n", 1)
    return Ran(stdout.read(), err.getvalue(), status)


def output(line, typed="", cwd="."):
    ran = attempt(line, typed, cwd)
    assert ran.status == 0, ran.err
    return ran.out


def complaint(line, typed="", cwd="."):
    """The one line with which a command fails."""
    ran = attempt(line, typed, cwd)
    assert ran.status != 0
    [said] = ran.err.splitlines()
    return said


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)

"""How soon the commands answer."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from bench.figures import Figure, table
from bench.settings import BOXED

RUMPUS = Path(sys.executable).with_name("rumpus")


def wait_for(words: bytes, *command: str | Path) -> float:
    """The seconds until a command prints these words."""
    began = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        printed = b""
        while words not in printed:
            more = os.read(run.stdout.fileno(), 65536)
            assert more, f"{command} ended without printing {words!r}"
            printed += more
        spent = time.perf_counter() - began
        run.communicate()
    return spent


def measure() -> list[Figure]:
    commands = [
        ("`rumpus --help`", "0.15 s", b"Commands", [RUMPUS, "--help"]),
        ("A second `./run --help`", "1 s", b"Commands", [Path(__file__).parents[1] / "run", "--help"]),
    ]
    for name in BOXED:
        commands.append((f"First prompt of `rumpus play {name}`", "0.3 s", b"Choose", [RUMPUS, "play", name]))
    return [
        Figure(work, median(wait_for(words, *command) for _ in range(9)), "s", target=target)
        for work, target, words, command in commands
    ]


if __name__ == "__main__":
    print(table(measure()))

"""Running the command as a user would."""

import subprocess
import sys
import time

RUMPUS = [sys.executable, "-c", "from rumpus.cli.main import main; main()"]


def rumpus(arguments, check=True, **settings):
    return subprocess.run(
        [*RUMPUS, *arguments.split()], capture_output=True, text=True, check=check, **settings
    )


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)

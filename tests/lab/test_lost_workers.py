import json
import multiprocessing
import subprocess
import sys
from contextlib import ExitStack

from distributed import Client

from rumpus.lab import simulate
from tests.cli.running import wait_for

# Left to itself, Dask listens on every interface and looks for a route to the internet.
ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def test_a_dask_cluster_gives_the_same_results_with_a_worker_killed_mid_run(tmp_path):
    with ExitStack() as stack:

        def dask(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, *ON_LOOPBACK]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        card = tmp_path / "scheduler.json"
        dask("scheduler", "--port", "0", "--scheduler-file", card)
        wait_for(lambda: card.exists() and card.read_text().endswith("}"))
        address = json.loads(card.read_text())["address"]
        workers = [dask("worker", address, "--no-nanny", "--nthreads", "1") for _ in range(2)]
        client = stack.enter_context(Client(address, set_as_default=False))
        client.wait_for_workers(2, timeout=60)
        killed_at = []

        def progress(doing, done, total):
            if done > 20 and not killed_at:
                workers[0].kill()
                killed_at.append(done)

        there = simulate("dog-man", games=600, seed=9, cluster=address, details=20, progress=progress)
        assert killed_at[0] < 400
        wait_for(lambda: len(client.nthreads()) == 1)
    here = simulate("dog-man", games=600, seed=9, workers=1, details=20)
    assert there.summary() | {"seconds": 0} == here.summary() | {"seconds": 0}


def test_a_local_worker_that_dies_ends_the_run_and_the_results_so_far_are_kept():
    others = set(multiprocessing.active_children())

    def progress(doing, done, total):
        for child in list(set(multiprocessing.active_children()) - others)[:1]:
            child.kill()

    result = simulate("pig", games=10**9, seed=1, workers=2, progress=progress)
    assert result.stopped == "contact with the workers was lost"
    assert sum(result.wins) == result.games > 0

"""Processes for work that takes a while, so that a thinking bot or a review never holds up a move."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from itertools import count
from multiprocessing.queues import SimpleQueue
from typing import Any

from rumpus.server.limits import MOST_JOBS
from rumpus.table.jobs import Job, Lane
from rumpus.table.refusal import Refusal

SPAWN = multiprocessing.get_context("spawn")  # a fork would inherit the sockets and the database
NICENESS = {"search": 5, "background": 19}

Reports = SimpleQueue[tuple[int, float]]
_reports: Reports  # in a worker, the way back for progress


class Workers:
    """Each lane's processes start when they are first needed."""

    def __init__(self) -> None:
        self.pools: dict[Lane, ProcessPoolExecutor] = {}
        self.waiting: Counter[Lane] = Counter()
        self.tickets = count()
        self.listeners: dict[int, Callable[[float], None]] = {}
        self.reports: Reports | None = None

    async def run(self, job: Job, progress: Callable[[float], None]) -> Any:
        if self.waiting[job.lane] >= MOST_JOBS:
            raise Refusal("limit", "the server has too much thinking to do: try again in a moment")
        ticket = next(self.tickets)
        arguments = (*job.arguments, partial(_report, ticket)) if job.progress else job.arguments
        pool = self._pool(job.lane)
        self.waiting[job.lane] += 1
        self.listeners[ticket] = progress
        try:
            return await asyncio.wrap_future(pool.submit(job.work, *arguments))
        except BrokenProcessPool:
            if self.pools.get(job.lane) is pool:
                del self.pools[job.lane]
            raise
        finally:
            self.waiting[job.lane] -= 1
            del self.listeners[ticket]

    def warm_up(self) -> None:
        """Start a worker now, so that the first search does not wait for one."""
        if "search" not in self.pools:
            self._pool("search").submit(os.getpid)

    def close(self) -> None:
        # Nothing that a worker holds is worth waiting for.
        for worker in multiprocessing.active_children():
            worker.kill()
        for pool in self.pools.values():
            pool.shutdown(cancel_futures=True)

    def _pool(self, lane: Lane) -> ProcessPoolExecutor:
        if self.reports is None:
            self.reports = SPAWN.SimpleQueue()
            threading.Thread(
                target=self._relay, args=(self.reports, asyncio.get_running_loop()), daemon=True
            ).start()
        if lane not in self.pools:
            size = min(4, max(1, (os.cpu_count() or 1) - 1))
            self.pools[lane] = ProcessPoolExecutor(size, SPAWN, _begin, (self.reports, NICENESS[lane]))
        return self.pools[lane]

    def _relay(self, reports: Reports, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(RuntimeError):  # the loop has closed
            while True:
                loop.call_soon_threadsafe(self._progress, *reports.get())

    def _progress(self, ticket: int, fraction: float) -> None:
        if listener := self.listeners.get(ticket):
            listener(fraction)


def _begin(reports: Reports, niceness: int) -> None:
    global _reports
    _reports = reports
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _report(ticket: int, fraction: float) -> None:
    _reports.put((ticket, fraction))

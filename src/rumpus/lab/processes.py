"""Worker processes that can be ended at any moment.

Each has a pipe of its own. The standard library's pools share one, and wait for ever if a worker is ended
while writing to it, which Ctrl-C often does.
"""

import signal
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from multiprocessing import Pipe, Process
from multiprocessing.connection import wait
from typing import Any

Task = Callable[[], Any]


class Processes:
    def __init__(self) -> None:
        self.workers: list[Process] = []
        self.idle: list[Any] = []  # pipes
        self.busy: dict[Any, int] = {}  # each pipe with its task's ticket
        self.queue: deque[tuple[int, Task]] = deque()
        self.answers: dict[int, Any] = {}
        self.tickets = count()

    def start(self, size: int) -> None:
        """Returns once all are ready. This and a task's answer raise EOFError or OSError if one has died."""
        for _ in range(size):
            ours, theirs = Pipe()
            worker = Process(target=_serve, args=(theirs, ours), daemon=True)
            worker.start()
            theirs.close()
            self.workers.append(worker)
            self.idle.append(ours)
        for pipe in self.idle:
            pipe.recv()

    def submit(self, task: Task) -> Task:
        """Queue a task, and return what to call for its answer."""
        self.queue.append((ticket := next(self.tickets), task))
        self._hand_out()
        return partial(self._answer, ticket)

    def _hand_out(self) -> None:
        while self.idle and self.queue:
            pipe = self.idle.pop()
            self.busy[pipe], task = self.queue.popleft()
            pipe.send(task)

    def _answer(self, ticket: int) -> Any:
        while ticket not in self.answers:
            ready: list[Any] = wait(self.busy)
            for pipe in ready:
                self.answers[self.busy.pop(pipe)] = pipe.recv()
                self.idle.append(pipe)
            self._hand_out()
        answer = self.answers.pop(ticket)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        for worker in self.workers:
            worker.kill()
        for worker in self.workers:
            worker.join()


def _serve(pipe: Any, parents_end: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    parents_end.close()  # so that the pipe breaks if the parent dies
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            task = pipe.recv()
            try:
                answer = task()
            except Exception as error:
                answer = error
            pipe.send(answer)

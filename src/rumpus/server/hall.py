"""The tables that are in memory, and the rule that nothing is told before it is on disk.

Whatever changes a table marks it. Once the loop has read every socket that is ready, one commit saves all
marked tables, and only then is their mail sent. The busier the server, the more moves share a commit.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol, cast

from msgspec.json import encode

from rumpus.core.errors import RumpusError
from rumpus.server.limits import Limits
from rumpus.server.store import Kept, Store
from rumpus.server.workers import Workers
from rumpus.table.jobs import Job
from rumpus.table.refusal import Refusal, refused
from rumpus.table.seating import searches
from rumpus.table.table import RESPITE, Guest, Table

log = logging.getLogger("rumpus")

FAULT = Refusal(
    "fault", "something went wrong in Rumpus, and nothing was changed: the server's log says more"
)


class Link(Protocol):
    """The way to one page."""

    def send(self, message: bytes) -> None: ...
    def hang_up(self) -> None: ...


class Visitor(Guest):
    """A guest at the far end of a link."""

    def __init__(self, device: str, paced: bool, link: Link) -> None:
        super().__init__(device, paced)
        self.link = link
        self.owed: list[str] = []  # the ids of commands that await their reply


@dataclass(slots=True, eq=False)
class Live:
    """A table in memory, with the jobs that are being done for it."""

    kept: Kept
    idle: int = 0  # seconds with nobody at it
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    @property
    def table(self) -> Table:
        return self.kept.table


class Hall:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        self.workers = Workers()
        self.live: dict[str, Live] = {}
        self.marked: dict[Live, None] = {}
        self.trouble: Refusal | None = None  # why the last commit failed, if it did

    def add(self, table: Table) -> None:
        self.check_room()
        self._save([Kept(table)])
        log.info("table %s: %s for %d", table.id[:4], table.match.game.name, len(table.names))

    def check_room(self) -> None:
        if self.store.count >= self.limits.tables:
            raise Refusal(
                "limit", f"this server keeps at most {self.limits.tables:,} tables: delete an old one"
            )

    def enter(self, name: str, visitor: Visitor) -> Live:
        live = self.live.get(name) or self.live.setdefault(name, Live(self._load(name)))
        table = live.table
        # A rematch that has been deleted can be called again. An open page would try to follow the change.
        rematch = table.seating.rematch
        if rematch and not table.guests and not table.sequel and not self.store.has(rematch):
            table.seating.rematch = None
        members = table.seating.members()
        if visitor.device in members:
            alike = sum(guest.device == visitor.device for guest in table.guests)
        else:
            alike = sum(guest.device not in members for guest in table.guests)
        if alike >= self.limits.spectators:
            raise Refusal("limit", f"a table has room for {self.limits.spectators} spectators")
        self.change(live, Table.join, visitor)
        if any(searches(place.kind) for place in table.seating.places):
            self.workers.warm_up()
        return live

    def leave(self, live: Live, visitor: Visitor) -> None:
        if visitor in live.table.guests:
            self.change(live, Table.part, visitor)

    def change(self, live: Live, how: Callable[..., object], *arguments: object) -> None:
        """Call `how(table, *arguments)`, and see to all that follows from it."""
        try:
            how(live.table, *arguments)
        except Exception:
            log.exception("table %s: a fault", live.table.id[:4])
            self._roll_back(live, FAULT)
        else:
            self._mark(live)

    def tick(self) -> None:
        """Once a second."""
        for live in list(self.live.values()):
            table = live.table
            if table.guests:
                live.idle = 0
                if table.tick():
                    self._mark(live)
            elif live.idle >= self.limits.linger and live not in self.marked:
                self._drop(live)
            else:
                live.idle += 1

    def close(self) -> None:
        self.flush()
        for live in list(self.live.values()):
            self._drop(live)
        self.workers.close()

    def flush(self) -> None:
        marked, self.marked = self.marked, {}
        changed = [live for live in marked if not live.table.is_saved]
        if changed:
            sequels = [Kept(sequel) for live in changed if (sequel := live.table.sequel)]
            try:
                self._save([live.kept for live in changed] + sequels)
            except Refusal as refusal:
                for live in changed:
                    del marked[live]
                    self._roll_back(live, refusal)
        for live in marked:
            try:
                self._deliver(live)
            except Exception:
                log.exception("table %s: a fault", live.table.id[:4])
                self._drop(live)

    def _mark(self, live: Live) -> None:
        if not self.marked:
            asyncio.get_running_loop().call_soon(self.flush)
        self.marked[live] = None

    def _load(self, name: str) -> Kept:
        try:
            kept = self.store.load(name)
        except (sqlite3.Error, ValueError) as error:
            log.error("table %s cannot be read: %s", name[:4], error)
            raise Refusal("storage", f"this table cannot be read: {error}") from None
        if kept is None:
            raise Refusal("missing", "there is no such table here: check the link, or ask for a new one")
        return kept

    def _save(self, changed: list[Kept]) -> None:
        try:
            self.store.save(changed)
        except sqlite3.Error as error:
            if self.trouble is None:
                log.error("cannot save (%s): moves are refused until the disk takes them again", error)
            self.trouble = unsaved(error)
            raise self.trouble from None
        except Exception:
            log.exception("a fault while saving")
            raise FAULT from None
        if self.trouble:
            log.info("saving works again")
            self.trouble = None

    def _deliver(self, live: Live) -> None:
        table = live.table
        encodings: dict[int, bytes] = {}  # guests who see the same are sent the very same object
        for guest, message in table.mail:
            visitor = cast(Visitor, guest)
            if "id" in message:
                visitor.owed.remove(cast(Any, message)["id"])
            visitor.link.send(
                encodings.get(id(message)) or encodings.setdefault(id(message), encode(message))
            )
        jobs, abandoned = table.jobs, table.reseated and not table.seating.members()
        table.mail, table.jobs = [], []
        table.mark_saved()
        if abandoned:
            log.info("table %s: deleted", table.id[:4])
            self._drop(live)
            return
        for job in jobs:
            task = asyncio.create_task(self._do(live, job))
            live.tasks.add(task)
            task.add_done_callback(live.tasks.discard)

    async def _do(self, live: Live, job: Job) -> None:
        def report(call: Callable[[Any], None] | None, outcome: object) -> None:
            if call:
                self.change(live, lambda _: call(outcome))

        try:
            if job.lane == "instant":
                result = job.work(*job.arguments)
            else:
                result = await self.workers.run(job, partial(report, job.progress))
        except RumpusError as error:
            report(job.failed, error)
        except Exception:
            log.exception("table %s: a fault in a worker", live.table.id[:4])
            report(job.failed, FAULT)
        else:
            report(job.done, result)

    def _roll_back(self, live: Live, refusal: Refusal) -> None:
        """Go back to what is on disk, and refuse every command that has had no reply."""
        self.marked.pop(live, None)
        for task in live.tasks:
            task.cancel()
        lost = live.table
        visitors = cast(list[Visitor], lost.guests)
        for visitor in visitors:
            for command in visitor.owed:
                visitor.link.send(encode(refused(refusal, command)))
            visitor.owed, visitor.asking = [], 0
        try:
            live.kept = self._load(lost.id)
            table = live.table
            table.resting = RESPITE
            table.reopen(lost.guests)
            if any(not tag for _, _, tag in lost.unsaved) or refusal is FAULT:
                table.broadcast({"type": "notice", "message": str(refusal)})
        except Exception:
            for visitor in visitors:
                visitor.link.send(encode(refused(refusal, None)))
            live.kept = Kept(lost)
            self._drop(live)
        else:
            self._mark(live)

    def _drop(self, live: Live) -> None:
        table = live.table
        self.live.pop(table.id, None)
        for task in live.tasks:
            task.cancel()
        visitors, table.guests = cast(list[Visitor], table.guests), []
        for visitor in visitors:
            visitor.link.hang_up()


def unsaved(error: sqlite3.Error) -> Refusal:
    return Refusal("storage", f"the server could not save that ({error}), so nothing changed: check its disk")

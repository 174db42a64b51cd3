"""Tables for one device with no server: the keeper that the static site runs in its worker.

After each call, store what `changes` gives, and only then pass on what `mail` gives.
"""

from collections.abc import Callable
from typing import Any

from rumpus.core import record
from rumpus.core.box import Data
from rumpus.core.errors import BadRecord, RumpusError
from rumpus.table import commands, keeping, making
from rumpus.table.messages import NewTable, ToDevice
from rumpus.table.table import Entry, Guest, Table

FORMAT = 1
DEVICE = "here"


class Solo:
    """One table, and the page at it."""

    def __init__(self, table: Table, entries: list[Entry]) -> None:
        self.table = table
        self.entries = entries
        self.guest = Guest(DEVICE)

    @classmethod
    def create(cls, request: NewTable, on_board: making.OnBoard) -> "Solo":
        return cls(making.new_table(request, DEVICE, on_board), [])

    @classmethod
    def load(cls, saved: Data) -> "Solo":
        if saved["format"] > FORMAT:
            raise BadRecord("this game was kept by a newer Rumpus: reload the page to update it")
        entries = saved["entries"]
        return cls(
            keeping.restore(saved["table"], saved["header"], saved["seating"], saved["latest"], entries),
            entries,
        )

    def receive(self, message: Any) -> None:
        if message["type"] == "hello":
            self.guest = Guest(DEVICE, message.get("paced", False))
            self.table.guests = []
            self.table.join(self.guest)
        else:
            commands.receive(self.table, self.guest, message)

    def work(self, post: Callable[[ToDevice], None]) -> bool:
        """Do one waiting job, such as a bot's move, if there is any. `post` is given a review's progress."""
        if not self.table.jobs:
            return False
        job = self.table.jobs.pop(0)

        def progress(fraction: float) -> None:
            if job.progress:
                job.progress(fraction)
            for message in self.mail():
                post(message)

        try:
            result = job.work(*job.arguments, *([progress] if job.progress else []))
        except RumpusError as error:
            job.failed(error)
        else:
            job.done(result)
        return True

    def changes(self, now: float) -> dict[str, Data | None]:
        """What to store for each table that changed, or none to delete it. Each has its `summary`."""
        table, changed = self.table, {}
        if table.sequel:
            changed = Solo(table.sequel, []).changes(now)
        if table.unsaved or table.reseated:
            self.entries += table.unsaved
            changed[table.id] = self._saved(now) if table.seating.members() else None
        table.unsaved, table.reseated, table.sequel = [], False, None
        return changed

    def mail(self) -> list[ToDevice]:
        mail, self.table.mail = self.table.mail, []
        return [message for guest, message in mail if guest is self.guest]

    def _saved(self, now: float) -> Data:
        table, match = self.table, self.table.match
        return {
            "format": FORMAT,
            "table": table.id,
            "header": record.header(match),
            "seating": table.seating.save(),
            "latest": record.latest(match),
            "entries": self.entries,
            "summary": keeping.summary(
                table.id, match.game.name, table.seating, keeping.acting(table), len(match.moves), now, DEVICE
            ),
        }

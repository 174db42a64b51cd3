"""All that one server's sockets and routes share."""

import asyncio
from collections import Counter

from rumpus.server.door import Door
from rumpus.server.hall import Hall
from rumpus.server.limits import Allowances, Limits, too_many


class House:
    def __init__(self, hall: Hall, door: Door, limits: Limits) -> None:
        self.hall = hall
        self.door = door
        self.limits = limits
        self.unpacking = asyncio.Lock()  # one upload at a time, so that moves keep their share of the CPU
        self.socket_count = 0
        # What each address has used.
        self.sockets: Counter[str] = Counter()
        self.requests = Allowances(limits.requests_a_minute, "requests", "a minute")
        self.tables = Allowances(limits.tables_an_hour, "new tables", "an hour")
        self.uploads = Allowances(limits.uploads_an_hour, "boards and records", "an hour")
        self.guesses = Allowances(limits.guesses_a_minute, "wrong codes", "a minute")
        self.questions = Allowances(
            limits.questions_a_minute, "hints, replays, invitations and the like", "a minute"
        )

    def count_table(self, caller: str) -> None:
        self.hall.check_room()
        self.tables[caller].spend()

    def count_socket(self, caller: str) -> None:
        self.requests[caller].spend()
        if self.socket_count >= self.limits.sockets:
            raise too_many(self.limits.sockets, "pages at once")
        if self.sockets[caller] >= self.limits.sockets_an_address:
            raise too_many(self.limits.sockets_an_address, "pages at once from one address")
        self.socket_count += 1
        self.sockets[caller] += 1

    def release_socket(self, caller: str) -> None:
        self.socket_count -= 1
        self.sockets[caller] -= 1
        if not self.sockets[caller]:
            del self.sockets[caller]

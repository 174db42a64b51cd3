"""One socket's conversation: the hello, the limits, and the few things that only a server can answer."""

import asyncio
import secrets
import sqlite3
from collections import Counter
from typing import Any

from rumpus.core.errors import RumpusError
from rumpus.server import reading
from rumpus.server.door import Door, device_of
from rumpus.server.hall import Hall, Line, Live, Visitor, unsaved
from rumpus.server.limits import Allowance, Allowances, Limits
from rumpus.server.store import encode
from rumpus.table import commands
from rumpus.table.messages import AskInvite, Hello, Invite
from rumpus.table.refusal import Refusal, refused
from rumpus.table.table import Table

COSTLY = {"hint", "replay", "review", "record", "invite", "sit"}  # a new name rewords every scene


class House:
    """All that one server's sockets and routes share."""

    def __init__(self, hall: Hall, door: Door, limits: Limits) -> None:
        self.hall = hall
        self.door = door
        self.limits = limits
        self.sockets: Counter[str] = Counter()  # by address
        self.socket_count = 0
        self.requests = Allowances(limits.requests_a_minute, 60)
        self.tables = Allowances(limits.tables_an_hour, 3600)
        self.uploads = Allowances(limits.uploads_an_hour, 3600)
        self.questions = Allowances(limits.questions_a_minute, 60)
        self.guesses = Allowances(limits.guesses_a_minute, 60)
        self.unpacking = asyncio.Lock()  # one upload at a time, so that moves keep their share of the CPU

    def count_request(self, caller: str) -> None:
        if not self.requests[caller].spend():
            raise too_many(self.limits.requests_a_minute, "requests a minute")

    def count_table(self, caller: str) -> None:
        self.hall.check_room()
        if not self.tables[caller].spend():
            raise too_many(self.limits.tables_an_hour, "new tables an hour")

    def count_upload(self, caller: str) -> None:
        if not self.uploads[caller].spend():
            raise too_many(self.limits.uploads_an_hour, "boards and records an hour")


def too_many(most: int, what: str) -> Refusal:
    return Refusal("limit", f"the limit is {most:,} {what}: wait a little and try again")


class Visit:
    def __init__(self, house: House, line: Line, caller: str, host: str) -> None:
        limits = house.limits
        house.count_request(caller)
        if house.socket_count >= limits.sockets:
            raise too_many(limits.sockets, "pages at once")
        if house.sockets[caller] >= limits.sockets_an_address:
            raise too_many(limits.sockets_an_address, "pages at once from one address")
        house.sockets[caller] += 1
        house.socket_count += 1
        self.house = house
        self.line = line
        self.caller = caller
        self.host = host
        self.messages = Allowance(limits.messages_a_minute, 60)
        self.reactions = Allowance(limits.reactions_a_minute, 60)
        self.at: tuple[Live, Visitor] | None = None

    def end(self) -> None:
        house = self.house
        house.socket_count -= 1
        house.sockets[self.caller] -= 1
        if not house.sockets[self.caller]:
            del house.sockets[self.caller]
        if self.at:
            house.hall.leave(*self.at)
            self.at = None

    def receive(self, content: bytes) -> None:
        command = None
        try:
            data = reading.parsed(content)
            if isinstance(data.get("id"), str):
                command = data["id"]
            # A page sends `seen` as fast as bots move, so only an idle one counts.
            if not self._is_news(data) and not self.messages.spend():
                raise too_many(self.house.limits.messages_a_minute, "messages a minute")
            message = reading.message(data)
            if self.at is None or message["type"] == "hello":
                self._hello(message)
            else:
                self._pass_on(*self.at, message)
        except RumpusError as error:
            self.line.send(encode(refused(error, command)))
            if command is None or self.at is None:
                self.line.hang_up()

    def _is_news(self, data: dict[str, object]) -> bool:
        if data.get("type") != "seen" or self.at is None:
            return False
        live, visitor = self.at
        revision = data.get("revision")
        return isinstance(revision, int) and (visitor.seen or 0) < revision <= live.kept.table.revision

    def _hello(self, hello: Hello) -> None:
        if self.at or hello["type"] != "hello":
            raise Refusal("invalid", "a socket starts with one hello, and has no other")
        device = device_of(hello["token"] if "token" in hello else secrets.token_urlsafe())
        visitor = Visitor(device, hello.get("paced", False), self.line)
        self.at = self.house.hall.enter(hello["table"], visitor), visitor

    def _pass_on(self, live: Live, visitor: Visitor, message: Any) -> None:
        kind, table = message["type"], live.kept.table
        if kind == "react" and not self.reactions.spend():
            raise too_many(self.house.limits.reactions_a_minute, "reactions a minute")
        if kind in COSTLY and not self.house.questions[self.caller].spend():
            raise too_many(
                self.house.limits.questions_a_minute, "hints, replays, invitations and the like a minute"
            )
        if kind == "rematch" and table.seating.rematch is None:
            self.house.count_table(self.caller)
        if "id" in message:
            visitor.owed.append(message["id"])
        self.house.hall.change(live, self._invite if kind == "invite" else commands.receive, visitor, message)

    def _invite(self, table: Table, visitor: Visitor, request: AskInvite) -> None:
        import segno

        address = self.house.door.address_for(self.host)
        link = f"{address or f'http://{self.host}/'}#/table/{table.id}"
        try:
            code = self.house.hall.store.code_for(table.id)
            if "seat" in request:
                link += f"/seat/{request['seat']}/{table.seating.cut_key(visitor.device, request['seat'])}"
                table.reseated = True
        except RumpusError as error:
            table.mail.append((visitor, refused(error, request["id"])))
        except sqlite3.Error as error:
            table.mail.append((visitor, refused(unsaved(error), request["id"])))
        else:
            # Choosing the best of the eight masks would hold up the loop for many milliseconds.
            picture = segno.make_qr(link, error="m", mask=2).svg_data_uri(light="white", omitsize=True)
            invite: Invite = {
                "type": "invite",
                "id": request["id"],
                "link": link,
                "qr": picture,
                "code": code,
                "reachable": address is not None,
            }
            table.mail.append((visitor, invite))

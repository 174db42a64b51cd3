"""One socket's conversation: the hello, the limits, and the few things that only a server can answer."""

import secrets
import sqlite3
from typing import Any

from msgspec.json import encode

from rumpus.core.errors import RumpusError
from rumpus.server import reading
from rumpus.server.door import device_of
from rumpus.server.hall import Link, Live, Visitor, unsaved
from rumpus.server.house import House
from rumpus.server.limits import Allowance
from rumpus.table import commands
from rumpus.table.messages import AskInvite, Hello, Invite
from rumpus.table.refusal import Refusal, refused
from rumpus.table.table import Table

COSTLY = {"hint", "replay", "review", "record", "invite", "sit"}  # a new name rewords every scene


class Visit:
    def __init__(self, house: House, link: Link, caller: str, host: str) -> None:
        house.count_socket(caller)
        self.house = house
        self.link = link
        self.caller = caller
        self.host = host
        self.messages = Allowance(house.limits.messages_a_minute, "messages", "a minute")
        self.reactions = Allowance(house.limits.reactions_a_minute, "reactions", "a minute")
        self.at: tuple[Live, Visitor] | None = None

    def end(self) -> None:
        self.house.release_socket(self.caller)
        if self.at:
            self.house.hall.leave(*self.at)
            self.at = None

    def receive(self, content: bytes) -> None:
        command = None
        try:
            data = reading.parsed(content)
            if isinstance(data.get("id"), str):
                command = data["id"]
            # A page sends `seen` as fast as bots move, so only an idle one counts.
            if not self._is_news(data):
                self.messages.spend()
            message = reading.message(data)
            if self.at is None or message["type"] == "hello":
                self._hello(message)
            else:
                self._pass_on(*self.at, message)
        except RumpusError as error:
            self.link.send(encode(refused(error, command)))
            if command is None or self.at is None:
                self.link.hang_up()

    def _is_news(self, data: dict[str, object]) -> bool:
        if data.get("type") != "seen" or self.at is None:
            return False
        live, visitor = self.at
        revision = data.get("revision")
        return isinstance(revision, int) and (visitor.seen or 0) < revision <= live.table.revision

    def _hello(self, hello: Hello) -> None:
        if self.at or hello["type"] != "hello":
            raise Refusal("invalid", "a socket starts with one hello, and has no other")
        device = device_of(hello["token"] if "token" in hello else secrets.token_urlsafe())
        visitor = Visitor(device, hello.get("paced", False), self.link)
        self.at = self.house.hall.enter(hello["table"], visitor), visitor

    def _pass_on(self, live: Live, visitor: Visitor, message: Any) -> None:
        kind, table = message["type"], live.table
        if kind == "react":
            self.reactions.spend()
        if kind in COSTLY:
            self.house.questions[self.caller].spend()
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
            table.tell(visitor, refused(error, request["id"]))
        except sqlite3.Error as error:
            table.tell(visitor, refused(unsaved(error), request["id"]))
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
            table.tell(visitor, invite)

"""WebSocket connections, which uvicorn hands over as they are upgraded.

They bypass ASGI, whose queue, task and pause for each message cost more than the move that it carries.
"""

import asyncio
from collections.abc import Sequence
from typing import Any, cast

from msgspec.json import encode
from uvicorn.server import ServerState
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.typing import ExtensionParameter

from rumpus.server.house import House
from rumpus.server.limits import LARGEST_MESSAGE, MOST_UNSENT
from rumpus.server.visits import Visit
from rumpus.table.refusal import Refusal, refused

PATH = "/api/socket"
WORTH_COMPRESSING = 8192  # bytes: a welcome or a replay, but not a move


class DeflateLarge(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        return super().encode(frame) if len(frame.data) >= WORTH_COMPRESSING else frame


class Compression(ServerPerMessageDeflateFactory):
    """Each message is compressed alone, so that a socket keeps no dictionary in memory."""

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        reply, agreed = super().process_request_params(params, accepted_extensions)
        return reply, DeflateLarge(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits)


COMPRESSION = Compression(server_no_context_takeover=True, client_no_context_takeover=True)


class Socket(asyncio.Protocol):
    def __init__(self, server_state: ServerState, app_state: dict[str, Any], **_: object) -> None:
        self.connections = cast(set[Socket], server_state.connections)
        self.house: House = app_state["house"]
        self.wire = ServerProtocol(max_size=LARGEST_MESSAGE, extensions=[COMPRESSION])
        self.visit: Visit | None = None
        self.listening = True
        self.partial = b""
        self.silent = 0  # seconds

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(MOST_UNSENT)
        self.connections.add(self)

    def data_received(self, data: bytes) -> None:
        wire = self.wire
        wire.receive_data(data)
        for event in wire.events_received():
            if isinstance(event, Frame):
                self._frame(event)
            elif isinstance(event, Request):
                self._handshake(event)
        self._write()

    def connection_lost(self, exc: Exception | None) -> None:
        self.connections.discard(self)
        if self.visit:
            self.visit.end()
            self.visit = None

    def pause_writing(self) -> None:
        """The page has stopped reading. It can catch up from a new welcome."""
        self.transport.abort()

    def send(self, message: bytes) -> None:
        if self.wire.state is State.OPEN:
            self.wire.send_text(message)
            self._write()

    def hang_up(self, code: int = CloseCode.NORMAL_CLOSURE) -> None:
        """Close politely, as cutting the link with input unread could lose our last words."""
        self.listening = False
        self.silent = max(self.silent, self.house.limits.silence - 2)
        if self.wire.state is State.OPEN:
            self.wire.send_close(code)
            self._write()

    def tick(self) -> None:
        """Once a second. A link can die without a word, so a quiet one is asked, and then given up."""
        self.silent += 1
        silence = self.house.limits.silence
        if self.silent > silence:
            self.transport.abort()
        elif self.silent == (silence + 1) // 2 and self.wire.state is State.OPEN:
            self.wire.send_ping(b"")
            self._write()

    def shutdown(self) -> None:
        self.house.hall.flush()
        self.hang_up(CloseCode.SERVICE_RESTART)
        self.transport.close()

    def retire(self, within: float) -> None:
        """Part of what uvicorn may ask of a connection. Pages come back by themselves."""

    def _handshake(self, request: Request) -> None:
        door = self.house.door
        host, origin, forwarded = (
            ", ".join(request.headers.get_all(name)) or None for name in ("Host", "Origin", "X-Forwarded-For")
        )
        try:
            door.check(host or "", origin)
        except Refusal as refusal:
            self.wire.send_response(self.wire.reject(403, f"{refusal}\n"))
            return
        response = (
            self.wire.accept(request) if request.path == PATH else self.wire.reject(404, f"use {PATH}\n")
        )
        self.wire.send_response(response)
        if self.wire.state is State.OPEN:
            peer = self.transport.get_extra_info("peername") or ("",)
            try:
                self.visit = Visit(self.house, self, door.caller(peer[0], forwarded), host or "")
            except Refusal as refusal:
                # A browser cannot read the reason for a refused handshake.
                self.send(encode(refused(refusal, None)))
                self.hang_up()

    def _frame(self, frame: Frame) -> None:
        if self.visit is None or not self.listening:
            return
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            self.partial += frame.data
            if frame.fin:
                content, self.partial = self.partial, b""
                self.visit.receive(content)
        if self.visit.at and self.listening:
            self.silent = 0

    def _write(self) -> None:
        for data in self.wire.data_to_send():
            if not data:
                self.transport.close()
            elif not self.transport.is_closing():
                self.transport.write(data)

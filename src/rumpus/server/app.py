"""The HTTP routes."""

import asyncio
import re
from typing import Any

from msgspec.json import encode
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rumpus.core.errors import RumpusError
from rumpus.files.boards import open_board_text
from rumpus.files.page import POLICY
from rumpus.server import reading
from rumpus.server.door import device_of
from rumpus.server.hall import FAULT
from rumpus.server.house import House
from rumpus.server.limits import LARGEST_BODY, LARGEST_SMALL_BODY, SLOWEST_BODY
from rumpus.server.page import page
from rumpus.table import gadgets, making
from rumpus.table.catalogue import catalogue
from rumpus.table.messages import Cause, Code, NewTable, Press
from rumpus.table.refusal import Refusal, problem

STATUS: dict[Cause, int] = {"forbidden": 403, "missing": 404, "limit": 429, "storage": 507, "fault": 500}
HEADERS = {
    "content-security-policy": f"{POLICY}; frame-ancestors 'none'",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


def make_app(house: House) -> ASGIApp:
    api = Api(house)
    app = Starlette(
        routes=[
            Route("/api/health", api.health),
            Route("/api/catalogue", api.shelf),
            Route("/api/tables", api.own_tables),
            Route("/api/tables", api.new_table, methods=["POST"]),
            Route("/api/codes", api.find_table, methods=["POST"]),
            Route("/api/gadgets/{game}", api.press, methods=["POST"]),
            Mount("/", page()),
        ],
        exception_handlers={
            RumpusError: lambda _, error: _failure(error),
            HTTPException: lambda _, error: _http_failure(error),
            ClientDisconnect: lambda *_: Response(status_code=400),
            Exception: lambda *_: _failure(FAULT),  # which uvicorn then logs
        },
    )
    return _guarded(app, house)


def _guarded(app: ASGIApp, house: House) -> ASGIApp:
    """Every request passes the door and is counted, and every response has our headers."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        forwarded = ", ".join(headers.getlist("x-forwarded-for"))
        scope["caller"] = house.door.caller((scope["client"] or ("",))[0], forwarded)
        try:
            house.door.check(headers.get("host", ""), headers.get("origin"))
            house.requests[scope["caller"]].spend()
        except Refusal as refusal:
            await _failure(refusal)(scope, receive, send_with_headers)
        else:
            await app(scope, receive, send_with_headers)

    return guarded


class Api:
    """Each route is a coroutine, as Starlette would run a plain function in another thread."""

    def __init__(self, house: House) -> None:
        self.house = house
        self.hall = house.hall

    async def health(self, _: Request) -> Response:
        if self.hall.trouble:
            return _json({"status": "cannot save", "message": str(self.hall.trouble)}, 503)
        return _json({"status": "ok", "live_tables": len(self.hall.live), "sockets": self.house.socket_count})

    async def shelf(self, _: Request) -> Response:
        return _json(catalogue())

    async def own_tables(self, request: Request) -> Response:
        return _json(self.hall.store.summaries(_device(request)))

    async def new_table(self, request: Request) -> Response:
        device, caller = _device(request), request.scope["caller"]
        self.house.count_table(caller)
        # A large body is counted as an upload before it is read, whatever it turns out to hold.
        is_large = int(request.headers.get("content-length", LARGEST_BODY)) > LARGEST_SMALL_BODY
        if is_large:
            self.house.uploads[caller].spend()
        wanted = await _body(request, NewTable, LARGEST_BODY)
        if "board" in wanted or "record" in wanted:
            if not is_large:
                self.house.uploads[caller].spend()
            async with self.house.unpacking:
                table = await asyncio.to_thread(making.new_table, wanted, device, open_board_text)
        else:
            table = making.new_table(wanted, device, open_board_text)
        self.hall.add(table)
        return _json({"table": table.id}, 201)

    async def find_table(self, request: Request) -> Response:
        code = (await _body(request, Code))["code"]
        guesses = self.house.guesses[request.scope["caller"]]
        guesses.check()
        if table := self.hall.store.table_for(re.sub(r"[\s-]", "", code).upper()):
            return _json({"table": table})
        guesses.spend()
        raise Refusal(
            "missing", "no table has that code: check it, or ask for a new one, as a code lasts a day"
        )

    async def press(self, request: Request) -> Response:
        pressed = await _body(request, Press)
        return _json(gadgets.press(request.path_params["game"], pressed["saved"], pressed["key"]))


def _device(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("forbidden", "send this device's token, as Authorization: Bearer TOKEN")
    return device_of(token)


async def _body(request: Request, shape: Any, largest: int = LARGEST_SMALL_BODY) -> Any:
    too_large = HTTPException(413, f"that is too large: the limit is {largest >> 10:,} kB")
    if int(request.headers.get("content-length", 0)) > largest:
        raise too_large
    content = bytearray()
    try:
        async with asyncio.timeout(SLOWEST_BODY):
            async for chunk in request.stream():
                content += chunk
                if len(content) > largest:
                    raise too_large
    except TimeoutError:
        raise Refusal("limit", f"a request must arrive within {SLOWEST_BODY} seconds") from None
    return reading.body(bytes(content), shape)


def _json(data: object, status: int = 200) -> Response:
    return Response(encode(data), status, {"cache-control": "no-store"}, "application/json")


def _failure(error: RumpusError) -> Response:
    why = problem(error)
    return _json(why, STATUS.get(why["cause"], 400))


def _http_failure(error: Any) -> Response:
    cause = "limit" if error.status_code == 413 else "missing"
    return _json({"cause": cause, "message": error.detail}, error.status_code)

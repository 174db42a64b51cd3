"""The HTTP routes."""

import asyncio
import re
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rumpus.core.box import Box
from rumpus.core.errors import RumpusError
from rumpus.core.game import Game
from rumpus.core.options import Settings
from rumpus.files.boards import open_board, parse_board
from rumpus.server import reading
from rumpus.server.door import device_of
from rumpus.server.limits import LARGEST_BODY, LARGEST_SMALL_BODY, SLOWEST_BODY
from rumpus.server.page import page
from rumpus.server.store import encode
from rumpus.server.visits import House, too_many
from rumpus.table import gadgets, making
from rumpus.table.catalogue import catalogue
from rumpus.table.messages import Cause, Code, NewTable, Press
from rumpus.table.refusal import Refusal, problem

STATUS: dict[Cause, int] = {"forbidden": 403, "missing": 404, "limit": 429, "storage": 507, "fault": 500}
# Chromium sometimes checks a picture's data: address as a connection. Such an address reaches no host.
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' data:; "
    "style-src-attr 'unsafe-inline'; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "content-security-policy": POLICY,
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}

api = APIRouter(prefix="/api")


def make_app(house: House) -> ASGIApp:
    app = FastAPI(openapi_url=None)
    app.state.house = house
    app.include_router(api)
    app.mount("/", page())
    app.add_exception_handler(RumpusError, lambda _, error: _failure(error))
    app.add_exception_handler(HTTPException, _no_route)
    app.add_exception_handler(ClientDisconnect, lambda *_: Response(status_code=400))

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
            house.count_request(scope["caller"])
        except Refusal as refusal:
            await _failure(refusal)(scope, receive, send_with_headers)
        else:
            await app(scope, receive, send_with_headers)

    return guarded


@api.get("/health")
async def health(request: Request) -> Response:
    house = _house(request)
    if house.hall.trouble:
        return _json({"status": "cannot save", "message": str(house.hall.trouble)}, 503)
    return _json({"status": "ok", "live_tables": len(house.hall.live), "sockets": house.socket_count})


@api.get("/catalogue")
async def shelf() -> Response:
    return _json(catalogue())


@api.get("/tables")
async def own_tables(request: Request) -> Response:
    return _json(_house(request).hall.store.summaries(_device(request)))


@api.post("/tables")
async def new_table(request: Request) -> Response:
    house, device, caller = _house(request), _device(request), request.scope["caller"]
    house.count_table(caller)
    is_large = int(request.headers.get("content-length", LARGEST_BODY)) > LARGEST_SMALL_BODY
    if is_large:
        house.count_upload(caller)
    wanted = await _body(request, NewTable, LARGEST_BODY)
    if "board" in wanted or "record" in wanted:
        if not is_large:
            house.count_upload(caller)
        async with house.unpacking:
            table = await asyncio.to_thread(making.new_table, wanted, device, _on_board)
    else:
        table = making.new_table(wanted, device, _on_board)
    house.hall.add(table)
    return _json({"table": table.id}, 201)


@api.post("/codes")
async def find_table(request: Request) -> Response:
    house, code = _house(request), (await _body(request, Code))["code"]
    guesses = house.guesses[request.scope["caller"]]
    if guesses.balance() < 1:
        raise too_many(house.limits.guesses_a_minute, "wrong codes a minute")
    if table := house.hall.store.table_for(re.sub(r"[\s-]", "", code).upper()):
        return _json({"table": table})
    guesses.spend()
    raise Refusal("missing", "no table has that code: check it, or ask for a new one, as a code lasts a day")


@api.post("/gadgets/{game}")
async def press(game: str, request: Request) -> Response:
    pressed = await _body(request, Press)
    return _json(gadgets.press(game, pressed["saved"], pressed["key"]))


def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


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


def _on_board(box: Box, options: Settings, text: str) -> Game:
    return open_board(box, options, parse_board(text))


def _json(data: object, status: int = 200) -> Response:
    return Response(encode(data), status, {"cache-control": "no-store"}, "application/json")


def _failure(error: RumpusError) -> Response:
    why = problem(error)
    return _json(why, STATUS.get(why["cause"], 400))


def _no_route(_: Request, error: Any) -> Response:
    cause = "limit" if error.status_code == 413 else "missing"
    return _json({"cause": cause, "message": error.detail}, error.status_code)

"""Starting and stopping a server."""

import asyncio
import errno
import gc
import logging
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from rumpus.core.errors import BadOption
from rumpus.server import database
from rumpus.server.app import make_app
from rumpus.server.door import Door
from rumpus.server.hall import Hall, log
from rumpus.server.house import House
from rumpus.server.limits import Limits
from rumpus.server.sockets import Socket
from rumpus.server.store import Store

BACKLOG = 2048


class Server(uvicorn.Server):
    def __init__(self, house: House, ready: Callable[[Door], None]) -> None:
        config = uvicorn.Config(
            make_app(house),
            ws=Socket,
            lifespan="off",
            log_config=None,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=BACKLOG,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self.house = house
        self.ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.lifespan.state["house"] = self.house
        await super().startup(sockets)
        # A collection stalls every table. This way one commit's mail starts none, and each is short.
        gc.freeze()
        gc.set_threshold(10_000, 5, 10)
        self.clock = asyncio.create_task(self._keep_time())
        self.ready(self.house.door)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.clock.cancel()
        await super().shutdown(sockets)
        self.house.hall.close()

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(1)
            self.house.hall.tick()
            for connection in list[object](self.server_state.connections):
                if isinstance(connection, Socket):
                    connection.tick()


def serve(
    folder: Path, port: int, lan: bool, url: str | None, limits: Limits, ready: Callable[[Door], None]
) -> None:
    """Run until interrupted. `ready` is called once requests are taken."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    log.setLevel(logging.INFO)
    _allow_many_sockets(limits.sockets)
    with _listening(port, lan) as listener:
        door = Door(listener.getsockname()[1], lan, url)
        with database.opened(folder) as connection:
            hall = Hall(Store(connection), limits)
            # Having shut down, uvicorn raises the signal again; this way the database is still closed.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                Server(House(hall, door, limits), ready).run([listener])
    log.info("stopped; every game is saved")


def _listening(port: int, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("" if lan else "127.0.0.1", port), backlog=BACKLOG)
    except OSError as error:
        why = "is in use, perhaps by another Rumpus"
        if error.errno != errno.EADDRINUSE:
            why = f"cannot be opened ({os.strerror(error.errno or 0)})"
        raise BadOption(f"port {port} {why}: choose another with --port") from None


def _allow_many_sockets(count: int) -> None:
    """The usual allowance of open files is 256 or 1,024."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count + 200 if hard == resource.RLIM_INFINITY else min(count + 200, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

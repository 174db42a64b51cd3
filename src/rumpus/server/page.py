"""The built page, compressed and cacheable."""

import mimetypes
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from rumpus.files.page import NOT_BUILT, page_folder

# Windows takes these from its registry, where other programs often leave wrong ones.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # The build names each asset after its content.
        is_asset = Path(path).parts[:1] == ("assets",)
        response.headers["cache-control"] = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        return response


def page() -> ASGIApp:
    folder = page_folder()
    if not (folder / "index.html").is_file():
        return PlainTextResponse(f"rumpus: {NOT_BUILT}\n", 404)
    for suffix, kind in TYPES.items():
        mimetypes.add_type(kind, suffix)
    return GZipMiddleware(Files(directory=folder, html=True), compresslevel=6)

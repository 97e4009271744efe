"""The web server: on loopback, and only for its own page."""

import mimetypes
import os
import socket
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tiltyard.errors import InputError
from tiltyard.studio.calls import answer
from tiltyard.studio.opened import Studio

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 70_000_000
"""Room for the largest replay."""
_WEB = Path(__file__).parents[1] / "web"
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Server:
    """It listens from the moment that it is made. Port 0 is any that is free."""

    def __init__(self, studio: Studio, port: int) -> None:
        try:
            self._socket = socket.create_server((LOOPBACK, port))
        except OSError as error:
            cause = f"cannot listen on port {port}: {os.strerror(error.errno or 0)}"
            raise InputError(f"{cause}; choose another with --port") from None
        # Accepted sockets inherit this. Without it, each small answer waits 40 ms for an ACK.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.studio, self.port = studio, int(self._socket.getsockname()[1])
        self.url = f"http://{LOOPBACK}:{self.port}/"
        app = _Guard(_app(studio), self.port)
        options = uvicorn.Config(
            app,
            log_level="error",
            ws="none",
            lifespan="off",
            proxy_headers=False,
            timeout_graceful_shutdown=1,
        )
        self._uvicorn = uvicorn.Server(options)

    def run(self) -> None:
        try:
            self._uvicorn.run([self._socket])
        finally:
            self.studio.close()

    def stop(self) -> None:
        self._uvicorn.should_exit = True


def _app(studio: Studio) -> Starlette:
    # Windows' registry may call a script plain text, which a browser then refuses to run.
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    async def api(request: Request) -> Response:
        if request.headers.get("content-type") != "application/json":
            return PlainTextResponse("A call takes application/json.", 415)
        length = request.headers.get("content-length", "")
        if not length.isdecimal() or int(length) > LARGEST_REQUEST:
            return PlainTextResponse(
                f"A call states its length, of at most {LARGEST_REQUEST:,} bytes.", 413
            )
        area, name = request.path_params["area"], request.path_params["name"]
        body = await run_in_threadpool(answer, studio, area, name, await request.body())
        if body is None:
            return PlainTextResponse("There is no such call.", 404)
        return Response(body, media_type="application/json")

    return Starlette(
        routes=[
            Route("/", lambda _: FileResponse(_WEB / "index.html")),
            Route("/plotly.js", lambda _: FileResponse(_plotly())),
            Route("/api/{area}/{name}", api, methods=["POST"]),
            Mount("/web", StaticFiles(directory=_WEB)),
        ]
    )


@cache
def _plotly() -> Path:
    package = find_spec("plotly")
    assert package and package.origin
    return Path(package.origin).parent / "package_data" / "plotly.min.js"


class _Guard:
    """Another site can make a browser send requests here, by its own name or by ours."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}

    def _admits(self, scope: Scope) -> bool:
        headers = Headers(scope=scope)
        own = f"http://{headers.get('host')}"
        is_a_link = scope["path"] == "/" and headers.get("sec-fetch-dest") == "document"
        return (
            headers.get("host") in self._hosts
            and headers.get("origin", own) == own
            and (is_a_link or headers.get("sec-fetch-site", "none") in ("same-origin", "none"))
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = PlainTextResponse("The studio answers only its own page.", 403)
        await (self._app if self._admits(scope) else refusal)(scope, receive, send_with_headers)

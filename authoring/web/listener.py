"""One listening socket: who is let in, and the way of their messages to the hub and back."""

import asyncio
import secrets
import socket
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import uvicorn
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.http.h11_impl import H11Protocol

from authoring.web.hub import Hub
from authoring.web.network import LOOPBACK, host_of
from authoring.web.page import Page
from authoring.web.roles import ROLES
from authoring.web.static_files import headers, page_html, static_file

MOST_CONNECTIONS = 240
_SILENT_SECONDS = 10
GUEST_MESSAGES_A_SECOND = 20
OWN_MESSAGES_A_SECOND = 2000
# A page that has fallen so far behind is dropped. It connects again, and gets a whole view.
_MOST_UNSENT = 1000
_REFUSED = "This address is incomplete or out of date. Use the one that Spinsheet shows now."


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class _Http(H11Protocol):
    """Uvicorn would keep any number of silent connections. On Windows, 512 would end the loop."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()
        else:
            self.timeout_keep_alive_task = self.loop.call_later(_SILENT_SECONDS, transport.close)


class Listener:
    def __init__(
        self, hub: Hub, listening: socket.socket, tokens: Mapping[str, str], guests: bool
    ) -> None:
        """`tokens` has the roles that it serves."""
        self._hub, self._socket, self._tokens, self._guests = hub, listening, tokens, guests
        self._host = host_of(listening)
        self._hosts = {self._host, self._host.replace(LOOPBACK, "localhost")}
        self.port: int = listening.getsockname()[1]
        routes = [
            WebSocketRoute("/{token}/socket", self._converse),
            Route("/{name:path}", self._get),
        ]
        config = uvicorn.Config(
            Starlette(routes=routes),
            http=_Http,
            ws="websockets-sansio",
            ws_max_size=max(ROLES[role].largest_message for role in tokens),
            ws_per_message_deflate=False,
            lifespan="off",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
        )
        self._server = _Uvicorn(config)

    def address(self, role: str) -> str | None:
        return f"http://{self._host}/{self._tokens[role]}/" if role in self._tokens else None

    async def serve(self) -> None:
        with self._socket:
            await self._server.serve([self._socket])

    def stop(self) -> None:
        self._tokens = {}
        self._server.should_exit = self._server.force_exit = True

    def _role(self, connection: HTTPConnection, token: str) -> str | None:
        # Another site can point its own name at this computer, or call from a page of its own.
        host = connection.headers.get("host")
        if host not in self._hosts or connection.headers.get("origin") not in (
            None,
            f"http://{host}",
        ):
            return None
        given = token.encode(errors="replace")
        tokens = self._tokens.items()
        return next((r for r, own in tokens if secrets.compare_digest(given, own.encode())), None)

    async def _get(self, request: Request) -> Response:
        token, slash, name = request.path_params["name"].partition("/")
        if not (role := self._role(request, token)):
            return PlainTextResponse(_REFUSED, 403, headers(self._host))
        usual = headers(request.headers["host"])
        if not slash:
            return Response(None, 307, usual | {"Location": f"/{token}/"})
        if not name:
            return HTMLResponse(page_html(role), headers=usual)
        if found := static_file(role, name):
            return Response(found[0], headers=usual, media_type=found[1])
        return PlainTextResponse("There is no such file.", 404, usual)

    async def _converse(self, line: WebSocket) -> None:
        role = self._role(line, line.path_params["token"])
        if not role:
            await line.close()
            return
        unsent: asyncio.Queue[str] = asyncio.Queue()

        def write(text: str) -> None:
            if unsent.qsize() < _MOST_UNSENT:
                unsent.put_nowait(text)
            else:
                sending.cancel()

        page = Page(role, line.query_params, write, self._guests)
        opens = () if self._guests else ROLES[role].opens
        await line.accept()
        sending = asyncio.create_task(_send(line, unsent, page))
        hearing = asyncio.create_task(self._hear(line, page))
        try:
            paths = {other: f"/{self._tokens[other]}/" for other in opens if other in self._tokens}
            page.welcome(paths)
            self._hub.connect(page)
            await asyncio.wait((sending, hearing), return_when=asyncio.FIRST_COMPLETED)
        finally:
            sending.cancel()
            hearing.cancel()
            self._hub.disconnect(page)

    async def _hear(self, line: WebSocket, page: Page) -> None:
        """A page may be a second ahead of its rate. After that it waits, and the others do not."""
        step = 1 / (GUEST_MESSAGES_A_SECOND if self._guests else OWN_MESSAGES_A_SECOND)
        free_at = 0.0
        while (text := (await line.receive()).get("text")) is not None and self._tokens:
            if len(text) > ROLES[page.role].largest_message:
                await line.close(1009)
                return
            self._hub.receive(page, text)
            now = time.monotonic()
            free_at = max(free_at, now - 1) + step
            await asyncio.sleep(max(free_at - now, 0))


async def _send(line: WebSocket, unsent: asyncio.Queue[str], page: Page) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while not (page.closed and unsent.empty()):
            await line.send_text(await unsent.get())

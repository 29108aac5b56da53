"""One listening port: who is let in, and how their messages get to the hub and back."""

import asyncio
import hashlib
import re
import secrets
import socket
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

import uvicorn
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from authoring.languages.phrasebook import Phrasebook, code_for_browser_language
from authoring.web.connections import GuardedConnection
from authoring.web.contract import JoinCode
from authoring.web.hub import Hub
from authoring.web.joining import CodeChecker, code_for, join_page_html
from authoring.web.network import LOOPBACK, host_of
from authoring.web.page import Page
from authoring.web.roles import ROLES
from authoring.web.static_files import page_html, security_headers, static_file

GUEST_MESSAGES_PER_SECOND = 20
OWN_MESSAGES_PER_SECOND = 2000
# A page that has fallen so far behind is dropped. It connects again, and gets a whole view.
_MAX_UNSENT = 1000
_COOKIE, _COOKIE_SECONDS = "spinsheet", 30 * 24 * 60 * 60


class _Uvicorn(uvicorn.Server):
    """A Uvicorn server that leaves Ctrl-C to the command."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Listener:
    """Serves the pages of some roles on one port. Each role's address starts with its token.

    A page replaces that address with a public one, which is safe for a room to see. On a reload
    the token comes from a cookie instead.
    """

    def __init__(
        self,
        hub: Hub,
        listening: socket.socket,
        tokens: Callable[[], Mapping[str, str]],
        *,
        for_guests: bool,
    ) -> None:
        """`tokens` gives the present token of each role that is let in."""
        self._hub, self._socket, self._tokens = hub, listening, tokens
        self._for_guests = for_guests
        self._host = host_of(listening)
        self._hosts = {self._host, self._host.replace(LOOPBACK, "localhost")}
        self.ip: str = listening.getsockname()[0]
        self.port: int = listening.getsockname()[1]
        routes = [
            WebSocketRoute("/{token}/socket", self._serve_socket),
            Route("/{name:path}", self._serve_file),
        ]
        self._codes = CodeChecker()
        if for_guests:
            routes[:0] = [
                Route("/", self._serve_join_page),
                Route("/common/{name}", self._serve_join_file),
            ]
        config = uvicorn.Config(
            Starlette(routes=routes),
            http=GuardedConnection,
            ws="websockets-sansio",
            ws_max_size=max(ROLES[role].largest_message for role in tokens()),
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
        """Return the address of a role's page, or None if that role is not let in."""
        token = self._tokens().get(role)
        return token and f"http://{self._host}/{token}/"

    def join_code(self) -> JoinCode:
        """Return the short address of the phones' port, and the code to type there."""
        return JoinCode(self._host, code_for(self._tokens()["player"]))

    async def serve(self) -> None:
        """Serve until `stop` is called."""
        with self._socket:
            await self._server.serve([self._socket])

    def stop(self) -> None:
        """Let nobody in from now on, and close the port."""
        self._tokens = dict
        self._server.should_exit = self._server.force_exit = True

    def _role_of(self, connection: HTTPConnection, token: str) -> str | None:
        """Return the role that a token opens, or None if the request is to be refused."""
        if self._is_from_another_site(connection):
            return None
        for role, own_token in self._tokens().items():
            if secrets.compare_digest(token.encode(errors="replace"), own_token.encode()):
                return role
        return None

    def _is_from_another_site(self, connection: HTTPConnection) -> bool:
        """Whether a site has pointed its own name at this computer, or calls from its own page."""
        host, origin = connection.headers.get("host"), connection.headers.get("origin")
        return host not in self._hosts or origin not in (None, f"http://{host}")

    async def _serve_join_page(self, request: Request) -> Response:
        """Ask for the code, and send a device that has the right one to the players' page."""
        headers = security_headers(self._host)
        token = self._tokens().get("player")
        if not token or not request.client or self._is_from_another_site(request):
            return Response(None, 403, headers)
        verdict = None
        if typed := request.query_params.get("code"):
            device = request.client.host
            verdict = self._codes.check(typed, code_for(token), device, time.monotonic())
        if verdict == "right":
            return Response(None, 303, headers | {"Location": f"/{token}/"})
        status = {None: 200, "wrong_code": 403, "too_many_codes": 429}[verdict]
        return HTMLResponse(join_page_html(_readers_phrasebook(request), verdict), status, headers)

    async def _serve_join_file(self, request: Request) -> Response:
        """Return the join page's style sheet or icon, which need no token."""
        name, headers = request.path_params["name"], security_headers(self._host)
        if name in ("join.css", "icon.svg") and (file := static_file("player", f"common/{name}")):
            return Response(file.data, headers=headers, media_type=file.media_type)
        return Response(None, 403, headers)

    async def _serve_file(self, request: Request) -> Response:
        """Answer a request for a role's page, or for one of its scripts, styles or fonts."""
        token, slash, name = request.path_params["name"].partition("/")
        remembered = request.cookies.get(_COOKIE, "")
        if request.url.path == _public_path(remembered):
            token = remembered
        role = self._role_of(request, token)
        phrasebook = _readers_phrasebook(request)
        if not role:
            message = phrasebook.say("one_file", "old_address")
            return PlainTextResponse(message, 403, security_headers(self._host))
        headers = security_headers(request.headers["host"])
        if not slash:
            return Response(None, 307, headers | {"Location": f"/{token}/"})
        if not name:
            public = _public_path(token)
            response = HTMLResponse(page_html(role, token, public, phrasebook), headers=headers)
            # Every port of a computer gets its cookies, so this one is for that path alone.
            response.set_cookie(_COOKIE, token, _COOKIE_SECONDS, path=public, httponly=True)
            return response
        if file := static_file(role, name):
            return Response(file.data, headers=headers, media_type=file.media_type)
        return PlainTextResponse("There is no such file.", 404, headers)

    async def _serve_socket(self, websocket: WebSocket) -> None:
        """Connect a page to the hub, until either side hangs up."""
        role = self._role_of(websocket, websocket.path_params["token"])
        if not role:
            await websocket.close()
            return
        unsent: asyncio.Queue[str] = asyncio.Queue()

        def write(text: str) -> None:
            if unsent.qsize() < _MAX_UNSENT:
                unsent.put_nowait(text)
            else:
                sending.cancel()

        page = Page(role, websocket.query_params, write, self._for_guests)
        opens = () if self._for_guests else ROLES[role].opens
        paths = {other: f"/{token}/" for other, token in self._tokens().items() if other in opens}
        await websocket.accept()
        sending = asyncio.create_task(_send_all(websocket, unsent, page))
        receiving = asyncio.create_task(self._receive_all(websocket, page))
        try:
            page.welcome(paths)
            self._hub.connect(page)
            await asyncio.wait((sending, receiving), return_when=asyncio.FIRST_COMPLETED)
        finally:
            sending.cancel()
            receiving.cancel()
            self._hub.disconnect(page)

    async def _receive_all(self, websocket: WebSocket, page: Page) -> None:
        """Pass a page's messages to the hub, for as long as its token is valid.

        A page may be a second ahead of its rate. After that it waits, and the others do not.
        """
        step = 1 / (GUEST_MESSAGES_PER_SECOND if self._for_guests else OWN_MESSAGES_PER_SECOND)
        free_at = 0.0
        while (text := (await websocket.receive()).get("text")) is not None:
            if self._tokens().get(page.role) != websocket.path_params["token"]:
                return
            if len(text) > ROLES[page.role].largest_message:
                await websocket.close(1009)
                return
            self._hub.receive(page, text)
            now = time.monotonic()
            free_at = max(free_at, now - 1) + step
            await asyncio.sleep(max(free_at - now, 0))


def _readers_phrasebook(request: Request) -> Phrasebook:
    """Return the phrasebook of the browser's first language, which falls back to English."""
    first = re.match("[a-z]*", request.headers.get("accept-language", ""))
    code = first[0] if first and first[0] else "en"
    return Phrasebook(code_for_browser_language(code))


def _public_path(token: str) -> str:
    """Return the path that stands in the address bar. The token cannot be worked out from it."""
    return f"/page-{hashlib.sha256(token.encode(errors='replace')).hexdigest()[:12]}/"


async def _send_all(websocket: WebSocket, unsent: asyncio.Queue[str], page: Page) -> None:
    """Send what is written to a page, until it is closed."""
    with suppress(WebSocketDisconnect, RuntimeError):
        while not (page.closed and unsent.empty()):
            await websocket.send_text(await unsent.get())

"""The installed program's runtime: a server on loopback, and on request one more for phones."""

import asyncio
import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from authoring.web.contract import Job
from authoring.web.hub import Hub, Maker, editor_and_show
from authoring.web.listener import Listener
from authoring.web.network import LOOPBACK, listen, near, own_address
from authoring.web.roles import ROLES
from authoring.web.tokens import fingerprint, state_store_for, tokens_in

_HOUR = 60 * 60


def serve(
    folder: Path,
    path: Path | None,
    *,
    ready: Callable[[dict[str, str]], None],
    show: Maker | None = None,
    port: int | None = None,
    address: str | None = None,
) -> None:
    """Serves until Ctrl-C: the editor and its show or, given `show`, that alone.

    `ready` is given each role's address. `address` is where phones are let in, if asked for.
    """
    server = Server(folder, {"show": show} if show else editor_and_show(path), port, address)
    if show:
        server.app("show")
    # On a thread of its own, the server is never interrupted in the middle of a move or a save.
    thread = threading.Thread(target=server.serve, daemon=True)
    thread.start()
    try:
        ready(server.addresses())
        while thread.is_alive():
            # Unlike a wait for the thread, this hears Ctrl-C on Windows too.
            time.sleep(0.2)
        raise RuntimeError("the server has stopped by itself")
    finally:
        server.stop()
        thread.join(1)


class Server(Hub):
    def __init__(
        self, folder: Path, makers: Mapping[str, Maker], port: int | None, address: str | None
    ) -> None:
        command = "edit" if "editor" in makers else "present"
        memory = state_store_for(command, folder)
        super().__init__(folder, makers, memory)
        tokens = tokens_in(memory)
        self._tokens = {role: tokens[role] for role in self.roles}
        # Each folder has its usual port, where its pages look for a restarted server.
        usual = 8100 + int(fingerprint(command, folder), 16) % 800
        listening = listen(LOOPBACK, near(usual) if port is None else [port])
        self._own = Listener(self, listening, self._tokens, guests=False)
        self._phones: Listener | None = None
        self._serving_phones: set[asyncio.Task[None]] = set()
        self._address = address
        # Windows' usual loop stops listening if a phone hangs up as it is being let in.
        self._loop = asyncio.SelectorEventLoop()
        self._alarm: asyncio.TimerHandle | None = None

    def addresses(self) -> dict[str, str]:
        return {role: address for role in self.roles if (address := self._own.address(role))}

    def serve(self) -> None:
        self._loop.call_soon(self.set_alarm)
        self._loop.call_later(_HOUR, self._keep_tokens)
        self._loop.run_until_complete(self._own.serve())

    def stop(self) -> None:
        """From any thread."""
        for step in (self.close, self._own.stop, self.close_phones):
            self._soon(step)

    def now(self) -> float:
        return time.monotonic()

    def run(self, job: Job[Any]) -> None:
        def work() -> None:
            try:
                job.run(lambda: self._soon(lambda: self.progressed(job)))
            finally:
                self._soon(lambda: self.ended(job))

        threading.Thread(target=work, daemon=True).start()

    def open_phones(self) -> None:
        if self._phones:
            return
        listening = listen(self._address or own_address(), near(self._own.port))
        tokens = {role: token for role, token in self._tokens.items() if ROLES[role].app == "show"}
        self._phones = Listener(self, listening, tokens, guests=True)
        task = self._loop.create_task(self._phones.serve())
        self._serving_phones.add(task)
        task.add_done_callback(self._serving_phones.discard)

    def close_phones(self) -> None:
        if self._phones:
            self._phones.stop()
            self._phones = None

    def phone_address(self, role: str) -> str | None:
        return self._phones.address(role) if self._phones else None

    def set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        due = self.due()
        self._alarm = None if due is None else self._loop.call_later(due - self.now(), self._ring)

    def _ring(self) -> None:
        self.tick()
        # Windows' clock is coarse, and may ring before anything is due.
        self.set_alarm()

    def _keep_tokens(self) -> None:
        self.remember("tokens", self.recall("tokens") | {"used": time.time()})
        self._loop.call_later(_HOUR, self._keep_tokens)

    def _soon(self, step: Callable[[], None]) -> None:
        self._loop.call_soon_threadsafe(step)

"""The installed program's runtime: a server for this computer, and on request one for phones."""

import asyncio
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from authoring.problems.problem import SpinsheetError
from authoring.web.apps import editor_and_show
from authoring.web.contract import JoinCode
from authoring.web.hub import AppFactory, Hub
from authoring.web.jobs import Job
from authoring.web.listener import Listener
from authoring.web.network import LOOPBACK, is_own_address, listen, listen_for_phones, ports_near
from authoring.web.tokens import Tokens, fingerprint, state_store_for

_HOUR = 60 * 60
_NETWORK_CHECK_SECONDS = 3.0


def serve(
    folder: Path,
    path: Path | None,
    *,
    ready: Callable[[dict[str, str]], None],
    show: AppFactory | None = None,
    port: int | None = None,
    address: str | None = None,
) -> None:
    """Serve until Ctrl-C: the editor and its show or, given `show`, that alone.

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
    """A hub whose pages come over WebSockets, and whose jobs run on threads."""

    def __init__(
        self,
        folder: Path,
        factories: Mapping[str, AppFactory],
        port: int | None,
        address: str | None,
    ) -> None:
        command = "edit" if "editor" in factories else "present"
        store = state_store_for(command, folder)
        super().__init__(folder, factories, store)
        self._tokens = Tokens(store)
        # Each folder has its usual port, where its pages look for a restarted server.
        usual_port = 8100 + int(fingerprint(command, folder), 16) % 800
        listening = listen(LOOPBACK, ports_near(usual_port) if port is None else [port])
        own_tokens = {role: self._tokens.on_this_computer()[role] for role in self.roles}
        self._own = Listener(self, listening, lambda: own_tokens, for_guests=False)
        self._phones: Listener | None = None
        self._serving_phones: set[asyncio.Task[None]] = set()
        self._address = address
        # Windows' usual loop stops listening if a phone hangs up as it is being let in.
        self._loop = asyncio.SelectorEventLoop()
        self._alarm: asyncio.TimerHandle | None = None

    def addresses(self) -> dict[str, str]:
        """Return the address of each role's page on this computer."""
        return {role: address for role in self.roles if (address := self._own.address(role))}

    def serve(self) -> None:
        """Run the event loop until `stop` is called."""
        self._loop.call_soon(self.set_alarm)
        self._loop.call_later(_HOUR, self._keep_tokens_valid)
        self._loop.call_soon(self._follow_network)
        self._loop.run_until_complete(self._own.serve())
        if self._serving_phones:
            self._loop.run_until_complete(asyncio.wait(self._serving_phones))

    def stop(self) -> None:
        """Close the apps and the ports. It may be called from any thread."""
        for step in (self.close, self._own.stop, self._stop_phones):
            self._loop.call_soon_threadsafe(step)

    def now(self) -> float:
        return time.monotonic()

    def run(self, job: Job[Any]) -> None:
        def work() -> None:
            try:
                job.run(report_progress)
            finally:
                self._loop.call_soon_threadsafe(self.job_ended, job)

        def report_progress() -> None:
            self._loop.call_soon_threadsafe(self.job_progressed, job)

        threading.Thread(target=work, daemon=True).start()

    def open_phones(self) -> None:
        if not self._phones:
            self._start_phones()

    def _start_phones(self) -> None:
        """Open the phones' port, in place of any earlier one. Raises SpinsheetError."""
        ports = ports_near(self._own.port)
        listening = listen(self._address, ports) if self._address else listen_for_phones(ports)
        self._stop_phones()
        self._phones = Listener(self, listening, self._tokens.on_phones, for_guests=True)
        task = self._loop.create_task(self._phones.serve())
        self._serving_phones.add(task)
        task.add_done_callback(self._serving_phones.discard)

    def close_phones(self) -> None:
        self._tokens.forget_host_phone()
        self._stop_phones()

    def invite_host_phone(self) -> None:
        self._tokens.invite_host_phone()

    def phone_address(self, role: str) -> str | None:
        return self._phones.address(role) if self._phones else None

    def join_code(self) -> JoinCode | None:
        return self._phones.join_code() if self._phones else None

    def set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        due = self.due()
        self._alarm = None if due is None else self._loop.call_later(due - self.now(), self._ring)

    def _stop_phones(self) -> None:
        if self._phones:
            self._phones.stop()
            self._phones = None

    def _ring(self) -> None:
        """Do what is due, and set the next alarm."""
        self.tick()
        # Windows' clock is coarse, and may ring before anything is due.
        self.set_alarm()

    def _follow_network(self) -> None:
        """Move the phones' port to another address if this computer has lost the one in use."""
        self._loop.call_later(_NETWORK_CHECK_SECONDS, self._follow_network)
        if self._phones and not self._address and not is_own_address(self._phones.ip):
            with suppress(SpinsheetError):
                self._start_phones()
                self.refresh("show")

    def _keep_tokens_valid(self) -> None:
        self._tokens.mark_as_used()
        self._loop.call_later(_HOUR, self._keep_tokens_valid)

"""`spinsheet edit` with small apps in place of the editor and the show, to test the runtime."""

import shutil
import signal
import socket
import sys
import time
from pathlib import Path

from authoring.cli.main import run_as_process
from authoring.problems.progress import Cancelled, Progress
from authoring.web import server, static_files
from authoring.web.contract import App


class Counter(App):
    def __init__(self, runtime):
        self.runtime, self.job, self.ending, self.alarm, self.rung = runtime, None, None, None, 0

    def receive(self, page, message, now):
        match message:
            case {"echo": value}:
                return value
            case {"count": step}:
                self.runtime.remember("count", (self.runtime.recall("count") or 0) + step)
            case {"alarm": seconds}:
                self.alarm = now + seconds
            case {"work": _}:
                self.job = self.runtime.start(self, _endless, self._done)
            case {"phones": wanted}:
                (self.runtime.open_phones if wanted else self.runtime.close_phones)()
                return self._addresses()
            case {"join_code": _}:
                return self.runtime.join_code()
            case {"invite": _}:
                self.runtime.invite_host_phone()
                return self._addresses()
            case {"no_delay": _}:
                lines = self.runtime._own._server.server_state.connections
                sockets = [line.transport.get_extra_info("socket") for line in lines]
                return [each.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY) for each in sockets]
            case {"signal": number}:
                signal.raise_signal(number)
            case {"leave": _}:
                page.close()
            case _:
                raise LookupError("THE ANSWER")
        return None

    def _addresses(self):
        roles = ("editor", "host", "screen", "board", "player")
        return {role: self.runtime.phone_address(role) for role in roles}

    def _done(self, job, now):
        self.job = None
        try:
            job.result()
        except Cancelled:
            self.ending = "cancelled"

    def view(self, page, now):
        return {
            "who": {"role": page.role, "guest": page.guest, "query": page.query},
            "count": self.runtime.recall("count") or 0,
            "rung": self.rung,
            **({"job": self.job.as_json()} if self.job else {"ending": self.ending}),
        }

    def due(self):
        return self.alarm

    def tick(self, now):
        self.alarm, self.rung = None, self.rung + 1


def _endless():
    with Progress("Working", 2) as progress:
        while True:
            progress.reach(1)
            time.sleep(0.01)


def _static_files(folder):
    if not folder.exists():
        shutil.copytree(static_files.STATIC / "common", folder / "common")
        for name in ("editor/editor", "show/host", "show/board", "show/player"):
            (folder / name).parent.mkdir(exist_ok=True)
            shutil.copy(Path(__file__).with_name("page.js"), folder / f"{name}.js")
            (folder / f"{name}.css").write_bytes(b'@import "../common/fonts.css";')
    return folder


if __name__ == "__main__":
    static_files.STATIC = _static_files(Path(sys.argv.pop(1)))
    server.editor_and_show = lambda _: {"editor": Counter, "show": Counter}
    run_as_process()

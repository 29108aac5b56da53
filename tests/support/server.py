"""`spinsheet edit` or `present`, as a process that listens on loopback."""

import os
import queue
import subprocess
import tempfile
import threading
from urllib.parse import urlsplit

from tests.support.command import SPINSHEET


class Served:
    def __init__(self, *words, state, command=SPINSHEET, folder=None):
        """`state` stands for the user's own folders, where the tokens are kept."""
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (until stop)
        self.process = subprocess.Popen(
            [*command, *map(str, words)],
            cwd=folder,
            env=os.environ | state_in(state),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        lines = queue.Queue()
        threading.Thread(target=self._read, args=(lines,), daemon=True).start()
        self.addresses = {}
        try:
            while not {"editor", "host"} & set(self.addresses):
                line = lines.get(timeout=120)
                assert line is not None, f"the server did not start:\n{self.errors}"
                name, _, address = line.strip().partition(": ")
                self.addresses[name.lower()] = address
        except BaseException:
            self.stop()
            raise
        self.address = address
        self.port = urlsplit(address).port

    def _read(self, lines):
        with self.process.stdout as out:
            for line in out:
                lines.put(line)
        lines.put(None)

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read().decode(errors="replace")

    def stop(self):
        """As a power cut would. Gives what it wrote to standard error."""
        self.process.kill()
        self.process.wait(60)
        with self._errors:
            return self.errors

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert "Traceback" not in (errors := self.stop()), errors


def state_in(folder):
    return {"XDG_STATE_HOME": str(folder), "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(folder)}


def socket_of(address):
    return address.replace("http:", "ws:") + "socket"

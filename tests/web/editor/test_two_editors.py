"""Two editors, each a process of its own, that save one set at the same moment."""

import json
from contextlib import ExitStack
from pathlib import Path

from websockets.sync.client import connect

from tests.support.server import Served, socket_of
from tests.support.sets import read, write
from tests.web.editor.author import SET


class Page:
    def __init__(self, socket):
        self.socket, self.view = socket, {}
        self.send(do="hello", languages=["en"])
        self.wait_until(lambda: "rows" in self.view and self.view["rows"][0]["difficulty"])

    def send(self, **message):
        self.socket.send(json.dumps({"message": message, "ask": 1}))

    def hear(self):
        envelope = json.loads(self.socket.recv(60))
        self.view |= envelope.get("changed", {})
        return envelope["kind"]

    def wait_until(self, condition):
        while not condition():
            self.hear()

    def wait_for_outcome(self):
        """Whether the change that was sent is said to be saved. If not, it is in conflict."""
        while self.hear() != "reply":
            pass
        self.wait_until(lambda: self.view["file"]["is_saved"] or self.view["file"]["conflict"])
        return self.view["file"]["is_saved"]


def test_a_change_that_is_said_to_be_saved_is_never_lost(tmp_path_factory):
    write("puzzles.yaml", SET)
    state = tmp_path_factory.mktemp("state")
    with ExitStack() as stack:
        pages = []
        for _ in range(2):
            server = Served("edit", "--no-open", "--port", 0, state=state, folder=Path.cwd())
            address = socket_of(stack.enter_context(server).address)
            pages.append(Page(stack.enter_context(connect(address, proxy=None, max_queue=None))))
        for attempt in range(10):
            changes = {"title": f"Party {attempt}", "rules.vowel_price": str(7000 + attempt)}
            for page, (key, value) in zip(pages, changes.items(), strict=True):
                page.send(do="set_field", key=key, value=value)
            said_saved = [page.wait_for_outcome() for page in pages]
            assert all(said_saved)
            assert [value in read("puzzles.yaml") for value in changes.values()] == said_saved

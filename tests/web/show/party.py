"""People in a room, who play a show by what their pages put before them."""

import re
import time

from playwright.sync_api import expect

from tests.web.show.quiz import ANSWERS

REDUCED_MOTION = {"reduced_motion": "reduce"}
# Small, since a test machine draws without a graphics card.
SIZE = {"width": 800, "height": 600}
_WHAT_IS_SHOWN = """() => ({
  scene: document.querySelector("main").dataset.scene,
  revision: document.querySelector("main").dataset.revision,
  category: document.querySelector(".category")?.textContent,
  on: [...document.querySelectorAll(".lectern")].findIndex((each) => each.matches(".on")),
  typing: Boolean(document.querySelector(".answer input")),
  keys: Object.fromEntries([...document.querySelectorAll("show-controls button:enabled")]
    .map((each) => [each.firstChild.textContent, each.dataset.keys?.split("\\n")[0]])),
})"""
# A second tap in one place within 0.4 seconds is taken for a slip.
_DOUBLE_TAP = 0.45


def click(page, name):
    """Click the button whose name begins like this."""
    page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first.click()


def press_once(page, key):
    """Press a key. Another goes first, or it could be taken for the second of a double press."""
    page.keyboard.press("Shift")
    page.keyboard.press(key)


class Party:
    """The host works the keys. With phones, the players tap their own moves."""

    def __init__(self, host, board, phones=()):
        self.host, self.board, self.phones = host, board, phones
        self._called, self._tapped = set(), {}

    @property
    def pages(self):
        return list(dict.fromkeys([self.host, self.board, *self.phones]))

    def scores(self):
        return self.board.locator(".lectern").all_text_contents()

    def play(self, *, until=None):
        """To the finale, or to the category `until`, once a letter has been called there."""
        for _ in range(400):
            now = self.host.evaluate(_WHAT_IS_SHOWN)
            if now["scene"] == "finale" or (until and until in self._called):
                return
            for page in self.phones:
                page.wait_for_function(_CAUGHT_UP, arg=int(now["revision"]))
            self._move(now)
        raise AssertionError("the game does not end")

    def press(self, key):
        self._changing(lambda: press_once(self.host, key))

    def _move(self, now):
        keys, seat, category = now["keys"], max(now["on"], 0), now["category"]
        answer = ANSWERS[int(category.split()[1]) - 1]
        if keys.keys() & {"Next round", "Results", "Go on"}:
            self.press(" ")
        elif "Team 2" in keys:
            self._buzz(int(category.split()[1]) % 2)
        elif now["typing"] and len(self._called) % 2:
            self.press("ArrowUp")
        elif now["typing"]:
            field = (self.phones[seat] if self.phones else self.host).locator(".answer input")
            field.fill(answer.lower())
            self._changing(lambda: field.press("Enter"))
        elif "W" in keys and "Pass" not in keys:
            for label in [*"GDWO", "Pick them"]:
                self._player(seat, label, keys.get(label, " "))
        elif "W" in keys:
            self._called.add(category)
            self._player(seat, answer[0], answer[0].lower())
        else:
            wanted = ["Spin", "Solve"][:: -1 if category in self._called else 1]
            label = next(each for each in [*wanted, "Use the token"] if each in keys)
            self._player(seat, label, keys[label])

    def _buzz(self, seat):
        self._player(seat, "Buzz", str(seat + 1))
        expect(self.host.locator(".answer input")).to_be_visible()

    def _player(self, seat, label, key):
        if not self.phones:
            self.press(key)
            return
        page = self.phones[seat]
        time.sleep(max(0, self._tapped.get(page, 0) + _DOUBLE_TAP - time.monotonic()))
        self._changing(page.get_by_role("button", name=label, exact=True).tap)
        self._tapped[page] = time.monotonic()

    def _changing(self, act):
        before = self.host.evaluate(_STATE)
        act()
        self.host.wait_for_function(f"(before) => ({_STATE})() !== before", arg=before)


_CAUGHT_UP = "(revision) => Number(document.querySelector('main').dataset.revision) >= revision"
_STATE = """() => document.querySelector("main").dataset.revision
  + document.querySelector("main").dataset.scene + document.querySelectorAll(".picked").length"""

"""A class plays fourteen words: as a race on thirty devices, and as a lesson on one screen."""

import base64
import json
from contextlib import ExitStack
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.support.browser import assert_accessible
from tests.support.server import socket_of
from tests.web.show.party import REDUCED_MOTION, SIZE, click, press_once

WORDS = [
    *("VOLCANO", "GLACIER", "DESERT", "ISLAND", "CANYON", "WATERFALL", "OCEAN"),
    *("FOREST", "VALLEY", "RIVER", "MOUNTAIN", "LAGOON", "PRAIRIE", "TUNDRA"),
]
# The third word has a picture.
PICTURE_ROUND = 3
JPEG_START = base64.b64encode(b"\xff\xd8\xff").decode() + "4"
# Both presses have the same time. The second comes when it would start a new game.
SPACE_TWICE = """async () => {
  const [first, second] = [1, 2].map(() => new KeyboardEvent("keydown", { key: " " }));
  document.dispatchEvent(first);
  while (!document.querySelector("show-finale")) await new Promise(requestAnimationFrame);
  document.dispatchEvent(second);
}"""


class Device:
    """A pupil's device with no browser in it, which keeps every text that it is sent."""

    def __init__(self, name):
        self.name, self.token, self.sent = name, "", []

    def connect(self, stack, address):
        line = connect(socket_of(address), proxy=None, max_size=None, max_queue=None)
        self._line, self._view = stack.enter_context(line), {}
        self.ask(do="hello", reduced_motion=False, token=self.token)
        self.token = self.token or self.ask(do="join_by_name", name=self.name)["token"]

    def ask(self, **message):
        self._line.send(json.dumps({"message": message, "ask": 1}))
        while (envelope := self._receive())["kind"] != "reply":
            pass
        return envelope["value"]

    def guess(self, round_number, answer):
        while not (
            self._view["scene"].get("round", {}).get("name") == f"Round {round_number} of 14"
            and (self._view["controls"]["field"] or {}).get("send")
        ):
            self._receive()
        assert self.ask(**self._view["controls"]["field"]["send"] | {"answer": answer}) is None

    def wait_for_caption(self, text):
        while self._view["caption"]["question"] != text:
            self._receive()

    def _receive(self):
        self.sent.append(self._line.recv(60))
        envelope = json.loads(self.sent[-1])
        self._view |= envelope.get("changed", {})
        return envelope


def start(site):
    picture = BytesIO()
    Image.new("RGB", (40, 30), "orange").save(picture, "JPEG")
    site.write("sand-dunes.jpg", picture.getvalue())
    puzzles = [{"category": "Geography", "text": word} for word in WORDS]
    puzzles[PICTURE_ROUND - 1]["picture"] = "sand-dunes.jpg"
    site.write("puzzles.yaml", json.dumps({"title": "Landforms", "puzzles": puzzles}))
    site.start(*("present", "--seed", "1") * site.installed)
    return site.open("host", **SIZE, **REDUCED_MOTION)


def assert_nothing_came_early(texts, most_open, *, picture_with_hint):
    """Check that no more letters were sent than were opened, and no word or picture too soon."""
    view, ended = {}, set()
    for text in texts:
        view |= json.loads(text).get("changed", {})
        scene, number = view.get("scene", {}), 0
        if scene.get("kind") == "game":
            number = int(scene["round"]["name"].split()[1])
            if WORDS[number - 1] in scene["caption"]["question"]:
                ended.add(number)
            letters = [square for row in scene["puzzle"]["rows"] for square in row if square]
            assert number in ended or len(letters) <= most_open(number), text
        assert not [w for n, w in enumerate(WORDS, 1) if n not in ended and w in text.upper()], text
        assert "sand-dunes" not in text
        assert "wrong idea" not in text.lower()
        if JPEG_START in text:
            assert number == PICTURE_ROUND
            assert picture_with_hint or number in ended
    assert len(ended) == len(WORDS)
    assert any(JPEG_START in text for text in texts)


def kill_and_restart(site, pages):
    site.kill()
    for page in pages:
        expect(page.get_by_role("alert")).to_contain_text("connection was lost")
    site.restart()
    for page in pages:
        expect(page.get_by_role("alert")).to_be_empty()


@pytest.mark.installed
def test_a_race_on_thirty_devices(site):
    host = start(site)
    board = site.open("board", **SIZE, **REDUCED_MOTION)
    for label in ("Race", "Everyone for themselves", "Phones"):
        click(host, label)
    address = board.locator(".code").get_attribute("data-address")

    # This one has no camera.
    phone = site.phone(f"http://{board.locator('.address').text_content()}", **REDUCED_MOTION)
    phone.locator("input").fill(board.locator(".code strong").text_content())
    phone.keyboard.press("Enter")
    phone.get_by_label("Your name").fill("Amira")
    phone.keyboard.press("Enter")
    expect(board.locator("show-teams")).to_contain_text("Amira")
    devices = [Device(f"Pupil {number}") for number in range(2, 31)]
    with ExitStack() as stack:
        for device in devices:
            device.connect(stack, address)
        expect(board.locator(".crowd li")).to_have_count(30)
        click(host, "Start")
        for number, word in enumerate(WORDS, 1):
            expect(phone.locator(".round")).to_have_text(f"Round {number} of 14")
            for device in devices[:3]:
                device.guess(number, f"wrong idea from {device.name}")
            phone.get_by_label("Type the answer").fill(word.lower())
            if number == 5:
                board.reload()
            if number == 9:
                expect(host.locator(".teams button")).to_have_count(30)
                kill_and_restart(site, [host, board, phone])
                for device in devices:
                    device.connect(stack, address)
            # What was typed has outlived the lost connection.
            phone.get_by_label("Type the answer").press("Enter")
            expect(phone.locator(".question")).to_have_text(f"Right! You get {len(word)} points.")
            expect(host.locator(".news")).to_have_text("Right answers: 1 of 30")
            press_once(host, " ")
            expect(board.locator(".tile span:not(:empty)")).to_have_count(1)
            for device in devices:
                device.guess(number, word)
            expect(host.locator(".question")).to_have_text(word)
            for device in devices:
                device.wait_for_caption(word)
            press_once(host, " ")
    total = sum(map(len, WORDS))
    expect(board.locator("show-finale h2")).to_have_text(
        f"The winner is Amira, with {total} points."
    )
    expect(host.locator(".results ol li").last).to_have_text(f"2. Pupil 30{total - 14}")
    assert_accessible(host)
    for texts in (site.sent(board), site.sent(phone), *(device.sent for device in devices)):
        assert_nothing_came_early(texts, lambda _: 1, picture_with_hint=True)


def test_a_lesson_on_one_screen(site):
    screen = start(site)
    click(screen, "Lesson")
    for count in range(3, 8):
        screen.get_by_role("button", name="Add a team").press("Enter")
        expect(screen.locator(".seats li")).to_have_count(count)
    click(screen, "Start")
    for number, word in enumerate(WORDS, 1):
        expect(screen.locator(".floor header")).to_contain_text(f"Round {number} of 14")
        press_once(screen, " ")
        expect(screen.locator(".letters")).to_be_visible()
        press_once(screen, word[0].lower())
        expect(screen.locator(".tile span:not(:empty)")).to_have_count(word.count(word[0]))
        before = screen.locator(".lectern").all_text_contents()
        if number == 5:
            screen.reload()
        if number == 9:
            kill_and_restart(site, [screen])
        expect(screen.locator(".lectern")).to_have_text(before)
        press_once(screen, "ArrowRight")
        expect(screen.locator(".news")).to_contain_text("passes")
        press_once(screen, "ArrowUp")
        expect(screen.locator(".question")).to_contain_text(word)
        if word != WORDS[-1]:
            press_once(screen, " ")
    press_once(screen, "x")
    screen.evaluate(SPACE_TWICE)
    expect(screen.locator("show-finale li")).to_have_count(7)
    assert "0" not in screen.locator("show-finale .total").all_text_contents()
    assert_nothing_came_early(
        [text for text in site.sent(screen) if '"results"' not in text],
        lambda number: WORDS[number - 1].count(WORDS[number - 1][0]),
        picture_with_hint=False,
    )
    click(screen, "All results")
    _, content = site.download(screen, lambda: click(screen, "Save the results"))
    heading, *lines = content.decode("utf-8-sig").splitlines()
    assert (heading.split(",")[3:], len(lines)) == (WORDS, 7)

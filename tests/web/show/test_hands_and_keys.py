"""Double clicks, other keyboards, small screens, and what must not cover the puzzle."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.web.show.party import REDUCED_MOTION, SIZE, click, press_once
from tests.web.show.quiz import set_text

TOSS_UP = {"schedule": ["toss-up 100"]}
COUNT_WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  locks.push(navigator.userActivation.isActive);
  throw new Error("refused");
};"""
TOO_SMALL = """() => [...document.querySelectorAll(".bar button")]
  .filter((button) => button.checkVisibility())
  .map((button) => [button.textContent, button.getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 43.9 || box.bottom > innerHeight)"""


def host_of(site, *words, **settings):
    site.write("puzzles.yaml", set_text(**settings))
    site.start(*("present", "--seed", "1", *words) * site.installed)
    return site.open("host", **SIZE, **REDUCED_MOTION)


def start(page, shows=".floor"):
    """Press Start. With no other board open, the page becomes the one screen."""
    click(page, "Start")
    expect(page.locator(shows)).to_be_visible()


def key_down(page, **event):
    """Press a key as a keyboard with another layout reports it."""
    page.locator("body").dispatch_event("keydown", event)


def overlap(first, second):
    a, b = first.bounding_box(), second.bounding_box()
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_a_double_click_counts_once_but_every_click_on_plus_counts(site):
    host = host_of(site, rules="race")
    host.get_by_role("button", name="Add a team").dblclick()
    expect(host.locator(".seats li")).to_have_count(3)
    host.get_by_role("button", name="Remove Team 1").dblclick()
    expect(host.get_by_label("Team 1", exact=True)).to_have_value("Team 2")
    with host.context.expect_page() as opened:
        host.get_by_role("button", name="Two windows").dblclick()
    expect(host.get_by_role("button", name="Two windows")).to_be_disabled()
    host.get_by_role("button", name="Start").dblclick()
    expect(host.locator(".name")).to_have_text(["Team 2", "Team 3"])
    host.get_by_role("button", name="Score and turn").dblclick()
    expect(opened.value.locator(".question")).to_have_text("Paused")
    plus = host.get_by_role("button", name="+").first
    plus.click(click_count=6)
    expect(host.locator(".score").first).to_have_text("6")
    host.get_by_label("Amount").fill("1.000")
    plus.click()
    expect(host.locator(".score").first).to_have_text(re.compile(r"^1\D?006$"))
    assert_accessible(host)
    host.keyboard.press("Escape")
    expect(opened.value.locator(".question")).to_contain_text("Anyone can answer")


def test_a_slow_double_click_presses_and_selects_nothing_that_comes_under_it(site):
    host = host_of(site, rules="lesson")
    site.open("board", **SIZE, **REDUCED_MOTION).locator("show-title").wait_for()
    # All clicks seem seconds apart, so only the computer's own count tells of a double one.
    host.evaluate("""() => {
      let seconds = 0;
      Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1000 * ++seconds });
    }""")
    start(host, ".monitor")
    host.mouse.down(click_count=2)
    host.mouse.up(click_count=2)
    assert host.evaluate("String(getSelection())") == ""
    assert host.locator("dialog[open]").count() == 0
    click(host, "Pass")
    expect(host.locator(".question")).to_contain_text("Team 2")
    host.mouse.down(click_count=2)
    host.mouse.up(click_count=2)
    click(host, "Right")
    expect(host.locator(".question")).to_contain_text("Team 2 solves it")


def test_a_name_that_is_refused_as_start_is_clicked_stops_the_game(site):
    host = host_of(site)
    host.get_by_label("Team 2", exact=True).fill("team 1")
    click(host, "Start")
    expect(host.locator(".notice")).to_contain_text("a different name")
    expect(host.get_by_label("Team 2", exact=True)).to_have_value("team 1")


def test_dead_keys_option_and_accents_call_the_letter_that_was_typed(site):
    host = host_of(site, language="cs", puzzles=[{"Věc": "Ťukot a čáp"}])
    host.locator("[data-icon=together]").click()
    host.locator(".start button").click()
    shown = host.locator(".tile span:not(:empty)")
    expect(host.locator(".bar .letters")).to_be_visible()
    key_down(host, key="Dead", code="Equal")
    host.keyboard.insert_text("ť")
    expect(shown).to_have_text(["Ť"])
    key_down(host, key="č", code="KeyC", altKey=True)
    expect(shown).to_have_text(["Ť", "Č"])
    # A browser's own shortcut calls nothing, and Czech has no Ö.
    key_down(host, key="k", code="KeyK", altKey=True)
    key_down(host, key="ö", code="Semicolon")
    expect(shown).to_have_text(["Ť", "O", "Č"])


def test_after_a_buzz_on_azerty_the_keys_do_what_their_buttons_say(site):
    host = host_of(site, rules=TOSS_UP)
    site.open("board", **SIZE, **REDUCED_MOTION).locator("show-title").wait_for()
    start(host, ".monitor")
    field = host.get_by_label("Type the answer")
    key_down(host, key="é", code="Digit2")
    expect(host.locator(".question")).to_contain_text("Team 2")
    expect(field).to_be_focused()
    host.keyboard.press("!")
    expect(host.locator(".peek")).to_contain_text("JUMPING FOXES")
    host.keyboard.press("Backspace")
    expect(host.locator(".news")).to_contain_text("Undone: Team 2 buzzes")
    press_once(host, " ")
    expect(host.locator(".teams")).to_be_visible()
    host.keyboard.press("1")
    expect(field).to_be_focused()
    host.keyboard.type("a")
    for key in ("Backspace", "Backspace"):
        press_once(host, key)
    host.keyboard.type("so, jum")
    click(host, "Pause")
    expect(field).to_have_count(0)
    click(host, "Go on")
    expect(field).to_have_value("so, jum")


def test_one_screen_on_a_phone_has_buttons_for_fingers_and_play_needs_no_editor(site):
    site.write("puzzles.yaml", set_text())
    site.write("other.yaml", set_text(title="Other", rules="lesson"))
    site.start()
    screen = site.open("screen", 390, 700, **REDUCED_MOTION)
    address = site.address("screen")
    screen.goto(f"{address}{'&' if '?' in address else '?'}set=other.yaml&mode=alone")
    expect(screen.locator("show-title")).to_contain_text("Other")
    assert "other.yaml" not in screen.url
    start(screen)
    assert screen.get_by_role("button", name="Right").count() == 0
    press_once(screen, " ")
    expect(screen.locator(".letters")).to_be_visible()
    assert screen.evaluate(TOO_SMALL) == []
    screen.set_viewport_size({"width": 844, "height": 340})
    assert screen.evaluate(TOO_SMALL) == []


@pytest.mark.installed
def test_nothing_covers_the_puzzle_and_a_sideways_phone_shows_its_whole_buzzer(site):
    site.write("out", "a file, where the folder should be")
    screen = host_of(site, "--phones", rules=TOSS_UP)
    phone = site.phone(
        screen.locator(".code").get_attribute("data-address"), 844, 340, **REDUCED_MOTION
    )
    click(phone, "Team 1")
    start(screen)
    expect(phone.locator(".buzzer")).to_be_in_viewport(ratio=1)
    for key in (",", "Shift+Digit2"):
        screen.keyboard.press(key)
    click(screen, "Let phones join")
    screen.keyboard.press("Escape")
    expect(screen.locator(".lasting-warning")).to_contain_text("could not be saved")
    for cover in (".middle > .code", ".lasting-warning"):
        for needed in (".frame", ".category"):
            assert not overlap(screen.locator(cover), screen.locator(needed))


@pytest.mark.installed
def test_the_screen_is_kept_awake_in_a_click_and_sound_is_asked_for_until_it_runs(site):
    host = host_of(site)
    board = site.open("board", **SIZE)
    # A browser that is driven by a test would allow sound at any time.
    board.add_init_script("""
      window.isAllowed = false;
      Object.defineProperty(AudioContext.prototype, "state", {
        get() { window.audio = this; return isAllowed ? "running" : "suspended"; },
      });""")
    for page in (host, board):
        page.add_init_script(COUNT_WAKE_LOCKS)
        page.reload()
        page.locator("h1").click()
        assert page.evaluate("locks.length > 1 && locks.at(-1)")
    board.keyboard.press("Shift")
    expect(board.get_by_role("button", name="Click to turn on sound")).to_be_visible()
    board.evaluate("isAllowed = true; audio.dispatchEvent(new Event('statechange'))")
    expect(board.get_by_role("button", name="Sound", exact=True)).to_have_count(1)

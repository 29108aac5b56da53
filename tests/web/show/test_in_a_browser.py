"""Whole games, in each of the three ways."""

import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.command import ok
from tests.support.sets import write
from tests.web.show.party import REDUCED_MOTION, SIZE, Party, click
from tests.web.show.quiz import assert_nothing_hidden_was_sent, set_text


def start(site, rules):
    site.write("puzzles.yaml", set_text(rules=rules))
    site.start(*("present", "--seed", "1") * site.installed)
    return site.open("host", **SIZE, **REDUCED_MOTION)


def begin(host, board):
    expect(board.locator("show-title")).to_contain_text("Quiz night")
    click(host, "Start")
    expect(host.locator(".category")).to_have_text("Kind 1")


def finish(site, party, spectators):
    party.play()
    result = party.board.locator("show-finale h2").text_content()
    (name,) = (name for name in site.names() if name.startswith("out/"))
    assert result in " ".join(ok("replay", write("copy.yaml", site.read(name))).split())
    moves = yaml.safe_load(site.read(name))["moves"]
    assert any(each.startswith("solve") for each in moves)
    for page in spectators:
        assert_nothing_hidden_was_sent(site.sent(page), moves)


def kill_and_restart(site, party):
    before = party.scores(), party.board.locator(".frame").get_attribute("aria-label")
    site.kill()
    for page in party.pages:
        expect(page.get_by_role("alert")).to_contain_text("connection was lost")
    site.restart()
    for page in party.pages:
        expect(page.get_by_role("alert")).to_be_empty()
    # Only a page that has drawn the new server's view has its revision.
    expect(party.host.locator("main")).to_have_attribute("data-revision", re.compile("^[0-3]$"))
    assert (party.scores(), party.board.locator(".frame").get_attribute("aria-label")) == before


def reload(page):
    shown = page.locator(".frame").get_attribute("aria-label")
    page.reload()
    expect(page.locator(".frame")).to_have_attribute("aria-label", shown)


def undo_a_pass(party):
    before = party.scores(), party.host.locator(".question").text_content()
    party.press("ArrowRight")
    party.press("Backspace")
    expect(party.board.locator(".news")).to_contain_text("Undone: ")
    assert (party.scores(), party.host.locator(".question").text_content()) == before


def test_on_one_screen(site):
    screen = start(site, "tv")
    click(screen, "One screen")
    begin(screen, screen)
    party = Party(screen, screen)
    party.play(until="Kind 3")
    reload(screen)
    undo_a_pass(party)
    finish(site, party, [screen])
    party.press(" ")
    expect(screen.locator(".category")).to_have_text("Kind 9")


def test_in_two_windows(site):
    host = start(site, "tv")
    with host.context.expect_page() as opened:
        click(host, "Two windows")
    board = opened.value
    board.emulate_media(**REDUCED_MOTION)
    begin(host, board)
    party = Party(host, board)
    party.play(until="Kind 3")
    undo_a_pass(party)
    kill_and_restart(site, party)
    reload(board)
    finish(site, party, [board])


@pytest.mark.installed
def test_with_phones(site):
    laptop = start(site, "tv")
    board = site.open("board", **SIZE, **REDUCED_MOTION)
    click(laptop, "Phones")
    invitation = board.locator(".code").get_attribute("data-address")
    click(laptop, "Control the game from my phone")
    own_address = laptop.locator(".code[data-secret]").get_attribute("data-address")
    laptop.close()
    host, *phones = (
        site.phone(each, **REDUCED_MOTION) for each in (own_address, invitation, invitation)
    )
    for number, phone in enumerate(phones, 1):
        click(phone, f"Team {number}")
        expect(phone.locator(".own")).to_contain_text(f"Team {number}")
    begin(host, board)
    party = Party(host, board, phones)
    party.play(until="Kind 3")
    reload(phones[0])
    finish(site, party, [board, *phones])
    token = max(own_address.split("/"), key=len)
    assert not any(token in text for page in (board, *phones) for text in site.sent(page))


def test_after_a_buzz_the_answer_field_has_the_focus_and_the_clock_counts_down(site):
    site.write(
        "puzzles.yaml", set_text(rules={"schedule": ["toss-up 100"], "seconds": {"solve": 99}})
    )
    site.start(*("present", "--seed", "1") * site.installed)
    host = site.open("host", **SIZE, **REDUCED_MOTION)
    host.get_by_text("Rules, rounds and time limit").click()
    host.get_by_label("Use a time limit").check()
    click(host, "Start")
    expect(host.locator(".floor")).to_be_visible()
    host.keyboard.press("1")
    expect(host.locator(".answer input")).to_be_focused()
    expect(host.get_by_role("timer")).to_have_text(re.compile("^9[0-7]$"))


@pytest.mark.installed
def test_names_that_are_typed_faster_than_python_answers_stay_in_their_fields(site):
    host, held = start(site, "classic"), []

    def hold_the_second_name(route):
        server = route.connect_to_server()
        route.on_message(lambda sent: held.append(sent) if "Bees" in sent else server.send(sent))

    host.route_web_socket("**/*", hold_the_second_name)
    host.reload()
    first, second = host.locator(".seats input").nth(0), host.locator(".seats input").nth(1)
    second.fill("Bees")
    first.fill(" Ants ")
    first.blur()
    expect(first).to_have_value("Ants")
    assert held
    expect(second).to_have_value("Bees")


@pytest.mark.installed
def test_with_motion_and_a_mouse(site):
    site.write("puzzles.yaml", set_text(rules={"wheel": [100, 200, 300], "rounds": 1}))
    site.start("present", "--player", "<b>Ann</b>", "--save", "game.yaml")
    host, board = site.open("host", **SIZE), site.open("board", **SIZE)
    click(host, "Look up letters")
    click(host, "Close")
    host.get_by_text("Rules, rounds and time limit").click()
    host.get_by_label("Puzzle", exact=True).fill("3")
    host.keyboard.press("Tab")
    expect(host.locator(".round")).to_contain_text("Kind 3")
    assert_accessible(host)
    click(host, "Start")
    expect(board.locator(".name")).to_have_text("<b>Ann</b>")

    # The second tap would land on Faster, and so cut the spin short.
    host.get_by_role("button", name="Spin").dblclick()
    board.wait_for_function("() => document.querySelector('.disc').getAnimations().length")
    expect(board.locator(".question")).to_have_text("<b>Ann</b> to play.")
    assert len(yaml.safe_load(site.read("game.yaml"))["moves"]) == 1

    host.keyboard.press("*")
    click(host, "$300")
    expect(host.locator(".question")).to_contain_text("call a consonant")
    host.keyboard.press("t")
    expect(board.locator(".score")).to_have_text("$900")
    views = [json.loads(text).get("changed", {}) for text in site.sent(board)]
    assert [len(v["cue"]["times"]) for v in views if (v.get("cue") or {}).get("times")] == [3]
    host.keyboard.press("!")
    expect(host.locator(".peek")).to_contain_text("TIN TRUMPET")
    for page in (host, board):
        assert_accessible(page)

"""Races: on devices and on mini-whiteboards, under people's own names, with pictures."""

import base64
from pathlib import Path

import pytest
from PIL import Image

from tests.support.command import ok
from tests.web.show.quiz import (
    ANSWERS,
    buttons,
    guess,
    move,
    names,
    panel,
    phone,
    present,
    press,
    pupil,
    scores,
    still_board,
)


def class_of(count, **settings):
    """Return a race that has not started, with its host and this many pupils."""
    bench = present((), rules="race", **settings)
    host = bench.open("host")
    host.ask(do="set_own_names", value=True)
    host.ask(do="use_phones", on=True)
    return bench, host, [pupil(bench, f"Pupil {number}") for number in range(1, count + 1)]


def told(page):
    return page.view["caption"]["question"]


def test_letters_open_only_at_the_hosts_pace_and_each_player_hears_how_they_did():
    bench, host, (ann, bo) = class_of(2)
    board = still_board(bench)
    press(host, "Start")
    bench.wait(600)
    guess(ann, "jumping foxes")
    guess(bo, "sleeping dogs")
    assert (told(ann), ann.view["controls"]["field"]) == ("Right! You get 12 points.", None)
    assert (told(bo)[:9], bo.view["controls"]["field"]["send"]) == ("Not quite", None)
    assert board.view["scene"]["caption"]["news"] == "Right answers: 1 of 2"
    press(host, "Undo")
    press(host, "Open a letter")
    assert "dogs" not in "".join(board.sent + host.sent + ann.sent).lower()
    assert "FOXES" not in "".join(board.sent + bo.sent).upper()
    guess(bo, "jumping foxes")
    assert (scores(board), board.view["scene"]["caption"]["question"]) == (["12", "11"], ANSWERS[0])


def test_a_host_who_looks_at_the_answer_sees_the_misspelt_ones_and_can_accept_them():
    bench, host, (ann, bo, _) = class_of(3)
    board = still_board(bench)
    press(host, "Start")
    guess(ann, "jumping foxes")
    guess(bo, "jumping foxs")
    assert host.view["notes"]["lines"] == []
    host.ask(host.view["notes"]["peek"]["send"])
    assert host.view["notes"]["lines"] == ["Pupil 2: jumping foxs"]
    assert "foxs" not in "".join(board.sent + ann.sent)
    press(host, "Pupil 2")
    assert (host.view["notes"]["lines"], scores(board)) == ([], ["12", "12", "0"])


def test_with_mini_whiteboards_the_host_taps_the_teams_that_are_right():
    bench = present(("Owls", "Foxes", "Bats"), rules="race")
    screen = bench.open("screen")
    press(screen, "Start")
    award = buttons(screen)["Foxes"]
    screen.ask(award)
    screen.ask(award)
    for label in ("Open a letter", "Open a letter", "Owls", "End the round"):
        press(screen, label)
    bench.wait(5)
    assert scores(screen) == ["10", "12", "0"]


def test_a_player_can_neither_answer_for_another_nor_run_the_race():
    _, host, (ann, _) = class_of(2)
    press(host, "Start")
    before = host.view
    for words in ("guess 2 jumping foxes", "award 1", "close", "reveal 13", "finish"):
        assert "notice" in move(ann, words)
    ann.ask(do="open_letter", revision=ann.view["scene"]["revision"])
    assert host.view == before


def test_forty_guesses_at_once_are_all_judged_and_drawn_once():
    bench, host, pupils = class_of(40)
    late = bench.open("player", guest=True)
    assert "no room" in late.ask(do="join_by_name", name="Late")["notice"]
    board = still_board(bench)
    press(host, "Start")
    sent_before = len(board.sent)
    for number, page in enumerate(pupils):
        page.ask(page.view["controls"]["field"]["send"], answer=ANSWERS[0] if number % 2 else "no")
    bench.wait(0.1)
    assert len(board.sent) == sent_before + 1
    assert board.view["scene"]["caption"]["news"] == "Right answers: 20 of 40"
    assert names(board) == [f"Pupil {number}" for number in (2, 4, 6, 8, 10, 12)]
    assert next(Path("out").glob("*.yaml")).read_text(encoding="utf-8").count("- guess") == 40
    assert len(panel(bench.open("screen"), "award")["buttons"]) == 40


def test_a_name_belongs_to_one_connected_device_and_a_misspelt_one_can_be_changed():
    bench, host, (first,) = class_of(1)
    second = bench.open("player", guest=True)
    assert "already using" in second.ask(do="join_by_name", name="PUPIL 1")["notice"]
    assert "Type your name" in second.ask(do="join_by_name", name=" \u200b")["notice"]
    first.leave()
    assert second.view["names"] == ["Pupil 1"]
    second.ask(do="join_by_name", name="pupil 1")
    assert (second.view["own"]["name"], names(host)) == ("Pupil 1", ["Pupil 1"])
    press(second, "Change name")
    assert (names(host), press(host, "Start")) == ([], {"notice": "Add at least one player first."})


def test_a_latecomer_joins_a_game_of_races_and_its_saved_game_still_replays():
    bench, host, (ann,) = class_of(1)
    board = still_board(bench)
    press(host, "Start")
    guess(ann, "jumping foxes")
    press(host, "Next round")
    press(host, "Open a letter")
    host.ask(do="allow_joining", on=True)
    guess(pupil(bench, "Late"), "velvet kazoo")
    assert (names(board), scores(board)) == (["Pupil 1", "Late"], ["12", "10"])
    (file,) = Path("out").glob("*.yaml")
    assert "Late is right" in ok("replay", file)


def test_the_board_gives_a_short_address_and_a_code_while_people_may_join():
    bench, host, _ = class_of(1)
    board = bench.open("board")
    _, address, code = board.view["invitation"]["typed"]
    assert (address, code.replace(" ", "")) == bench.join_code()
    press(host, "Start")
    assert board.view["invitation"] is None


def picture_set():
    puzzles = []
    for number, colour in enumerate(("red", "blue")):
        Image.new("RGB", (40, 30), colour).save(f"secret{number}.png")
        puzzles.append({"category": "K", "text": ANSWERS[number], "picture": f"secret{number}.png"})
    return puzzles


def pictures_sent(page):
    """Count the JPEG files that a page has been sent."""
    return "".join(page.sent).count(base64.b64encode(b"\xff\xd8\xff").decode() + "4")


@pytest.mark.parametrize("shown_by", ["Hint", "Right"])
def test_a_picture_is_sent_only_with_the_hint_or_the_answer_and_its_name_never(shown_by):
    bench = present(rules="lesson", puzzles=picture_set())
    host = bench.open("host")
    pages = [host, still_board(bench), phone(bench, 0), bench.open("screen")]
    press(host, "Start")
    assert [pictures_sent(page) for page in pages] == [0, 0, 0, 0]
    press(host, shown_by)
    assert all(page.view["puzzle_picture"] for page in pages)
    move(host, "right")
    press(host, "Next round")
    assert [(pictures_sent(page), page.view["puzzle_picture"]) for page in pages] == [(1, None)] * 4
    assert not any("secret0" in text or "secret1" in text for page in pages for text in page.sent)


def test_a_race_shows_its_picture_at_once_and_plays_on_without_one_that_is_missing():
    bench, host, (ann,) = class_of(1, puzzles=picture_set(), credit="By Kim")
    Path("secret1.png").unlink()
    press(host, "Start")
    assert ann.view["puzzle_picture"]
    guess(ann, "jumping foxes")
    bench.wait(5)
    press(host, "Next round")
    assert (ann.view["puzzle_picture"], ann.view["appearance"]["credit"]) == (None, "By Kim")


def test_pupils_who_are_away_do_not_make_a_puzzle_hard():
    bench, host, (ann, *_) = class_of(3)
    press(host, "Start")
    guess(ann, "jumping foxes")
    host.ask(do="finish_game")
    bench.wait(5)
    press(host, "Results")
    (puzzle,) = host.view["results"]["puzzles"]
    assert (puzzle["outcome"][:16], puzzle["hard"]) == ("Solved by 1 of 1", "")

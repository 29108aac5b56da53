"""Players' phones, and the host's."""

import pytest

from authoring.problems.problem import refusal
from authoring.web.show.seating import tidy_name
from tests.support.carrier import Bench
from tests.support.sets import write
from tests.web.show.quiz import buttons, move, panel, phone, present, press, set_text, still_board


def test_nothing_listens_for_phones_until_the_host_asks():
    bench = present()
    board, host = bench.open("board"), bench.open("host")
    board.ask(do="use_phones", on=True)
    assert (bench.phones, board.view["invitation"]) == (False, None)
    host.ask(do="use_phones", on=True)
    assert board.view["invitation"]["address"].endswith("/player/")
    host.ask(do="use_phones", on=False)
    assert (bench.phones, board.view["invitation"]) == (False, None)


def test_the_hosts_code_is_sent_only_to_a_host_who_asks():
    bench = present(launch={"phones": True})
    host, others = bench.open("host"), [bench.open("board"), bench.open("screen"), phone(bench, 0)]
    assert "/host/" not in "".join(host.sent)
    for page in (host, *others):
        page.ask(do="show_host_code", on=True)
    assert panel(host, "phones")["code"]["address"].endswith("/host/")
    assert not any("/host/" in text for page in others for text in page.sent)


def test_the_first_buzz_wins_and_any_phone_of_that_team_may_answer():
    bench = present(rules="tv")
    ann, bo, bo_too = phone(bench, 0), phone(bench, 1), phone(bench, 1)
    host = bench.open("host")
    press(host, "Start")
    seen = ann.view["scene"]["revision"]
    bench.wait(5)
    assert bo.ask(buttons(bo)["Buzz"], revision=seen) is None
    assert ann.ask(do="move", words="buzz 1", revision=seen) is None
    assert host.view["scene"]["caption"]["question"] == "Bo, what is the answer?"
    assert not buttons(ann)
    press(bo_too, "Pass")
    assert (list(buttons(ann)), list(buttons(bo))) == (["Buzz"], [])


@pytest.mark.parametrize(
    "message",
    [
        *({"do": "move", "words": words} for words in ("spin", "pass", "solve X", "give-up")),
        *({"do": "move", "words": words} for words in ("right", "adjust 2 100", "seat 2")),
        {"do": "intend", "verb": "solve"},
        {"do": "solve", "answer": "jumping foxes"},
        {"do": "adjust_score", "seat": 1, "amount": 100, "of_round": False},
        {"do": "finish_game"},
        {"do": "open_set", "pack": "family", "language": "en"},
        *({"do": what, "on": True} for what in ("undo", "pause", "peek", "leave_game", "mute")),
    ],
    ids=lambda message: message.get("words", message["do"]),
)
def test_a_player_can_act_for_no_other_seat_and_not_as_host(message):
    bench = present()
    bo, board, host = phone(bench, 1), still_board(bench), bench.open("host")
    press(host, "Start")
    move(host, "spin 900")
    assert "notice" in move(bo, "spin 900")
    move(host, "spin 100")
    before = host.view, board.view
    bo.ask(message, revision=bo.view["scene"]["revision"])
    assert (host.view, board.view) == before
    assert "JUMPING" not in "".join(bo.sent)


def test_a_locked_phone_comes_back_to_its_seat_and_a_removed_one_stays_out():
    bench = present(launch={"phones": True})
    host, first = bench.open("host"), phone(bench, 1, "  <i>Mia</i>\u202e" + "!" * 99)
    first.leave()
    (guest,) = panel(host, "phones")["phones"]
    assert (guest["name"], guest["connected"]) == ("<i>Mia</i>" + "!" * 14, False)
    again = bench.open("player", guest=True)
    again.ask(do="hello", reduced_motion=False, token=first.token)
    assert (again.view["own"]["seat"], panel(host, "phones")["phones"][0]["connected"]) == (1, True)
    host.ask(guest["remove"]["send"])
    again.ask(do="join_team", seat=0, name="")
    assert again.view["help"] == "To join, ask the host to show the QR code."
    host.ask(do="allow_joining", on=True)
    again.ask(do="join_team", seat=0, name="")
    assert again.view["own"]["seat"] == 0


def test_phones_keep_their_team_when_another_is_removed():
    bench = present(("Ann", "Bo", "Cy"), ("easy",))
    ann, cy = phone(bench, 0), phone(bench, 2)
    bench.open("host").ask(do="remove_seat", seat=0)
    assert cy.view["own"]["name"] == "Cy"
    assert [team["name"] for team in ann.view["teams"]] == ["Bo", "Cy"]
    ann.ask(do="join_team", seat=2, name="")
    assert ann.view["kind"] == "join"


def test_the_host_is_told_what_may_keep_the_phones_out():
    bench = present()
    host = bench.open("host")
    host.ask(do="use_phones", on=True)
    assert not panel(host, "phones")["warning"]
    bench.wait(60)
    assert "same Wi-Fi" in panel(host, "phones")["warning"]
    bench.open("player", guest=True)
    assert not panel(host, "phones")["warning"]


def test_with_no_network_it_says_so():
    def fail():
        raise refusal("cannot-listen", "no network", "join one")

    bench = present()
    bench.open_phones = fail
    assert "play without them" in bench.open("host").ask(do="use_phones", on=True)["notice"]


def test_the_one_file_says_that_phones_need_the_installed_program():
    bench = Bench(write("puzzles.yaml", set_text()), installed=False)
    host = bench.open("host")
    (way,) = (each for each in host.view["ways_to_play"] if each["label"] == "Phones")
    assert (way["send"], way["help"]) == (
        None,
        "To use phones, install Spinsheet on this computer.",
    )
    host.ask(do="use_phones", on=True)
    assert not bench.phones


def test_a_late_buzz_builds_no_view(monkeypatch):
    bench = present(rules="tv")
    phones = [phone(bench, number % 2) for number in range(20)]
    press(bench.open("host"), "Start")
    buzzes = [buttons(page)["Buzz"] for page in phones]
    show, built = bench.app("show"), []
    view = show.view
    monkeypatch.setattr(show, "view", lambda page, now: built.append(page) or view(page, now))
    for page, buzz in zip(phones, buzzes, strict=True):
        page.ask(buzz)
    # Only the first buzz has changed anything, for the phones and the host.
    assert len(built) == 21


def test_phones_follow_a_team_that_is_renamed():
    bench = present()
    bo = phone(bench, 1)
    bench.open("host").ask(do="rename_team", seat=1, value=" Owls ")
    assert bo.view["own"]["name"] == "Owls"


def test_a_typed_name_keeps_the_joiners_of_its_script_and_loses_what_is_unseen():
    assert tidy_name("علی\u200cرضا") == "علی\u200cرضا"
    assert tidy_name(" A\u200bnn\x07  Lee\u200c ") == "Ann Lee"

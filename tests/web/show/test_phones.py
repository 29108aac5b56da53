import pytest

from authoring.problems.problem import refusal
from tests.support.carrier import Bench
from tests.support.sets import write
from tests.web.show.quiz import buttons, calm_board, move, phone, present, press, set_text


def panel(host):
    return host.view["panels"]["phones"]


def test_nothing_listens_for_phones_until_the_host_asks():
    bench = present()
    board, host = bench.open("board"), bench.open("host")
    board.ask(do="phones-on")
    assert (bench.phones, board.view["invitation"]) == (False, None)
    host.ask(do="phones-on")
    assert board.view["invitation"]["address"].endswith("/player/")
    host.ask(do="phones-off")
    assert (bench.phones, board.view["invitation"]) == (False, None)


def test_the_hosts_code_is_sent_only_to_a_desk_that_asks():
    bench = present(opening={"phones": True})
    host, others = bench.open("host"), [bench.open("board"), bench.open("screen"), phone(bench, 0)]
    assert "/host/" not in "".join(host.sent)
    for page in (host, *others):
        page.ask(do="phones-desk", on=True)
    assert panel(host)["code"]["address"].endswith("/host/")
    assert not any("/host/" in text for page in others for text in page.sent)


def test_the_first_buzz_wins_and_any_phone_of_that_team_may_answer():
    bench = present(rules="tv")
    ann, bo, bo_too = phone(bench, 0), phone(bench, 1), phone(bench, 1)
    host = bench.open("host")
    press(host, "Start")
    seen = ann.view["revision"]
    bench.wait(5)
    assert bo.ask(buttons(bo)["Buzz"], revision=seen) is None
    assert ann.ask(do="move", words="buzz 1", revision=seen) is None
    assert host.view["caption"]["question"] == "Bo, what is the answer?"
    assert not buttons(ann)
    press(bo_too, "Pass")
    assert (list(buttons(ann)), list(buttons(bo))) == (["Buzz"], [])


@pytest.mark.parametrize(
    "message",
    [
        *({"do": "move", "words": words} for words in ("spin", "pass", "solve X", "give-up")),
        *({"do": "move", "words": words} for words in ("right", "adjust 2 100", "seat 2")),
        {"do": "intend", "verb": "solve"},
        *({"do": what, "on": True} for what in ("undo", "pause", "peek", "leave-game", "mute")),
    ],
    ids=lambda message: message.get("words", message["do"]),
)
def test_a_player_can_act_for_no_other_seat_and_not_as_host(message):
    bench = present()
    bo, board, host = phone(bench, 1), calm_board(bench), bench.open("host")
    press(host, "Start")
    move(host, "spin 900")
    assert "notice" in move(bo, "spin 900")
    move(host, "spin 100")
    before = host.view, board.view
    bo.ask(message, revision=bo.view["revision"])
    assert (host.view, board.view) == before
    assert "JUMPING" not in "".join(bo.sent)


def test_a_locked_phone_comes_back_to_its_seat_and_a_removed_one_stays_out():
    bench = present(opening={"phones": True})
    host, first = bench.open("host"), phone(bench, 1, "  <i>Mia</i>\u202e" + "!" * 99)
    first.leave()
    (guest,) = panel(host)["guests"]
    assert (guest["name"], guest["here"]) == ("<i>Mia</i>" + "!" * 14, False)
    again = bench.open("player", guest=True)
    again.ask(do="hello", calm=False, token=first.token)
    assert (again.view["seat"], panel(host)["guests"][0]["here"]) == (1, True)
    host.ask(guest["remove"]["send"])
    again.ask(do="join", seat=0)
    assert again.view["joining"]["help"] == "To join, ask the host to show the code."
    host.ask(do="phones-may-join", on=True)
    again.ask(do="join", seat=0)
    assert again.view["seat"] == 0


def test_phones_keep_their_team_when_another_is_removed():
    bench = present(("Ann", "Bo", "Cy"), ("easy",))
    ann, cy = phone(bench, 0), phone(bench, 2)
    bench.open("host").ask(do="remove-seat", seat=0)
    assert cy.view["teams"][cy.view["seat"]]["name"] == "Cy"
    assert [each["label"] for each in ann.view["joining"]["buttons"]] == ["Bo", "Cy"]
    ann.ask(do="join", seat=2)
    assert ann.view["scene"] == "joining"


def test_the_desk_says_what_may_keep_the_phones_out():
    bench = present()
    host = bench.open("host")
    host.ask(do="phones-on")
    assert not panel(host)["warning"]
    bench.wait(60)
    assert "same Wi-Fi" in panel(host)["warning"]
    bench.open("player", guest=True)
    assert not panel(host)["warning"]


def test_with_no_network_it_says_so():
    def fail():
        raise refusal("cannot-listen", "no network", "join one")

    bench = present()
    bench.open_phones = fail
    assert "works without them" in bench.open("host").ask(do="phones-on")["notice"]


def test_the_one_file_says_that_phones_need_the_installed_program():
    bench = Bench(write("puzzles.yaml", set_text()), installed=False)
    host = bench.open("host")
    (way,) = (each for each in host.view["ways"] if each["label"] == "Phones")
    assert (way["send"], way["help"]) == (None, "Phones need the installed program.")
    host.ask(do="phones-on")
    assert not bench.phones

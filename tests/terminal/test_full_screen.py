import asyncio
import re
import time
from types import SimpleNamespace
from unittest import mock

import pytest

import authoring
from authoring.play.controls import Prompt
from authoring.play.session import Session
from authoring.play.transcript import Transcript
from authoring.sets.puzzle_set import GameRecord, Seat
from authoring.terminal import full_screen
from authoring.terminal import keys as key_handling
from authoring.terminal.full_screen import GameApp, pace_for
from authoring.terminal.prompts import Confirm
from tests.support.phrases import english_only
from tests.support.sets import write_set


@pytest.fixture(autouse=True)
def no_key_is_late(monkeypatch):
    monkeypatch.setattr(key_handling, "_LATE_KEY_SECONDS", 0)


class Player:
    """Presses keys, and keeps every screen that it has seen."""

    def __init__(self, app, pilot):
        self.app, self.pilot, self.seen = app, pilot, []

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, *keys, until=None):
        # The pilot sleeps four times after each key.
        with mock.patch("textual._wait.SLEEP_GRANULARITY", 0.002):
            await self.pilot.press(*keys)
        async with asyncio.timeout(120):
            while True:
                await self.pilot.pause()
                self.seen.append(self.screen)
                if self.app.mode is not Prompt.BUSY and (until is None or until in self.seen[-1]):
                    return self.seen[-1]


def play(
    script,
    puzzles,
    seats=(("Ann",),),
    moves=(),
    clock=False,
    pace=0,
    window=None,
    race_window=0,
    **settings,
):
    puzzle_set = authoring.load(write_set(puzzles, **settings))
    record = GameRecord(puzzle_set, tuple(Seat(*seat) for seat in seats), moves, seed=1)
    timing = pace_for(record.seats, pace)._replace(window=window or pace, race_window=race_window)
    session = Session(Transcript(record), time.monotonic(), clock=clock, pace=timing)

    async def main():
        app = GameApp(session, pace)
        async with app.run_test(size=(80, 24)) as pilot:
            await script(Player(app, pilot))
        assert app.return_value is None

    asyncio.run(main())
    return session.record.moves


def letters_on_the_board(screen):
    tiles = [line for line in screen.splitlines()[1:13] if "│" in line and "$" not in line]
    return "".join(filter(str.isalpha, "".join(tiles)))


@pytest.fixture
def skip_seconds(monkeypatch):
    """Moves the game's clock on, so that a time limit can be too long to run out by chance."""
    skipped = []
    clock = SimpleNamespace(monotonic=lambda: time.monotonic() + sum(skipped))
    for module in (full_screen, key_handling):
        monkeypatch.setattr(module, "time", clock)
    return skipped.append


def test_a_whole_game_with_a_time_out_a_token_and_an_undo(skip_seconds):
    async def script(ann):
        assert "●" in await ann.press()
        await ann.press("enter", *"elm", "enter", until="hand in a Free Spin token")
        assert "Took back: solve ELM" in await ann.press("u")
        await ann.press("g", "y", until="The answer was OAK")
        await ann.press("space", until="Round 2 of 2")
        assert " s █" in await ann.press("space", until="call a consonant for $300")
        skip_seconds(600)
        await ann.press(until="out of time")
        await ann.press("t", until="spin again")
        await ann.press("space", until="call a consonant")
        assert letters_on_the_board(await ann.press("n")) == "NN"
        assert letters_on_the_board(await ann.press("b", "a")) == "ANANA"
        assert not any("B" in letters_on_the_board(s) or "BANANA" in s for s in ann.seen)
        await ann.press("enter", *"banana", "enter", until="solves it")
        end = await ann.press("space", until="The winner is Ann, with $500.")
        assert "Puzzle 2, BANANA: 1 turn, 83% open, solved by Ann" in end

    rules = "{wheels: [[100, free-spin], [300]], seconds: {letter: 600, solve: 600}}"
    start = "spin 100", "spin free-spin"
    moves = play(script, ["Tree: Oak", "Fruit: Banana"], moves=start, clock=True, rules=rules)
    assert moves[2:] == (
        "give-up",
        "spin 300",
        "timeout",
        "token",
        "spin 300",
        "call N",
        "buy A",
        "solve BANANA",
    )


def test_bots_alone_play_to_the_end_without_showing_an_answer_early():
    async def script(watcher):
        await watcher.press(until="The game is over")
        early = {screen for screen in watcher.seen if "solve" not in screen}
        assert len(early) > 5
        for screen in early:
            called = screen.partition("Called")[2].partition("\n")[0]
            assert set(letters_on_the_board(screen)) <= set(called)
            assert "CANYON" not in screen

    play(script, ["Place: Grand Canyon"], seats=[("Ada", "easy"), ("Cog", "hard")], pace=0.1)


@pytest.mark.parametrize(("board", "players"), [("classic", 6), ("tv", 8), ("tv", 12)])
def test_everything_fits_80_by_24_and_survives_a_resize(board, players):
    async def script(ann):
        for size in ((80, 24), (20, 5), (200, 60), (80, 24)):
            await ann.pilot.resize_terminal(*size)
            screen = await ann.press()
        assert screen.count("│▒▒▒│") == 29
        for words in (
            "Song [live]",
            "[/b]",
            f"Player {players}",
            "Z Æ Ø Å",
            "750 kr",
            "Q slutt",
        ):
            assert words in screen

    seats = [("[/b]",), *((f"Player {n}",) for n in range(2, players + 1))]
    play(
        script, ["Song [live]: Abcdefghij klmnopqrst uvwxyzæøå"], seats, board=board, language="nb"
    )


def test_typed_letters_follow_the_language():
    async def script(ann):
        await ann.press("space")
        await ann.press("7")
        await ann.press("ş")
        await ann.press("b", "i")

    moves = play(
        script, ["Yemek: Şiş"], moves=("spin 300",), language="tr", rules="{wheel: [300, 301]}"
    )
    assert moves[2:] == ("call Ş", "buy İ")


def test_a_toss_up_a_speed_up_and_a_bonus_round():
    async def script(room):
        assert "Fingers on the buzzers" in await room.press()
        assert "1 2 buzz" in await room.press("space")
        await room.press("2", until="Bo answers")
        await room.press("1", *"elm", "enter", until="Space buzz")
        await room.press("space", *"oak", "enter", until="solves it")
        await room.press("space", until="spin for the speed-up")
        await room.press("space", until="call one letter")
        await room.press("e", until="Bo, call one letter")
        await room.press("n", until="Bo answers")
        await room.press("escape", until="Ann, call one letter")
        await room.press("enter", *"banana", "enter", until="solves it")
        await room.press("space", until="Ann, pick 3 consonants and 1 vowel")
        assert "Hint: It pours" in await room.press("?")
        await room.press(*"pdme", "enter", until="Pick 3 consonants")
        await room.press("backspace", "a", "enter", until="Ann answers")
        await room.press(*"teapit", "enter", until="That is wrong")
        await room.press(*"teapot", "enter", until="solves it")
        await room.press("space", until="The winner is Ann, with $1,550.")

    rules = "{schedule: [toss-up 1000, speed-up 0, bonus 50], wheel: [100, 200]}"
    puzzles = ["Tree: Oak", "Fruit: Banana", "{category: Thing, text: Teapot, hint: It pours}"]
    moves = play(script, puzzles, [("Ann",), ("Bo",)], rules=rules, window=3600)
    assert moves[:4] == ("buzz 2", "solve ELM", "buzz 1", "solve OAK")


def test_a_toss_up_opens_window_by_window_and_ends_by_itself():
    async def script(ann):
        assert "BANANA." in await ann.press("space", until="Nobody wins the round.")

    moves = play(script, ["Fruit: Banana"], rules="{schedule: [toss-up 5]}", window=0.01)
    assert sorted(moves) == ["give-up", *(f"reveal {window}" for window in range(14, 20))]


def test_an_unsaved_game_is_not_lost_to_one_key_and_a_letter_out_of_turn_is_explained():
    async def script(ann):
        assert "Spin before you call a letter" in await ann.press("r")
        assert "A vowel costs $250" in await ann.press("b")
        for key in ("q", "ctrl+q"):
            assert "Quit anyway?" in await ann.press(key)
            assert "Ann to play" in await ann.press("n")
        assert ann.app.is_running
        await ann.pilot.press("q", "y")
        assert ann.app.return_code == 0

    assert play(script, ["Tree: Oak"], moves=("spin 100",)) == ("spin 100",)


def test_the_log_waits_for_the_tiles_and_for_the_next_round():
    async def script(ann):
        await ann.press("enter", *"banana", "enter", until="The round is over")
        assert any("▒" in screen and "Ann..." in screen for screen in ann.seen)
        assert not any("round 2" in screen.lower() for screen in ann.seen)
        assert "Ann starts round 2" in await ann.press("space")

    play(script, ["Fruit: Banana", "Tree: Oak"], moves=("spin 100",), pace=2)


def test_a_norwegian_game_has_no_english_on_the_screen():
    async def script(kari):
        for keys in (["space"], ["space"], ["q"], ["n"], ["escape"], ["g"], ["j"], ["space"]):
            await kari.press(*keys)
        words = set(re.findall(r"\w{2,}", " ".join(kari.seen).lower()))
        assert {"mellomrom", "vinneren"} <= words
        assert words & english_only("nb") == set()

    play(script, ["Tre: Eik"], [("Kari",)], language="nb", rules="{wheel: [100, 200]}")


@pytest.fixture
def in_one_moment(monkeypatch):
    monkeypatch.setattr(key_handling, "_LATE_KEY_SECONDS", 3600)


@pytest.mark.usefixtures("in_one_moment")
def test_slower_buzzers_are_no_part_of_the_answer():
    async def script(room):
        await room.press("space", "a", "l", "3", *"oak", "enter", until="solves it")

    seats, rules = [(f"Team {n}",) for n in range(12)], "{schedule: [toss-up 5]}"
    moves = play(script, ["Tree: Oak"], seats, window=3600, rules=rules, digits="called")
    assert moves == ("buzz 11", "solve OAK")


@pytest.mark.usefixtures("in_one_moment")
def test_a_key_that_was_meant_for_the_moment_before_makes_no_move():
    async def starts_twice(ann):
        await ann.press("space", "space", until="Buzz when you know it")

    async def is_late(ann):
        await ann.press(until="Ann is out of time")
        await ann.press("p", "s", "q", until="Ann to play")

    assert play(starts_twice, ["Tree: Oak"], window=3600, rules="{schedule: [toss-up 5]}") == ()
    spins, rules = ("spin 100", "spin 300"), "{seconds: {letter: 1}}"
    assert play(is_late, ["Tree: Oak"], moves=spins, clock=True, rules=rules)[2:] == ("timeout",)


def test_a_guess_typed_without_enter_first_does_not_quit():
    async def script(ann):
        await ann.press(*"iraq", "enter", until="Ann to play")
        assert ann.app.is_running

    play(script, ["Place: Iran"], moves=("spin 100",))


@pytest.mark.parametrize(
    ("language", "puzzle", "layout", "letters"),
    [
        ("ru", "Еда: Пирог", "ыигпз", "пи"),
        ("uk", "Їжа: Пиріг", "іигпз", "пи"),
        ("el", "Φαγητό: Πίτα", "σβθγπ", "πα"),
    ],
)
def test_commands_stay_on_their_keys_in_other_scripts(language, puzzle, layout, letters):
    (spin, buy, undo, give_up, pass_), (consonant, vowel) = layout, letters

    async def script(room):
        for key in (spin, consonant, buy, vowel, pass_, undo, pass_, give_up, "enter"):
            await room.press(key)

    rules, start = "{wheel: [300, 301]}", ("spin 301", "spin 300")
    moves = play(script, [puzzle], [("Ann",), ("Bo",)], start, language=language, rules=rules)
    assert moves[3:] == (f"call {consonant.upper()}", f"buy {vowel.upper()}", "pass", "give-up")


@pytest.mark.usefixtures("in_one_moment")
@pytest.mark.parametrize(("keys", "seat"), [("фд", 11), ("λα", 12)])
def test_the_lettered_buzzers_stay_on_their_keys(keys, seat):
    async def script(room):
        await room.press("space", *keys, *"oak", "enter", until="solves it")

    seats, rules = [(f"Team {n}",) for n in range(12)], "{schedule: [toss-up 5]}"
    moves = play(script, ["Tree: Oak"], seats, window=3600, rules=rules)
    assert moves == (f"buzz {seat}", "solve OAK")


@pytest.mark.parametrize(
    ("language", "puzzle", "quit_", "noes", "yes"),
    [
        ("ru", "Еда: Пирог", "й", "нyn", "д"),
        ("uk", "Їжа: Пиріг", "й", "нyn", "т"),
        ("el", "Φαγητό: Πίτα", "semicolon", "οn", "ν"),
        ("tr", "Yemek: Şiş", "q", "hy", "e"),
        ("en", "Tree: Oak", "q", ["escape"], "enter"),
    ],
)
def test_only_enter_or_the_languages_own_letter_says_yes(language, puzzle, quit_, noes, yes):
    async def script(ann):
        for no in noes:
            await ann.press(quit_)
            assert ann.app.mode is Confirm.QUITTING
            await ann.press(no)
            assert ann.app.mode is Prompt.CHOOSING
            assert ann.app.return_code is None
        await ann.pilot.press(quit_, yes)
        assert ann.app.return_code == 0

    play(script, [puzzle], moves=("spin 100",), language=language)


@pytest.mark.usefixtures("in_one_moment")
def test_a_russian_guess_that_spells_quit_and_yes_does_not_quit():
    async def script(ann):
        await ann.press(*"найду", "enter")
        assert ann.app.return_code is None

    play(script, ["Еда: Пирог"], moves=("spin 100",), language="ru")


@pytest.mark.parametrize("text", ["Oak", "Abcdefghij klmnopqrstuv abcdefghijkl mnopqrstuv"])
def test_a_long_hint_is_shown_whole(text):
    async def script(ann):
        screen = await ann.press("?", until="word39")
        assert hint in " ".join(screen.split())
        assert sum(row.count("[▒]") + row.count("│▒▒▒│") for row in screen.splitlines()) == hidden

    hint, hidden = " ".join(f"word{n}" for n in range(40)), len(text.replace(" ", ""))
    play(script, [f"{{category: Tree, text: {text}, hint: {hint}}}"], board="tv")


def test_long_names_leave_room_for_their_ends_the_guess_the_clock_and_the_result():
    async def script(room):
        screen = await room.press("space", "1", *"elm tree", until="answers: ELM TREE_")
        assert " s █" in screen
        assert all(re.search(f"….*{n} +0 \\+ +0", screen) for n in range(11, 22))
        await room.press("escape", "g", "y", until="The round is over")
        screen = await room.press("space", until="The game is over")
        assert "name 21 share the win, with $0 each" in " ".join(screen.split())

    seats = [(f"The {'very ' * 5}long name {n}",) for n in range(10, 22)]
    rules = "{schedule: [toss-up 5], seconds: {solve: 600}}"
    play(script, ["Tree: Oak"], seats, clock=True, window=3600, rules=rules)


def test_a_resumed_game_shows_the_wedge_that_is_being_played_for():
    async def script(ann):
        assert re.search(r"▶ *\$450 *◀", await ann.press())

    play(script, ["Tree: Oak"], moves=("spin 100", "spin 450"))


def test_in_a_race_a_player_takes_the_keyboard_and_the_others_cannot_read_the_guess():
    async def script(player):
        await player.press(until="A race!")
        await player.press("space", until="Anyone can answer")
        assert "Ann answers: •••_" in await player.press("1", *"elm")
        assert "✗ Ann" in await player.press("enter")
        assert "Anyone can answer" in await player.press("2", "o", "escape")
        assert "✓ Bo" in await player.press("2", *"oak", "enter")
        assert not re.search("ELM|OAK", "".join(player.seen))
        await player.press("g", "y", until="The answer was OAK")

    moves = play(script, ["Tree: Oak"], (("Ann",), ("Bo",)), race_window=600, rules="race")
    assert moves == ("guess 1 ELM", "guess 2 OAK", "close")

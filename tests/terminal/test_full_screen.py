import asyncio

import pytest

import authoring
from authoring.play.table import Table
from authoring.sets.puzzle_set import Record, Seat
from authoring.terminal.full_screen import GameApp
from authoring.terminal.prompts import Mode
from tests.support.sets import write_set


class Player:
    """Presses keys, and keeps every screen that it has seen."""

    def __init__(self, app, pilot):
        self.app, self.pilot, self.seen = app, pilot, []

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, *keys, until=None):
        await self.pilot.press(*keys)
        async with asyncio.timeout(60):
            while True:
                await self.pilot.pause()
                self.seen.append(self.screen)
                if self.app.mode is not Mode.BUSY and (until is None or until in self.seen[-1]):
                    return self.seen[-1]


def play(script, puzzles, seats=(("Ann",),), moves=(), clock=False, pace=0, **settings):
    puzzle_set = authoring.load(write_set(puzzles, **settings))
    table = Table(Record(puzzle_set, tuple(Seat(*seat) for seat in seats), moves, seed=1))
    table.catch_up()

    async def main():
        app = GameApp(table, clock=clock, pace=pace)
        async with app.run_test(size=(80, 24)) as pilot:
            await script(Player(app, pilot))
        assert app.return_value is None

    asyncio.run(main())
    return table.record.moves


def letters_on_the_board(screen):
    tiles = [line for line in screen.splitlines()[1:13] if "│" in line and "$" not in line]
    return "".join(filter(str.isalpha, "".join(tiles)))


def test_a_whole_game_with_a_time_out_a_token_and_an_undo():
    async def script(ann):
        assert "●" in await ann.press()
        await ann.press("enter", *"elm", "enter", until="hand in a Free Spin token")
        assert "Took back: solve ELM" in await ann.press("u")
        await ann.press("g", "y", until="It was OAK")
        await ann.press("space", until="Round 2 of 2")
        assert " s █" in await ann.press("space", until="call a consonant for $300")
        await ann.press(until="out of time")
        await ann.press("t", until="spin again")
        await ann.press("space", until="call a consonant")
        assert letters_on_the_board(await ann.press("n")) == "NN"
        assert letters_on_the_board(await ann.press("b", "a")) == "ANANA"
        assert not any("B" in letters_on_the_board(s) or "BANANA" in s for s in ann.seen)
        await ann.press("enter", *"banana", "enter", until="solves it")
        end = await ann.press("space", until="The winner is Ann, with $500.")
        assert "Puzzle 2, BANANA: 1 turn, 83% open, solved by Ann" in end

    rules = "{wheels: [[100, free-spin], [300]], seconds: {letter: 2, solve: 30}}"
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


@pytest.mark.parametrize("board", ["classic", "tv"])
def test_everything_fits_80_by_24_and_survives_a_resize(board):
    async def script(ann):
        for size in ((80, 24), (20, 5), (200, 60), (80, 24)):
            await ann.pilot.resize_terminal(*size)
            screen = await ann.press()
        assert screen.count("│▒▒▒│") == 29
        for words in ("Song [live]", "[/b]", "Player 6", "Z Æ Ø Å", "750 kr", "Q quit"):
            assert words in screen

    seats = [("[/b]",), *((f"Player {n}",) for n in range(2, 7))]
    play(
        script, ["Song [live]: Abcdefghij klmnopqrst uvwxyzæøå"], seats, board=board, language="nb"
    )


def test_typed_letters_follow_the_language():
    async def script(ann):
        await ann.press("space", until="consonant")
        await ann.press("7")
        await ann.press("ş")
        await ann.press("b", "i", until="buys İ")

    moves = play(
        script, ["Yemek: Şiş"], moves=("spin 300",), language="tr", rules="{wheel: [300, 301]}"
    )
    assert moves[2:] == ("call Ş", "buy İ")

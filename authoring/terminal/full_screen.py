"""The full-screen game: keys, clocks and animation around the table. It holds no rule."""

import asyncio
import math
import signal
import sys
import time
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.worker import Worker

from authoring.game.moves import RefusedMove
from authoring.game.view import BoardView, open_view
from authoring.play.table import Table
from authoring.terminal import narration, panels
from authoring.terminal.prompts import Mode, offer, seconds_for, verb_for
from authoring.terminal.screen import GameScreen, Scene

_LONGEST_GUESS = 400


class GameApp(App[BaseException | None]):
    """Exits with whatever should be raised once the terminal is back in order."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self, table: Table, *, clock: bool, pace: float = 1) -> None:
        super().__init__()
        self._table, self._clock, self._pace = table, clock, pace
        self._scene = Scene(table.view, table.view.board, table.view.round)
        self._screen = GameScreen(self._scene)
        self.mode = Mode.BUSY
        self._typed = self._notice = ""
        self._deadline: float | None = None
        self._seconds = 0
        self._hurry = self._own_spin = False

    def get_default_screen(self) -> GameScreen:
        return self._screen

    def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(stop, self.action_interrupt)
        self.set_interval(0.1, self._tick)
        self._retell()
        self._start(None)

    def action_interrupt(self) -> None:
        self.exit(KeyboardInterrupt())

    # The flow of the game

    def _start(self, move: str | None) -> None:
        async def guarded() -> None:
            try:
                await self._play(move)
            except Exception as error:
                self.exit(error)

        self._enter(Mode.BUSY)
        _: Worker[None] = self.run_worker(guarded, exclusive=True)

    async def _play(self, move: str | None) -> None:
        """Make a person's move, then the bots', until a person is wanted."""
        table = self._table
        watching = all(map(table.is_bot, range(len(table.view.players))))
        self._catch_up()
        while move := move or await self._bot_move():
            round_ended, move = await self._perform(move), None
            if round_ended and not watching:
                self._enter(Mode.ROUND_OVER)
                return
            await self._pause(3 * round_ended)
            self._catch_up()
        if table.over:
            result = narration.result(table.view, table.winners)
            self._scene.summary = [result, *narration.summary(table.outcomes)]
        modes = {None: Mode.GAME_OVER, "consonant": Mode.CONSONANT}
        self._enter(modes.get(table.view.awaiting, Mode.CHOOSING))

    async def _bot_move(self) -> str | None:
        if move := self._table.bot_move():
            self._hurry = False
            await self._pause(0.7)
        return move

    async def _perform(self, move: str) -> bool:
        """Gives whether the move ended the round."""
        table, scene, finished = self._table, self._scene, len(self._table.outcomes)
        if move == "spin":
            self._own_spin = not table.is_bot(scene.view.seat)
            await self._turn_wheel(table.next_wedge())
            self._own_spin = False
        try:
            happened = table.play(move)
        except RefusedMove as refused:
            self._notice = f"{str(refused)[0].upper()}{str(refused)[1:]}."
            return False
        scene.log += narration.tell(happened, scene.view.rules)
        ended = table.outcomes[finished:]
        await self._open_tiles(
            open_view(ended[0].puzzle, ended[0].called) if ended else table.view.board
        )
        scene.view = table.view
        return bool(ended)

    async def _turn_wheel(self, stop: int) -> None:
        scene, wedges = self._scene, len(self._scene.view.wheel)
        steps = 14 + (stop - scene.wedge - 14) % wedges
        for left in range(steps, 0, -1):
            scene.wedge = (scene.wedge + 1) % wedges
            await self._pause(0.015 + 0.28 / left)

    async def _open_tiles(self, board: BoardView) -> None:
        scene = self._scene
        changes = [
            (row, column)
            for row, (old, new) in enumerate(zip(scene.board.rows, board.rows, strict=True))
            for column in range(len(old))
            if old[column] != new[column]
        ]
        scene.new_windows, rows = set(), list(scene.board.rows)
        for row, column in changes:
            rows[row] = board.rows[row][: column + 1] + rows[row][column + 1 :]
            scene.board = board._replace(rows=tuple(rows))
            scene.new_windows.add(sum(map(len, rows[:row])) + column + 1)
            await self._pause(min(0.35, 1.5 / len(changes)))
        scene.board = board

    async def _pause(self, seconds: float) -> None:
        self._redraw()
        await asyncio.sleep(0 if self._hurry else seconds * self._pace)

    def _catch_up(self) -> None:
        scene, view = self._scene, self._table.view
        if view.board != scene.board:
            scene.new_windows = set()
        scene.view, scene.board, scene.round, scene.summary = view, view.board, view.round, []
        scene.wedge %= len(view.wheel)

    def _retell(self) -> None:
        happened = (event for played in self._table.history for event in played.events)
        self._scene.log = list(narration.tell(happened, self._scene.view.rules))

    def _undo(self) -> None:
        if undone := self._table.undo():
            self._retell()
            self._scene.log.append(f"Took back: {undone}")
            self._start(None)

    # The clocks

    def _enter(self, mode: Mode) -> None:
        self.mode, self._typed = mode, ""
        self._hurry = self._own_spin = False
        self._seconds = seconds_for(mode, self._scene.view) if self._clock else 0
        self._wind_clock()

    def _wind_clock(self) -> None:
        self._deadline = time.monotonic() + self._seconds if self._seconds else None
        self._redraw()

    def _tick(self) -> None:
        if self._deadline is not None and time.monotonic() >= self._deadline:
            self._start("timeout")
        elif self._deadline is not None:
            self._redraw()

    # The keys

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        self._notice = ""
        try:
            self._press(event.key.lower(), event.character if event.is_printable else None)
        except Exception as error:
            self.exit(error)
        self._redraw()

    def on_paste(self, event: events.Paste) -> None:
        if self.mode is Mode.SOLUTION:
            self._type("".join(filter(str.isprintable, event.text)))

    def _press(self, key: str, character: str | None) -> None:
        mode = self.mode
        if mode in (Mode.VOWEL, Mode.SOLUTION, Mode.GIVING_UP) and key == "escape":
            self._enter(Mode.CHOOSING)
        elif mode is Mode.SOLUTION:
            self._edit_solution(key, character)
        elif mode in (Mode.CONSONANT, Mode.VOWEL) and character and character.isalpha():
            self._start(f"{'buy' if mode is Mode.VOWEL else 'call'} {character}")
        elif mode is Mode.GIVING_UP:
            self._start("give-up" if key in ("y", "enter") else None)
        elif self._own_spin and character:
            # A consonant typed while one's own spin still turns must not undo or quit.
            self._hurry = True
        elif key in ("u", "backspace"):
            self._undo()
        elif key == "q" or (mode is Mode.GAME_OVER and key == "enter"):
            self.exit()
        elif mode is Mode.BUSY:
            self._hurry = True
        elif mode is Mode.ROUND_OVER and key in ("space", "enter"):
            self._start(None)
        elif mode is Mode.CONSONANT and key == "escape":
            self._start("pass")
        elif mode is Mode.CHOOSING:
            self._choose(verb_for(key))

    def _choose(self, verb: str | None) -> None:
        asks_more = {"buy": Mode.VOWEL, "solve": Mode.SOLUTION, "give-up": Mode.GIVING_UP}
        view = self._scene.view
        if verb in view.legal and verb in asks_more:
            self._enter(asks_more[verb])
        elif verb in view.legal:
            self._start(verb)
        elif verb == "buy" and "solve" in view.legal:
            self._notice = f"A vowel costs {view.rules.money(view.rules.vowel_price)}."

    def _edit_solution(self, key: str, character: str | None) -> None:
        if key == "enter" and self._typed.strip():
            self._start(f"solve {self._typed}")
        elif key == "backspace":
            self._typed = self._typed[:-1]
        elif character:
            self._type(character)

    def _type(self, text: str) -> None:
        self._typed = (self._typed + self._scene.board.alphabet.capitals(text))[:_LONGEST_GUESS]
        # The time is for thinking: slow fingers should not lose a turn.
        self._wind_clock()

    def _redraw(self) -> None:
        scene = self._scene
        typed = self._typed[-max(10, self.size.width - 32) :]
        question, scene.keys = offer(self.mode, scene.view, typed)
        scene.prompt = [(f" {question}", "bold")]
        if self._deadline is not None:
            left = max(1, math.ceil(self._deadline - time.monotonic()))
            scene.prompt += panels.countdown(left, self._seconds)
        left_over = (
            narration.what_is_left(scene.board)
            if self.mode in (Mode.CHOOSING, Mode.CONSONANT)
            else ""
        )
        scene.prompt.append((f"  {self._notice or left_over}", "yellow"))
        self._screen.redraw()


def play_full_screen(table: Table, *, clock: bool) -> None:
    app = GameApp(table, clock=clock)
    if error := app.run(mouse=False):
        raise error
    if app.return_code:
        raise RuntimeError("the game screen failed")

"""The full-screen game. It animates what the session does, and contains no rules."""

import asyncio
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType

from authoring.game.events import Event, Revealed, Spun
from authoring.game.state import Phase
from authoring.game.view import BoardView
from authoring.play.clocks import Pace
from authoring.play.controls import Prompt, people_who_can_buzz
from authoring.play.session import Session, SessionSnapshot
from authoring.sets.puzzle_set import Seat
from authoring.terminal.keys import Keys
from authoring.terminal.prompts import (
    BUZZERS,
    Mode,
    Race,
    as_command,
    buzzers,
    keys_while_busy,
    question_and_keys,
)
from authoring.terminal.screen import GameScreen, Scene

_BETWEEN_TICKS = 0.1
# The screen has a line and a buzzer key for this many.
MOST_SEATS = len(BUZZERS)


def pace_for(seats: Sequence[Seat], slowness: float = 1) -> Pace:
    """Return the screen's pace. With only bots, it goes on to the next round automatically."""
    watching = all(seat.bot for seat in seats)
    rest = 3 * slowness + 0.001 if watching else None
    return Pace(bot=0.7 * slowness, window=slowness, rest=rest, race_window=3 * slowness)


class GameApp(App[BaseException | None]):
    """The Textual app. Its result is an exception to raise once the terminal is restored."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self, session: Session, slowness: float = 1, notice: str = "") -> None:
        super().__init__()
        self._session, self._slowness, self._narrator = session, slowness, session.narrator
        self._keys = Keys(session, self.exit)
        self._keys.notice = notice
        # What is on the screen, which lags behind the session while a move is shown.
        self._moment = moment = session.moment(time.monotonic())
        self._scene = Scene(session.narrator, moment.view, moment.view.board)
        self._screen = GameScreen(self._scene)
        self._showing = self._hurry = False
        self._pressed = asyncio.Event()

    @property
    def mode(self) -> Mode:
        """What the screen is waiting for. It is busy while a move is being animated."""
        behind = self._showing or self._events_to_animate(self._session.moment(time.monotonic()))
        return Prompt.BUSY if behind and not self._keys.asking else self._keys.mode

    def get_default_screen(self) -> GameScreen:
        """Return the game's only screen."""
        return self._screen

    def on_mount(self) -> None:
        """Start following the game, and leave cleanly if the terminal is closed."""
        if sys.platform != "win32" and not self.is_headless:
            for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(stop, self.action_interrupt)
        self._session.shown(time.monotonic())
        self.run_worker(self._follow_the_game())

    def action_interrupt(self) -> None:
        """Leave at once, as for Ctrl-C."""
        self.exit(KeyboardInterrupt())

    async def action_quit(self) -> None:
        """Quit, after asking if the game could not be saved."""
        self._keys.quit()
        self._pressed.set()

    def on_key(self, event: events.Key) -> None:
        """Pass a key on to the game. During an animation, most keys only speed it up."""
        event.stop()
        event.prevent_default()
        key, mode = event.key.lower(), self.mode
        command = as_command(key, self._moment.view)
        try:
            if mode is Prompt.BUSY and command not in keys_while_busy(self._session, self._moment):
                self._hurry = True
            else:
                self._keys.press(key, event.character if event.is_printable else None, mode)
        except Exception as error:
            self.exit(error)
        self._pressed.set()

    def on_paste(self, event: events.Paste) -> None:
        """Add pasted text to the answer that is being typed."""
        if self.mode in (Prompt.SOLUTION, Race.GUESSING):
            self._keys.type("".join(filter(str.isprintable, event.text)))
            self._pressed.set()

    async def _follow_the_game(self) -> None:
        """Keep the screen up to date with the session, until the app exits."""
        session = self._session
        try:
            while True:
                moment = session.moment(time.monotonic())
                if news := self._events_to_animate(moment):
                    await self._show(news, moment)
                    continue
                self._update_scene(moment)
                self._pressed.clear()
                await self._wait_or_tick()
        except Exception as error:
            self.exit(error)

    async def _wait_or_tick(self) -> None:
        """Let the session do what is due, or else wait a little for a key."""
        session, now = self._session, time.monotonic()
        due = session.due()
        if due is not None and (due <= now or (self._hurry and self.mode is Prompt.BUSY)):
            was_timed = self._moment.countdown is not None
            session.tick(now, early=True)
            if was_timed:
                self._keys.timed_out()
            await asyncio.sleep(0)
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(None if due is None else min(due - now, _BETWEEN_TICKS)):
                await self._pressed.wait()

    def _events_to_animate(self, moment: SessionSnapshot) -> tuple[Event, ...]:
        """Return the new events, if they begin with a spin or with letters opening."""
        seen = self._moment.events
        if moment.events[: len(seen)] != seen or moment.view.number != self._moment.view.number:
            return ()
        news = moment.events[len(seen) :]
        slow = news and (isinstance(news[0], Spun) or moment.view.board != self._moment.view.board)
        return news if slow and not isinstance(news[0], Revealed) else ()

    async def _show(self, news: Sequence[Event], moment: SessionSnapshot) -> None:
        """Animate a move, and then show the snapshot that followed it."""
        self._showing = True
        if isinstance(news[0], Spun):
            await self._turn_wheel(news[0].stop)
        else:
            self._scene.log += self._narrator.tell(news[:1])
            await self._open_tiles(moment.view.board)
        self._showing = self._hurry = False
        self._update_scene(moment)
        self._session.shown(time.monotonic())

    async def _turn_wheel(self, stop: int) -> None:
        """Turn the wheel, slower and slower, to this position."""
        scene, wedges = self._scene, len(self._scene.view.wheel)
        scene.spinning = True
        for left in range(14 + (stop - scene.wedge - 14) % wedges, 0, -1):
            scene.wedge = (scene.wedge + 1) % wedges
            await self._pause(0.015 + 0.28 / left)
        scene.spinning = False

    async def _open_tiles(self, board: BoardView) -> None:
        """Open the new letters one by one."""
        scene = self._scene
        changes = _changed_windows(scene.board, board)
        scene.new_windows, rows = set(), list(scene.board.rows)
        for window, row, column in changes:
            rows[row] = board.rows[row][: column + 1] + rows[row][column + 1 :]
            scene.board = board._replace(rows=tuple(rows))
            scene.new_windows.add(window)
            await self._pause(min(0.35, 1.5 / len(changes)))
        scene.board = board

    async def _pause(self, seconds: float) -> None:
        """Show one frame of an animation."""
        self._redraw()
        await asyncio.sleep(0 if self._hurry else seconds * self._slowness)

    def _update_scene(self, moment: SessionSnapshot) -> None:
        """Show a snapshot, with no animation."""
        scene, view, narrator = self._scene, moment.view, self._narrator
        if view.board != scene.board:
            revealed = (event for event in moment.events[-1:] if isinstance(event, Revealed))
            scene.new_windows = {event.window for event in revealed}
        if moment.events != self._moment.events or not scene.log:
            scene.log = narrator.tell(e for e in moment.events if not isinstance(e, Revealed))
        self._moment, scene.view, scene.board = moment, view, view.board
        scene.hint = moment.hint and narrator.hint(moment.hint)
        # After an undo or a resume too, the wheel stands where it was last spun to.
        stops = (event.stop for event in reversed(moment.events) if isinstance(event, Spun))
        scene.wedge = next(stops, 0) % len(view.wheel)
        keys = buzzers(self._session, moment) if view.awaiting in (Phase.BUZZ, Phase.RACE) else {}
        scene.buzzers = {seat: key for key, seat in keys.items()}
        scene.summary = []
        if moment.over and not moment.resting:
            result = narrator.result(view.players, moment.winners)
            scene.summary = [
                result,
                *narrator.prize_list(view.players),
                *narrator.summary(moment.outcomes),
            ]
        if self._keys.mode is not Prompt.BUSY:
            self._hurry = False
        self._redraw()

    def _redraw(self) -> None:
        """Update the question, the keys and the notice, and draw the screen."""
        scene, moment, mode = self._scene, self._moment, self.mode
        scene.question, scene.keys = question_and_keys(
            mode, self._session, moment, self._keys.guesser
        )
        typed = self._keys.typed
        if mode is Prompt.PICKING:
            typed = " ".join(typed)
        elif mode is Race.GUESSING and len(people_who_can_buzz(self._session, moment.view)) > 1:
            # The others are still in the race, and are looking at the same screen.
            typed = "•" * len(typed)
        is_typing = mode in (Prompt.SOLUTION, Prompt.PICKING, Race.GUESSING)
        scene.typed = f"{typed}_" if is_typing else ""
        scene.countdown = None if mode is Prompt.BUSY else moment.countdown
        scene.notice = self._keys.notice
        if moment.unsaved and not scene.notice:
            scene.notice = self._narrator.say("not_saved", file=moment.unsaved.file)
        elif mode in (Prompt.CHOOSING, Prompt.LETTER) and not scene.notice:
            scene.notice = self._narrator.what_is_left(scene.board)
        self._screen.redraw()


def _changed_windows(old: BoardView, new: BoardView) -> list[tuple[int, int, int]]:
    """Return the number, row and column of each window that has changed."""
    places = [(row, column) for row, text in enumerate(new.rows) for column in range(len(text))]
    return [
        (window, row, column)
        for window, (row, column) in enumerate(places, 1)
        if old.rows[row][column] != new.rows[row][column]
    ]


def play_full_screen(session: Session, notice: str = "") -> None:
    """Play until the players leave. `notice` is shown until the first key is pressed."""
    app = GameApp(session, notice=notice)
    if error := app.run(mouse=False):
        raise error
    if app.return_code:
        raise RuntimeError("the game screen failed")

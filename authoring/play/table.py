"""A game being played: the wheel, the bots in their seats, and the record that is kept."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from authoring.bots.moves import LEVELS, choose_move
from authoring.game import engine
from authoring.game.moves import MalformedMove, RefusedMove, parse_move
from authoring.game.rules import Wedge
from authoring.game.state import Event, Outcome, State
from authoring.game.view import View, view_of
from authoring.sets.puzzle_set import Record


class Played(NamedTuple):
    seat: int
    move: str
    events: tuple[Event, ...]
    after: State


class RecordRefused(Exception):
    """A record's move that the rules refuse, counted from 1."""

    def __init__(self, number: int, reason: str) -> None:
        self.number, self.reason = number, reason


class Table:
    """Spins and bots' moves follow from the seed and the moves so far.

    So a resumed game goes on as it would have, and an undo gives no second try at a spin.
    """

    def __init__(self, record: Record) -> None:
        self._start = record
        self._save: Callable[[Record], None] | None = None
        names = [seat.name for seat in record.seats]
        self._opening = engine.start(record.puzzle_set.rules, record.puzzle_set.puzzles, names)
        self.history: list[Played] = []

    def catch_up(self) -> None:
        """Play the moves that the record came with."""
        for number, move in enumerate(self._start.moves, 1):
            try:
                self._play(move)
            except RefusedMove as refused:
                raise RecordRefused(number, str(refused)) from None

    def keep_with(self, save: Callable[[Record], None]) -> None:
        """Save after every move, and now, so that an unwritable file is known at once."""
        self._save = save
        self._keep()

    @property
    def state(self) -> State:
        """It holds the answers, so screens and bots take the view instead."""
        return self.history[-1].after if self.history else self._opening

    @property
    def view(self) -> View:
        return view_of(self.state)

    @property
    def over(self) -> bool:
        return self.state.awaiting is None

    @property
    def winners(self) -> tuple[str, ...]:
        return self.state.winners

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        """The finished rounds, whose answers everyone has seen."""
        return self.state.outcomes

    @property
    def record(self) -> Record:
        return replace(self._start, moves=tuple(played.move for played in self.history))

    def is_bot(self, seat: int) -> bool:
        return self._start.seats[seat].bot is not None

    def bot_move(self) -> str | None:
        """What the player on the move says, if that is a bot."""
        level = self._start.seats[self.state.seat].bot
        if level is None or self.over:
            return None
        return str(
            choose_move(
                self.view,
                self._start.puzzle_set.language.lexicon,
                LEVELS[level],
                self._dice(f"bot {len(self.history)}"),
            )
        )

    def next_wedge(self) -> int:
        """Where on this round's wheel the next spin will stop."""
        spins = sum(played.events[0].kind == "spun" for played in self.history)
        return int(self._dice(f"spin {spins}").random() * len(self.view.wheel))

    def play(self, words: str) -> tuple[Event, ...]:
        """A move as a player says it, with a bare `spin`. Raises RefusedMove."""
        verb, *rest = words.lower().split() or [""]
        if verb == "spin":
            if rest:
                raise MalformedMove("just say spin: the wheel decides where it lands")
            wedge: Wedge = self.view.wheel[self.next_wedge()]
            words = f"spin {wedge}"
        events = self._play(words)
        self._keep()
        return events

    def undo(self) -> str | None:
        """Take back a person's last move, and the bots' moves since. Gives that move."""
        by_people = [n for n, played in enumerate(self.history) if not self.is_bot(played.seat)]
        if not by_people:
            return None
        move = self.history[by_people[-1]].move
        del self.history[by_people[-1] :]
        self._keep()
        return move

    def _keep(self) -> None:
        if self._save:
            self._save(self.record)

    def _play(self, words: str) -> tuple[Event, ...]:
        move = parse_move(words, self.state.puzzle.alphabet)
        after, events = engine.apply(self.state, move)
        self.history.append(Played(self.state.seat, str(move), events, after))
        return events

    def _dice(self, purpose: str) -> random.Random:
        return random.Random(f"{self._start.seed} {purpose}")

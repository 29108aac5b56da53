"""The moves of a game so far, and the automatic ones: spins, opening windows and bots' moves.

Those depend only on the seed and the earlier moves. So a resumed game continues as it would have,
and an undo gives no second try at a spin.
"""

import random
from dataclasses import replace
from typing import NamedTuple

from authoring.bots.moves import LEVELS, Bot
from authoring.game import engine
from authoring.game.events import Event, Finished, RoundEnding, Spun
from authoring.game.moves import (
    HOST_VERBS,
    Adjust,
    Buzz,
    Close,
    Finish,
    GiveUp,
    Guess,
    HandOver,
    Move,
    Reveal,
    Spin,
    Verdict,
)
from authoring.game.notation import parse_move
from authoring.game.refusals import RefusedMove
from authoring.game.state import Phase, State
from authoring.game.view import view_of
from authoring.sets.puzzle_set import GameRecord


class PlayedMove(NamedTuple):
    """A move, with what it led to."""

    move: Move
    events: tuple[Event, ...]
    by_person: bool
    # It holds the answers, so screens and bots take a view instead.
    after: State


class Transcript:
    """A game as the list of its moves, which can be added to and taken back."""

    def __init__(self, record: GameRecord) -> None:
        """Play a saved game's moves, up to the first that the rules refuse."""
        puzzle_set, self._start = record.puzzle_set, record
        names = [seat.name for seat in record.seats]
        self._first, self.opening = engine.start(puzzle_set.rules, puzzle_set.puzzles, names)
        self.played: list[PlayedMove] = []
        # How many of those moves are spins.
        self._spins = 0
        # Each bot's guess at a race's board, by round, number of open windows and seat.
        self._race_guesses: dict[tuple[int, int, int], str | None] = {}
        # Why the move after the last played one was refused, if it was.
        self.refused: RefusedMove | None = None
        try:
            for words in record.moves:
                move = parse_move(words, puzzle_set.language.alphabet)
                self.add(move, by_person=self._is_persons_move(move))
        except RefusedMove as refused:
            self.refused = refused

    @property
    def state(self) -> State:
        """The state after the last move."""
        return self.played[-1].after if self.played else self._first

    @property
    def record(self) -> GameRecord:
        """The game so far, ready to be saved."""
        return replace(self._start, moves=tuple(str(played.move) for played in self.played))

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that has happened, in order."""
        return (*self.opening, *(event for played in self.played for event in played.events))

    @property
    def has_persons_move(self) -> bool:
        """Whether a person has made a move, so that there is something to undo or to continue."""
        return any(played.by_person for played in self.played)

    def is_bot(self, seat: int | None) -> bool:
        """Tell whether a bot plays this seat."""
        seats = self._start.seats
        return seat is not None and 0 <= seat < len(seats) and seats[seat].bot is not None

    def add(self, move: Move, *, by_person: bool, stop: int | None = None) -> PlayedMove:
        """Make a move. Raises RefusedMove. `stop` is the position at which a real wheel stopped."""
        after, events = engine.apply(self.state, move)
        if isinstance(events[0], Spun):
            events = (self._with_stop(events[0], stop), *events[1:])
        if isinstance(move, Finish) and self.between_rounds():
            # The next puzzle has not been played, so its answer stays secret for another game.
            after, events = after._replace(outcomes=self.state.outcomes), (Finished(),)
        self.played.append(played := PlayedMove(move, events, by_person, after))
        if isinstance(move, Spin):
            self._spins += 1
        return played

    def take_back(self) -> Move | None:
        """Remove a person's last move and all that followed it. Returns that move, if any."""
        by_people = [n for n, played in enumerate(self.played) if played.by_person]
        if not by_people:
            return None
        move = self.played[by_people[-1]].move
        del self.played[by_people[-1] :]
        self._race_guesses.clear()
        self._spins = sum(isinstance(played.move, Spin) for played in self.played)
        return move

    def spun(self, move: Move) -> Move:
        """Spin the wheel for a bare `spin`. Any other move is returned as it is."""
        if isinstance(move, Spin) and move.wedge is None:
            return Spin(self.state.rules.wheel(self.state.wheel_round)[self._next_stop()])
        return move

    def bot_move(self) -> Move:
        """Return the move of the bot whose turn it is."""
        return self.spun(self._bot(self.state.seat).move(view_of(self.state)))

    def toss_up_move(self) -> Move:
        """Return a toss-up's next step: a bot's buzz, the next window, or else giving up."""
        state, view = self.state, view_of(self.state)
        sure = [s for s in state.contenders if self.is_bot(s) and self._bot(s).buzzes(view)]
        if sure:
            return Buzz(self._random(f"buzz {len(self.played)}").choice(sure))
        return self.next_window() or GiveUp()

    def race_move(self) -> Move:
        """Return a race's next step: a bot's guess, the next window, or else its end."""
        return self.bot_guess() or self.next_window() or Close()

    def bot_guess(self) -> Guess | None:
        """Return the guess of a bot that wants to answer in a race now, if there is one."""
        state = self.state
        for seat in state.contenders:
            if not self.is_bot(seat) or seat in state.locked_out:
                continue
            board = state.number, len(state.revealed), seat
            if board not in self._race_guesses:
                tried = tuple(answer.text for answer in state.answers if answer.seat == seat)
                view = view_of(state)._replace(wrong_guesses=tried)
                self._race_guesses[board] = self._bot(seat, f"race {board}").race_guess(view)
            if text := self._race_guesses[board]:
                return Guess(seat, text)
        return None

    def next_window(self) -> Reveal | None:
        """Return the move that opens the next hidden window, in an order drawn from the seed."""
        state = self.state
        order = list(range(1, len(state.puzzle.windows) + 1))
        self._random(f"windows {state.number}").shuffle(order)
        hidden = set(state.hidden_windows)
        return next((Reveal(window) for window in order if window in hidden), None)

    def between_rounds(self) -> bool:
        """Tell whether a round has ended, and nobody has made a move in the next."""
        for played in reversed(self.played):
            if not isinstance(played.move, Adjust | HandOver):
                return any(isinstance(event, RoundEnding) for event in played.events)
        return False

    def _is_persons_move(self, move: Move) -> bool:
        """Tell whether a person made a saved game's next move, as far as can be known."""
        if move.verb in HOST_VERBS and not isinstance(move, Verdict):
            return True
        if isinstance(move, Guess):
            return not self.is_bot(move.seat)
        if self.state.awaiting is Phase.RACE:
            return not all(map(self.is_bot, self.state.contenders))
        if self.state.awaiting is Phase.BUZZ:
            return isinstance(move, Buzz) and not self.is_bot(move.seat)
        return not self.is_bot(self.state.seat)

    def _with_stop(self, spun: Spun, stop: int | None) -> Spun:
        """Add the wheel's position and label to a spin, since a saved game has only the amount."""
        rules, number = self.state.rules, self.state.wheel_round
        labels = rules.wheel_labels(number)
        alike = [n for n, wedge in enumerate(rules.wheel(number)) if wedge == spun.wedge]
        if stop is None and self._start.seed is not None:
            stop = self._next_stop()
        if stop is not None and stop in alike:
            return replace(spun, stop=stop, label=labels[stop])
        stop = min(alike, key=labels.__getitem__)
        certain = len({labels[n] for n in alike}) == 1
        return replace(spun, stop=stop, label=labels[stop] if certain else "")

    def _next_stop(self) -> int:
        """Return the position at which the next spin will stop."""
        wheel = self.state.rules.wheel(self.state.wheel_round)
        return int(self._random(f"spin {self._spins}").random() * len(wheel))

    def _bot(self, seat: int, purpose: str = "") -> Bot:
        """Return a seat's bot. Its luck depends on the purpose, or else on the number of moves."""
        level, language = self._start.seats[seat].bot, self._start.puzzle_set.language
        assert level
        luck = self._random(purpose or f"bot {len(self.played)}")
        return Bot(language.lexicon, LEVELS[level], luck)

    def _random(self, purpose: str) -> random.Random:
        """Return a random generator that depends only on the game's seed and the purpose."""
        return random.Random(f"{self._start.seed} {purpose}")

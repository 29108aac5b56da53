"""A live game, behind every screen: who may move, the clocks, undo and saving.

A session is thread-safe, but starts no thread and reads no clock. Each call is told the time, in
seconds from any fixed point, and the front end calls `tick` when the time from `due` has come.
"""

import threading
from collections.abc import Callable
from typing import NamedTuple

from authoring.game.engine import host_verbs
from authoring.game.events import Event, OpeningSpinDue, RoundEnding, RoundStarted
from authoring.game.moves import (
    HOST_VERBS,
    Adjust,
    Award,
    Buzz,
    Close,
    Correct,
    Finish,
    GiveUp,
    Guess,
    HandOver,
    Move,
    Pass,
    Reveal,
    Spin,
    Verb,
)
from authoring.game.notation import parse_move
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.rounds.bonus import leader
from authoring.game.state import Outcome, Phase
from authoring.game.view import View, view_of, view_of_last_round
from authoring.play.clocks import Countdown, Pace, Stopwatch, seconds_for
from authoring.play.narration import Narrator
from authoring.play.transcript import Transcript
from authoring.problems.problem import Problem, SpinsheetError
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.puzzle_set import GameRecord

# The time to read a toss-up's category, and to buzz on its open board, counted in `Pace.window`s.
_LEAD_IN, _LAST_CHANCE = 3, 4
_RACE_LEAD_IN = 2
_NO_DELAYS = Pace()
# The moves that a host may make while a finished round is on show.
_BETWEEN_ROUNDS = (Verb.ADJUST, Verb.FINISH)


class SessionSnapshot(NamedTuple):
    """All that the players may know right now. Between rounds, it shows the last one."""

    revision: int
    view: View
    events: tuple[Event, ...]
    outcomes: tuple[Outcome, ...]
    resting: bool
    paused: bool
    # Empty until the game is over.
    winners: tuple[str, ...]
    host_moves: tuple[Verb, ...]
    # What the player on the move has begun: buying, or solving.
    intent: Verb | None
    countdown: Countdown | None
    # Empty until it is shown.
    hint: str
    has_hint: bool
    can_undo: bool
    # Why the last move could not be saved. The game goes on, and tries again with each move.
    unsaved: Problem | None

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return bool(self.winners)


class Session:
    """One game in progress, with its clocks and bots."""

    def __init__(
        self,
        transcript: Transcript,
        now: float,
        *,
        clock: bool = False,
        pace: Pace = _NO_DELAYS,
        save: Callable[[GameRecord], None] | None = None,
        must_save: bool = True,
    ) -> None:
        """Start the session, and save it at once.

        If that fails and `must_save` is set, this raises SpinsheetError. Later failures are only
        reported, in the snapshot's `unsaved`.
        """
        self._transcript, self._pace, self._save = transcript, pace, save
        record = transcript.record
        self.seats, self.timed, self.saved = record.seats, clock, save is not None
        self.narrator = Narrator(record.puzzle_set.language.phrasebook, record.puzzle_set.rules)
        self._lock = threading.RLock()
        self._stopwatch = Stopwatch(now)
        # A move that answers an older revision than `_oldest_valid_revision` comes too late.
        self._revision = self._oldest_valid_revision = 0
        self._intent: Verb | None = None
        self._hinted: set[int] = set()
        self._unsaved: Problem | None = None
        last = transcript.played[-1].events if transcript.played else ()
        self._resting = self._pauses_after(last)
        self._waits_for_buzzers = False
        self._wait_for_buzzers(now)
        if save and must_save:
            save(record)
        else:
            self._autosave()

    # What there is to see

    @property
    def revision(self) -> int:
        """A number that grows with every change."""
        return self._revision

    @property
    def record(self) -> GameRecord:
        """The game so far, ready to be saved."""
        with self._lock:
            return self._transcript.record

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle on the board, with its answer. Only a host may see it."""
        with self._lock:
            state = self._transcript.state
            return state.outcomes[-1].puzzle if self._resting else state.puzzle

    def is_bot(self, seat: int | None) -> bool:
        """Tell whether a bot plays this seat."""
        return self._transcript.is_bot(seat)

    def moment(self, now: float) -> SessionSnapshot:
        """Return a snapshot of what the players may know."""
        with self._lock:
            state, events, hint = self._transcript.state, self._transcript.events, self.puzzle.hint
            view = view_of_last_round(state) if self._resting else view_of(state)
            if self._resting:
                events = _before_the_next_round(events)
            host_moves, seconds = host_verbs(state), self._time_limit()
            return SessionSnapshot(
                self._revision,
                view,
                events,
                state.outcomes,
                self._resting,
                self._stopwatch.held,
                state.winners,
                tuple(verb for verb in host_moves if verb in _BETWEEN_ROUNDS or not self._resting),
                self._intent,
                self._countdown(seconds, now) if seconds else None,
                hint if view.number in self._hinted else "",
                bool(hint),
                self._transcript.has_persons_move,
                self._unsaved,
            )

    # What people do

    def play(
        self,
        words: str,
        now: float,
        *,
        host: bool = False,
        seat: int | None = None,
        revision: int | None = None,
        stop: int | None = None,
    ) -> tuple[Event, ...]:
        """Make a person's move, such as `call R` or `spin`. Raises RefusedMove.

        The move comes from the host, from one `seat`, or else from a keyboard that everyone shares.
        If it names the `revision` that it answers, a move that is sent twice counts once. Only a
        host may say where a spin landed, and at which `stop` of the wheel.
        """
        with self._lock:
            self.refuse_if_late(revision)
            move = parse_move(words, self._transcript.state.puzzle.alphabet)
            self._check_permission(move, host, seat)
            if self._resting and isinstance(move, Adjust):
                return self._adjust_between_rounds(move, now)
            return self._add(self._transcript.spun(move), now, by_person=True, stop=stop)

    def refuse_if_late(self, revision: int | None) -> None:
        """Raise RefusedMove if the game has moved on since this revision."""
        if revision is not None and not self._oldest_valid_revision <= revision <= self._revision:
            raise RefusedMove(Reason.TOO_LATE)

    def intend(self, verb: Verb | None, now: float) -> None:
        """Note that the player has begun to buy or to solve. None cancels that."""
        with self._lock:
            state = self._transcript.state
            if verb is not self._intent and (verb is None or verb in view_of(state).legal):
                self._intent = verb
                if state.awaiting is Phase.TURN:
                    self._stopwatch.start(now)
                self._revision += 1

    def typing(self, now: float) -> None:
        """Restart the clock after a keystroke, so that slow typists lose nothing."""
        with self._lock:
            if self._time_limit():
                self._stopwatch.start(now)
                self._revision += 1

    def open_window(self, now: float) -> tuple[Event, ...]:
        """Take the next step of a toss-up that has no timer, or else open the next window."""
        with self._lock:
            game = self._transcript
            if game.state.awaiting is Phase.BUZZ and not self._resting:
                return self._add(game.toss_up_move(), now, by_person=False)
            move = game.next_window() or Reveal(0)
            self._check_permission(move, host=True, seat=None)
            return self._add(move, now, by_person=True)

    def undo(self, now: float, *, revision: int | None = None) -> Move | None:
        """Take back a person's last move and all that followed automatically. Returns that move.

        A guess in a race is returned without its text, since the race goes on.
        """
        with self._lock:
            self.refuse_if_late(revision)
            if move := self._transcript.take_back():
                if isinstance(move, Finish):
                    self._resting = self._pace.rest != 0 and self._transcript.between_rounds()
                elif not isinstance(move, Adjust):
                    self._resting = False
                self._intent = None
                self._stopwatch.start(now)
                self._wait_for_buzzers(now)
                self._autosave()
                self._start_new_revision()
            return Guess(move.seat, "…") if isinstance(move, Guess) else move

    def start_next_round(self, now: float) -> None:
        """Leave the finished round that is on show, and start the next."""
        with self._lock:
            if self._resting:
                self._resting = False
                self._stopwatch.start(now)
                self._start_new_revision()

    def pause(self, paused: bool, now: float) -> None:
        """Stop or restart the clocks and the bots."""
        with self._lock:
            self._stopwatch.hold(paused, now)
            if not paused:
                self._waits_for_buzzers = False
            self._revision += 1

    def show_hint(self) -> None:
        """Put the hint of the puzzle on the board into the snapshots."""
        with self._lock:
            state = self._transcript.state
            self._hinted.add(len(state.outcomes) if self._resting else state.number)
            self._revision += 1

    # What happens by itself

    def shown(self, now: float) -> None:
        """Note that the last move's animation has ended, so that the wait for the next begins."""
        with self._lock:
            self._stopwatch.hurry(now)
            self._revision += 1

    def due(self) -> float | None:
        """Return when to call `tick`, or None if only a person can move the game on."""
        with self._lock:
            return self._move_due()

    def tick(self, now: float, *, early: bool = False) -> tuple[Event, ...]:
        """Do the one thing that is due: a bot's move, a window, a time-out or the next round.

        With `early` it is done at once, for someone who wants to hurry a bot.
        """
        with self._lock:
            game, due = self._transcript, self._move_due()
            if due is None or (now < due and not early):
                return ()
            if self._resting:
                self.start_next_round(now)
                return ()
            if game.state.awaiting is Phase.BUZZ:
                return self._add(game.toss_up_move(), now, by_person=False)
            if game.state.awaiting is Phase.RACE:
                return self._add(game.race_move(), now, by_person=False)
            if game.is_bot(game.state.seat):
                return self._add(game.bot_move(), now, by_person=False)
            return self._add(Pass(timed_out=True), now, by_person=True)

    def _move_due(self) -> float | None:
        """Return when the game next moves by itself, or None if it waits for a person."""
        wait = self._seconds_until_due()
        return None if wait is None else self._stopwatch.when(wait)

    def _seconds_until_due(self) -> float | None:
        """Return how long the game waits before it acts, or None to wait for a person."""
        state, pace = self._transcript.state, self._pace
        if self._resting:
            return pace.rest
        if state.awaiting is Phase.RACE:
            return self._seconds_until_race_moves()
        if state.awaiting is not Phase.BUZZ:
            return pace.bot if self.is_bot(state.to_move) else self._time_limit()
        if pace.window is None:
            return None if self._people_can_buzz() else 0
        if not state.hidden_windows:
            return pace.window * (_LAST_CHANCE if self._people_can_buzz() else 1)
        return pace.window * (1 if state.revealed else _LEAD_IN)

    def _seconds_until_race_moves(self) -> float | None:
        """Return the wait for a race's next bot or window, counted from its last window."""
        state, pace = self._transcript.state, self._pace
        if not self._people_can_buzz() or self._transcript.bot_guess():
            return pace.bot
        if pace.race_window is None:
            return None
        if all(self.is_bot(seat) or seat in state.locked_out for seat in state.contenders):
            return pace.race_window
        if not state.hidden_windows:
            return pace.race_window * _LAST_CHANCE
        return pace.race_window * (1 if state.revealed else _RACE_LEAD_IN)

    def _time_limit(self) -> int | None:
        """Return the seconds that the person on the move has, or None if there is no limit."""
        state = self._transcript.state
        if not self.timed or self._resting or self.is_bot(state.to_move):
            return None
        return seconds_for(view_of(state), self._intent, whole_lines=self._pace.whole_lines)

    def _countdown(self, seconds: int, now: float) -> Countdown:
        left = max(0, seconds - self._stopwatch.spent(now))
        return Countdown(seconds, left, self._stopwatch.running(now))

    def _people_can_buzz(self) -> bool:
        return not all(map(self.is_bot, self._transcript.state.contenders))

    def _wait_for_buzzers(self, now: float) -> None:
        """Pause if the game starts in a timed toss-up or race, or is undone into one.

        An undo that leaves that round ends this pause, but not one that a person asked for.
        """
        if self._stopwatch.held and not self._waits_for_buzzers:
            return
        awaiting = None if self._resting else self._transcript.state.awaiting
        runs = (awaiting is Phase.BUZZ and self._pace.window is not None) or (
            awaiting is Phase.RACE and self._pace.race_window is not None
        )
        self._waits_for_buzzers = runs and self._people_can_buzz()
        self._stopwatch.hold(self._waits_for_buzzers, now)

    def _check_permission(self, move: Move, host: bool, seat: int | None) -> None:
        """Raise RefusedMove unless this sender may make this move now."""
        if move.verb in HOST_VERBS and not host:
            raise RefusedMove(Reason.HOST_ONLY, move=move.verb)
        if isinstance(move, Spin) and move.wedge is not None and not host:
            raise RefusedMove(Reason.WHEEL_DECIDES)
        if (self._resting and move.verb not in _BETWEEN_ROUNDS) or (
            self._stopwatch.held and not host
        ):
            raise RefusedMove(Reason.WAIT)
        if isinstance(move, Adjust | Correct | HandOver | Award | Finish | GiveUp | Close | Reveal):
            mine = seat is None
        else:
            mover = move.seat if isinstance(move, Buzz | Guess) else self._transcript.state.to_move
            mine = not self.is_bot(mover) and seat in (None, mover)
        if not mine:
            raise RefusedMove(Reason.NOT_YOURS)

    def _adjust_between_rounds(self, move: Adjust, now: float) -> tuple[Event, ...]:
        """Change a bank. If that changes the lead before a bonus round, the new leader plays it."""
        events = self._add(move, now, by_person=True)
        state = self._transcript.state
        if state.awaiting is Phase.PICK and leader(state) != state.seat:
            events += self._add(HandOver(leader(state)), now, by_person=False)
        return events

    def _add(
        self, move: Move, now: float, *, by_person: bool, stop: int | None = None
    ) -> tuple[Event, ...]:
        """Make a move, restart the clock, and save the game."""
        before = self._transcript.state
        _, events, _, after = self._transcript.add(move, by_person=by_person, stop=stop)
        correction = isinstance(move, Adjust | Correct) or (
            self._resting and isinstance(move, HandOver)
        )
        same_round = len(before.outcomes) == len(after.outcomes)
        race_answer = isinstance(move, Guess | Award) and same_round
        # A bonus round has one clock for all its answers, and a race's windows wait for none.
        same_wait = correction or race_answer or before.awaiting is after.awaiting is Phase.ANSWER
        spent = self._stopwatch.spent(now) if same_wait else 0
        self._stopwatch.start(now + self._pace.showing(events), spent)
        if not correction:
            self._resting, self._intent = self._pauses_after(events), None
        self._autosave()
        if isinstance(move, Reveal) or race_answer:
            # A buzz or a guess that crosses a window or another guess on its way is still in time.
            self._revision += 1
        else:
            self._start_new_revision()
        return events

    def _pauses_after(self, events: tuple[Event, ...]) -> bool:
        """Tell whether these events end a round, on a screen that stops between rounds."""
        return self._pace.rest != 0 and any(isinstance(e, RoundEnding) for e in events)

    def _start_new_revision(self) -> None:
        """Count a change, after which moves that answer older revisions are too late."""
        self._revision = self._oldest_valid_revision = self._revision + 1

    def _autosave(self) -> None:
        """Save the game, and remember the problem if that fails."""
        try:
            if self._save:
                self._save(self._transcript.record)
            self._unsaved = None
        except SpinsheetError as error:
            self._unsaved = error.problems[0]


def _before_the_next_round(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Return the events without those that announce the round still to come."""
    end = max(n for n, event in enumerate(events) if isinstance(event, RoundEnding))
    since = (e for e in events[end:] if not isinstance(e, RoundStarted | OpeningSpinDue))
    return (*events[:end], *since)

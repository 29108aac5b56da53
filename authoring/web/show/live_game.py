"""A game in progress: passes the pages' moves to its session, and animates each one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from authoring.game.events import Event
from authoring.game.moves import Verb
from authoring.game.refusals import Reason, RefusedMove
from authoring.play.clocks import Pace
from authoring.play.controls import pickable
from authoring.play.session import Session, SessionSnapshot
from authoring.play.transcript import Transcript
from authoring.sets.puzzle_set import GameRecord
from authoring.web.show import messages
from authoring.web.show.animation import Animation
from authoring.web.show.beats import Sound
from authoring.web.show.connections import Connections
from authoring.web.show.messages import IgnoredError
from authoring.web.show.words import Words

_SECONDS_BEFORE_BOT_MOVES = 1.6
_SECONDS_BETWEEN_REVEALS = 1.1
# When only bots play, the next round starts without the host.
_SECONDS_BETWEEN_BOT_ROUNDS = 8


@dataclass(frozen=True)
class TransientState:
    """What the screens show of a game that its saved moves do not tell."""

    # Whether a finished round is still on the board.
    resting: bool = False
    hint: bool = False
    paused: bool = False


class LiveGame:
    """The game that is on the board."""

    def __init__(
        self,
        transcript: Transcript,
        save: Callable[[GameRecord], None],
        connections: Connections,
        now: float,
        *,
        clock: bool,
    ) -> None:
        record = transcript.record
        self.puzzle_set = record.puzzle_set
        self.words = Words(record.puzzle_set)
        self.animation = Animation(connections)
        only_bots = all(seat.bot for seat in record.seats)
        pace = Pace(
            _SECONDS_BEFORE_BOT_MOVES,
            _SECONDS_BETWEEN_REVEALS,
            _SECONDS_BETWEEN_BOT_ROUNDS if only_bots else None,
            self.animation.seconds_for,
        )
        # If the game cannot be saved, a room full of guests would rather play on with a warning.
        self.session = Session(transcript, now, clock=clock, pace=pace, save=save, must_save=False)
        # The letters of a bonus round, which the room sees while they are being chosen.
        self.picked = ""
        self.just_undone = False
        self._id = object()

    def begin(self, now: float) -> None:
        """Start a new game at once, even if its first round is a toss-up."""
        self.session.pause(False, now)
        self.animation.stop(Sound.ROUND)

    def pause_if_running(self, now: float) -> None:
        """Pause a clock, a toss-up or a bot, so that a resumed game waits for the room."""
        if self.session.due() is not None and not self.session.moment(now).resting:
            self.session.pause(True, now)

    def transient_state(self, now: float) -> TransientState:
        """Return what `restore` needs, besides the saved game, to show the same moment again."""
        snapshot = self.session.moment(now)
        return TransientState(snapshot.resting, bool(snapshot.hint), snapshot.paused)

    def restore(self, transient: TransientState, now: float) -> None:
        """Bring a resumed game back to the moment at which the show stopped."""
        if not transient.resting:
            self.session.go_on(now)
            self.pause_if_running(now)
        if transient.hint:
            self.session.show_hint()
        if transient.paused:
            self.session.pause(True, now)

    def shown(self, now: float) -> SessionSnapshot:
        """Return the game as far as the room has seen it."""
        return self.animation.as_shown(self.session.moment(now))

    def round_id(self, now: float) -> object:
        """Return a value that tells the round on the board from every other, in any game."""
        return self._id, self.shown(now).view.number

    def due(self) -> float | None:
        """Return the time when `tick` has something to do."""
        return self.animation.due() if self.animation.beat else self.session.due()

    def tick(self, now: float) -> None:
        """Do what is due: the next beat, the next round, or a move that nobody presses."""
        due = self.due()
        if due is None or now < due:
            return
        if self.animation.beat:
            self._next_beat(now)
        elif self.session.moment(now).resting:
            self._next_round(now)
        else:
            self._animate(lambda: self.session.tick(now), now)

    def from_player(self, message: messages.TurnMessage, seat: int, now: float) -> None:
        """Handle a message from a phone in this seat. Raises RefusedMove or IgnoredError."""
        # The session itself checks whose move it is.
        if not isinstance(message, messages.Move | messages.Solve):
            shown = self.shown(now)
            if shown.view.seat != seat or shown.paused:
                raise RefusedMove(Reason.NOT_YOURS)
        self._take_turn(message, seat, now)

    def from_host(
        self, message: messages.TurnMessage | messages.HostGameMessage, now: float
    ) -> None:
        """Handle a message from a host. Raises RefusedMove or IgnoredError."""
        match message:
            case messages.Undo():
                if self.session.undo(now, revision=message.revision):
                    self.picked, self.just_undone = "", True
                    self.animation.stop(None)
            case messages.Pause():
                self.session.pause(message.on, now)
            case messages.Hurry():
                self._hurry(now)
            case _ if self.animation.is_animating:
                raise IgnoredError
            case messages.ShowHint():
                self.session.show_hint()
            case messages.NextRound():
                self._next_round(now)
            case messages.RealSpin():
                self._real_spin(message, now)
            case messages.AdjustBank():
                words = f"{Verb.ADJUST} {message.seat + 1} {message.amount}"
                self._play(words, message.revision, None, now)
            case _:
                self._take_turn(message, None, now)

    def _take_turn(self, message: messages.TurnMessage, seat: int | None, now: float) -> None:
        """Handle a step of a player's turn. A `seat` of None means that the host entered it."""
        if self.animation.is_animating:
            raise IgnoredError
        match message:
            case messages.Move():
                self._play(message.words, message.revision, seat, now)
            case messages.Solve():
                self._play(f"{Verb.SOLVE} {message.answer}", message.revision, seat, now)
            case messages.Intend():
                self.session.intend(Verb(message.verb) if message.verb else None, now)
            case messages.Typing() if self.session.timed:
                self.session.typing(now)
            case messages.PickLetter():
                self._toggle_pick(message.letter, now)
            case _:
                raise IgnoredError

    def _toggle_pick(self, letter: str, now: float) -> None:
        if letter not in pickable(self.shown(now).view, self.picked):
            raise IgnoredError
        if letter in self.picked:
            self.picked = self.picked.replace(letter, "")
        else:
            self.picked += letter

    def _play(
        self, words: str, revision: int, seat: int | None, now: float, stop: int | None = None
    ) -> None:
        # First, so that a late move costs next to nothing. A whole room may buzz at once.
        self.session.refuse_if_late(revision)
        self._animate(
            lambda: self.session.play(words, now, host=seat is None, seat=seat, stop=stop), now
        )

    def _real_spin(self, message: messages.RealSpin, now: float) -> None:
        wheel = self.shown(now).view.wheel
        if message.stop not in range(len(wheel)):
            raise IgnoredError
        self._play(f"{Verb.SPIN} {wheel[message.stop]}", message.revision, None, now, message.stop)
        # The room has already watched the real wheel turn.
        if self.animation.is_animating:
            self._next_beat(now)

    def _next_round(self, now: float) -> None:
        snapshot = self.session.moment(now)
        if snapshot.resting:
            self.session.go_on(now)
            self.session.pause(False, now)
            self.animation.stop(Sound.FINALE if snapshot.over else Sound.ROUND)

    def _hurry(self, now: float) -> None:
        if self.animation.is_animating:
            self._next_beat(now)
        elif self.session.is_bot(self.shown(now).view.seat):
            self._animate(lambda: self.session.tick(now, early=True), now)

    def _next_beat(self, now: float) -> None:
        self.animation.next_beat(now)
        if not self.animation.beat:
            self.session.shown(now)

    def _animate(self, make_move: Callable[[], Sequence[Event]], now: float) -> None:
        self.animation.animate(self.session.moment(now), make_move, now)
        self.picked, self.just_undone = "", False

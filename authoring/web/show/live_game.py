"""A game in progress: passes the pages' moves to its session, and animates each one."""

from collections.abc import Callable, Sequence

from authoring.actions.results import standings
from authoring.game import events
from authoring.game.events import Event
from authoring.game.moves import Adjust, HandOver, Solve, Verb
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.rules import RoundKind
from authoring.game.state import Phase
from authoring.play.clocks import Pace
from authoring.play.controls import pickable
from authoring.play.session import Session, SessionSnapshot
from authoring.play.transcript import PlayedMove, Transcript
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import GameRecord
from authoring.web.show import messages
from authoring.web.show.animation import Animation
from authoring.web.show.beats import Sound
from authoring.web.show.connections import Connections
from authoring.web.show.memory import TransientState
from authoring.web.show.messages import IgnoredError
from authoring.web.show.words import Words

_SECONDS_BEFORE_BOT_MOVES = 1.6
_SECONDS_BETWEEN_REVEALS = 1.1
# When only bots play, the next round starts without the host.
_SECONDS_BETWEEN_BOT_ROUNDS = 8


class LiveGame:
    """The game that is on the board."""

    def __init__(
        self,
        transcript: Transcript,
        save: Callable[[GameRecord], None] | None,
        connections: Connections,
        now: float,
        *,
        clock: bool,
    ) -> None:
        record = transcript.record
        self.transcript = transcript
        self.puzzle_set, self.seed = record.puzzle_set, record.seed
        self.words = Words(record.puzzle_set)
        self.animation = Animation(connections)
        only_bots = all(seat.bot for seat in record.seats)
        pace = Pace(
            _SECONDS_BEFORE_BOT_MOVES,
            _SECONDS_BETWEEN_REVEALS,
            _SECONDS_BETWEEN_BOT_ROUNDS if only_bots else None,
            self.animation.seconds_for,
            race_window=record.puzzle_set.rules.letter_seconds if clock else None,
        )
        self.session = Session(transcript, now, clock=clock, pace=pace)
        # The letters of a bonus round, which the room sees while they are being chosen.
        self.picked = ""
        # The move that the host has just taken back.
        self.undone: PlayedMove | None = None
        # If the game cannot be saved, a room full of guests would rather play on with a warning.
        self.unsaved = False
        self._save = save
        self._saved_moves: list[PlayedMove] | None = None
        self._rounds_with_hint: set[int] = set()
        self._paused_for_corrections = False
        self._id = object()

    @property
    def is_over(self) -> bool:
        """Whether the last round has ended."""
        return bool(self.transcript.state.winners)

    def save(self) -> None:
        """Save the game, if its moves have changed since the last try."""
        if self._save and self._saved_moves != self.transcript.played:
            self._saved_moves = list(self.transcript.played)
            try:
                self._save(self.transcript.record)
                self.unsaved = False
            except SpinsheetError:
                self.unsaved = True

    def begin(self, now: float) -> None:
        """Start a new game at once, even if its first round is a toss-up."""
        self.session.pause(False, now)
        self.animation.stop(Sound.ROUND)

    def transient_state(self, now: float) -> TransientState:
        """Return what `restore` needs, besides the saved game, to show the same moment again."""
        snapshot = self.session.moment(now)
        has_hint = snapshot.view.number in self._rounds_with_hint
        is_paused = snapshot.paused and not self._paused_for_corrections
        return TransientState(snapshot.resting, has_hint, is_paused, self.picked)

    def restore(self, transient: TransientState, now: float) -> None:
        """Bring a resumed game back to the moment at which it was left.

        A clock, a toss-up or a bot is paused, so that the game waits for the room.
        """
        if not transient.resting:
            self.session.start_next_round(now)
        snapshot = self.session.moment(now)
        is_running = self.session.due() is not None and not snapshot.resting
        if transient.paused or is_running:
            self.session.pause(True, now)
        if transient.hint:
            self._rounds_with_hint.add(snapshot.view.number)
        for letter in dict.fromkeys(transient.picked):
            if letter in pickable(snapshot.view, self.picked):
                self.picked += letter

    def shows_hint(self, shown: SessionSnapshot) -> bool:
        """Tell whether the puzzle's hint and picture are shown. In a race they always are."""
        view = shown.view
        return view.round.kind is RoundKind.RACE or view.number in self._rounds_with_hint

    def wait_for_corrections(self, is_correcting: bool, now: float) -> None:
        """Pause while a host corrects the scores, and continue afterwards."""
        if is_correcting and not self.session.moment(now).paused:
            self.session.pause(True, now)
            self._paused_for_corrections = True
        elif self._paused_for_corrections and not is_correcting:
            self.session.pause(False, now)
            self._paused_for_corrections = False

    def disputable_answer(self, shown: SessionSnapshot) -> int | None:
        """Return the position among the moves of this round's latest typed answer that was wrong.

        It may only have been misspelt. There is none once someone has won the round.
        """
        if self.animation.is_animating or (shown.resting and shown.outcomes[-1].solver):
            return None
        played = self.transcript.played
        for index in reversed(range(len(played))):
            number = played[index - 1].after.number if index else 1
            if number != shown.view.number:
                break
            is_wrong = isinstance(played[index].events[0], events.Wrong)
            if is_wrong and played[index].by_person and isinstance(played[index].move, Solve):
                return index
        return None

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
        if not isinstance(message, messages.Move | messages.Solve | messages.Guess):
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
                self._undo(message.revision, now)
            case messages.Pause():
                self.session.pause(message.on, now)
            case messages.Hurry():
                self._hurry(now)
            case messages.AdjustScore():
                self._adjust(message, now)
            case messages.FinishGame():
                self._finish(now)
            case _ if self.animation.is_animating:
                raise IgnoredError
            case messages.ShowHint():
                self._rounds_with_hint.add(self.shown(now).view.number)
                self.session.show_hint()
            case messages.OpenLetter():
                self.session.refuse_if_late(message.revision)
                self._animate(lambda: self.session.open_window(now), now)
            case messages.AcceptAnswer():
                self._accept_answer(message.revision, now)
            case messages.NextRound():
                self._next_round(now)
            case messages.RealSpin():
                self._real_spin(message, now)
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
            case messages.Guess() if seat is not None:
                self._play(f"{Verb.GUESS} {seat + 1} {message.answer}", message.revision, seat, now)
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
        self,
        words: str,
        revision: int | None,
        seat: int | None,
        now: float,
        stop: int | None = None,
    ) -> None:
        # First, so that a late move costs next to nothing. A whole room may buzz at once.
        self.session.refuse_if_late(revision)
        self._animate(
            lambda: self.session.play(words, now, host=seat is None, seat=seat, stop=stop), now
        )

    def _undo(self, revision: int, now: float) -> None:
        """Take back a person's last move. Letters that are being picked go first, one at a time."""
        self.session.refuse_if_late(revision)
        if self.picked:
            self.picked = self.picked[:-1]
            return
        before = list(self.transcript.played)
        if (move := self.session.undo(now)) is None:
            return
        # The host did not make the move that gave the bonus round to a new leader.
        if move == HandOver(self._leader()) and self._follows_adjustment():
            self.session.undo(now)
        self.undone = before[len(self.transcript.played)]
        self.animation.stop(None)
        if isinstance(self.undone.move, Adjust):
            self._let_the_leader_play(now)

    def _adjust(self, message: messages.AdjustScore, now: float) -> None:
        """Change a team's money. A bonus round that has not begun goes to any new leader."""
        self._skip_animation(now)
        leader = self._leader()
        verb = Verb.CORRECT if message.of_round else Verb.ADJUST
        self._play(f"{verb} {message.seat + 1} {message.amount}", None, None, now)
        if self._leader() != leader and not self.session.moment(now).resting:
            self._let_the_leader_play(now)

    def _leader(self) -> int:
        return standings(self.transcript.state.players)[0].seat

    def _follows_adjustment(self) -> bool:
        """Tell whether a bonus round is about to begin, and the last move changed a bank."""
        played, state = self.transcript.played, self.transcript.state
        return state.awaiting is Phase.PICK and bool(played) and isinstance(played[-1].move, Adjust)

    def _let_the_leader_play(self, now: float) -> None:
        """Give a bonus round that has not begun to whoever leads now."""
        state = self.transcript.state
        if state.awaiting is Phase.PICK and state.seat != self._leader():
            self.session.play(f"{Verb.SEAT} {self._leader() + 1}", now, host=True)
            self.picked = ""

    def _finish(self, now: float) -> None:
        """End the game. The answer of a round that nobody has begun is kept for another day."""
        self._skip_animation(now)
        rounds_before = len(self.transcript.state.outcomes)
        if not self.is_over:
            self._play(Verb.FINISH, None, None, now)
            self.session.pause(False, now)
            if len(self.transcript.state.outcomes) > rounds_before:
                return
        self.session.start_next_round(now)
        self.animation.stop(Sound.FINALE)

    def _accept_answer(self, revision: int, now: float) -> None:
        self.session.refuse_if_late(revision)
        if (index := self.disputable_answer(self.shown(now))) is None:
            raise IgnoredError
        while len(self.transcript.played) > index:
            self.session.undo(now)
        self._play(Verb.RIGHT, None, None, now)

    def _skip_animation(self, now: float) -> None:
        while self.animation.is_animating:
            self._next_beat(now)

    def _real_spin(self, message: messages.RealSpin, now: float) -> None:
        """Spin to where a real wheel has stopped. Raises IgnoredError if there is no such wedge."""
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
            self.session.start_next_round(now)
            self.session.pause(False, now)
            self.animation.stop(Sound.FINALE if snapshot.over else Sound.ROUND)

    def _hurry(self, now: float) -> None:
        """Cut the present beat short, or make a computer player move at once."""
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
        self.undone = None
        if self.transcript.state.awaiting is not Phase.PICK:
            self.picked = ""

"""A game that is on: its session, what its pages ask of it, and the showing of each move."""

from collections.abc import Callable, Sequence

from authoring.actions.play import SeatedGame
from authoring.game.events import Event
from authoring.game.moves import Verb
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.view import View
from authoring.play.clocks import Pace
from authoring.play.session import Session, SessionSnapshot
from authoring.web.show.animation import Stage
from authoring.web.show.connections import Room
from authoring.web.show.words import Json, Words

_BOT, _WINDOW, _REST_AMONG_BOTS = 1.6, 1.1, 8
_LONGEST_MOVE = 400


class LiveGame:
    def __init__(self, seated: SeatedGame, room: Room, now: float, *, clock: bool) -> None:
        record = seated.transcript.record
        self.seated, self.puzzle_set = seated, record.puzzle_set
        self.words, self.stage = Words(record.puzzle_set), Stage(room)
        rest = _REST_AMONG_BOTS if all(seat.bot for seat in record.seats) else None
        pace = Pace(_BOT, _WINDOW, rest, self.stage.seconds_for)
        # A room full of guests is better served by a warning than by a refusal.
        self.session = Session(
            seated.transcript, now, clock=clock, pace=pace, save=seated.save, must_save=False
        )
        # A bonus round's letters, which the room sees as they are chosen.
        self.picked = ""
        self.took_back = False

    def begin(self, now: float) -> None:
        """The host has said start, so not even a toss-up waits."""
        self.session.pause(False, now)
        self.stage.cut_to("round")

    def hold(self, now: float) -> None:
        """A game that is taken up again must not run on before the room is ready."""
        if self.session.due() is not None and not self.session.moment(now).resting:
            self.session.pause(True, now)

    def beyond_the_record(self, now: float) -> Json:
        moment = self.session.moment(now)
        return {"resting": moment.resting, "hint": bool(moment.hint), "paused": moment.paused}

    def restore(self, beyond_the_record: Json, now: float) -> None:
        if not beyond_the_record["resting"]:
            self.session.go_on(now)
            self.hold(now)
        if beyond_the_record["hint"]:
            self.session.show_hint()
        if beyond_the_record["paused"]:
            self.session.pause(True, now)

    def moment(self, now: float) -> SessionSnapshot:
        return self.stage.shown(self.session.moment(now))

    def due(self) -> float | None:
        return self.stage.due() if self.stage.beat else self.session.due()

    def tick(self, now: float) -> None:
        due = self.due()
        if due is None or now < due:
            return
        if self.stage.beat:
            self._next_beat(now)
        elif self.session.moment(now).resting:
            self.go_on(now)
        else:
            self._show(lambda: self.session.tick(now), now)

    def from_player(self, message: Json, seat: int, now: float) -> None:
        """Raises RefusedMove."""
        moment = self.moment(now)
        if message.get("do") != "move" and (moment.view.seat != seat or moment.paused):
            raise RefusedMove(Reason.NOT_YOURS)
        self._from_anyone(message, seat, now)

    def from_host(self, message: Json, now: float) -> None:
        """Raises RefusedMove."""
        session = self.session
        match message:
            case {"do": "undo", "revision": int(revision)}:
                if session.undo(now, revision=revision):
                    self.picked, self.took_back = "", True
                    self.stage.cut_to("")
            case {"do": "pause", "on": bool(paused)}:
                session.pause(paused, now)
            case {"do": "hint"} if not self.stage.holds:
                session.show_hint()
            case {"do": "go-on"} if not self.stage.holds:
                self.go_on(now)
            case {"do": "hurry"}:
                self._hurry(now)
            case {"do": "real-spin", "stop": int(stop), "revision": int(revision)}:
                self._real_spin(stop, revision, now)
            case _:
                self._from_anyone(message, None, now)

    def go_on(self, now: float) -> None:
        moment = self.session.moment(now)
        if moment.resting:
            self.session.go_on(now)
            self.session.pause(False, now)
            self.stage.cut_to("finale" if moment.over else "round")

    def _from_anyone(self, message: Json, seat: int | None, now: float) -> None:
        if self.stage.holds:
            raise RefusedMove(Reason.TOO_LATE)
        match message:
            case {"do": "move", "words": str(words), "revision": int(revision)}:
                # `typed` is what stood in the field beside the button.
                words = f"{words}{message.get('typed', '')}"[:_LONGEST_MOVE]
                self._play(words, revision, now, seat=seat)
            case {"do": "intend", "verb": Verb.BUY | Verb.SOLVE | None as verb}:
                self.session.intend(Verb(str(verb)) if verb else None, now)
            case {"do": "typing"}:
                self.session.typing(now)
            case {"do": "pick", "letter": str(letter)}:
                if letter in pickable(self.moment(now).view, self.picked):
                    chosen = letter in self.picked
                    self.picked = (
                        self.picked.replace(letter, "") if chosen else self.picked + letter
                    )

    def _play(
        self, words: str, revision: int, now: float, seat: int | None, stop: int | None = None
    ) -> None:
        self._show(
            lambda: self.session.play(
                words, now, host=seat is None, seat=seat, revision=revision, stop=stop
            ),
            now,
        )

    def _real_spin(self, stop: int, revision: int, now: float) -> None:
        wheel = self.moment(now).view.wheel
        if 0 <= stop < len(wheel) and not self.stage.holds:
            self._play(f"spin {wheel[stop]}", revision, now, None, stop)
            # The room has seen it turn already.
            if self.stage.holds:
                self._next_beat(now)

    def _hurry(self, now: float) -> None:
        moment = self.moment(now)
        if self.stage.holds:
            self._next_beat(now)
        elif self.session.is_bot(moment.view.seat):
            self._show(lambda: self.session.tick(now, early=True), now)

    def _next_beat(self, now: float) -> None:
        self.stage.next_beat(now)
        if not self.stage.beat:
            self.session.shown(now)

    def _show(self, make_move: Callable[[], Sequence[Event]], now: float) -> None:
        self.stage.put_on(self.session.moment(now), make_move, now)
        self.picked, self.took_back = "", False


def pickable(view: View, picked: str) -> set[str]:
    """The letters that can be added to a bonus round's pick so far, or taken out of it."""
    alphabet, letters = view.board.alphabet, set(picked)
    for kind, wanted in zip((alphabet.consonants, alphabet.vowels), view.to_pick, strict=True):
        if sum(letter in kind for letter in picked) < wanted:
            letters.update(set(kind) - view.board.called)
    return letters

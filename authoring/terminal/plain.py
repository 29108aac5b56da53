"""The game a line at a time, for pipes and screen readers. It contains no rules."""

import time
from collections.abc import Iterable

from authoring.game.events import Event, Revealed, RoundStarted
from authoring.game.moves import Verb
from authoring.game.refusals import Reason, RefusedMove
from authoring.game.state import Phase
from authoring.game.view import BoardView, View
from authoring.play.clocks import Pace
from authoring.play.controls import people_who_can_buzz
from authoring.play.session import Session, SessionSnapshot
from authoring.terminal.board import plain_rows
from authoring.terminal.keyboard import OutOfTime, TimedKeyboard, read_line, typing_hidden
from authoring.terminal.output import say, say_wrapped

PLAIN_PACE = Pace(whole_lines=True)
_PROMPT = "> "
_TAKE_WORDS = (Verb.CALL, Verb.BUY, Verb.SOLVE, Verb.PICK, Verb.BUZZ, Verb.GUESS)
_AUTOMATIC_MOVES = (Verb.TIMEOUT, Verb.REVEAL)
_IN_HELP = (
    "spin",
    "call",
    "buy",
    "solve",
    "token",
    "buzz",
    "guess",
    "pick",
    "pass",
    "give-up",
    "close",
)
_COMMANDS = ("hint", "undo", "quit")
_ALL_AT_ONCE = (Phase.BUZZ, Phase.RACE)
# With more players than this, all the scores are listed only as a round begins.
_LONG_LIST = 12


def play_plain(session: Session, notice: str = "") -> None:
    """Play until the game ends or the player leaves. `notice` is shown first."""
    if notice:
        say(notice, err=True)
    _PlainGame(session).run()


class _PlainGame:
    """Prints a session's events, and reads its moves from standard input."""

    def __init__(self, session: Session) -> None:
        self._session, self._narrator, self._say = session, session.narrator, session.narrator.say
        self._keyboard = TimedKeyboard() if session.timed else None
        self._shown: BoardView | None = None
        self._scores_shown_in = 0
        self._unsaved = False

    def run(self) -> None:
        """Play until the game ends or the player leaves."""
        session = self._session
        say(self._say("plain_welcome"))
        self._tell(e for e in self._moment.events[-1:] if isinstance(e, RoundStarted))
        while not (moment := self._moment).over:
            view = moment.view
            by_itself = session.due() is not None and moment.countdown is None
            # A toss-up or race among bots would fill the screen with one board for each window.
            changed = view.board != self._shown and not (
                by_itself and view.awaiting in _ALL_AT_ONCE
            )
            if view.awaiting is not Phase.OPENING_SPIN and (changed or not by_itself):
                self._show_table(moment)
            if by_itself:
                happened = session.tick(time.monotonic())
                self._tell(event for event in happened if not isinstance(event, Revealed))
            elif not self._ask_until_something_changes(view):
                return

    @property
    def _moment(self) -> SessionSnapshot:
        return self._session.moment(time.monotonic())

    def _show_table(self, moment: SessionSnapshot) -> None:
        """Print the board, the called letters and the scores."""
        view, narrator, board = moment.view, self._narrator, moment.view.board
        heading = self._say(
            "plain_heading",
            number=view.number,
            rounds=len(view.schedule),
            puzzle=board.number,
            category=board.category,
        )
        kind = narrator.kind(view.round)
        say()
        say((f"{heading} ({kind})" if kind else heading, "bold"))
        for row in plain_rows(board.rows):
            say("    ", (row, "bold"))
        if moment.hint:
            say_wrapped(narrator.hint(moment.hint))
        if view.awaiting not in _ALL_AT_ONCE:
            say_wrapped(f"{narrator.called(board)} {narrator.what_is_left(board)}")
        for line in self._scores(view):
            say_wrapped(line)
        self._shown, self._scores_shown_in = board, view.number

    def _scores(self, view: View) -> list[str]:
        """Return the scores that are worth printing with the board."""
        narrator, new_round = self._narrator, view.number != self._scores_shown_in
        if view.awaiting is Phase.RACE and new_round and view.number > 1:
            return [f"{player.name}: {narrator.money(player.bank)}" for player in view.players]
        if view.awaiting in _ALL_AT_ONCE:
            return []
        players = view.players if new_round or len(view.players) <= _LONG_LIST else [view.player]
        return [narrator.holdings(player) for player in players]

    def _tell(self, events: Iterable[Event]) -> None:
        """Print these events, and a warning when saving starts to fail."""
        for sentence in self._narrator.tell(events):
            say_wrapped(sentence)
        problem = self._moment.unsaved
        if problem and not self._unsaved:
            say_wrapped(self._say("not_saved", file=problem.file), err=True)
        self._unsaved = problem is not None

    def _ask_until_something_changes(self, view: View) -> bool:
        """Read lines until one changes the game. Returns False if the player leaves."""
        session = self._session
        while True:
            say_wrapped(self._question(view))
            session.typing(time.monotonic())
            try:
                line = self._read_line()
            except OutOfTime:
                say()
                self._tell(session.tick(time.monotonic()))
                return True
            if line is None or (line := line.strip().lstrip("\ufeff")).lower() == "quit":
                return False
            try:
                if self._handle_line(line, view):
                    return True
            except RefusedMove as refused:
                if refused.reason is Reason.NO_MOVE:
                    # Those that work now, and not all that a record may hold.
                    refused.values["moves"] = ", ".join(self._moves(view))
                say_wrapped(self._say("plain_refused", reason=self._narrator.refusal(refused)))

    def _read_line(self) -> str | None:
        if self._keyboard:
            return self._keyboard.read_line(_PROMPT, self._session.due())
        return read_line(_PROMPT)

    def _question(self, view: View) -> str:
        """Return the question, with what can be typed and the time limit."""
        moment, sentences = self._moment, [self._narrator.question(view)]
        if view.awaiting is Phase.BUZZ:
            buzzers = [
                f"{s + 1} ({view.players[s].name})"
                for s in people_who_can_buzz(self._session, view)
            ]
            key = "plain_toss_up" if Verb.REVEAL in view.legal else "plain_last_chance"
            sentences.append(self._say(key, buzzers=", ".join(buzzers)))
        elif view.awaiting is Phase.RACE:
            sentences += self._how_to_race(view)
        else:
            moves = self._moves(view)
            if moment.has_hint and not moment.hint:
                moves.append("hint")
            sentences.append(self._say("plain_type", moves=", ".join(moves)))
        if moment.countdown:
            sentences.append(self._say("plain_seconds", count=moment.countdown.seconds))
        return " ".join(sentences)

    def _how_to_race(self, view: View) -> list[str]:
        """Return the sentences that say what Enter does in a race, and how to guess."""
        people = people_who_can_buzz(self._session, view)
        guessers = [f"{s + 1} ({view.players[s].name})" for s in people if s not in view.locked_out]
        enter = self._say("plain_race" if Verb.REVEAL in view.legal else "plain_race_ends")
        if not guessers:
            return [enter]
        if len(people) == 1:
            return [enter, self._say("plain_type", moves=self._usage(Verb.SOLVE))]
        return [enter, self._say("plain_race_guess", players=", ".join(guessers))]

    def _moves(self, view: View) -> list[str]:
        """Return how to type each move that is allowed now."""
        return [self._usage(verb) for verb in view.legal if verb not in _AUTOMATIC_MOVES]

    def _usage(self, word: str) -> str:
        """Return how to type a move, such as `call LETTER`."""
        return f"{word} {self._say(f'word_for_{word}')}" if word in _TAKE_WORDS else word

    def _handle_line(self, line: str, view: View) -> bool:
        """Carry out a typed command or move. Returns whether the game has changed."""
        session, command, now = self._session, line.lower(), time.monotonic()
        if command == "help":
            usages = {word: self._usage(word) for word in (*_IN_HELP, *_COMMANDS)}
            for word, usage in usages.items():
                does = self._say(f"help_{word.replace('-', '_')}")
                say(usage.ljust(max(map(len, usages.values())) + 2), does)
        elif command == "hint":
            session.show_hint()
            say_wrapped(self._narrator.hint(self._moment.hint))
        elif command == "undo":
            undone = session.undo(now)
            say(self._say("took_back", move=undone) if undone else self._say("nothing_to_undo"))
            return undone is not None
        elif view.awaiting is Phase.BUZZ:
            self._tell(
                session.play(self._buzz(line, view), now) if line else session.open_window(now)
            )
            return True
        elif view.awaiting is Phase.RACE:
            self._tell(self._race_move(line, view))
            return True
        elif line:
            self._tell(session.play(line, now))
            return True
        return False

    def _race_move(self, line: str, view: View) -> tuple[Event, ...]:
        """Make the move that a line means in a race.

        A bare number asks for that player's guess, and keeps it off the screen.
        """
        session, people = self._session, people_who_can_buzz(self._session, view)
        word, _, rest = line.partition(" ")
        if not line and Verb.REVEAL in view.legal:
            return session.open_window(time.monotonic())
        if not line or line.lower() == Verb.GIVE_UP:
            line = Verb.CLOSE
        elif word.lower() == Verb.SOLVE and len(people) == 1:
            line = f"guess {people[0] + 1} {rest}"
        elif line.isdecimal():
            say_wrapped(self._say("plain_race_secret"))
            with typing_hidden():
                line = f"guess {line} {self._read_line() or ''}"
        return session.play(line, time.monotonic())

    def _buzz(self, line: str, view: View) -> str:
        """Turn a bare number, or a bare `buzz` from the only person, into a full move."""
        people = people_who_can_buzz(self._session, view)
        if line.lower() == "buzz" and len(people) == 1:
            return f"buzz {people[0] + 1}"
        return f"buzz {line}" if line.isdecimal() else line

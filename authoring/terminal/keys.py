"""Turns key presses on the full screen into moves. The session decides whether they count."""

import string
import time
from collections.abc import Callable, Container

from authoring.game.moves import Verb
from authoring.game.refusals import RefusedMove
from authoring.game.state import Phase
from authoring.play.controls import Prompt, controls_for
from authoring.play.session import Session, SessionSnapshot
from authoring.puzzle.puzzle import HIDDEN
from authoring.terminal.prompts import (
    BUZZERS,
    TYPING,
    Confirm,
    Mode,
    Race,
    as_command,
    buzzers,
    verb_for,
)

_LONGEST_GUESS = 400
# For so many seconds after a change, a key may still have been meant for what came before it.
_LATE_KEY_SECONDS = 0.6


class Keys:
    """Handles the keyboard, and keeps what has been typed and the latest notice."""

    def __init__(self, session: Session, leave: Callable[[], None]) -> None:
        self._session, self._say, self._leave = session, session.narrator.say, leave
        self.typed = self.notice = ""
        # The seat that is typing a guess in a race. The race is paused meanwhile.
        self.guesser: int | None = None
        # A question that waits for a yes, and whether the game was paused before it.
        self._asking: Confirm | None = None
        self._was_paused = False
        # A Q straight after a letter may be part of a guess, and so may the key after it.
        self._after_letter = self._enter_is_yes = False
        self._late_keys: Container[str] = ()
        self._late_until = 0.0

    @property
    def _moment(self) -> SessionSnapshot:
        return self._session.moment(time.monotonic())

    @property
    def _yes_key(self) -> str:
        """The key for yes. Y is not always one: on a Russian keyboard it types the N of "no"."""
        return self._say("key_yes").lower()

    @property
    def asking(self) -> bool:
        """Whether a yes-or-no question is on the screen."""
        return self._asking is not None

    @property
    def mode(self) -> Mode:
        """What the keyboard is waiting for."""
        if self.guesser is not None and not self._asking:
            return Race.GUESSING
        return self._asking or controls_for(self._session, self._moment).prompt

    def press(self, key: str, character: str | None, mode: Mode) -> None:
        """Handle a key in the mode that the screen shows, which may lag behind the game."""
        command = as_command(key, self._moment.view)
        late = key in self._late_keys or command in self._late_keys
        if late and time.monotonic() < self._late_until:
            return
        self.notice, self._late_keys = "", ()
        try:
            if self._asking:
                yes = key == self._yes_key or (key == "enter" and self._enter_is_yes)
                self._answer(yes)
            else:
                self._press(command, character, mode)
        except RefusedMove as refused:
            reason = self._session.narrator.refusal(refused)
            self.notice = f"{self._moment.view.board.alphabet.with_capital(reason)}."
        self._after_letter = bool(character and character.isalpha())

    def type(self, text: str) -> None:
        """Add text to the answer or the pick, and restart the clock."""
        capitals = self._moment.view.board.alphabet.capitals(text)
        self.typed = (self.typed + capitals)[:_LONGEST_GUESS]
        self._session.typing(time.monotonic())

    def timed_out(self) -> None:
        """Ignore letters briefly, so that a late one is not taken as the next player's command."""
        self.typed = ""
        letters = self._moment.view.board.alphabet.letters.lower()
        self._ignore_for_a_moment({*string.ascii_lowercase, *letters})

    def _ignore_for_a_moment(self, keys: Container[str]) -> None:
        self._late_keys, self._late_until = keys, time.monotonic() + _LATE_KEY_SECONDS

    def quit(self) -> None:
        """Leave the game, or ask first if it could not be saved."""
        moment = self._moment
        nothing_to_lose = moment.over or not moment.can_undo
        if nothing_to_lose or (self._session.saved and not moment.unsaved):
            self._leave()
        else:
            self._ask(Confirm.QUITTING)

    def _press(self, key: str, character: str | None, mode: Mode) -> None:
        """Handle a key while no yes-or-no question is open."""
        session, now = self._session, time.monotonic()
        if character == "?" and not (mode in (Prompt.SOLUTION, Race.GUESSING) and self.typed):
            session.show_hint()
            self.notice = "" if self._moment.has_hint else self._say("no_hint")
        elif mode is Prompt.RACING and key in ("g", "ctrl+g"):
            self._ask(Confirm.GIVING_UP)
        elif key == "ctrl+g" or (key == "g" and mode is Prompt.BUZZING):
            self._choose(Verb.GIVE_UP)
        elif key == "ctrl+q":
            self.quit()
        elif mode is Race.GUESSING:
            self._enter_guess(key, character)
        elif mode in TYPING:
            self._enter(key, character, mode)
        elif key in ("u", "backspace"):
            self._undo()
        elif key == "q" or (mode is Prompt.GAME_OVER and key == "enter"):
            self.quit()
            if self._after_letter:
                self._enter_is_yes = False
                self._ignore_for_a_moment([self._yes_key])
        elif mode is Prompt.PAUSED and key in ("space", "enter"):
            session.pause(False, now)
            self._no_false_start()
        elif mode is Prompt.ROUND_OVER and key in ("space", "enter"):
            session.start_next_round(now)
            self._no_false_start()
        elif mode in (Prompt.BUZZING, Prompt.RACING):
            self._buzz(key, mode)
        elif mode is Prompt.CHOOSING:
            self._choose(verb_for(key), character)

    def _no_false_start(self) -> None:
        """Ignore Space briefly when a toss-up or a race starts, since it is also a buzzer."""
        if self.mode in (Prompt.BUZZING, Prompt.RACING):
            self._ignore_for_a_moment(("space", "enter"))

    def _ask(self, question: Confirm) -> None:
        """Pause the game, and ask a yes-or-no question."""
        if not self._asking:
            self._was_paused = self._moment.paused
            self._session.pause(True, time.monotonic())
        self._asking, self._enter_is_yes = question, True

    def _answer(self, yes: bool) -> None:
        """Act on the answer to the yes-or-no question."""
        question, self._asking = self._asking, None
        self._session.pause(self._was_paused, time.monotonic())
        if yes and question is Confirm.QUITTING:
            self._leave()
        elif yes:
            self._play(Verb.CLOSE if self._moment.view.awaiting is Phase.RACE else Verb.GIVE_UP)

    def _play(self, words: str) -> None:
        self._session.play(words, time.monotonic())
        self.typed = ""

    def _undo(self) -> None:
        move = self._session.undo(time.monotonic())
        self.notice = self._say("took_back", move=move) if move else self._say("nothing_to_undo")

    def _buzz(self, key: str, mode: Mode) -> None:
        """Buzz for the player who has this key, if any. In a race, they get the keyboard."""
        seats = buzzers(self._session, self._moment)
        alone = next(iter(seats)) if len(seats) == 1 and key in ("space", "enter") else ""
        if (seat := seats.get(alone or key.upper())) is not None:
            if mode is Prompt.RACING:
                self.guesser = seat
                self._session.pause(True, time.monotonic())
            else:
                self._play(f"buzz {seat + 1}")
            # Those who were a moment slower are still pressing their buzzers.
            self._ignore_for_a_moment([BUZZERS[other].lower() for other in seats.values()])

    def _choose(self, verb: Verb | None, character: str | None = None) -> None:
        """Make or begin the chosen move, or explain why the key does nothing."""
        view = self._moment.view
        letter = view.board.alphabet.letter(character or "")
        if verb is Verb.GIVE_UP and verb in view.legal:
            self._ask(Confirm.GIVING_UP)
        elif verb in (Verb.BUY, Verb.SOLVE) and verb in view.legal:
            self._session.intend(verb, time.monotonic())
        elif verb and verb in view.legal:
            self._play(verb)
        elif verb in (Verb.SPIN, Verb.BUY) and view.awaiting is Phase.TURN:
            # It will be refused, and the engine says best why.
            self._play(f"buy {view.board.alphabet.vowels[:1]}" if verb is Verb.BUY else "spin")
        elif letter and letter in view.board.alphabet.vowels and Verb.BUY in view.legal:
            self.notice = self._say("buy_first", key="B")
        elif letter and Verb.SPIN in view.legal:
            self.notice = self._say("spin_first", key=self._say("key_space"))

    def _enter(self, key: str, character: str | None, mode: Mode) -> None:
        """Handle a key while letters or an answer are being typed."""
        session, view, now = self._session, self._moment.view, time.monotonic()
        if key == "escape" and self._moment.intent:
            session.intend(None, now)
            self.typed = ""
        elif key == "escape" and Verb.PASS in view.legal:
            self._play(Verb.PASS)
        elif key == "backspace" and (self.typed or mode is Prompt.SOLUTION):
            self.typed = self.typed[:-1]
        elif key == "backspace":
            self._undo()
        elif mode is Prompt.SOLUTION:
            self._enter_solution(key, character)
        elif key == "enter" and mode is Prompt.PICKING:
            self._play(f"pick {self.typed}")
        elif key == "enter":
            session.intend(Verb.SOLVE if Verb.SOLVE in view.legal else None, now)
        elif character and character.isalnum() and mode is Prompt.PICKING:
            self.type(character)
        elif character and character.isalnum():
            self._play(f"{Verb.BUY if mode is Prompt.VOWEL else Verb.CALL} {character}")

    def _enter_solution(self, key: str, character: str | None) -> None:
        """Add a character to the answer, or give the answer on Enter."""
        if key == "enter" and self.typed.strip():
            self._play(f"solve {self.typed}")
        elif character and (self.typed or self._may_begin_an_answer(character)):
            self.type(character)

    def _enter_guess(self, key: str, character: str | None) -> None:
        """Add a character to a race's guess, give the guess on Enter, or drop it on Escape."""
        assert self.guesser is not None
        if key == "escape" or (key == "enter" and self.typed.strip()):
            words, self.typed, self.guesser = f"guess {self.guesser + 1} {self.typed}", "", None
            self._session.pause(False, time.monotonic())
            if key == "enter":
                self._play(words)
                # A second Enter would take the keyboard for the next player.
                self._ignore_for_a_moment(["enter"])
        elif key == "backspace":
            self.typed = self.typed[:-1]
        elif character and (self.typed or self._may_begin_an_answer(character)):
            self.type(character)

    def _may_begin_an_answer(self, character: str) -> bool:
        """Tell whether a character can begin an answer, and is not a late buzz."""
        view = self._moment.view
        if character.isdigit() and view.round.kind.traits.players == "all at once":
            first = next(c for c in "".join(view.board.rows) if c.isalnum() or c == HIDDEN)
            return first.isdigit() or view.board.alphabet.calls_digits
        return character != " "

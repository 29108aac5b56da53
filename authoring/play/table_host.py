"""Replaces the booklet at a real table: it looks up letters and checks guesses."""

from enum import Enum, auto

from authoring.game.events import Revealed
from authoring.game.moves import Call
from authoring.game.refusals import RefusedMove
from authoring.play.session import Session, SessionSnapshot
from authoring.puzzle.answer import solves

# No clock runs here, so the time does not matter.
_NOW = 0.0
# The Zipf value from which some capitals are taken for a word, and not for letters.
_COMMON_WORD_ZIPF = 3.0


class NextStep(Enum):
    """What the host's screen does after a line."""

    STAY = auto()
    SKIP = auto()
    QUIT = auto()


class TableHost:
    """Answers what the host types about one puzzle. `news` has the latest answer's sentences."""

    def __init__(self, session: Session, sheet_code: str) -> None:
        self._session, self._puzzle, self.say = session, session.puzzle, session.narrator.say
        puzzle, self.narrator = self._puzzle, session.narrator
        self.heading = self.say(
            "host_heading",
            number=puzzle.number,
            category=puzzle.category,
            sheet=puzzle.sheet,
            code=sheet_code,
        )
        opened = self._window_list(puzzle.open_windows)
        self.news = [self.say("host_open_from_start", windows=opened)] if opened else []
        self.new_windows: tuple[int, ...] = ()

    @property
    def moment(self) -> SessionSnapshot:
        """A snapshot of the puzzle as the players see it."""
        return self._session.moment(_NOW)

    def handle_line(self, line: str) -> NextStep:
        """Handle a typed line: letters, a guess or a command.

        A right guess comes before any command, so that a puzzle may be the word NEXT.
        """
        puzzle, command = self._puzzle, line.lower()
        verb, _, rest = line.partition(" ")
        verb = verb.lower() if verb.lower() in ("call", "buy", "pick", "solve") and rest else ""
        said = rest.strip() if verb else line
        self.new_windows = ()
        if verb != "solve" and puzzle.alphabet.letter(said):
            self._look_up(said)
        elif command == "right" or any(
            solves(x, puzzle.text, puzzle.alphabet) for x in (line, said)
        ):
            self._end("right", "host_right")
        elif command == "give-up":
            self._end("give-up", "host_it_was")
        elif command in ("next", "quit"):
            return NextStep.SKIP if command == "next" else NextStep.QUIT
        elif command in ("undo", "hint", "window", "help", ""):
            self.news = [self._run_command(command)]
        elif verb != "solve" and (letters := self._several_letters(verb, said)):
            self._look_up(letters)
        elif len(said) == 1:
            self.news = [self.say("host_no_letter", letters=puzzle.alphabet.letters)]
        else:
            self.news = [self.say("host_wrong")]
        return NextStep.STAY

    def _end(self, move: str, phrase: str) -> None:
        """End the round with this move, and announce the answer with this phrase."""
        self._session.play(move, _NOW, host=True)
        self.news = [self.say(phrase, answer=self._puzzle.solution)]

    def _run_command(self, command: str) -> str:
        """Carry out undo, hint, window or help, and return the reply."""
        session = self._session
        if command == "undo":
            move = session.undo(_NOW)
            what = move.letter if isinstance(move, Call) else move
            return self.say("host_took_back", move=what) if move else self.say("nothing_to_undo")
        if command == "hint":
            session.show_hint()
            return self.narrator.hint(self.moment.hint)
        if command == "window":
            try:
                (revealed,) = session.open_window(_NOW)
            except RefusedMove:
                return self.say("nothing_left")
            assert isinstance(revealed, Revealed)
            self.new_windows = (revealed.window,)
            return self.say("revealed", window=self._window_list(self.new_windows))
        return self.say("host_help")

    def _look_up(self, typed: str) -> None:
        """Call each of these letters, and report its windows."""
        self.news = []
        for letter in dict.fromkeys(self._puzzle.alphabet.capitals(typed)):
            if letter in self.moment.view.board.called:
                self.news.append(self.say("host_repeated", letter=letter))
                continue
            self._session.play(f"call {letter}", _NOW, host=True)
            windows = self._puzzle.letters.get(letter, ())
            self.new_windows += windows
            phrase = "host_found" if windows else "host_missing"
            self.news.append(
                self.say(
                    phrase, letter=letter, count=len(windows), windows=self._window_list(windows)
                )
            )

    def _several_letters(self, verb: str, said: str) -> str:
        """Return the letters on a line that calls several, or "" if it may be a guess.

        When in doubt it is a guess, since a wrong guess that was taken for letters would open them.
        """
        puzzle_set, alphabet = self._session.record.puzzle_set, self._puzzle.alphabet
        apart = alphabet.capitals(said).replace(",", " ").split()
        letters = "".join(apart)
        if not letters or not set(letters) <= set(alphabet.letters):
            return ""
        if len(apart) == len(letters) or letters == puzzle_set.rules.bonus.open:
            return letters
        # The board shows how long the answer is, so going by that gives nothing away.
        as_long_as_the_answer = len(verb + letters) == sum(map(len, self._puzzle.letters.values()))
        if len(apart) > 1 or len(set(letters)) < len(letters) or as_long_as_the_answer:
            return ""
        if verb:
            return letters if verb != "buy" or set(letters) <= set(alphabet.vowels) else ""
        unlike_a_guess = sorted(letters) == sorted(puzzle_set.rules.bonus.open) or (
            said == letters
            and letters.isalpha()
            and len(set(letters) & set(alphabet.vowels)) <= 1
            and puzzle_set.language.lexicon.words().get(letters, 0) < _COMMON_WORD_ZIPF
        )
        return letters if unlike_a_guess else ""

    def _window_list(self, windows: tuple[int, ...]) -> str:
        """Write window numbers as the charts do, where 5(Ó) marks a letter with an accent."""
        held, fold = self._puzzle.windows, self._puzzle.alphabet.fold
        return ", ".join(
            f"{n}({held[n - 1]})" if fold(held[n - 1]) != held[n - 1] else str(n) for n in windows
        )

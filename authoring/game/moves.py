"""The moves of a game. `str` writes one as a saved game has it, with seats counted from 1."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from authoring.game.rules import Wedge


class Verb(StrEnum):
    """The first word of a move."""

    SPIN = "spin"
    CALL = "call"
    BUY = "buy"
    SOLVE = "solve"
    TOKEN = "token"
    PASS = "pass"
    TIMEOUT = "timeout"
    GIVE_UP = "give-up"
    REVEAL = "reveal"
    BUZZ = "buzz"
    PICK = "pick"
    RIGHT = "right"
    WRONG = "wrong"
    ADJUST = "adjust"
    SEAT = "seat"
    GUESS = "guess"
    CLOSE = "close"
    AWARD = "award"
    CORRECT = "correct"
    FINISH = "finish"


HOST_VERBS = (Verb.RIGHT, Verb.WRONG, Verb.ADJUST, Verb.SEAT, Verb.AWARD, Verb.CORRECT, Verb.FINISH)


@dataclass(frozen=True)
class Spin:
    """Spin the wheel."""

    verb: ClassVar = Verb.SPIN
    # None until the wheel has decided.
    wedge: Wedge | None = None

    def __str__(self) -> str:
        return "spin" if self.wedge is None else f"spin {self.wedge}"


@dataclass(frozen=True)
class Call:
    """Call a letter."""

    verb: ClassVar = Verb.CALL
    letter: str

    def __str__(self) -> str:
        return f"call {self.letter}"


@dataclass(frozen=True)
class Buy:
    """Buy a vowel."""

    verb: ClassVar = Verb.BUY
    letter: str

    def __str__(self) -> str:
        return f"buy {self.letter}"


@dataclass(frozen=True)
class Solve:
    """Give a typed answer."""

    verb: ClassVar = Verb.SOLVE
    guess: str

    def __str__(self) -> str:
        return f"solve {self.guess}"


@dataclass(frozen=True)
class Verdict:
    """The host says whether a spoken answer was right."""

    right: bool

    @property
    def verb(self) -> Verb:
        """`right` or `wrong`."""
        return Verb.RIGHT if self.right else Verb.WRONG

    def __str__(self) -> str:
        return self.verb.value


@dataclass(frozen=True)
class Pass:
    """Give up the turn, by choice or because the time is out."""

    timed_out: bool = False

    @property
    def verb(self) -> Verb:
        """`pass` or `timeout`."""
        return Verb.TIMEOUT if self.timed_out else Verb.PASS

    def __str__(self) -> str:
        return self.verb.value


@dataclass(frozen=True)
class UseToken:
    """Hand in a Free Spin token."""

    verb: ClassVar = Verb.TOKEN

    def __str__(self) -> str:
        return "token"


@dataclass(frozen=True)
class GiveUp:
    """End the round with no winner, and show the answer."""

    verb: ClassVar = Verb.GIVE_UP

    def __str__(self) -> str:
        return "give-up"


@dataclass(frozen=True)
class Reveal:
    """Open one window, without calling its letter."""

    verb: ClassVar = Verb.REVEAL
    window: int

    def __str__(self) -> str:
        return f"reveal {self.window}"


@dataclass(frozen=True)
class Buzz:
    """Ask to answer in a toss-up."""

    verb: ClassVar = Verb.BUZZ
    seat: int

    def __str__(self) -> str:
        return f"buzz {self.seat + 1}"


@dataclass(frozen=True)
class Pick:
    """Choose the letters of a bonus round."""

    verb: ClassVar = Verb.PICK
    letters: str

    def __str__(self) -> str:
        return " ".join(["pick", *self.letters])


@dataclass(frozen=True)
class Adjust:
    """The host adds an amount, which may be negative, to a bank."""

    verb: ClassVar = Verb.ADJUST
    seat: int
    amount: int

    def __str__(self) -> str:
        return f"adjust {self.seat + 1} {self.amount}"


@dataclass(frozen=True)
class HandOver:
    """The host gives the turn to another player."""

    verb: ClassVar = Verb.SEAT
    seat: int

    def __str__(self) -> str:
        return f"seat {self.seat + 1}"


@dataclass(frozen=True)
class Guess:
    """Give a typed answer in a race."""

    verb: ClassVar = Verb.GUESS
    seat: int
    text: str

    def __str__(self) -> str:
        return f"guess {self.seat + 1} {self.text}"


@dataclass(frozen=True)
class Award:
    """The host accepts an answer in a race that was spoken or held up."""

    verb: ClassVar = Verb.AWARD
    seat: int

    def __str__(self) -> str:
        return f"award {self.seat + 1}"


@dataclass(frozen=True)
class Close:
    """End a race, and show the answer."""

    verb: ClassVar = Verb.CLOSE

    def __str__(self) -> str:
        return "close"


@dataclass(frozen=True)
class Correct:
    """The host adds an amount, which may be negative, to a player's money in this round."""

    verb: ClassVar = Verb.CORRECT
    seat: int
    amount: int

    def __str__(self) -> str:
        return f"correct {self.seat + 1} {self.amount}"


@dataclass(frozen=True)
class Finish:
    """The host ends the game now."""

    verb: ClassVar = Verb.FINISH

    def __str__(self) -> str:
        return "finish"


Move = (
    Spin | Call | Buy | Solve | Verdict | Pass | UseToken | GiveUp
    | Reveal | Buzz | Pick | Adjust | HandOver | Guess | Award | Close | Correct | Finish
)  # fmt: skip

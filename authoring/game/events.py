"""What can happen in a game. Everyone may be told of each."""

from dataclasses import dataclass

from authoring.game.rules import Round, Wedge


@dataclass(frozen=True)
class OpeningSpinDue:
    pass


@dataclass(frozen=True)
class Tied:
    """The highest of the opening spins are equal."""


@dataclass(frozen=True)
class RoundStarted:
    number: int
    round: Round
    # Nobody starts a toss-up.
    player: str | None


@dataclass(frozen=True)
class Spun:
    player: str
    wedge: Wedge
    # Which of the wheel's wedges it was, and its label, where a session knows that.
    stop: int = 0
    label: str = ""


@dataclass(frozen=True)
class GotToken:
    player: str


@dataclass(frozen=True)
class NoTokenLeft:
    pass


@dataclass(frozen=True)
class WentBankrupt:
    player: str
    money: int


@dataclass(frozen=True)
class Called:
    player: str
    letter: str
    count: int
    money: int


@dataclass(frozen=True)
class Bought:
    player: str
    letter: str
    count: int
    price: int


@dataclass(frozen=True)
class Repeated:
    """A letter that was called before."""

    player: str
    letter: str
    price: int = 0


@dataclass(frozen=True)
class UnboughtVowel:
    player: str
    letter: str


@dataclass(frozen=True)
class UsedToken:
    player: str
    money_back: int


@dataclass(frozen=True)
class KeptToken:
    player: str


@dataclass(frozen=True)
class Passed:
    player: str
    timed_out: bool


@dataclass(frozen=True)
class Revealed:
    window: int


@dataclass(frozen=True)
class Buzzed:
    player: str


@dataclass(frozen=True)
class StakeSet:
    """What each consonant of a speed-up earns."""

    money: int


@dataclass(frozen=True)
class Picked:
    player: str
    letters: str
    count: int


@dataclass(frozen=True)
class Wrong:
    player: str
    # Empty for an answer that was only spoken.
    guess: str


@dataclass(frozen=True)
class Solved:
    player: str
    answer: str
    money: int


@dataclass(frozen=True)
class Unsolved:
    """The round ends with no winner."""

    answer: str
    given_up: bool


@dataclass(frozen=True)
class Adjusted:
    player: str
    money: int


@dataclass(frozen=True)
class HandedOver:
    player: str


Event = (
    OpeningSpinDue | Tied | RoundStarted | Spun | GotToken | NoTokenLeft | WentBankrupt | Called
    | Bought | Repeated | UnboughtVowel | UsedToken | KeptToken | Passed | Revealed | Buzzed
    | StakeSet | Picked | Wrong | Solved | Unsolved | Adjusted | HandedOver
)  # fmt: skip

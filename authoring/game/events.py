"""The things that can happen in a game. None gives away a hidden letter, so all may be shown."""

from dataclasses import dataclass

from authoring.game.rules import Round, Wedge


@dataclass(frozen=True)
class OpeningSpinDue:
    """The players must spin to see who starts."""


@dataclass(frozen=True)
class Tied:
    """The highest opening spins were equal, so those players spin again."""


@dataclass(frozen=True)
class RoundStarted:
    """A round began, with this player on the move."""

    number: int
    round: Round
    # Nobody starts a toss-up.
    player: str | None


@dataclass(frozen=True)
class Spun:
    """A player spun the wheel."""

    player: str
    wedge: Wedge
    # Which of the wheel's wedges it was, and its label, where a session knows that.
    stop: int = 0
    label: str = ""


@dataclass(frozen=True)
class GotToken:
    """A player landed on Free Spin, and got a token."""

    player: str


@dataclass(frozen=True)
class NoTokenLeft:
    """A player landed on Free Spin, but all the tokens are taken."""


@dataclass(frozen=True)
class WentBankrupt:
    """A player landed on Bankrupt, and lost this much money."""

    player: str
    money: int


@dataclass(frozen=True)
class Called:
    """A player called a letter, which is in the puzzle `count` times."""

    player: str
    letter: str
    count: int
    money: int


@dataclass(frozen=True)
class Bought:
    """A player bought a vowel, which is in the puzzle `count` times."""

    player: str
    letter: str
    count: int
    price: int


@dataclass(frozen=True)
class Repeated:
    """A player called or bought a letter that had been called before."""

    player: str
    letter: str
    price: int = 0


@dataclass(frozen=True)
class UnboughtVowel:
    """A player called a vowel instead of buying it."""

    player: str
    letter: str


@dataclass(frozen=True)
class UsedToken:
    """A player handed in a token to keep the turn."""

    player: str
    money_back: int


@dataclass(frozen=True)
class KeptToken:
    """A player lost the turn, and chose not to hand in a token."""

    player: str


@dataclass(frozen=True)
class Passed:
    """A player passed, or ran out of time."""

    player: str
    timed_out: bool


@dataclass(frozen=True)
class Revealed:
    """One window opened, with no letter being called."""

    window: int


@dataclass(frozen=True)
class Buzzed:
    """A player buzzed in a toss-up."""

    player: str


@dataclass(frozen=True)
class StakeSet:
    """The spin of a speed-up decided what each consonant earns."""

    money: int


@dataclass(frozen=True)
class Picked:
    """A player picked the letters of a bonus round, which open `count` windows."""

    player: str
    letters: str
    count: int


@dataclass(frozen=True)
class Wrong:
    """A player gave a wrong answer."""

    player: str
    # Empty for an answer that was only spoken.
    guess: str


@dataclass(frozen=True)
class Solved:
    """A player solved the puzzle, and banked this much money."""

    player: str
    answer: str
    money: int


@dataclass(frozen=True)
class Unsolved:
    """The round ended with no winner."""

    answer: str
    given_up: bool


@dataclass(frozen=True)
class Adjusted:
    """The host added this much, which may be negative, to a player's bank."""

    player: str
    money: int


@dataclass(frozen=True)
class HandedOver:
    """The host gave the turn to this player."""

    player: str


@dataclass(frozen=True)
class Corrected:
    """The host added this much, which may be negative, to a player's money in this round."""

    player: str
    money: int


@dataclass(frozen=True)
class WonPrize:
    """A player landed on the prize wedge, and won this."""

    player: str
    prize: str


@dataclass(frozen=True)
class NoPrizeLeft:
    """A player landed on the prize wedge, but all the prizes have been won."""


@dataclass(frozen=True)
class AllBanked:
    """Those who did not solve the puzzle banked their money from the round too."""


@dataclass(frozen=True)
class GuessedRight:
    """A player was right in a race, and banked this much money."""

    player: str
    money: int


@dataclass(frozen=True)
class GuessedWrong:
    """A player was wrong in a race. The guess is left out, since it would help the others."""

    player: str


@dataclass(frozen=True)
class RaceEnded:
    """A race ended. `solvers` were right, the fastest first."""

    answer: str
    solvers: tuple[str, ...]


@dataclass(frozen=True)
class Finished:
    """The host ended the game early."""


# Each round ends with exactly one of these, which has its answer.
RoundEnding = Solved | Unsolved | RaceEnded

Event = (
    OpeningSpinDue | Tied | RoundStarted | Spun | GotToken | NoTokenLeft | WentBankrupt | Called
    | Bought | Repeated | UnboughtVowel | UsedToken | KeptToken | Passed | Revealed | Buzzed
    | StakeSet | Picked | Wrong | Solved | Unsolved | Adjusted | HandedOver | Corrected | WonPrize
    | NoPrizeLeft | AllBanked | GuessedRight | GuessedWrong | RaceEnded | Finished
)  # fmt: skip

"""The things that can happen in a game. None gives away a hidden letter, so all may be shown.

Nothing changes an event. They are not frozen, since `rate` makes so many of them.
"""

from dataclasses import dataclass

from authoring.game.rules import Round, Wedge


@dataclass
class OpeningSpinDue:
    """The players must spin to see who starts."""


@dataclass
class Tied:
    """The highest opening spins were equal, so those players spin again."""


@dataclass
class RoundStarted:
    """A round began, with this player on the move."""

    number: int
    round: Round
    # Nobody starts a toss-up.
    player: str | None


@dataclass
class Spun:
    """A player spun the wheel."""

    player: str
    wedge: Wedge
    # Which of the wheel's wedges it was, and its label, where a session knows that.
    stop: int = 0
    label: str = ""


@dataclass
class GotToken:
    """A player landed on Free Spin, and got a token."""

    player: str


@dataclass
class NoTokenLeft:
    """A player landed on Free Spin, but all the tokens are taken."""


@dataclass
class WentBankrupt:
    """A player landed on Bankrupt, and lost this much money."""

    player: str
    money: int


@dataclass
class Called:
    """A player called a letter, which is in the puzzle `count` times."""

    player: str
    letter: str
    count: int
    money: int


@dataclass
class Bought:
    """A player bought a vowel, which is in the puzzle `count` times."""

    player: str
    letter: str
    count: int
    price: int


@dataclass
class Repeated:
    """A player called or bought a letter that had been called before."""

    player: str
    letter: str
    price: int = 0


@dataclass
class UnboughtVowel:
    """A player called a vowel instead of buying it."""

    player: str
    letter: str


@dataclass
class UsedToken:
    """A player handed in a token to keep the turn."""

    player: str
    money_back: int


@dataclass
class KeptToken:
    """A player lost the turn, and chose not to hand in a token."""

    player: str


@dataclass
class Passed:
    """A player passed, or ran out of time."""

    player: str
    timed_out: bool


@dataclass
class Revealed:
    """One window opened, with no letter being called."""

    window: int


@dataclass
class Buzzed:
    """A player buzzed in a toss-up."""

    player: str


@dataclass
class StakeSet:
    """The spin of a speed-up decided what each consonant earns."""

    money: int


@dataclass
class Picked:
    """A player picked the letters of a bonus round, which open `count` windows."""

    player: str
    letters: str
    count: int


@dataclass
class Wrong:
    """A player gave a wrong answer."""

    player: str
    # Empty for an answer that was only spoken.
    guess: str


@dataclass
class Solved:
    """A player solved the puzzle, and banked this much money."""

    player: str
    answer: str
    money: int


@dataclass
class Unsolved:
    """The round ended with no winner."""

    answer: str
    given_up: bool


@dataclass
class Adjusted:
    """The host added this much, which may be negative, to a player's bank."""

    player: str
    money: int


@dataclass
class HandedOver:
    """The host gave the turn to this player."""

    player: str


@dataclass
class Corrected:
    """The host added this much, which may be negative, to a player's money in this round."""

    player: str
    money: int


@dataclass
class WonPrize:
    """A player landed on the prize wedge, and won this."""

    player: str
    prize: str


@dataclass
class NoPrizeLeft:
    """A player landed on the prize wedge, but all the prizes have been won."""


@dataclass
class AllBanked:
    """Those who did not solve the puzzle banked their money from the round too."""


@dataclass
class GuessedRight:
    """A player was right in a race, and banked this much money."""

    player: str
    money: int


@dataclass
class GuessedWrong:
    """A player was wrong in a race. The guess is left out, since it would help the others."""

    player: str


@dataclass
class RaceEnded:
    """A race ended. `solvers` were right, the fastest first."""

    answer: str
    solvers: tuple[str, ...]


@dataclass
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

"""Every message that a page of the show can send, grouped by who may send it.

A seat is counted from 0. A `revision` is that of the game which the sender was looking at, so that
a move which is sent twice, or too late, is not made.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from authoring.game.rules import MOST_MONEY, RoundKind
from authoring.web.parsing import Between, MaxLength, Message

# With the word "solve" before it, an answer must still fit in one value of a saved game.
LONGEST_ANSWER = 400
Text = Annotated[str, MaxLength(LONGEST_ANSWER)]


# From any page


@dataclass(frozen=True)
class Hello(Message):
    """Says whether the browser is set to reduce motion, and gives the token of its seat, if any."""

    reduced_motion: bool
    token: str


# From the board or a host


@dataclass(frozen=True)
class Mute(Message):
    """Turns the board's sound off, or back on."""

    on: bool


# From a host, or from a phone on its team's turn


@dataclass(frozen=True)
class Move(Message):
    """Makes a move, written as in a saved game, such as `call T`."""

    words: Text
    revision: int


@dataclass(frozen=True)
class Solve(Message):
    """Gives a typed answer to the puzzle."""

    answer: Text
    revision: int


@dataclass(frozen=True)
class Intend(Message):
    """Begins to buy a vowel or to solve, or with None goes back to the choice of moves."""

    verb: Literal["buy", "solve"] | None


@dataclass(frozen=True)
class Typing(Message):
    """Says that an answer is being typed, which starts the clock again."""


@dataclass(frozen=True)
class PickLetter(Message):
    """Adds a letter to those picked for a bonus round, or takes it out again."""

    letter: str


TurnMessage = Move | Solve | Intend | Typing | PickLetter


# From a phone


@dataclass(frozen=True)
class JoinTeam(Message):
    """Joins a team. The player's name may be empty."""

    seat: int
    name: str


@dataclass(frozen=True)
class LeaveTeam(Message):
    """Leaves the team, to choose another."""


# From a host: setting up


@dataclass(frozen=True)
class AddTeam(Message):
    """Adds a team, with a name such as Team 3."""


@dataclass(frozen=True)
class AddBot(Message):
    """Adds a computer player."""


@dataclass(frozen=True)
class RenameTeam(Message):
    """Gives a team another name."""

    seat: int
    value: str


@dataclass(frozen=True)
class SetBotLevel(Message):
    """Changes how well a computer player plays."""

    seat: int
    value: str


@dataclass(frozen=True)
class RemoveSeat(Message):
    """Removes a team or a computer player."""

    seat: int


@dataclass(frozen=True)
class SetRules(Message):
    """Chooses the rules by name."""

    value: str


@dataclass(frozen=True)
class SetSheet(Message):
    """Chooses the sheet that the game starts on."""

    value: int


@dataclass(frozen=True)
class SetClock(Message):
    """Turns the time limits on or off."""

    value: bool


@dataclass(frozen=True)
class SetPuzzle(Message):
    """Chooses a round's puzzle by its number. Rounds are counted from 0."""

    round: int
    value: int


@dataclass(frozen=True)
class SetRoundKind(Message):
    """Changes a round to another kind."""

    round: int
    value: RoundKind


@dataclass(frozen=True)
class AddRound(Message):
    """Adds an ordinary round."""


@dataclass(frozen=True)
class RemoveRound(Message):
    """Removes a round."""

    round: int


SeatsMessage = AddTeam | AddBot | RenameTeam | SetBotLevel | RemoveSeat
RoundsMessage = SetRules | SetSheet | SetClock | SetPuzzle | SetRoundKind | AddRound | RemoveRound


# From a host: starting and leaving games


@dataclass(frozen=True)
class StartGame(Message):
    """Starts the planned game."""


@dataclass(frozen=True)
class ResumeGame(Message):
    """Continues the game that was left unfinished."""


@dataclass(frozen=True)
class LeaveGame(Message):
    """Goes back to the title screen."""


@dataclass(frozen=True)
class NextGame(Message):
    """Starts another game after the results, with the same teams on the next puzzles."""


# From a host: during a game


@dataclass(frozen=True)
class Undo(Message):
    """Takes back the last move that a person made."""

    revision: int


@dataclass(frozen=True)
class Pause(Message):
    """Pauses the game, or lets it continue."""

    on: bool


@dataclass(frozen=True)
class ShowHint(Message):
    """Puts the puzzle's hint on the board."""


@dataclass(frozen=True)
class NextRound(Message):
    """Goes on from a finished round to the next one, or to the results."""


@dataclass(frozen=True)
class Hurry(Message):
    """Cuts an animation short, or makes a computer player move at once."""


@dataclass(frozen=True)
class RealSpin(Message):
    """Enters where a real wheel stopped, as the position of that wedge on the screen's wheel."""

    stop: int
    revision: int


@dataclass(frozen=True)
class AdjustBank(Message):
    """Adds an amount, which may be negative, to a team's bank."""

    seat: int
    amount: Annotated[int, Between(-MOST_MONEY, MOST_MONEY)]
    revision: int


@dataclass(frozen=True)
class Peek(Message):
    """Shows or hides the answer, on the sender's own page alone."""

    on: bool


HostGameMessage = Undo | Pause | ShowHint | NextRound | Hurry | RealSpin | AdjustBank


# From a host: phones


@dataclass(frozen=True)
class UsePhones(Message):
    """Opens the phones' port, or closes it."""

    on: bool


@dataclass(frozen=True)
class AllowJoining(Message):
    """Puts the QR code on the board so that phones can join, or takes it away."""

    on: bool


@dataclass(frozen=True)
class RemovePhone(Message):
    """Removes a player's phone from its team."""

    number: int


@dataclass(frozen=True)
class ShowHostCode(Message):
    """Shows or hides the QR code that opens the host controls on a phone."""

    on: bool


PhonesMessage = UsePhones | AllowJoining | RemovePhone | ShowHostCode


# From a host: looking up letters, in place of the booklet


@dataclass(frozen=True)
class OpenBooklet(Message):
    """Starts looking up letters, in the first planned puzzle."""


@dataclass(frozen=True)
class LookUp(Message):
    """Looks up a letter, or gives a command of `spinsheet host`, such as `undo`."""

    line: Text


@dataclass(frozen=True)
class CheckAnswer(Message):
    """Checks a typed answer to the puzzle that is being looked up."""

    answer: Text


@dataclass(frozen=True)
class NextPuzzle(Message):
    """Goes on to look up letters in the next puzzle."""


@dataclass(frozen=True)
class CloseBooklet(Message):
    """Stops looking up letters."""


BookletMessage = LookUp | CheckAnswer | NextPuzzle


FromBoard = Hello | Mute
FromPlayer = Hello | JoinTeam | LeaveTeam | TurnMessage
FromHost = (
    FromBoard
    | SeatsMessage
    | RoundsMessage
    | StartGame
    | ResumeGame
    | LeaveGame
    | NextGame
    | TurnMessage
    | HostGameMessage
    | Peek
    | PhonesMessage
    | OpenBooklet
    | BookletMessage
    | CloseBooklet
)
ShowMessage = FromHost | FromPlayer

# What each role's page may send. Anything else is ignored.
MESSAGES_BY_ROLE = {"board": FromBoard, "player": FromPlayer, "host": FromHost, "screen": FromHost}


class Notice(TypedDict):
    """The reply to a message that was refused: why, in words for the sender."""

    notice: str


class Joined(TypedDict):
    """The reply to `JoinTeam`: a token for the phone to keep, so that it gets its seat back."""

    token: str


class IgnoredError(Exception):
    """A message has no effect just now, and the sender need not be told."""


class RefusedError(Exception):
    """A message has no effect, for a reason that the sender is told."""

    def __init__(self, notice: str) -> None:
        super().__init__(notice)
        self.notice = notice

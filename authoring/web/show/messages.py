"""Every message that a page of the show can send, grouped by who may send it.

A seat is counted from 0. A `revision` is that of the game which the sender was looking at, so that
a move which is sent twice, or too late, is not made.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from authoring.actions.plan import WhichPuzzles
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


@dataclass(frozen=True)
class Guess(Message):
    """Gives a typed answer in a race."""

    answer: Text
    revision: int


TurnMessage = Move | Solve | Guess | Intend | Typing | PickLetter


# From a phone


@dataclass(frozen=True)
class JoinByName(Message):
    """Joins a game in which everyone plays under their own name."""

    name: Text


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
class OpenSet(Message):
    """Goes to a set in the folder, to a ready-made one, or with neither to the present one.

    A page sends this when a Play button has opened it.
    """

    set: Text = ""
    pack: Text = ""
    language: Text = ""
    alone: bool = False


@dataclass(frozen=True)
class ChooseGroup(Message):
    """Changes to the group with this name, which may be new. An empty name is no group."""

    value: Text


@dataclass(frozen=True)
class RemoveGroup(Message):
    """Forgets the group that is chosen."""

    name: str


@dataclass(frozen=True)
class StartOver(Message):
    """Forgets which of this set's puzzles the group has played."""


@dataclass(frozen=True)
class SetOwnNames(Message):
    """Lets everyone play under their own name, or else in teams."""

    value: bool


@dataclass(frozen=True)
class SetWhichPuzzles(Message):
    """Chooses between the puzzles not yet played, all of them, and those that the host picks."""

    value: WhichPuzzles


@dataclass(frozen=True)
class SetShuffle(Message):
    """Puts the puzzles in a random order, or in the order of the set."""

    value: bool


@dataclass(frozen=True)
class IncludePuzzle(Message):
    """Picks a puzzle by its number, or leaves it out."""

    number: int
    value: bool


@dataclass(frozen=True)
class ClearPuzzles(Message):
    """Leaves out all the picked puzzles."""


@dataclass(frozen=True)
class ListAnswers(Message):
    """Shows or hides the answers in the list of puzzles, on the sender's own page alone."""

    value: bool


@dataclass(frozen=True)
class SetPrizes(Message):
    """Names the prizes, one on each line."""

    value: str


@dataclass(frozen=True)
class SetDifficulty(Message):
    """Changes how well all the computer players play, for someone who plays alone."""

    value: str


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
    value: Text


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
    """Chooses the kind of game: rules by their name, or Together."""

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


SeatsMessage = AddTeam | AddBot | RenameTeam | SetBotLevel | RemoveSeat | SetOwnNames
GroupMessage = ChooseGroup | RemoveGroup | StartOver
GameMessage = (
    SetRules
    | SetWhichPuzzles
    | SetShuffle
    | IncludePuzzle
    | ClearPuzzles
    | SetPrizes
    | SetSheet
    | SetClock
    | SetPuzzle
    | SetRoundKind
    | AddRound
    | RemoveRound
)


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


# From a host: results


@dataclass(frozen=True)
class ShowEarlierGame(Message):
    """Opens the results of a game in the list of earlier ones, or with no file closes them."""

    file: str


@dataclass(frozen=True)
class SaveResults(Message):
    """Asks for the results as a CSV file."""


@dataclass(frozen=True)
class SaveHardPuzzles(Message):
    """Makes a new set of the puzzles that were hard."""


@dataclass(frozen=True)
class PlayHardPuzzles(Message):
    """Goes to the set that `SaveHardPuzzles` has made."""


ResultsMessage = ShowEarlierGame | SaveResults | SaveHardPuzzles


# From a host: during a game


@dataclass(frozen=True)
class OpenLetter(Message):
    """Opens one hidden letter, in a race or in Together."""

    revision: int


@dataclass(frozen=True)
class FinishGame(Message):
    """Ends the game now, with the scores as they stand."""


@dataclass(frozen=True)
class AcceptAnswer(Message):
    """Goes back to the round's latest typed answer that was wrong, and counts it as right."""

    revision: int


@dataclass(frozen=True)
class Correcting(Message):
    """Says that the sender has opened Score and turn, or has closed it."""

    on: bool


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
class AdjustScore(Message):
    """Adds an amount, which may be negative, to a team's bank or to its money of this round.

    It has no revision, since every one of several quick clicks must count.
    """

    seat: int
    amount: Annotated[int, Between(-MOST_MONEY, MOST_MONEY)]
    of_round: bool


@dataclass(frozen=True)
class Peek(Message):
    """Shows or hides the answer, on the sender's own page alone."""

    on: bool


HostGameMessage = (
    Undo
    | Pause
    | ShowHint
    | NextRound
    | Hurry
    | RealSpin
    | AdjustScore
    | OpenLetter
    | FinishGame
    | AcceptAnswer
)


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
FromPlayer = Hello | JoinTeam | JoinByName | LeaveTeam | TurnMessage
FromHost = (
    FromBoard
    | SeatsMessage
    | OpenSet
    | GroupMessage
    | GameMessage
    | ListAnswers
    | SetDifficulty
    | ResultsMessage
    | PlayHardPuzzles
    | Correcting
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


class Download(TypedDict):
    """The reply to `SaveResults`: a file for the browser to save."""

    file_name: str
    content: bytes


class IgnoredError(Exception):
    """A message has no effect just now, and the sender need not be told."""


class RefusedError(Exception):
    """A message has no effect, for a reason that the sender is told."""

    def __init__(self, notice: str) -> None:
        super().__init__(notice)
        self.notice = notice

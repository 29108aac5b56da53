"""Why a move is refused: a code with its values, which a phrasebook puts into words."""

from enum import StrEnum, auto


class Reason(StrEnum):
    """Why a move is refused. Its phrase in the `game` chapter is `refused_` and this code."""

    # Words that are no move in any game.
    NO_MOVE = auto()
    NO_WEDGE = auto()
    NO_LETTER = auto()
    NO_SOLUTION = auto()
    NO_GUESS = auto()
    NO_NUMBER = auto()
    STANDS_ALONE = auto()
    # Moves that the rules do not allow now.
    GAME_OVER = auto()
    NOT_NOW = auto()
    NOT_ON_WHEEL = auto()
    NO_MONEY = auto()
    NOT_A_VOWEL = auto()
    NO_BUYING = auto()
    ONE_LETTER = auto()
    NOT_HIDDEN = auto()
    NO_SEAT = auto()
    LOCKED_OUT = auto()
    WRONG_PICK = auto()
    BELOW_ZERO = auto()
    ROUND_BELOW_ZERO = auto()
    ALREADY_RIGHT = auto()
    WAIT_FOR_LETTER = auto()
    # Moves that the rules allow, but not from this person or at this moment.
    WHEEL_DECIDES = auto()
    HOST_ONLY = auto()
    NOT_YOURS = auto()
    WAIT = auto()
    TOO_LATE = auto()


class RefusedMove(Exception):
    """Raised for a move that is not allowed, and that has changed nothing.

    `values` fill in the reason's phrase. Those called `price` and `money` are amounts.
    """

    def __init__(self, reason: Reason, **values: object) -> None:
        super().__init__(reason, values)
        self.reason, self.values = reason, values

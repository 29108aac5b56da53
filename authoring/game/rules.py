"""The rules of one game: its wheels, its rounds, and its numbers and switches.

Each kind of round is described once, in `_TRAITS`, and each number or switch once, as a field of
`Rules`. Templates, saved games, the editor and the screens all work from those descriptions.
"""

from dataclasses import MISSING, dataclass, fields
from enum import Enum, StrEnum, auto
from itertools import cycle, islice
from typing import Annotated, Literal, NamedTuple, TypeVar

MOST_PLAYERS = 40
MOST_ROUNDS = 200
MOST_PRIZES = 100
LONGEST_PRIZE = 60
MOST_MONEY = 1_000_000_000
LARGEST_SEED = 10**30


class Special(StrEnum):
    """A wedge that has no amount."""

    BANKRUPT = "bankrupt"
    LOSE_TURN = "lose-turn"
    FREE_SPIN = "free-spin"
    PRIZE = "prize"


BANKRUPT, LOSE_TURN, FREE_SPIN, PRIZE = SPECIAL_WEDGES = tuple(Special)

Wedge = int | Special
Wheel = tuple[Wedge, ...]
_Item = TypeVar("_Item")


class BotAnswer(Enum):
    """What a bot does when the game waits for its answer."""

    ALWAYS = auto()
    IF_LIKELY = auto()
    FEW_TRIES = auto()


class RoundTraits(NamedTuple):
    """What sets a kind of round apart, other than its moves, which are in `game.rounds`."""

    # The keys of its name: in the `labels` chapter, and in the `game` chapter if screens name it.
    label: str
    name_phrase: str = ""
    # The key of the sentence that announces it, in the `game` chapter.
    start_phrase: str = ""
    can_be_scheduled: bool = True
    # A wheel round has a starter and money of its own, and counts in `wheels` (rule 23).
    is_wheel_round: bool = False
    # Whether a schedule gives it an amount: its prize, or in a wheel round an addition to the spin.
    takes_amount: bool = False
    # The amount to suggest for it, as a multiple of the wheel's best wedge.
    usual_worth: int = 0
    # Whether the amount is paid for each hidden window, and so should be about a tenth as large.
    pays_per_window: bool = False
    players: Literal["in turn", "all at once", "the leader"] = "in turn"
    # Whether the players are told when no consonant or no vowel is left.
    tells_letters_left: bool = True
    # Which of the rules' `seconds` a player has for an answer.
    answer_clock: Literal["letter", "solve"] = "solve"
    bot_answer: BotAnswer = BotAnswer.ALWAYS
    # The keys of a rules template that matter only in a game with such a round.
    rule_keys: tuple[str, ...] = ()


class RoundKind(StrEnum):
    """A kind of round, by the word that a schedule uses for it."""

    ROUND = "round"
    TOSS_UP = "toss-up"
    SPEED_UP = "speed-up"
    BONUS = "bonus"
    RACE = "race"
    # Only for `host`, where the wheel and the money are on a real table.
    TABLE = "table"

    @property
    def traits(self) -> RoundTraits:
        """The description of this kind of round."""
        return _TRAITS[self]

    def usual_amount(self, best_wedge: int) -> int:
        """Return the amount to suggest for such a round, in a game whose best wedge is this."""
        worth = self.traits.usual_worth * best_wedge
        return max(1, worth // 10) if self.traits.pays_per_window else worth


_TRAITS = {
    RoundKind.ROUND: RoundTraits(
        label="wheel_round", start_phrase="starts_round", is_wheel_round=True
    ),
    RoundKind.TOSS_UP: RoundTraits(
        label="toss_up",
        name_phrase="kind_toss_up",
        start_phrase="starts_toss_up",
        takes_amount=True,
        usual_worth=1,
        players="all at once",
        tells_letters_left=False,
    ),
    RoundKind.SPEED_UP: RoundTraits(
        label="speed_up",
        name_phrase="kind_speed_up",
        start_phrase="starts_speed_up",
        is_wheel_round=True,
        takes_amount=True,
        usual_worth=1,
        answer_clock="letter",
        bot_answer=BotAnswer.IF_LIKELY,
    ),
    RoundKind.BONUS: RoundTraits(
        label="bonus_round",
        name_phrase="kind_bonus",
        start_phrase="starts_bonus",
        takes_amount=True,
        usual_worth=5,
        players="the leader",
        tells_letters_left=False,
        bot_answer=BotAnswer.FEW_TRIES,
        rule_keys=("bonus",),
    ),
    RoundKind.RACE: RoundTraits(
        label="race",
        name_phrase="kind_race",
        start_phrase="starts_race",
        takes_amount=True,
        usual_worth=1,
        pays_per_window=True,
        players="all at once",
        tells_letters_left=False,
    ),
    RoundKind.TABLE: RoundTraits(label="round", can_be_scheduled=False),
}
WHEEL_ROUNDS = tuple(kind for kind in RoundKind if kind.traits.is_wheel_round)
SCHEDULED_KINDS = tuple(kind for kind in RoundKind if kind.traits.can_be_scheduled)


class Round(NamedTuple):
    """One round of a schedule. `str` gives it as a template has it, such as `toss-up 1000`."""

    kind: RoundKind = RoundKind.ROUND
    # The prize of a toss-up or a bonus round, what a speed-up adds to the spin, or what a race pays
    # for each hidden window.
    amount: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.amount}" if self.kind.traits.takes_amount else self.kind.value


class Bonus(NamedTuple):
    """The letters that a bonus round starts with, and how many more the player picks."""

    open: str
    consonants: int = 3
    vowels: int = 1


class RuleKey(NamedTuple):
    """A number or a switch in a rules template."""

    # As it is typed. A dot leads into a mapping, as in `seconds.letter`.
    name: str
    description: str
    # The lowest and the highest value of a number. A switch has none.
    limits: tuple[int, int] | None = None

    @property
    def is_switch(self) -> bool:
        """Whether its value is true or false, and not a number."""
        return self.limits is None


_MONEY = (0, MOST_MONEY)
_SECONDS = (1, 3600)


@dataclass(frozen=True)
class Rules:
    """A checked rules template.

    A field with a `RuleKey` is read, saved and edited with no further code. If the field has a
    default, a template may leave the key out.
    """

    # As they were typed. `wheel` adds the prize wedges.
    wheels: tuple[Wheel, ...]
    # One for each wedge of each wheel. Most are empty.
    labels: tuple[tuple[str, ...], ...]
    schedule: tuple[Round, ...]
    bonus: Bonus
    # How 100 is written, such as $100.
    currency: str
    # Whether the game is played for points, and so needs no play money.
    in_points: bool
    # The language's separator between thousands, and the smallest amount that gets one.
    digit_grouping: tuple[str, int]

    vowel_price: Annotated[int, RuleKey("vowel_price", "What a vowel costs.", _MONEY)]
    minimum_win: Annotated[
        int, RuleKey("minimum_win", "The smallest prize for solving a puzzle.", _MONEY)
    ]
    tokens: Annotated[int, RuleKey("tokens", "How many Free Spin tokens there are.", (0, 100))]
    token_saves_money: Annotated[
        bool, RuleKey("token_saves_money", "Whether a token brings back what Bankrupt took.")
    ]
    tokens_carry_over: Annotated[
        bool, RuleKey("tokens_carry_over", "Whether tokens are kept from round to round.")
    ]
    letter_seconds: Annotated[
        int, RuleKey("seconds.letter", "The seconds to call a letter.", _SECONDS)
    ]
    solve_seconds: Annotated[int, RuleKey("seconds.solve", "The seconds to solve.", _SECONDS)]
    call_vowels: Annotated[
        bool,
        RuleKey("call_vowels", "Whether vowels are called after a spin, and earn like consonants."),
    ] = False
    one_letter: Annotated[
        bool, RuleKey("one_letter", "Whether a player may call only one letter in a turn.")
    ] = False
    all_bank: Annotated[
        bool,
        RuleKey("all_bank", "Whether everyone keeps their money from a round, whoever solves it."),
    ] = False
    opening_spin: Annotated[
        bool, RuleKey("opening_spin", "Whether the players spin to see who starts.")
    ] = True
    repeat: Annotated[
        bool, RuleKey("repeat", "Whether the rounds repeat until every puzzle has been played.")
    ] = False
    # The names of the things to be won on the prize wedge, in order.
    prizes: tuple[str, ...] = ()

    @property
    def most_puzzles(self) -> int:
        """The number of puzzles that one game can use."""
        return MOST_ROUNDS if self.repeat else self.rounds

    @property
    def rounds(self) -> int:
        """The number of rounds in a full game, before any repeat."""
        return len(self.schedule)

    def wheel(self, wheel_round: int) -> Wheel:
        """Return the wheel for a wheel round. Only wheel rounds are counted, from 1."""
        wheel = self.wheels[min(wheel_round, len(self.wheels)) - 1]
        if self.prizes and PRIZE not in wheel:
            return _on_opposite_sides(wheel, PRIZE)
        return wheel

    def wheel_labels(self, wheel_round: int) -> tuple[str, ...]:
        """Return the label of each wedge on that round's wheel."""
        labels = self.labels[min(wheel_round, len(self.wheels)) - 1]
        if len(labels) < len(self.wheel(wheel_round)):
            return _on_opposite_sides(labels, "")
        return labels

    def schedule_for(self, puzzles: int) -> tuple[Round, ...]:
        """Return the rounds to play on this many puzzles (rules 23 and 35).

        Without `repeat`, and with too few, the first rounds are left out. A round for the leader
        cannot come first, so it becomes an ordinary one.
        """
        if self.repeat:
            return tuple(islice(cycle(self.schedule), min(puzzles, MOST_ROUNDS)))
        if puzzles >= len(self.schedule):
            return self.schedule
        first, *rest = self.schedule[-puzzles:]
        return (Round() if first.kind.traits.players == "the leader" else first, *rest)

    def money(self, amount: int) -> str:
        """Write an amount with the currency, such as $25,000. It has no space to break at."""
        separator, smallest_grouped = self.digit_grouping
        digits = str(amount)
        if abs(amount) >= smallest_grouped:
            digits = f"{amount:,}".replace(",", separator)
        return self.currency.replace(" ", "\u00a0").replace("100", digits, 1)


# Each number and switch, by the name of its field in `Rules`.
RULE_KEYS: dict[str, RuleKey] = {
    field.name: key for field in fields(Rules) for key in getattr(field.type, "__metadata__", ())
}
# The value of each one that a template may leave out, by its key.
RULE_DEFAULTS: dict[str, object] = {
    RULE_KEYS[field.name].name: field.default
    for field in fields(Rules)
    if field.name in RULE_KEYS and field.default is not MISSING
}


def amounts(wheel: Wheel) -> list[int]:
    """Return the amounts on a wheel, without its special wedges."""
    return [wedge for wedge in wheel if isinstance(wedge, int)]


def _on_opposite_sides(circle: tuple[_Item, ...], item: _Item) -> tuple[_Item, ...]:
    """Return the circle with the item added twice, on opposite sides."""
    first = len(circle) // 6
    second = first + len(circle) // 2
    return (*circle[:first], item, *circle[first:second], item, *circle[second:])

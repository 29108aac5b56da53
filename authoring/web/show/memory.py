"""What the show remembers from one start to the next.

The names of the fields are stored, in browsers too, so they must not change.
"""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from authoring.actions.plan import StoredPlan
from authoring.actions.show_sets import SetSource, source_for_key
from authoring.web.contract import Runtime
from authoring.web.parsing import InvalidDataError, parse
from authoring.web.show.seating import SeatedPhone
from authoring.web.show_keys import ALONE_KEY, GROUPS_KEY, LAST_SET_KEY, key_of_show


@dataclass(frozen=True)
class TransientState:
    """What the screens show of a game that its saved moves do not tell."""

    # Whether a finished round is still on the board.
    resting: bool = False
    hint: bool = False
    paused: bool = False
    # The letters of a bonus round that have been chosen so far.
    picked: str = ""


@dataclass(frozen=True)
class Group:
    """People who play again and again, such as a class, and the puzzles that they have played."""

    # Empty for those who play one set without having named their group.
    name: str = ""
    teams: list[str] = field(default_factory=list)
    bots: list[str] = field(default_factory=list)
    # Whether each person plays for themselves, and joins by typing their name.
    own_names: bool = False
    # Fingerprints.
    played: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class EarlierGame:
    """A finished game, as it is listed. Its results are read from its file."""

    file: str
    # As 2031-12-31.
    day: str
    group: str
    winners: list[str]


@dataclass(frozen=True)
class RememberedShow:
    """The state of one set's show."""

    # These four are those of the group that has no name.
    played: list[int] = field(default_factory=list)
    teams: list[str] = field(default_factory=list)
    bots: list[str] = field(default_factory=list)
    own_names: bool = False
    group: str = ""
    plan: StoredPlan | None = None
    # The command's game options that differed from the defaults, as JSON.
    options: str = "{}"
    # The file of the last game, and whether that game was on the board.
    game: str | None = None
    on: bool = False
    moment: TransientState | None = None
    # The moves so far, while a game of Together is on the board. It has no file.
    together: list[str] | None = None
    # Whether the phones' port was open.
    phones: bool = False
    seated_phones: list[SeatedPhone] = field(default_factory=list)
    # When the show was last used, in whole hours since 1970.
    hour: int = 0
    earlier: list[EarlierGame] = field(default_factory=list)
    # The best score of someone who plays alone.
    best: int = 0

    @property
    def game_file(self) -> Path | None:
        """The file of the last game, if there was one."""
        return as_path(self.game)


@dataclass(frozen=True)
class _Groups:
    groups: list[Group]


def recall_last_set(runtime: Runtime) -> SetSource | None:
    """Return the set that was shown last."""
    key = runtime.recall(LAST_SET_KEY)
    return source_for_key(key) if as_path(key) else None


def was_alone(runtime: Runtime) -> bool:
    """Tell whether the set that was shown last was being played by someone alone."""
    return runtime.recall(ALONE_KEY) is True


def recall_show(runtime: Runtime, source: SetSource, *, alone: bool = False) -> RememberedShow:
    """Return what is remembered of a set's show. What cannot be read counts as nothing."""
    try:
        return parse(RememberedShow, runtime.recall(key_of_show(source.key, alone=alone)))
    except InvalidDataError:
        return RememberedShow()


def remember_show(
    runtime: Runtime, source: SetSource, show: RememberedShow, *, alone: bool
) -> None:
    """Keep the state of a set's show for the next start."""
    runtime.remember(LAST_SET_KEY, source.key)
    runtime.remember(ALONE_KEY, alone or None)
    runtime.remember(key_of_show(source.key, alone=alone), asdict(show))


def recall_groups(runtime: Runtime) -> list[Group]:
    """Return the named groups, which all the sets share."""
    try:
        return parse(_Groups, runtime.recall(GROUPS_KEY)).groups
    except InvalidDataError:
        return []


def remember_groups(runtime: Runtime, groups: list[Group]) -> None:
    """Keep the named groups for the next start."""
    if groups or runtime.recall(GROUPS_KEY):
        runtime.remember(GROUPS_KEY, asdict(_Groups(groups)))


def as_path(stored: object) -> Path | None:
    """Return a stored text as a path, if it can be one."""
    if isinstance(stored, str) and stored and "\0" not in stored:
        return Path(stored)
    return None

"""What the show remembers from one start to the next.

The names of the fields are stored, in browsers too, so they must not change.
"""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from authoring.actions.plan import StoredPlan
from authoring.web.contract import Runtime
from authoring.web.parsing import InvalidDataError, parse
from authoring.web.show.live_game import TransientState
from authoring.web.show.seating import SeatedPhone

_LAST_SET_KEY = "show"


@dataclass(frozen=True)
class RememberedShow:
    """The state of one set's show."""

    # The fingerprints of the puzzles that have been on the board.
    played: list[int] = field(default_factory=list)
    teams: list[str] = field(default_factory=list)
    bots: list[str] = field(default_factory=list)
    plan: StoredPlan | None = None
    # The command's game options that differed from the defaults, as JSON.
    options: str = "{}"
    # The file of the last game, and whether that game was on the board.
    game: str | None = None
    on: bool = False
    moment: TransientState | None = None
    # Whether the phones' port was open.
    phones: bool = False
    seated_phones: list[SeatedPhone] = field(default_factory=list)

    @property
    def game_file(self) -> Path | None:
        """The file of the last game, if there was one."""
        return _as_path(self.game)


def recall_last_set(runtime: Runtime) -> Path | None:
    """Return the path of the set that was shown last."""
    return _as_path(runtime.recall(_LAST_SET_KEY))


def recall_show(runtime: Runtime, set_path: Path) -> RememberedShow:
    """Return what is remembered of a set's show. What cannot be read counts as nothing."""
    try:
        return parse(RememberedShow, runtime.recall(f"show {set_path}"))
    except InvalidDataError:
        return RememberedShow()


def remember_show(runtime: Runtime, set_path: Path, show: RememberedShow) -> None:
    """Keep the state of a set's show for the next start."""
    runtime.remember(_LAST_SET_KEY, str(set_path))
    runtime.remember(f"show {set_path}", asdict(show))


def _as_path(stored: object) -> Path | None:
    if isinstance(stored, str) and stored and "\0" not in stored:
        return Path(stored)
    return None

"""One page of the editor: its language, its set, what it looks at, and its own long work."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, cast

from authoring.actions.editing.snapshot import Snapshot
from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import Problem, SpinsheetError
from authoring.problems.progress import Cancelled
from authoring.web.contract import Job, Page
from authoring.web.editor.open_set import OpenSet
from authoring.web.editor.workspace import Workspace

if TYPE_CHECKING:
    from authoring.web.editor.listing import Listing
    from authoring.web.editor.printing import Printing

T = TypeVar("T")

_MOST_DETAILS = 5


class NotNowError(Exception):
    """The message needs a set that this page does not have, or that is not read yet."""


class Tab:
    def __init__(self, page: Page, workspace: Workspace) -> None:
        self.page, self.workspace = page, workspace
        self.has_said_hello = False
        self.phrasebook = Phrasebook()
        # For new sets.
        self.puzzle_language, self.paper = self.phrasebook.code, "a4"
        self.open_set: OpenSet | None = None
        self.screen = "home"
        self.first_row = 0
        self.selected: str | None = None
        self.listing: Listing | None = None
        self.printing: Printing | None = None
        self.job: Job[Any] | None = None
        self._kept: dict[str, tuple[object, object]] = {}

    def editing(self) -> tuple[OpenSet, Snapshot]:
        if not (self.open_set and self.open_set.version):
            raise NotNowError
        return self.open_set, self.open_set.version

    def known(self, key: str) -> Any:
        return self.open_set and self.workspace.known(self.open_set.path.name, key)

    def note(self, **facts: object) -> None:
        self.workspace.note(self.editing()[0].path.name, **facts)

    @property
    def hides_answers(self) -> bool:
        return bool(self.known("hidden"))

    def open(self, name: str, now: float) -> bool:
        if (found := self.workspace.open(name, now)) is None:
            return False
        if found is not self.open_set:
            self.open_set, self.first_row, self.selected = found, 0, None
            self.printing = None
            self._kept.clear()
        self.screen, self.listing = "write", None
        return True

    def say(self, key: str, /, **values: object) -> str:
        return self.phrasebook.say("editor", key, **values)

    def notify(self, key: str, problems: Sequence[Problem] = (), /, **values: object) -> None:
        details = [] if self.hides_answers and self.screen == "write" else problems
        self.page.send({"notice": self.say(key, **values), "details": details_of(details)})

    def run(self, work: Callable[[], T], use: Callable[[T, float], None], failed: str) -> None:
        """It takes the place of any work before it. `failed` is the notice if it is refused."""

        def done(job: Job[T], now: float) -> None:
            if job is self.job:
                self.job = None
                try:
                    use(job.result(), now)
                except SpinsheetError as error:
                    self.notify(failed, error.problems)
                except Cancelled:
                    pass

        self.stop()
        self.job = self.workspace.start(work, done)

    def stop(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None

    def kept(self, key: str, source: object, make: Callable[[], T]) -> T:
        """A part of the view, which is made anew only when its source has changed."""
        if key not in self._kept or self._kept[key][0] != source:
            self._kept[key] = source, make()
        return cast(T, self._kept[key][1])


def details_of(problems: Sequence[Problem]) -> list[str]:
    """In English, for the few problems that are not about a puzzle."""
    return [problem.message for problem in problems[:_MOST_DETAILS]]

"""One page of the editor: its language, its set, its screen and its own long work."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, cast

from authoring.actions.editing.snapshot import Snapshot
from authoring.actions.editing.starting import puzzle_languages
from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import Problem, SpinsheetError
from authoring.problems.progress import Cancelled
from authoring.web.editor.explaining import explain
from authoring.web.editor.open_set import OpenSet
from authoring.web.editor.protocol.common import Pushed, Screen
from authoring.web.editor.workspace import Workspace
from authoring.web.jobs import Job
from authoring.web.page import Page

# Only as types, since they would load all of importing and printing at start.
if TYPE_CHECKING:
    from authoring.web.editor.list_state import ListState
    from authoring.web.editor.print_state import PrintState

T = TypeVar("T")

_MOST_DETAILS = 5


class NotReadyError(Exception):
    """The message needs something that the page does not have yet, such as a set that is read."""


class Tab:
    """The editor's state for one browser tab."""

    def __init__(self, page: Page, workspace: Workspace) -> None:
        self.workspace = workspace
        self.has_said_hello = False
        self.phrasebook = Phrasebook()
        # For new sets. `Hello` sets both from the browser's languages.
        self.browser_language = self.paper = ""
        # The language that has been picked for new sets since the last set was opened.
        self.chosen_language = ""
        self.open_set: OpenSet | None = None
        # The screen that was asked for. See `screen` for the one that shows.
        self.chosen_screen: Screen = "home"
        self.first_row = 0
        self.selected_row: str | None = None
        # The answers and hints that this page has typed in a hidden set, by the row's id.
        self.typed_while_hidden: dict[str, set[tuple[str, str]]] = {}
        self.list_state: ListState | None = None
        self.print_state: PrintState | None = None
        self.job: Job[Any] | None = None
        self._page = page
        self._cache: dict[str, tuple[object, object]] = {}

    @property
    def screen(self) -> Screen:
        """The screen that shows."""
        if self.list_state:
            return "list"
        if self.open_set is None or self.chosen_screen == "home":
            return "home"
        if self.open_set.snapshot is None:
            return "opening"
        if self.open_set.snapshot.is_broken:
            return "source"
        return "write" if self.chosen_screen in ("list", "opening") else self.chosen_screen

    @property
    def puzzle_language(self) -> str:
        """The language for new sets: the chosen one, or else the last set's or the browser's."""
        snapshot = self.open_set.snapshot if self.open_set else None
        code = snapshot.settings.language.code if snapshot and snapshot.settings else ""
        last = code if code in puzzle_languages() else ""
        return self.chosen_language or last or self.browser_language

    @property
    def hides_answers(self) -> bool:
        """Whether the open set's answers are to be kept out of the browser."""
        if self.open_set is None:
            return False
        return self.workspace.remembered.about(self.open_set.path.name).hidden

    @property
    def board_grows(self) -> bool:
        """Whether the open set has no frame yet, so that nothing is said of sheets or windows."""
        return self.open_set is not None and self.open_set.board_grows

    def require_set(self) -> OpenSet:
        """Gives the open set. Raises NotReadyError if there is none, or it is not read yet."""
        if self.open_set is None or self.open_set.snapshot is None:
            raise NotReadyError
        return self.open_set

    def require_snapshot(self) -> Snapshot:
        """Gives the open set's snapshot. Raises NotReadyError if there is none yet."""
        if self.open_set is None or self.open_set.snapshot is None:
            raise NotReadyError
        return self.open_set.snapshot

    def open(self, name: str, now: float) -> bool:
        """Goes to the puzzles of the set with this file name. Gives False if there is none."""
        if (open_set := self.workspace.open(name, now)) is None:
            return False
        if open_set is not self.open_set:
            self.open_set, self.first_row, self.print_state = open_set, 0, None
            self.chosen_language = ""
            self._cache.clear()
            if open_set.snapshot:
                self.workspace.find_pdfs(open_set.snapshot)
        self.go_to("write")
        return True

    def go_to(self, screen: Screen) -> None:
        """Changes the screen, and drops any list that was not accepted."""
        self.chosen_screen, self.list_state = screen, None
        # The page draws its rows again, with none selected.
        self.selected_row = None
        self.stay_on_broken_text()

    def stay_on_broken_text(self) -> None:
        """Keeps showing a broken file as text after it is fixed, since someone is typing there."""
        if self.screen == "source":
            self.chosen_screen = "source"

    def say(self, key: str, /, **values: object) -> str:
        """Gives one of the editor's sentences in the page's language."""
        return self.phrasebook.say("editor", key, **values)

    def push(self, message: Pushed) -> None:
        """Sends the page something that happens once."""
        self._page.send(message)

    def notify(self, key: str, problems: Sequence[Problem] = (), /, **values: object) -> None:
        """Shows a sentence for a moment, with the problems that explain it."""
        may_show_answer = self.hides_answers and self.chosen_screen == "write"
        details = [] if may_show_answer else self.details_of(problems)
        self.push({"kind": "notice", "text": self.say(key, **values), "details": details})

    def details_of(self, problems: Sequence[Problem]) -> list[str]:
        """Explains the first few problems in the page's language."""
        texts = (explain(problem, self.phrasebook).text for problem in problems[:_MOST_DETAILS])
        return list(dict.fromkeys(texts))

    def start_job(
        self, work: Callable[[], T], use: Callable[[T, float], None], failure_key: str
    ) -> None:
        """Does long work instead of any that the page had going, and hands its result to `use`."""

        def done(job: Job[T], now: float) -> None:
            if job is not self.job:
                return
            self.job = None
            try:
                use(job.result(), now)
            except SpinsheetError as error:
                self.notify(failure_key, error.problems)
            except Cancelled:
                pass

        self.cancel_job()
        self.job = self.workspace.host.start_job(work, done)

    def cancel_job(self) -> None:
        """Stops the page's own long work, if it has any."""
        if self.job:
            self.job.cancel()
        self.job = None

    def cached(self, key: str, inputs: object, make: Callable[[], T]) -> T:
        """Gives a part of the view, which is made again only when its inputs have changed."""
        if key not in self._cache or self._cache[key][0] != inputs:
            self._cache[key] = inputs, make()
        return cast(T, self._cache[key][1])

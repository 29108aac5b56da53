"""What an import says to its user, as keys of the phrasebooks' `lists` chapter."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import Problem, SpinsheetError

_ENGLISH = Phrasebook()


class Notice:
    """A phrase's key, with the values that fill it in. A value may be another notice."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def say(self, phrasebook: Phrasebook = _ENGLISH) -> str:
        """Return the phrase in the phrasebook's language."""
        values = {
            name: value.say(phrasebook) if isinstance(value, Notice) else value
            for name, value in self.values.items()
        }
        return phrasebook.say("lists", self.key, **values)


class ListError(SpinsheetError):
    """A list cannot be read. `what` says why, and `fix` what to do, in any language."""

    def __init__(self, code: str, what: Notice, fix: Notice, line: int | None = None) -> None:
        super().__init__(Problem(code, what.say(), fix.say(), line=line))
        self.what, self.fix = what, fix


def over_limit(key: str, limit: int, line: int | None = None) -> ListError:
    """Return the error for a list that has too much of something."""
    return ListError("over-limit", Notice(key, limit=f"{limit:,}"), Notice("shorten_list"), line)


@contextmanager
def errors_about(path: Path) -> Iterator[None]:
    """Give the file's name to any error that is raised without one."""
    try:
        yield
    except SpinsheetError as error:
        error.problems = [replace(p, file=p.file or str(path)) for p in error.problems]
        raise

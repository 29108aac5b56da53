"""Undo and redo, as the texts that a set has had, so that its comments come back too."""

from typing import NamedTuple

_MOST_STEPS = 100
_MOST_CHARACTERS = 16_000_000


class Version(NamedTuple):
    """A set as it was on the other side of one step."""

    text: str
    # Whether the step was made in the editor, and not by another program.
    is_own: bool = True
    # How many puzzles counted as printed, if the step changed that.
    printed_count: int | None = None


class History:
    """The versions before the present one, and those that have been undone."""

    def __init__(self) -> None:
        self.past: list[Version] = []
        self.future: list[Version] = []
        # Set just before a step that the user has agreed may spoil printed sheets.
        self.printed_count: int | None = None
        self._subject: str | None = None

    def record(self, before: str, subject: str | None = None, *, is_own: bool = True) -> None:
        """Keeps the text from before a change.

        Changes to the same subject, one after another, are one step: a puzzle's letters, say.
        """
        if subject is None or subject != self._subject:
            self.past.append(Version(before, is_own, self.printed_count))
            self.printed_count = None
        self._subject = subject
        self.future.clear()
        del self.past[:-_MOST_STEPS]
        while len(self.past) > 1 and sum(len(old.text) for old in self.past) > _MOST_CHARACTERS:
            del self.past[0]

    def end_step(self) -> None:
        """Makes the next change a step of its own, whatever its subject."""
        self._subject = None

    def step(self, present: Version, *, back: bool) -> Version:
        """Moves one step back or forward, and gives the version there. There must be one."""
        take_from, add_to = (self.past, self.future) if back else (self.future, self.past)
        self.end_step()
        add_to.append(present)
        return take_from.pop()

    def next_version(self, *, back: bool) -> Version | None:
        """Gives the version that a step back or forward would lead to, if there is one."""
        versions = self.past if back else self.future
        return versions[-1] if versions else None

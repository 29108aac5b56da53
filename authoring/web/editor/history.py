"""Undo and redo, as the texts that a set has had, so that its comments come back too."""

_MOST_STEPS = 100
_MOST_CHARACTERS = 16_000_000


class History:
    """The texts before the present one, and those that have been undone."""

    def __init__(self) -> None:
        self.past: list[str] = []
        self.future: list[str] = []
        self._subject: str | None = None

    def record(self, before: str, subject: str | None = None) -> None:
        """Keeps the text from before a change.

        Changes to the same subject, one after another, are one step: a puzzle's letters, say.
        """
        if subject is None or subject != self._subject:
            self.past.append(before)
        self._subject = subject
        self.future.clear()
        del self.past[:-_MOST_STEPS]
        while len(self.past) > 1 and sum(map(len, self.past)) > _MOST_CHARACTERS:
            del self.past[0]

    def end_step(self) -> None:
        """Makes the next change a step of its own, whatever its subject."""
        self._subject = None

    def undo(self, present: str) -> str:
        """Gives the text before the present one, or the present one if there is none."""
        return self._move(present, self.past, self.future)

    def redo(self, present: str) -> str:
        """Gives the text that was last undone, or the present one if there is none."""
        return self._move(present, self.future, self.past)

    def _move(self, present: str, take_from: list[str], add_to: list[str]) -> str:
        if not take_from:
            return present
        self.end_step()
        add_to.append(present)
        return take_from.pop()

"""Undo and redo, as the texts that a set has had. Its comments come back with them."""

_MOST_STEPS = 100
_MOST_CHARACTERS = 16_000_000


class History:
    def __init__(self) -> None:
        self.past: list[str] = []
        self.future: list[str] = []
        self._subject: str | None = None

    def note(self, before: str, subject: str | None = None) -> None:
        """Changes to one subject in a row, such as the letters of a puzzle, are one step."""
        if subject is None or subject != self._subject:
            self.past.append(before)
        self._subject = subject
        self.future.clear()
        del self.past[:-_MOST_STEPS]
        while len(self.past) > 1 and sum(map(len, self.past)) > _MOST_CHARACTERS:
            del self.past[0]

    def end_step(self) -> None:
        self._subject = None

    def step(self, present: str, *, back: bool) -> str | None:
        source, other = (self.past, self.future) if back else (self.future, self.past)
        if not source:
            return None
        self._subject = None
        other.append(present)
        return source.pop()

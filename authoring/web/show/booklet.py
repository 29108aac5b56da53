"""Looks up letters in place of the booklet, for a table with its own frame, wheel and money."""

from authoring.actions.host import hosts
from authoring.sets.puzzle_set import PuzzleSet
from authoring.web.show import messages
from authoring.web.show.messages import IgnoredError


class Booklet:
    """The puzzle that is being looked up, and the letters that have been called in it."""

    def __init__(self, puzzle_set: PuzzleSet, number: int) -> None:
        self._puzzle_set = puzzle_set
        self._turn_to(number)

    @property
    def has_next_puzzle(self) -> bool:
        """Whether the set has a puzzle after this one."""
        return self._number < self._puzzle_set.puzzles[-1].number

    def receive(self, message: messages.BookletMessage) -> None:
        """Handle a message from the host. Raises IgnoredError."""
        is_over = self.host.moment.over
        match message:
            case messages.LookUp() if not is_over:
                self.host.handle_line(message.line.strip())
            case messages.CheckAnswer() if not is_over:
                self.host.handle_line(f"solve {message.answer.strip()}")
            case messages.NextPuzzle() if self.has_next_puzzle:
                self._turn_to(self._number + 1)
            case _:
                raise IgnoredError

    def _turn_to(self, number: int) -> None:
        self._number = number
        (self.host,) = hosts(self._puzzle_set, None, [number])

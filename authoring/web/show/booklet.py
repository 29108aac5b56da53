"""The desk in place of the booklet, for a table that has its own frame, wheel and money."""

from authoring.actions.host import hosts
from authoring.sets.puzzle_set import PuzzleSet
from authoring.web.show.views.controls import controls, letter_button
from authoring.web.show.views.scene import tiles
from authoring.web.show.words import Json, Words, do

_LONGEST_GUESS = 400


class Booklet:
    def __init__(self, puzzle_set: PuzzleSet, number: int) -> None:
        self._puzzle_set, self._number = puzzle_set, number
        self._words = Words(puzzle_set)
        (self._host,) = hosts(puzzle_set, None, [number])

    def receive(self, message: Json) -> "Booklet | None":
        """Gives the booklet as it then lies open, if it does."""
        match message:
            case {"do": "look-up", "line": str(line)} if not self._host.moment.over:
                self._host.hear(f"{line}{message.get('typed', '')}"[:_LONGEST_GUESS].strip())
            case {"do": "next-puzzle"} if self._has_next:
                return Booklet(self._puzzle_set, self._number + 1)
            case {"do": "close-booklet"}:
                return None
        return self

    def view(self) -> Json:
        words, moment = self._words, self._host.moment
        board, button = moment.view.board, words.button
        turn_over = [
            button(
                words.show("next_puzzle"), do("next-puzzle"), "ArrowRight", usable=self._has_next
            ),
            button(words.show("close"), do("close-booklet"), "Escape", "quiet"),
        ]
        asking = controls(
            [
                button(words.to("undo"), do("look-up", line="undo"), "Backspace", "quiet"),
                button(words.to("give_up"), do("look-up", line="give-up"), "", "quiet"),
                *turn_over,
            ],
            [
                letter_button(each, do("look-up", line=each), "spent" * (each in board.called))
                for each in board.alphabet.letters
            ],
            {
                "label": words.show("type_answer"),
                "button": button(words.to("solve"), do("look-up", line="solve "), look="main"),
            },
        )
        return {
            "scene": "booklet",
            "heading": self._host.heading,
            "puzzle": {
                "rows": tiles(board.rows),
                "turning": {str(window): (0, 0) for window in self._host.new_windows},
                "category": board.category,
            },
            "caption": {"news": "", "question": " ".join(self._host.news)},
            "controls": controls(turn_over) if moment.over else asking,
        }

    @property
    def _has_next(self) -> bool:
        return self._number < self._puzzle_set.puzzles[-1].number

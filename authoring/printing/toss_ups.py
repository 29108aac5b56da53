"""For each puzzle, the order in which a toss-up or a race opens its windows."""

import random

from authoring.printing.game_contents import window_orders_name
from authoring.printing.job import PrintJob
from authoring.printing.prose import Passage, heading
from authoring.puzzle.puzzle import Puzzle


def toss_up_passages(job: PrintJob) -> list[Passage]:
    """List the order for every puzzle, since a game may start on any sheet."""
    if not (title := window_orders_name(job.puzzle_set)):
        return []
    orders = [
        Passage("  ".join(map(str, _order(puzzle))), f"{puzzle.number}:") for puzzle in job.puzzles
    ]
    return [heading(title), Passage(job.label("toss_up_help")), *orders]


def _order(puzzle: Puzzle) -> list[int]:
    """Shuffle the hidden windows. Only the marks decide the order, so it gives nothing away."""
    marked = {window for window, character in enumerate(puzzle.windows, 1) if character != " "}
    hidden = sorted(marked.difference(puzzle.open_windows))
    return random.Random(puzzle.number).sample(hidden, len(hidden))

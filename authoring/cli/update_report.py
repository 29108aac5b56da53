"""Says what `import --update` changed."""

from pathlib import Path

from authoring.actions.update_set import UpdateResult
from authoring.printing.number_ranges import number_ranges
from authoring.problems.problem import count
from authoring.problems.shell import command_line
from authoring.puzzle.puzzle import Draft, Written
from authoring.terminal.output import say, say_wrapped
from authoring.terminal.problems import show_problems


def report_update(result: UpdateResult, source: Path, target: Path) -> None:
    """Print each change with its old value, so that it can be put back, and then the totals."""
    for number, old, new in result.changed:
        for name, before, after in zip(Draft._fields, old, new, strict=True):
            if before != after:
                label = f"Puzzle {number}, {'text' if name == 'written' else name}: "
                say((label, "bold"), (_shown(before), "dim"), " -> ", _shown(after))
    for number, draft in result.added.items():
        say((f"Puzzle {number}, new: ", "bold"), f"{draft.category}: {_shown(draft.written)}")
    if result.changed or result.added:
        say()
    show_problems(result.problems, err=False)
    if result.missing:
        puzzles, stay = ("puzzles", "They stay") if result.missing[1:] else ("puzzle", "It stays")
        say_wrapped(
            f"{source} has no row for {puzzles} {number_ranges(result.missing)}. {stay} in the set."
        )
    if not (result.changed or result.added):
        say((f"No puzzle in {target} was changed.", "bold"))
        return
    changed, added = count(len(result.changed), "puzzle"), len(result.added)
    say((f"Updated {target}: changed {changed}, added {added:,}.", "bold"))
    say(f"Next: {command_line('spinsheet', 'check', target)}")


def _shown(value: Written) -> str:
    """Return a value on one line. Rows that were placed by hand look as they do in the export."""
    return "|".join(value) if isinstance(value, tuple) else value or "(empty)"

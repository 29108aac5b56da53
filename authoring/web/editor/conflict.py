"""What happens when a set's file is not as the editor left it."""

from collections import Counter
from enum import Enum, auto

from authoring.actions.editing.snapshot import Snapshot
from authoring.web.editor.protocol.header import DifferingLines
from authoring.web.editor.watcher import OnDisk

_MOST_LINES = 6
_LONGEST_LINE = 200


class Outcome(Enum):
    """What to do about a file that has been read."""

    # Show it instead of the editor's version, which has nothing to lose.
    ADOPT = auto()
    # Save nothing until the user has chosen one of the two.
    ASK = auto()
    # Only a template has changed, and it is read with the next change.
    IGNORE = auto()


def outcome_of(theirs: OnDisk, last_saved: bytes | None, *, has_unsaved_changes: bool) -> Outcome:
    """Decides between the file as it was found and the editor's version."""
    if theirs.snapshot and not has_unsaved_changes:
        return Outcome.ADOPT
    return Outcome.IGNORE if theirs.data == last_saved else Outcome.ASK


def differing_lines(mine: Snapshot, theirs: Snapshot) -> DifferingLines:
    """Gives the first few lines that only one of the two has, to help the user choose."""
    my_lines = Counter(mine.document.text.split("\n"))
    their_lines = Counter(theirs.document.text.split("\n"))
    return {
        "mine": [line[:_LONGEST_LINE] for line in my_lines - their_lines][:_MOST_LINES],
        "theirs": [line[:_LONGEST_LINE] for line in their_lines - my_lines][:_MOST_LINES],
    }

"""The board of a new set, which grows to fit its puzzles until someone chooses one.

The set's file always names a real board: none while the usual one will do, and otherwise its rows.
"""

from collections.abc import Iterable

from authoring.actions.editing.snapshot import Snapshot, snapshot_of
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.board import Board
from authoring.puzzle.puzzle import Written
from authoring.sets.edit.settings import remove_setting, set_setting
from authoring.sets.fit.fitting import board_mapping, smallest_board, windows_over
from authoring.sets.templates.built_ins import DEFAULTS
from authoring.sets.templates.lookup import board_named
from authoring.yaml_text.document import Document


def usual_board() -> Board:
    """Gives the board of a set that names none."""
    return board_named(DEFAULTS["board"])


def board_for(texts: Iterable[Written], alphabet: Alphabet) -> Board:
    """Gives the usual board if these texts fit it, and otherwise the next larger one that they fit.

    A text that is too long for any board is left out.
    """
    usual = usual_board()
    misfits = [text for text in texts if windows_over(text, usual.rows, alphabet)]
    if not misfits:
        return usual
    every_square = tuple("X" * width for width in usual.rows)
    board = smallest_board([every_square, *misfits], alphabet)
    return board if board and board.rows != usual.rows else usual


def with_board(document: Document, board: Board) -> Document:
    """Writes a board from `board_for` into a set."""
    if board == usual_board():
        return remove_setting(document, ["board"])
    return set_setting(document, ["board"], board_mapping(board))


def on_a_grown_board(snapshot: Snapshot) -> Document:
    """Replaces a set's board with the one that it would have grown to."""
    if snapshot.settings is None:
        return with_board(snapshot.document, usual_board())
    texts = [row.draft.written for row in snapshot.rows]
    return with_board(snapshot.document, board_for(texts, snapshot.settings.language.alphabet))


def has_unchosen_board(snapshot: Snapshot) -> bool:
    """Whether the set's board is written as `with_board` writes it, and so may be replaced."""
    typed, usual = snapshot.checked.settings.get("board"), usual_board().rows
    if typed is None:
        return True
    if not (isinstance(typed, dict) and typed.keys() == {"rows"} and snapshot.settings):
        return False
    rows = snapshot.settings.board.rows
    return len(set(rows)) == 1 and len(rows) >= len(usual) and rows[0] >= max(usual)


def grown(old: Snapshot, new: Snapshot) -> Snapshot:
    """Gives the set after a change, on a larger or a smaller board if its puzzles now need one."""
    if new is old or new.settings is None or not has_unchosen_board(new):
        return new
    alphabet, texts = new.settings.language.alphabet, [row.draft.written for row in new.rows]
    gone = {row.draft.written for row in old.rows}.difference(texts)
    may_shrink = any(windows_over(text, usual_board().rows, alphabet) for text in gone)
    if not (new.misfits or may_shrink):
        return new
    board = board_for(texts, alphabet)
    if board.rows == new.settings.board.rows:
        return new
    return snapshot_of(with_board(new.document, board), new, new.rows)

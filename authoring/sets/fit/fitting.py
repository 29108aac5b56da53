"""Makes a text fit, either by splitting its long words or by finding a larger board."""

from collections.abc import Iterable

from authoring.disk import limits
from authoring.languages.language import Language
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.board import Board, computed_frame
from authoring.puzzle.layout import left_over, split_at_breaks
from authoring.puzzle.puzzle import Written
from authoring.sets.fit.splitting import best_split

# A sensible board is no strip and no tower: a row costs as much as this many columns.
_COLUMNS_A_ROW = 3
_FEWEST_ROWS, _FEWEST_COLUMNS = 2, 8
LARGEST = (limits.ROW_WINDOWS,) * limits.BOARD_ROWS


def split_words(text: str, board: Board, language: Language) -> str | None:
    """Return the text with `~ /` in each word that is too wide; None unless it then fits."""
    split = best_split(text, board, language)
    return split.text if split and not split.over else None


def smallest_board(
    texts: Iterable[Written], alphabet: Alphabet, wrap: str = "balanced"
) -> Board | None:
    """Return the smallest board that fits the texts, with a computed frame.

    Texts that are too long for any board are left out. Returns None if all of them are.
    """
    fitting = [text for text in dict.fromkeys(texts) if not windows_over(text, LARGEST, alphabet)]
    if not fitting:
        return None
    shapes = sorted(
        (width + _COLUMNS_A_ROW * rows, width * rows, (width,) * rows)
        for rows in range(_FEWEST_ROWS, limits.BOARD_ROWS + 1)
        for width in range(
            min(max(_FEWEST_COLUMNS, _COLUMNS_A_ROW * rows), limits.ROW_WINDOWS),
            limits.ROW_WINDOWS + 1,
        )
    )
    # A text that one board cannot hold is likely to rule out the next one too.
    hard_to_fit: list[Written] = []
    for *_, rows in shapes:
        if any(windows_over(text, rows, alphabet) for text in hard_to_fit):
            continue
        misfit = next((text for text in fitting if windows_over(text, rows, alphabet)), None)
        if misfit is None:
            return Board(rows, wrap, computed_frame(rows))
        hard_to_fit.append(misfit)
    return None


def windows_over(text: Written, widths: tuple[int, ...], alphabet: Alphabet) -> int:
    """Count the characters of a text that have no room in rows of these widths."""
    if isinstance(text, str):
        return len(left_over(split_at_breaks(alphabet.normalise(text)), widths))
    lengths = [len(alphabet.capitals(row).rstrip(" ")) for row in text]
    beyond = (max(0, length - width) for length, width in zip(lengths, widths, strict=False))
    return sum(beyond) + sum(lengths[len(widths) :])


def board_mapping(board: Board) -> dict[str, object]:
    """Return the `board` setting for a board with a computed frame."""
    mapping: dict[str, object] = {"rows": list(board.rows)}
    return mapping if board.wrap == "balanced" else mapping | {"wrap": board.wrap}

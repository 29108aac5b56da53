"""Explains why a text does not fit its board, by how much, and what would make it fit."""

from collections.abc import Iterator
from functools import cache, partial

from authoring.languages.language import Language
from authoring.puzzle.board import Board
from authoring.puzzle.layout import left_over, pieces, split_at_breaks
from authoring.sets.fit.splitting import Split, best_split
from authoring.sets.puzzle_problem import Fix, PuzzleProblem, Remedy, Sentence, advise


def wrapped_misfits(written: str, board: Board, language: Language) -> list[PuzzleProblem]:
    """Return the problems of a text that cannot be laid out on the board."""
    parts, widest = split_at_breaks(language.alphabet.normalise(written)), max(board.rows)
    split = cache(partial(best_split, written, board, language))

    def too_long(word: str) -> PuzzleProblem:
        sentence = Sentence("word_too_long", word=word, count=len(word), room=widest)
        return PuzzleProblem(
            "word-too-long",
            sentence,
            lambda: _remedy_for_long_word(word, split(), board, language),
            word,
        )

    if long_words := [word for word in pieces(" ".join(parts)) if len(word) > widest]:
        return [too_long(word) for word in dict.fromkeys(long_words)]
    rest = left_over(parts, board.rows)
    remedy = advise("shorten_or_unbreak" if len(parts) > 1 else "shorten")
    sentence = Sentence("left_over", rest=rest, count=len(rest))
    return [PuzzleProblem("does-not-fit", sentence, remedy)]


def _remedy_for_long_word(
    word: str, split: Split | None, board: Board, language: Language
) -> Remedy:
    """Suggest the split if it makes the text fit, or else say how much to shorten."""
    if split is None:
        # A hyphen would end every row but the last.
        over = len(word) + len(board.rows) - 1 - sum(board.rows)
        return Remedy(Sentence("shorten_by", count=over)) if over > 0 else advise("shorter_word")
    if split.over:
        return Remedy(Sentence("shorten_by", count=split.over))
    shown = split.words.get(word) or language.alphabet.normalise(split.text)
    fix = Fix("text", split.text, Sentence("do_split", split=shown))
    return Remedy(Sentence("split_word", split=shown), fixes=(fix,))


def placed_misfits(rows: list[str], widths: tuple[int, ...]) -> Iterator[PuzzleProblem]:
    """Yield the problems of rows that were placed by hand and do not fit."""
    if any(rows[len(widths) :]):
        sentence = Sentence("too_many_rows", count=len(rows), room=len(widths))
        yield PuzzleProblem("does-not-fit", sentence, advise("remove_row"))
    for index, (row, width) in enumerate(zip(rows, widths, strict=False)):
        if len(row) > width:
            sentence = Sentence("row_too_long", row=index + 1, count=len(row), room=width)
            remedy = advise("shorten", "shorten it, or remove spaces at its start")
            yield PuzzleProblem("does-not-fit", sentence, remedy, row=index)

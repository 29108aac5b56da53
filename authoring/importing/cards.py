"""Recognises lists of cards, in which each heading is a puzzle and not a category."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from authoring.importing import columns as evidence
from authoring.importing.grid import Grid, Row
from authoring.importing.outline import outlined
from authoring.importing.vocabulary import is_topic, title_signs

_LINES_TO_JUDGE = 300


def cards_of(items: Sequence[Row]) -> list[Row]:
    """Make a row of each heading, with the lines under it as its other cells."""
    cards = []
    for heading, group in groupby(items, key=lambda item: item.heading):
        lines = list(group)
        if heading:
            cards.append(Row(lines[0].line, [heading, *(line.cell(0) for line in lines)]))
        else:
            cards.extend(lines)
    return cards


def kind_of_cards(grid: Grid) -> Literal["definitions", "barred_words"] | None:
    """Return what stands under each heading, if the headings may be the puzzles."""
    items = outlined(replace(grid, rows=grid.rows[:_LINES_TO_JUDGE])).rows
    cards = [card for card in cards_of(items) if card.cells[1:]]
    if len(grid.rows) > _LINES_TO_JUDGE:
        cards = cards[:-1]  # The last may have been cut short.
    sizes = [len(card.cells) - 1 for card in cards]
    if len(cards) < 4 or max(sizes) > 6 or sum(sizes) < 1.5 * len(cards):
        return None
    headings, *lines = evidence.columns_of(cards)
    if headings.share(lambda text: is_topic(text) or title_signs(text)) >= 0.5:
        return None
    if not headings.is_single_words:
        return None
    is_even = len(set(sizes)) == 1
    if evidence.reads_as_definitions(lines[0], headings):
        return "definitions"
    if is_even and len(lines) == 2 and evidence.describes_words(lines[0], headings):
        return "definitions"
    is_deck = is_even and len(cards) > 5 and len(lines) > 2
    return "barred_words" if is_deck and all(line.is_single_words for line in lines) else None

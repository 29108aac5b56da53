"""Reads strips, tables and boxes from a PDF's page by where they stand, as a player does."""

import re

FIRST_KEY = 401


def _beside(texts, text, slack=0.05):
    """The nearest text to the right of this one, on the same line."""
    on_line = (
        other
        for other in texts
        if abs(other.baseline - text.baseline) < slack and other.ink.left > text.ink.left
    )
    return min(on_line, key=lambda other: other.ink.left, default=None)


def _is_key(text):
    return text is not None and text.text.isdigit() and int(text.text) >= FIRST_KEY


def _headings(page, word):
    """Each puzzle's number by the height of its heading."""
    matches = ((text, re.fullmatch(word.format(number=r"(\d+)"), text.text)) for text in page.texts)
    return {text.baseline: int(match[1]) for text, match in matches if match}


def _puzzle_above(headings, text):
    return headings[max(top for top in headings if top < text.baseline)]


def _strip_cells(page):
    """Each letter of a strip, with the text of its key. A table's dash is no letter."""
    keys = [text for text in page.texts if _is_key(text)]
    for text in page.texts:
        if len(text.text) == 1 and text.text.isalnum():
            # A vowel with an accent stands a little lower.
            key = _beside(keys, text, slack=text.size * 0.05)
            if key and key.ink.left - text.ink.centre[0] < text.size * 0.38:
                yield text, key


def strips_of(page, word="Puzzle {number}"):
    """Each letter's key, by puzzle number. `word` is how the page names a puzzle."""
    headings, strips = _headings(page, word), {}
    for letter, key in _strip_cells(page):
        strips.setdefault(_puzzle_above(headings, letter), {})[letter.text] = int(key.text)
    return strips


def table_of(page):
    """Each key's windows as they are printed, such as ["3", "5(´)"]; none for a dash."""
    in_strips = {key for _, key in _strip_cells(page)}
    keys = [text for text in page.texts if _is_key(text) and text not in in_strips]
    table = {}
    for key in keys:
        first = _beside(page.texts, key)
        under = [other.baseline for other in keys if abs(other.ink.left - key.ink.left) < 2]
        end = min((line for line in under if line > key.baseline), default=page.box.bottom)
        lines = [
            text.text
            for text in page.texts
            if abs(text.ink.left - first.ink.left) < 1
            and key.baseline - 0.05 < text.baseline < end - 0.05
            and (text.size, text.angle) == (key.size, 0)
        ]
        assert int(key.text) not in table
        table[int(key.text)] = " ".join(lines).replace("–", "").split()
    return table


def boxes_of(page, word="Puzzle {number}"):
    """The numbers of each write-on board's empty boxes, by puzzle number."""
    headings, boxes = _headings(page, word), {}
    in_strips = {letter for letter, _ in _strip_cells(page)}
    empty = [box for box, grey in page.shapes if grey == 255]
    for text in page.texts:
        if text.text.isdigit() and text not in in_strips and any(b.holds(text.ink) for b in empty):
            boxes.setdefault(_puzzle_above(headings, text), set()).add(int(text.text))
    return boxes

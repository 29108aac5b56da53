"""Reads what an item of `puzzles` says, however unfinished or wrong it is."""

from authoring.puzzle.puzzle import Draft, Written
from authoring.sets.puzzle_lines import EXTRAS, LONG_FORM_KEYS
from authoring.yaml_text.nodes import Mapping, Node, Sequence, as_typed, name_of


def short_pair(item: Mapping) -> tuple[Node, Node] | None:
    """Return the category and the text if the item is in the short form, or meant to be."""
    names = [name_of(key) for key in item.children[::2]]
    long = names[0] == "note" or {"category", "text", "rows"}.intersection(names)
    return None if long else item.pairs[0]


def named_values(item: Mapping) -> dict[str | None, Node]:
    """Return an item's values by key, without the short form's pair. The first key counts."""
    pairs = item.pairs[1:] if short_pair(item) else item.pairs
    return {name_of(key): value for key, value in reversed(pairs)}


def typed_draft(item: Node) -> Draft:
    """Return the puzzle as it was typed, with empty text for whatever is missing."""
    if not isinstance(item, Mapping) or not item.children:
        return Draft("", "" if isinstance(item, Mapping) else as_typed(item))
    key, value, *others = item.children
    if not others and name_of(key) not in LONG_FORM_KEYS:
        return Draft(as_typed(key), as_typed(value))
    named = named_values(item)
    extras = {name: as_typed(named[name]) for name in EXTRAS if name in named}
    if pair := short_pair(item):
        return Draft(as_typed(pair[0]), as_typed(pair[1]), **extras)
    category = as_typed(named["category"]) if "category" in named else ""
    return Draft(category, _written(named), **extras)


def _written(named: dict[str | None, Node]) -> Written:
    """Return a long-form item's text, or else its rows."""
    if "text" in named or "rows" not in named:
        return as_typed(named["text"]) if "text" in named else ""
    if isinstance(rows := named["rows"], Sequence):
        return tuple(map(as_typed, rows.children))
    return (typed,) if (typed := as_typed(rows)) else ()

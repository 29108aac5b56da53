"""Finds the records in a tree of JSON or YAML: lists, objects and maps, however nested."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from authoring.disk import limits
from authoring.importing.vocabulary import (
    ANSWER_KINDS,
    CATEGORY_KINDS,
    HINT_KINDS,
    is_category,
    is_topic,
    kind_of,
    mentions,
    names_a_list,
    title_signs,
)


@dataclass(slots=True)
class Object:
    """An object as pairs rather than a dict, so that a repeated key loses nothing."""

    pairs: list[tuple[str, "Tree"]]
    line: int | None = None


Tree: TypeAlias = "str | list[Tree] | Object"


class Record(NamedTuple):
    """The values that belong to one puzzle, and the key that they stand under."""

    line: int | None
    values: dict[str, str]
    heading: str


def records(tree: Tree, heading: str = "") -> Iterator[Record]:
    """Yield the records in a tree."""
    if isinstance(tree, str):
        yield Record(None, {"text": tree}, heading)
    elif isinstance(tree, Object):
        yield from _from_object(tree, heading, in_list=False)
    else:
        keys = {pair[0] for item in tree if (pair := _only_pair(item))}
        # `{"Place": "Oslo"}` has a category, unless every key only says what the value is.
        are_labels = all(kind_of(key) in ANSWER_KINDS for key in keys) or (
            len(keys) == 1 and all(map(_is_a_label, keys))
        )
        for item in tree:
            if isinstance(item, Object) and (pair := _only_pair(item)):
                values = {"text": pair[1]} if are_labels else {"category": pair[0], "text": pair[1]}
                yield Record(item.line, values, heading)
            elif isinstance(item, Object):
                yield from _from_object(item, heading, in_list=True)
            elif isinstance(item, list) and all(isinstance(cell, str) for cell in item):
                yield Record(None, {str(n): str(cell) for n, cell in enumerate(item, 1)}, heading)
            else:
                yield from records(item, heading)


def _is_a_label(key: str) -> bool:
    """Whether a key only labels its value, as `name` or `q` does, and is no category."""
    return key[:1].islower() and (len(key) == 1 or key == "name" or _names_the_list(key))


def _only_pair(tree: Tree) -> tuple[str, str] | None:
    """Return the key and the text of an object with just one pair, unless that key is `text`."""
    if not isinstance(tree, Object) or len(tree.pairs) != 1:
        return None
    key, value = tree.pairs[0]
    return (key, value) if isinstance(value, str) and key != "text" else None


def _from_object(tree: Object, heading: str, *, in_list: bool) -> Iterator[Record]:
    """Yield the records in an object, which may be one record, groups of them, or a glossary."""
    if in_list:
        tree.pairs = [_with_rows_joined(key, value) for key, value in tree.pairs]
    texts = {key: value for key, value in tree.pairs if isinstance(value, str)}
    nested: list[tuple[str, Tree]] = [
        (key, value) for key, value in tree.pairs if not isinstance(value, str)
    ]
    kinds = [kind_of(key) for key in texts if in_list or not is_category(key)]
    # A question with its options is a record, but a description beside a list of words is not.
    wraps_a_list = any(names_a_list(key) and not mentions(key, "answer") for key, _ in nested)
    is_question = in_list and "definition" in kinds and not wraps_a_list
    is_record = is_question or any(kind in ANSWER_KINDS for kind in kinds)
    # A glossary may well explain "Word" or "Solution", among its other words.
    if is_record and not in_list and len(texts) > 3 and not nested:
        is_record = sum(map(bool, kinds)) > len(texts) / 3
    rows = next((value for key, value in nested if key == "rows" and isinstance(value, list)), None)
    if rows is not None and in_list:
        yield Record(tree.line, {**texts, "text": "", "rows": "|".join(map(str, rows))}, heading)
    elif is_record or (texts and not nested and (in_list or "category" in kinds)):
        yield Record(tree.line, dict(_flattened(tree)), heading)
    elif nested:
        yield from _from_groups(texts, nested, heading)
    else:
        # From category to text, or from word to definition: the columns will tell.
        yield from (Record(None, {"1": key, "2": str(v)}, heading) for key, v in tree.pairs)


def _with_rows_joined(key: str, value: Tree) -> tuple[str, Tree]:
    """Join an answer that is given as a list of the board's rows into one text."""
    if key.lower() in ("lines", "answer", "puzzle", "solution") and isinstance(value, list):
        rows = [row.strip() for row in value if isinstance(row, str)]
        if len(rows) == len(value) <= limits.BOARD_ROWS:
            return "text" if key.lower() == "lines" else key, " / ".join(filter(None, rows))
    return key, value


def _flattened(tree: Object) -> Iterator[tuple[str, str]]:
    """Yield a record's values as texts. Each of a quiz's options gets a column of its own."""
    for key, value in tree.pairs:
        if isinstance(value, Object):
            yield from ((f"{key} {inner}", text) for inner, text in _flattened(value))
        elif isinstance(value, str):
            yield key, value
        elif key.lower() in ("options", "choices", "answers"):
            yield from ((f"option {n}", v) for n, v in enumerate(value, 1) if isinstance(v, str))
        else:
            yield key, ", ".join(item for item in value if isinstance(item, str))


def _from_groups(
    texts: dict[str, str], nested: list[tuple[str, Tree]], heading: str
) -> Iterator[Record]:
    """Read an object that wraps the list, is one category with its puzzles, or maps several."""
    own = next(
        (
            v
            for k, v in texts.items()
            if kind_of(k) in (*CATEGORY_KINDS, "clue") or k.lower() == "name"
        ),
        "",
    )
    wrapped = [(key, value) for key, value in nested if key.lower() == "puzzles"]
    if not wrapped and not any(_is_a_category(*pair) for pair in nested):
        wrapped = [
            (key, value) for key, value in nested if names_a_list(key) and not is_category(key)
        ]
    for key, value in wrapped or nested:
        if not wrapped and isinstance(value, Object) and _explains_its_key(value):
            yield Record(None, {"text": key, **dict(_flattened(value))}, own or heading)
        else:
            is_wrapper = wrapped or key.isdigit() or (len(nested) == 1 and _names_the_list(key))
            yield from records(value, own or (heading if is_wrapper else key))
    if not wrapped and not own:
        yield from (Record(None, {"text": v}, key) for key, v in texts.items() if is_category(key))


def _explains_its_key(tree: Object) -> bool:
    """Whether an object is like the one in `"glacier": {"definition": "a river of ice"}`."""
    kinds = [kind_of(key) for key, value in tree.pairs if isinstance(value, str)]
    is_flat = len(kinds) > len(tree.pairs) / 2 and sum(map(bool, kinds)) >= len(kinds) / 2
    explains = any(kind in (*HINT_KINDS, *CATEGORY_KINDS) for kind in kinds)
    return is_flat and explains and not any(kind in ANSWER_KINDS for kind in kinds)


def _names_the_list(key: str) -> bool:
    """Whether a lone key names the list itself, as `passwords` and `word_list` do."""
    is_like_code = key[:1].islower() and " " not in key
    is_named = (is_like_code and mentions(key, "wrappers", *ANSWER_KINDS)) or title_signs(key) > 0
    return kind_of(key) in ANSWER_KINDS or (is_named and not is_topic(key))


def _is_a_category(key: str, value: Tree) -> bool:
    """Whether a key has a category's texts under it, even if `words` stands beside it."""
    is_texts = isinstance(value, list) and all(isinstance(item, str) for item in value)
    is_name = names_a_list(key) or kind_of(key) not in ("", "names")
    return is_texts and (is_category(key) or not is_name) and (is_topic(key) or key[:1].isupper())

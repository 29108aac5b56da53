"""The puzzles in a tree: lists, records and category maps, nested in any usual way."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from authoring.disk import limits
from authoring.importing.names import (
    category_rank,
    is_category,
    is_column_name,
    is_definition,
    is_topic,
    is_wrapper,
    plain,
    text_rank,
    title_words,
)

# A list under one of these is a single text, a row of the board at a time.
_ONE_TEXT = ("lines", "answer", "puzzle", "solution")


@dataclass(slots=True)
class Object:
    """Pairs rather than a dict, so that a repeated key loses nothing."""

    pairs: list[tuple[str, "Tree"]]
    line: int | None = None


Tree: TypeAlias = "str | list[Tree] | Object"


class Record(NamedTuple):
    line: int | None
    values: dict[str, str]
    heading: str


def records(tree: Tree, heading: str = "") -> Iterator[Record]:
    if isinstance(tree, str):
        yield Record(None, {"text": tree}, heading)
    elif isinstance(tree, list):
        short = [pair for item in tree if (pair := _only_pair(item))]
        # Among `Place: Oslo` and its like, `Word: Rubber` has a category too.
        categories = any(text_rank(key) is None for key, _ in short[:1000])
        # Unless all have the one key, and that only says what they are.
        keys = {key for key, _ in short}
        labelled = categories and len(keys) == 1 and all(map(_is_a_label, keys))
        for item in tree:
            if labelled and isinstance(item, Object) and (pair := _only_pair(item)):
                yield Record(item.line, {"text": pair[1]}, heading)
            elif categories and isinstance(item, Object) and (pair := _only_pair(item)):
                yield Record(item.line, {"category": pair[0], "text": pair[1]}, heading)
            elif isinstance(item, list) and all(isinstance(cell, str) for cell in item):
                yield Record(None, {str(n): str(cell) for n, cell in enumerate(item, 1)}, heading)
            elif isinstance(item, Object):
                yield from _from_object(item, heading, in_list=True)
            else:
                yield from records(item, heading)
    else:
        yield from _from_object(tree, heading, in_list=False)


def _is_a_label(key: str) -> bool:
    return key[:1].islower() and (len(key) == 1 or key == "name" or _only_holds(key))


def _only_pair(tree: Tree) -> tuple[str, str] | None:
    if not isinstance(tree, Object) or len(tree.pairs) != 1:
        return None
    key, value = tree.pairs[0]
    return (key, value) if isinstance(value, str) and key != "text" else None


def _from_object(tree: Object, heading: str, *, in_list: bool) -> Iterator[Record]:
    if in_list:
        tree.pairs = [_rows_joined(key, value) for key, value in tree.pairs]
    texts = [(key, value) for key, value in tree.pairs if isinstance(value, str)]
    nested: list[tuple[str, Tree]] = [
        (key, value) for key, value in tree.pairs if not isinstance(value, str)
    ]
    named = any(text_rank(key) is not None and not is_category(key) for key, _ in texts)
    # A glossary may well explain Word or Solution, among its others.
    if named and not in_list and len(texts) > 3 and not nested:
        named = sum(is_column_name(key) for key, _ in texts) > len(texts) / 3
    rows = next((value for key, value in nested if key == "rows" and isinstance(value, list)), None)
    if rows is not None and in_list:
        yield Record(
            tree.line, {**dict(texts), "text": "", "rows": "|".join(map(str, rows))}, heading
        )
    elif in_list and len(tree.pairs) == len(texts) == 1 and not named:
        yield Record(tree.line, {"category": texts[0][0], "text": texts[0][1]}, heading)
    elif named or (
        texts and not nested and (in_list or any(category_rank(k) == 0 for k, _ in texts))
    ):
        yield Record(tree.line, dict(_flattened(tree)), heading)
    elif nested:
        yield from _from_groups(texts, nested, heading)
    else:
        # Category to text, or text to category: the columns will tell.
        yield from (Record(None, {"1": key, "2": value}, heading) for key, value in texts)


def _rows_joined(key: str, value: Tree) -> tuple[str, Tree]:
    if key.lower() in _ONE_TEXT and isinstance(value, list):
        rows = [row.strip() for row in value if isinstance(row, str)]
        if len(rows) == len(value) <= limits.BOARD_ROWS:
            return "text" if key.lower() == "lines" else key, " / ".join(filter(None, rows))
    return key, value


def _flattened(tree: Object) -> Iterator[tuple[str, str]]:
    for key, value in tree.pairs:
        if isinstance(value, Object):
            yield from ((f"{key} {inner}", text) for inner, text in _flattened(value))
        else:
            yield (
                key,
                value
                if isinstance(value, str)
                else " ".join(v for v in value if isinstance(v, str)),
            )


def _from_groups(
    texts: list[tuple[str, str]], nested: list[tuple[str, Tree]], heading: str
) -> Iterator[Record]:
    """An object that wraps the list, is one category with its puzzles, or maps each to its own."""
    own = next((v for k, v in texts if category_rank(k) is not None or k.lower() == "name"), "")
    wrapped = [(key, value) for key, value in nested if key.lower() == "puzzles"]
    if not wrapped and not any(_is_a_group(*pair) for pair in nested if not is_wrapper(pair[0])):
        wrapped = [(key, value) for key, value in nested if is_wrapper(key)]
    for key, value in wrapped or nested:
        if not wrapped and isinstance(value, Object) and _explains_its_key(value):
            yield Record(None, {"text": key, **dict(_flattened(value))}, own or heading)
        else:
            no_category = wrapped or key.isdigit() or (len(nested) == 1 and _only_holds(key))
            no_category = no_category or (key.islower() and is_wrapper(key))
            yield from records(value, own or (heading if no_category else key))
    if not wrapped and not own:
        yield from (Record(None, {"text": text}, key) for key, text in texts if is_category(key))


def _explains_its_key(tree: Object) -> bool:
    """As in `"glacier": {"definition": "a river of ice"}`."""
    keys = [key for key, value in tree.pairs if isinstance(value, str)]
    said = any(is_definition(key) or category_rank(key) is not None for key in keys)
    flat = len(keys) > len(tree.pairs) / 2 and sum(map(is_column_name, keys)) >= len(keys) / 2
    return said and flat and all(text_rank(key) is None for key in keys)


def _only_holds(key: str) -> bool:
    """Whether a lone key names the list itself, as `passwords` and `word_list` do."""
    words = [form for word in plain(key).split() for form in (word, word.removesuffix("s"))]
    names_it = any(is_wrapper(word) or text_rank(word) is not None for word in words)
    like_code = key[:1].islower() and " " not in key
    return text_rank(key) is not None or (
        ((names_it and like_code) or title_words(key) > 0) and not is_topic(key)
    )


def _is_a_group(key: str, value: Tree) -> bool:
    """Whether it is a category's texts, even if `Cards` or `words` stands beside it."""
    texts = isinstance(value, list) and all(isinstance(each, str) for each in value)
    return texts and not is_column_name(key) and (is_topic(key) or key[:1].isupper())

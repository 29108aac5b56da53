"""What people call their columns and their categories, from each language's import.yaml."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from authoring.languages.folders import language_codes, language_data

_TEXT = ("answer", "text", "word")
_CATEGORY = ("category", "topic", "clue")
# No name is longer, and the cache must not keep whole cells.
_LONGEST = 60


def plain(name: str) -> str:
    """In small letters without accents, with camelCase and snake_case taken apart."""
    return _plain(name[:_LONGEST])


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    # By way of capitals, so that every kind of I ends as the same letter.
    bare = unicodedata.normalize("NFKD", spaced.upper().casefold())
    if not bare.isascii():
        bare = "".join(c for c in bare if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W\d_]+", bare))


@cache
def as_typed(key: str) -> frozenset[str]:
    """The words under a key, in all the languages: a list may well be headed in another."""
    lists = (language_data(code, "import").get(key, "") for code in language_codes())
    return frozenset(" ".join(lists).split())


@cache
def known(key: str) -> frozenset[str]:
    return frozenset(map(plain, as_typed(key)))


def _rank(name: str, keys: tuple[str, ...]) -> int | None:
    words = set(plain(re.sub(r"\(.*\)", "", name[:_LONGEST]) if "(" in name else name).split())
    if not words or "#" in name:
        return None
    for rank, key in enumerate(keys):
        if words & known(key) and words - known(key) <= known("filler"):
            return rank
    return None


def text_rank(name: str) -> int | None:
    """How surely a header names the text: 0 is surest, and None not at all."""
    return None if set(plain(name).split()) == {"puzzle", "name"} else _rank(name, _TEXT)


def category_rank(name: str) -> int | None:
    """How surely a header names the category. A clue comes last."""
    return _rank(name, _CATEGORY)


def is_clue(name: str) -> bool:
    return category_rank(name) == _CATEGORY.index("clue")


def is_definition(name: str) -> bool:
    return _rank(name, ("definition",)) is not None


def mentions(name: str, *keys: str) -> bool:
    """Whether a long header has a word from under any of these keys."""
    return any(known(key).intersection(plain(name).split()) for key in keys)


def is_note(name: str) -> bool:
    return plain(name) in known("note")


def is_other(name: str) -> bool:
    """Whether a header names what has no part in a puzzle, such as a date."""
    return name.strip() == "#" or plain(name) in known("other")


def is_column_name(name: str) -> bool:
    named = text_rank(name) is not None or category_rank(name) is not None
    return named or is_definition(name) or is_note(name) or is_other(name)


def is_side(name: str) -> bool:
    return plain(name) in known("sides")


def is_wrapper(key: str) -> bool:
    """Whether a key only holds the list, and is no category."""
    return plain(key) in known("wrappers")


def is_category(text: str) -> bool:
    words = plain(text).split()
    return 0 < len(words) <= 2 and known("categories").issuperset(words)


def is_topic(text: str) -> bool:
    """Whether a text may well be a category, as Weather and Famous people may."""
    words = plain(text).split()
    forms = {form for word in words for form in (word, word.removesuffix("s"))}
    # A red fruit is a definition.
    short = len(words) < 3 or (len(words) == 3 and words[0] not in known("articles"))
    return short and bool(forms & known("topics") or forms & known("categories"))


def familiar(cells: Sequence[str]) -> float:
    """The share of some cells that are well-known categories."""
    return sum(map(is_category, cells)) / max(len(cells), 1)


def like_categories(cells: Sequence[str]) -> bool:
    return len(set(cells)) <= 0.7 * len(cells) or familiar(cells) >= 0.5


def is_board_row(name: str) -> bool:
    """Whether a column holds one row of the board, like Line 2."""
    return plain(name) in known("board_row") and name.strip()[-1].isdigit()


def title_words(text: str) -> int:
    """How many signs a line has of being a list's title, as Spelling words, week 3 has."""
    words = len(known("titles").intersection(plain(text).split()))
    return words and words + any(map(str.isdigit, text))

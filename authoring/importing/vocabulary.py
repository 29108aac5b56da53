"""What people call their columns, lists and categories, from each language's import.yaml."""

import re
import unicodedata
from functools import cache, lru_cache

from authoring.languages.folders import language_codes, language_data

# What a column's name can say about it. Within each group, the surest comes first.
ANSWER_KINDS = ("answer", "text", "word")
CATEGORY_KINDS = ("category", "topic")
HINT_KINDS = ("clue", "definition")
_KINDS = (*ANSWER_KINDS, *CATEGORY_KINDS, *HINT_KINDS, "note", "other", "names", "sides")
# No name is longer, and the cache must not keep whole cells.
_LONGEST = 60
# As in "Question - max 120 characters" and "Answer (optional)".
_INSTRUCTIONS = re.compile(r"\(.*| [-–] .*", re.DOTALL)


def plain_words(name: str) -> tuple[str, ...]:
    """Return a name's words in lower case without accents, with camelCase taken apart."""
    return _plain_words(name[:_LONGEST])


@lru_cache(maxsize=4096)
def _plain_words(name: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    # By way of capitals, so that every kind of I ends as the same letter.
    letters = unicodedata.normalize("NFKD", spaced.upper().casefold())
    bare = "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M"))
    return tuple(re.findall(r"[^\W\d_]+", bare))


@cache
def typed_words(key: str) -> frozenset[str]:
    """Return the words under a key in all the languages, since a header may be in any of them."""
    return frozenset().union(*words_by_language(key).values())


@cache
def known(key: str) -> frozenset[str]:
    """Return the words under a key in the form that `plain_words` gives."""
    return frozenset("".join(plain_words(word)) for word in typed_words(key))


@cache
def words_by_language(key: str) -> dict[str, frozenset[str]]:
    """Return each language's own words under a key, as they are typed."""
    lists = {code: language_data(code, "import").get(key, "") for code in language_codes()}
    return {code: frozenset(words.split()) for code, words in lists.items()}


def _is_among(word: str, key: str) -> bool:
    """Whether a word, or its singular, is listed under a key of import.yaml."""
    return word in known(key) or (len(word) > 4 and word.removesuffix("s") in known(key))


def without_instructions(name: str) -> str:
    """Return a column's name without the advice that a template has put after it."""
    return _INSTRUCTIONS.sub("", name[:_LONGEST]).strip()


def kind_of(name: str) -> str:
    """Return the key of import.yaml that lists a column's name, or nothing if none does."""
    words = plain_words(without_instructions(name))
    if "#" in name or words == ("puzzle", "name"):
        return "other" if len(words) < 3 and name.strip()[-1:] in "#eE" else ""
    for kind in _KINDS:
        others = [word for word in words if not _is_among(word, kind)]
        if len(others) < len(words) and all(
            word in known("filler") or word in known("sides") for word in others
        ):
            return kind
    return ""


def mentions(name: str, *keys: str) -> bool:
    """Whether a name has a word from under any of these keys, among others."""
    return any(_is_among(word, key) for word in plain_words(name) for key in keys)


def names_a_list(text: str) -> bool:
    """Whether a text only says that a list follows, as "Words" and "data" do."""
    return "".join(plain_words(text)) in known("wrappers") or kind_of(text) in ANSWER_KINDS


def is_category(text: str) -> bool:
    """Whether a text is nearly always a category, as "Phrase" and "Animals" are."""
    words = plain_words(text)
    return 0 < len(words) <= 2 and known("categories").issuperset(words)


def is_topic(text: str) -> bool:
    """Whether a text may well be a category, as "Weather" and "Famous people" may."""
    words = plain_words(text)
    # "A red fruit" is a definition.
    is_short = len(words) < 3 or (len(words) == 3 and words[0] not in known("articles"))
    return is_short and mentions(text, "topics", "categories")


def is_board_row(name: str) -> bool:
    """Whether a column's name says that it holds one row of the board, as "Line 2" does."""
    return "".join(plain_words(name)) in known("board_row") and name.strip()[-1].isdigit()


def title_signs(text: str) -> int:
    """Count a line's signs of being a title: "Spelling words, week 3" has four."""
    words = len(known("titles").intersection(plain_words(text)))
    return words + 1 if words and any(map(str.isdigit, text)) else words


def is_one_word(text: str) -> bool:
    """Whether a text is a single word, perhaps with its article."""
    words = text.split()
    return len(words) == 1 or (len(words) == 2 and words[0].lower() in typed_words("articles"))

"""A language template: an alphabet that agrees with itself, and words that can be printed."""

import re
from dataclasses import dataclass
from functools import cache

from authoring.puzzle.language import Language
from authoring.sets.problem_list import ProblemList
from authoring.sets.shapes import Fields, ListOf, MappingOf, Number, Schema, Text, tidy
from authoring.sets.templates.built_ins import built_in
from authoring.sets.templates.rules import Currency
from authoring.yaml_text.nodes import Mapping, Node, Scalar, find, text_of

_MOST_LETTERS = 64
# The share, in per cent, of a letter that the template gives no frequency for.
_RARE = 0.5
_PRINTED = Text(printed=True)


@dataclass(frozen=True)
class _Letters:
    """ABC, A B C or [A, B, C]."""

    def read(self, node: Node, problem_list: ProblemList) -> str | None:
        if isinstance(node, Scalar):
            typed = _PRINTED.read(node, problem_list)
            return None if typed is None else re.sub("[ ,]", "", typed)
        listed = ListOf(_PRINTED).read(node, problem_list)
        if listed and (long := next((each for each in listed if len(each) != 1), None)) is not None:
            remedy = "one character fills one window: list the two letters of a digraph alone"
            problem_list.add(node, "bad-language", f"'{long}' is not one letter", remedy, long)
            return None
        return None if listed is None else "".join(listed)

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "string"}, ListOf(_PRINTED).schema()]}


@cache
def _english_labels() -> dict[str, str]:
    labels = find(built_in("language", "en"), "labels")
    assert isinstance(labels, Mapping)
    return {text_of(key) or "": tidy(text_of(value) or "") for key, value in labels.pairs}


@cache
def language_shape() -> Fields:
    return Fields(
        {
            "name": Text(printed=True),
            "letters": _Letters(),
            "vowels": _Letters(),
            "folds": MappingOf(_PRINTED),
            "upper": MappingOf(_PRINTED),
            "and": _PRINTED,
            "currency": Currency(),
            "frequencies": MappingOf(Number(0, 10**12, whole=False)),
            "word_list": Text(),
            "code_page": Text(),
            "labels": Fields(dict.fromkeys(_english_labels(), _PRINTED)),
        },
        required=("letters", "vowels"),
        notes={
            "name": "What messages call the language.",
            "letters": "The capitals that can be called, in the alphabet's order.",
            "vowels": "The letters that must be bought.",
            "folds": "Other capitals, each with the letter that opens it.",
            "upper": "Small letters whose capitals are not the usual ones.",
            "and": "The word that & stands for.",
            "currency": "How 100 is written, such as $100 or 100 kr.",
            "frequencies": "How common each letter is, in per cent.",
            "word_list": "The wordfreq language code, for bots, ratings and spelling.",
            "code_page": "The encoding to try for a file that is not UTF-8.",
            "labels": "The printed words. Any that are left out are printed in English.",
        },
    )


def read_language(node: Node, problem_list: ProblemList) -> Language | None:
    before, values = problem_list.errors, language_shape().read(node, problem_list)
    if values is None or problem_list.errors > before:
        return None
    letters = values["letters"]
    shares = {tidy(key).upper(): share for key, share in values.get("frequencies", {}).items()}
    language = Language(
        name=values.get("name") or "this language",
        letters=letters,
        vowels=values["vowels"],
        folds={tidy(key): letter for key, letter in values.get("folds", {}).items()},
        upper={tidy(key): capital for key, capital in values.get("upper", {}).items()},
        and_word=values.get("and", ""),
        currency=values.get("currency", "100"),
        frequencies={letter: max(shares.get(letter, _RARE), 0.001) for letter in letters},
        word_list=values.get("word_list", ""),
        code_page=values.get("code_page") or "cp1252",
        labels=_english_labels() | values.get("labels", {}),
    )
    for key, message, remedy in _contradictions(language):
        place = find(node, key)
        problem_list.add(
            place if place.source is node.source else node, "bad-language", message, remedy
        )
    for key, label in values.get("labels", {}).items():
        _check_label(key, label, find(node, "labels", key), problem_list)
    return language if problem_list.errors == before else None


def _contradictions(language: Language) -> list[tuple[str, str, str]]:
    letters, found = language.letters, []
    for letter in dict.fromkeys(letters):
        if not letter.isalpha() or letter.islower() or language.capitals(letter) != letter:
            found.append(("letters", f"{letter} is not a capital letter", "list capitals only"))
        elif letters.count(letter) > 1:
            found.append(("letters", f"{letter} is listed twice", "list each letter once"))
    if len(letters) > _MOST_LETTERS:
        found.append(("letters", f"there are over {_MOST_LETTERS} letters", "fold some of them"))
    if not language.consonants:
        found.append(("letters", "there is no consonant to call", "list every letter in `letters`"))
    for vowel in language.vowels:
        if vowel not in letters:
            found.append(("vowels", f"the vowel {vowel} is not a letter", "add it to `letters`"))
    for character, letter in language.folds.items():
        if (
            len(character) != 1
            or not character.isupper()
            or len(letter) != 1
            or letter not in letters
        ):
            remedy = "write a capital, then one of `letters`: {É: E}"
            found.append(("folds", f"{character} cannot open with {letter}", remedy))
    for small, capital in language.upper.items():
        if len(small) != 1 or not small.islower() or not capital.isupper():
            remedy = "write one small letter, then its capital: {i: İ}"
            found.append(("upper", f"{capital} cannot be the capital of {small}", remedy))
    if not is_code_page(language.code_page):
        found.append(("code_page", f"{language.code_page} is no code page", "use one like cp1252"))
    return found


def is_code_page(name: str) -> bool:
    try:
        return b"a: 1\\x\n".decode(name) == "a: 1\\x\n"
    except (LookupError, ValueError):
        return False


def _check_label(key: str, label: str, node: Node, problem_list: ProblemList) -> None:
    english = _english_labels()[key]
    allowed = re.findall(r"\{\w+\}", english)
    # Every place on a page has room for this much.
    longest = len(english) * 3 // 2 + 16
    if odd := next((name for name in re.findall(r"\{\w+\}", label) if name not in allowed), None):
        remedy = f"the English one is: {english}"
        problem_list.add(node, "bad-value", f"nothing fills in {odd} here", remedy, odd)
    elif not label:
        problem_list.add(
            node, "bad-value", "a printed word cannot be empty", f"write one like: {english}"
        )
    elif len(label) > longest:
        message = f"this has {len(label)} characters, and its place has room for {longest}"
        problem_list.add(node, "text-too-long", message, "shorten it")

"""A language template: an alphabet that agrees with itself, and words that can be printed."""

import re

from authoring.languages.folders import language_codes, language_data
from authoring.languages.language import Language
from authoring.languages.lexicon import Lexicon
from authoring.languages.phrasebook import SCREEN_CHAPTERS, Phrasebook
from authoring.puzzle.alphabet import Alphabet
from authoring.sets.problem_list import ProblemList
from authoring.sets.templates.phrases import Chapter
from authoring.sets.templates.rules import Currency
from authoring.sets.validators import Fields, ListOf, MappingOf, Number, Schema, Text, tidy
from authoring.yaml_text.nodes import Node, Scalar, find

_MOST_LETTERS = 64
# The share, in per cent, of a letter that the template gives no frequency for.
_RARE = 0.5
_PRINTED = Text(printed=True)


class Letters:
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


LANGUAGE = Fields(
    {
        "name": Text(printed=True),
        "letters": Letters(),
        "vowels": Letters(),
        "folds": MappingOf(_PRINTED),
        "upper": MappingOf(_PRINTED),
        "and": _PRINTED,
        "currency": Currency(),
        "frequencies": MappingOf(Number(0, 10**12, whole=False)),
        "word_list": Text(),
        "code_page": Text(),
        "code": Text(),
        "bonus_letters": Letters(),
        "labels": Chapter("labels"),
        "words": Fields({name: Chapter(name) for name in SCREEN_CHAPTERS}),
    },
    required=("letters", "vowels"),
    notes={
        "name": "What messages call the language.",
        "letters": "The capitals that can be called, in the alphabet's order.",
        "vowels": "The letters that must be bought.",
        "folds": "Other capitals, each with the letter that opens it.",
        "upper": "Letters whose capitals are not the usual ones.",
        "and": "The word that & stands for.",
        "currency": "How 100 is written, such as $100 or 100 kr.",
        "frequencies": "How common each letter is, in per cent.",
        "word_list": "The wordfreq language code, for bots, ratings and spelling.",
        "code_page": "The encoding to try for a file that is not UTF-8.",
        "code": "The built-in language that supplies any words left out here.",
        "bonus_letters": "The letters that a bonus round opens.",
        "labels": "The printed words.",
        "words": "The words on the screens.",
    },
)


def read_language(node: Node, problem_list: ProblemList) -> Language | None:
    before, values = problem_list.errors, LANGUAGE.read(node, problem_list)
    if values is None or problem_list.errors > before:
        return None
    letters = values["letters"]
    shares = {tidy(key).upper(): share for key, share in values.get("frequencies", {}).items()}
    alphabet = Alphabet(
        letters=letters,
        vowels=values["vowels"],
        folds={tidy(key): letter for key, letter in values.get("folds", {}).items()},
        upper={tidy(key): capital for key, capital in values.get("upper", {}).items()},
        and_word=values.get("and", ""),
    )
    frequencies = {letter: max(shares.get(letter, _RARE), 0.001) for letter in letters}
    lexicon = Lexicon(alphabet, frequencies, values.get("word_list", ""))
    name = values.get("name") or "this language"
    own_words = {"labels": values.get("labels", {}), **values.get("words", {})}
    code_page = values.get("code_page") or "cp1252"
    for key, message, remedy in _contradictions(alphabet, code_page):
        place = find(node, key)
        problem_list.add(
            place if place.source is node.source else node, "bad-language", message, remedy
        )
    bonus = alphabet.capitals(values.get("bonus_letters", ""))
    # Inherited ones are no mistake where a template has changed the alphabet.
    typed = find(node, "bonus_letters")
    if (odd := set(bonus) - set(letters)) and typed.source is node.source:
        message = f"{min(odd)} is not one of the letters"
        problem_list.add(typed, "bad-language", message, "take it out of `bonus_letters`")
    if problem_list.errors > before:
        return None
    code = values["code"].strip().lower() if "code" in values else _built_in_like(name, letters)
    return Language(
        name=name,
        alphabet=alphabet,
        lexicon=lexicon,
        phrasebook=Phrasebook(code, own_words),
        currency=values.get("currency", "100"),
        bonus_letters=bonus if "bonus_letters" in values and not odd else lexicon.commonest,
        code_page=code_page,
    )


def _built_in_like(name: str, letters: str) -> str:
    """Records and copies that were made before languages had a code are known by these two."""
    for code in language_codes():
        built_in = language_data(code, "language")
        if (built_in["name"], built_in["letters"]) == (name, letters):
            return code
    return ""


def _contradictions(alphabet: Alphabet, code_page: str) -> list[tuple[str, str, str]]:
    letters, found = alphabet.letters, []
    for letter in dict.fromkeys(letters):
        if not letter.isalpha() or letter.islower() or alphabet.capitals(letter) != letter:
            found.append(("letters", f"{letter} is not a capital letter", "list capitals only"))
        elif letters.count(letter) > 1:
            found.append(("letters", f"{letter} is listed twice", "list each letter once"))
    if len(letters) > _MOST_LETTERS:
        found.append(("letters", f"there are over {_MOST_LETTERS} letters", "fold some of them"))
    if not alphabet.consonants:
        found.append(("letters", "there is no consonant to call", "list every letter in `letters`"))
    for vowel in alphabet.vowels:
        if vowel not in letters:
            found.append(("vowels", f"the vowel {vowel} is not a letter", "add it to `letters`"))
    for character, letter in alphabet.folds.items():
        if (
            len(character) != 1
            or not character.isupper()
            or len(letter) != 1
            or letter not in letters
        ):
            remedy = "write a capital, then one of `letters`: {É: E}"
            found.append(("folds", f"{character} cannot open with {letter}", remedy))
    for small, capital in alphabet.upper.items():
        if len(small) != 1 or not small.isalpha() or not capital.isupper():
            remedy = "write one letter, then its capital: {i: İ}"
            found.append(("upper", f"{capital} cannot be the capital of {small}", remedy))
    if not is_code_page(code_page):
        found.append(("code_page", f"{code_page} is no code page", "use one like cp1252"))
    return found


def is_code_page(name: str) -> bool:
    try:
        return b"a: 1\\x\n".decode(name) == "a: 1\\x\n"
    except (LookupError, ValueError):
        return False

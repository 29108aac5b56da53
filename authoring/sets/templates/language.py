"""Checks a language template: that its alphabet is consistent, and its phrases can be used."""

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
    """Validates some letters, written as ABC, A B C or [A, B, C]."""

    def read(self, node: Node, problem_list: ProblemList) -> str | None:
        if isinstance(node, Scalar):
            typed = _PRINTED.read(node, problem_list)
            return None if typed is None else re.sub("[ ,]", "", typed)
        listed = ListOf(_PRINTED).read(node, problem_list)
        if (
            listed
            and (long := next((letter for letter in listed if len(letter) != 1), None)) is not None
        ):
            remedy = "each window shows one character, so list these letters separately"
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
        "name": "The language's name in messages.",
        "letters": "The capitals that can be called, in the alphabet's order.",
        "vowels": "The letters that must be bought.",
        "folds": "Letters that count as another letter, such as {É: E}.",
        "upper": "Letters with an unusual capital, such as {i: İ}.",
        "and": "The word that & stands for.",
        "currency": "The currency, shown with the amount 100, such as $100 or 100 kr.",
        "frequencies": "How common each letter is, in per cent.",
        "word_list": "The wordfreq language code, for bots, ratings and spelling.",
        "code_page": "The encoding to try for a file that is not UTF-8.",
        "code": "The built-in language that supplies any words left out here.",
        "bonus_letters": "The letters that are shown at the start of a bonus round.",
        "labels": "Your own wording on paper.",
        "words": "Your own wording on screens.",
    },
)


def read_language(node: Node, problem_list: ProblemList) -> Language | None:
    """Return the language, or None after reporting its errors."""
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
    if (strays := set(bonus) - set(letters)) and typed.source is node.source:
        message = f"{min(strays)} is not one of the letters"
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
        bonus_letters=bonus if "bonus_letters" in values and not strays else lexicon.commonest,
        code_page=code_page,
    )


def _built_in_like(name: str, letters: str) -> str:
    """Return the code of the built-in language with this name and these letters, or "".

    Saved games and copied templates from release 1.0.0 have no `code`.
    """
    for code in language_codes():
        built_in = language_data(code, "language")
        if (built_in["name"], built_in["letters"]) == (name, letters):
            return code
    return ""


def _contradictions(alphabet: Alphabet, code_page: str) -> list[tuple[str, str, str]]:
    """Return the key, the message and the remedy for each error in an alphabet."""
    letters, errors = alphabet.letters, []
    for letter in dict.fromkeys(letters):
        if not letter.isalpha() or letter.islower() or alphabet.capitals(letter) != letter:
            errors.append(("letters", f"{letter} is not a capital letter", "list capitals only"))
        elif letters.count(letter) > 1:
            errors.append(("letters", f"{letter} is listed twice", "list each letter once"))
    if len(letters) > _MOST_LETTERS:
        errors.append(
            (
                "letters",
                f"there are over {_MOST_LETTERS} letters",
                "move some to `folds`, so that they count as another letter",
            )
        )
    if not alphabet.consonants:
        errors.append(
            ("letters", "there is no consonant to call", "list every letter in `letters`")
        )
    for vowel in alphabet.vowels:
        if vowel not in letters:
            errors.append(("vowels", f"the vowel {vowel} is not a letter", "add it to `letters`"))
    for character, letter in alphabet.folds.items():
        if (
            len(character) != 1
            or not character.isupper()
            or len(letter) != 1
            or letter not in letters
        ):
            remedy = "write a capital, then one of `letters`: {É: E}"
            errors.append(("folds", f"{character} cannot count as {letter}", remedy))
    for small, capital in alphabet.upper.items():
        if len(small) != 1 or not small.isalpha() or not capital.isupper():
            remedy = "write one letter, then its capital: {i: İ}"
            errors.append(("upper", f"{capital} cannot be the capital of {small}", remedy))
    if not is_code_page(code_page):
        errors.append(("code_page", f"{code_page} is not a known code page", "use one like cp1252"))
    return errors


def is_code_page(name: str) -> bool:
    """Whether a name is an encoding that leaves ASCII text as it is."""
    try:
        return b"a: 1\\x\n".decode(name) == "a: 1\\x\n"
    except (LookupError, ValueError):
        return False

"""A list's language and, for a file that is not Unicode, its code page."""

from collections.abc import Sequence
from pathlib import Path

from authoring.languages.guessing import language_score
from authoring.problems.problem import refusal
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import language_named

_SAMPLE = 600
# In mean Zipf values: how far ahead a language must be, and how far for plain A to Z.
_CLEAR_LEAD, _LEAD_OVER_ENGLISH = 0.2, 0.6
# Summed over the words, so that one CAFÉ does not make a short list Hungarian.
_LEAST_EVIDENCE = 3.5


def guess_language(texts: Sequence[str], path: Path) -> tuple[str, str]:
    """The language's code, and why."""
    sample = texts[:: max(1, len(texts) // _SAMPLE)]
    scores = {
        name: language_score(sample, language_named(name)) for name in built_in_names("language")
    }
    best = max(scores, key=scores.__getitem__)
    close = [name for name in scores if scores[best] - scores[name] < _CLEAR_LEAD]
    if close == ["en"]:
        return "en", "by its words"
    plain = all(character.isascii() or not character.isalpha() for character in "".join(sample))
    lead, words = scores[best] - scores["en"], len(" ".join(sample).split())
    if lead < (_LEAD_OVER_ENGLISH if plain else _CLEAR_LEAD) or lead * words < _LEAST_EVIDENCE:
        return "en", "no other language stands out"
    if (
        len(
            {
                (language_named(name).alphabet.letters, language_named(name).alphabet.vowels)
                for name in close
            }
        )
        == 1
    ):
        return best, "by its words"
    message = f"the language could be {' or '.join(language_named(name).name for name in close)}"
    raise refusal("cannot-tell", message, f"say which, with --language {' or '.join(close)}", path)


def guess_code_page(data: bytes) -> str:
    """The one in which the bytes make the most words of a language that uses it."""
    lines = data[:200_000].splitlines()
    sample = b" ".join([line for line in lines if not line.isascii()][:_SAMPLE] + lines[:20])
    languages = [language_named(name) for name in built_in_names("language")]

    def score(index: int) -> float:
        text = sample.decode(languages[index].code_page, "replace")
        return language_score([text], languages[index]) - 10 * ("\ufffd" in text)

    return languages[max(range(len(languages)), key=score)].code_page

"""Checks a user's own wording in a language template against the phrases that it replaces.

A template may have been copied from an earlier release. Whatever was valid then is still accepted,
and a phrase that can no longer be used is left out, so that the built-in one applies.
"""

from typing import NamedTuple

from authoring.languages.folders import ENGLISH, language_data
from authoring.languages.phrasebook import PLACEHOLDER, Phrase
from authoring.languages.plurals import FORMS
from authoring.sets.problem_list import ProblemList
from authoring.sets.validators import Fields, Schema, Text
from authoring.yaml_text.nodes import Mapping, Node


class _Limits(NamedTuple):
    """What a phrase may contain."""

    length: int
    placeholders: frozenset[str]


class Chapter:
    """Validates one chapter of phrases. The English is read only if a template has that chapter."""

    def __init__(self, name: str) -> None:
        self.name = name

    def read(self, node: Node, problem_list: ProblemList) -> dict[str, Phrase] | None:
        """Return the phrases that can be used, by key."""
        return self._fields().read(node, problem_list)

    def schema(self) -> Schema:
        """Describe the chapter as JSON Schema."""
        return self._fields().schema()

    def _fields(self) -> Fields:
        english = language_data(ENGLISH, self.name)
        released = language_data(ENGLISH, "released")[self.name]
        # Screens can show characters that the printed font lacks.
        text = Text(printed=self.name == "labels")
        return Fields(
            {
                key: _OwnPhrase(phrase, _released_limits(released.get(key, "0")), text)
                for key, phrase in english.items()
            },
            retired=tuple(key for key in released if key not in english),
        )


def _released_limits(entry: str) -> _Limits:
    """Read one line of released.yaml."""
    length, *placeholders = entry.split()
    return _Limits(int(length), frozenset(placeholders))


class _OwnPhrase:
    """Validates one phrase: a sentence, or one for each plural form."""

    def __init__(self, english: Phrase, released: _Limits, text: Text) -> None:
        self._has_forms = not isinstance(english, str)
        self._had_count = "count" in released.placeholders
        example = english if isinstance(english, str) else english["other"]
        self._sentence = _OwnSentence(example, released, text)

    def read(self, node: Node, problem_list: ProblemList) -> Phrase | None:
        """Return the phrase; None if it has an error, or only suits an earlier release."""
        usable = self._sentence.placeholders
        if isinstance(node, Mapping) and (self._has_forms or self._had_count):
            forms: dict[str, str] = self._forms().read(node, problem_list) or {}
            used = PLACEHOLDER.findall(" ".join(forms.values()))
            gets_count = self._has_forms or "count" in usable
            return forms if gets_count and usable.issuperset(used) else None
        sentence = self._sentence.read(node, problem_list)
        return sentence if sentence and usable.issuperset(PLACEHOLDER.findall(sentence)) else None

    def schema(self) -> Schema:
        """Describe the phrase as JSON Schema."""
        if self._has_forms or self._had_count:
            return {"anyOf": [self._sentence.schema(), self._forms().schema()]}
        return self._sentence.schema()

    def _forms(self) -> Fields:
        return Fields(dict.fromkeys(FORMS, self._sentence), required=("other",))


class _OwnSentence:
    """Validates one sentence's placeholders and length."""

    def __init__(self, english: str, released: _Limits, text: Text) -> None:
        self._english, self._released, self._text = english, released, text
        self.placeholders = frozenset(PLACEHOLDER.findall(english))

    def read(self, node: Node, problem_list: ProblemList) -> str | None:
        """Return the sentence on one line, or None after reporting a problem."""
        typed = self._text.read(node, problem_list)
        if typed is None:
            return None
        typed = " ".join(typed.split())
        allowed = self.placeholders | self._released.placeholders
        unknown = [name for name in PLACEHOLDER.findall(typed) if name not in allowed]
        # Every place on a page has room for this much.
        longest = max(len(self._english) * 3 // 2 + 16, self._released.length)
        if unknown:
            placeholder = f"{{{unknown[0]}}}"
            remedy = f"use only the placeholders of the English phrase: {self._english}"
            message = f"unknown placeholder {placeholder}"
            problem_list.add(node, "bad-value", message, remedy, placeholder)
        elif not typed:
            remedy = f"write your version of: {self._english}"
            problem_list.add(node, "bad-value", "this phrase is empty", remedy)
        elif len(typed) > longest:
            message = f"this phrase has {len(typed)} characters, but only {longest} will fit"
            problem_list.add(node, "text-too-long", message, "shorten it")
        else:
            return typed
        return None

    def schema(self) -> Schema:
        """Describe the sentence as JSON Schema."""
        return self._text.schema()

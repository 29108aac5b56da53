"""A user's own words in a language template, held to the English ones that they replace."""

from typing import Any

from authoring.languages.folders import ENGLISH, language_data
from authoring.languages.phrasebook import PLACEHOLDER, Phrase
from authoring.languages.plurals import FORMS
from authoring.sets.problem_list import ProblemList
from authoring.sets.validators import Fields, Schema, Text
from authoring.yaml_text.nodes import Mapping, Node


class Chapter:
    """The English chapter is read only for a template that has words of its own."""

    def __init__(self, name: str) -> None:
        self.name = name

    def read(self, node: Node, problem_list: ProblemList) -> dict[str, Any] | None:
        return self._fields().read(node, problem_list)

    def schema(self) -> Schema:
        return self._fields().schema()

    def _fields(self) -> Fields:
        english = language_data(ENGLISH, self.name)
        return Fields({key: _shape(phrase, self.name) for key, phrase in english.items()})


def _shape(english: Phrase, chapter: str) -> "_Sentence | _Plural":
    # Screens are not held to the printed font.
    text = Text(printed=chapter == "labels")
    if isinstance(english, str):
        return _Sentence(english, text)
    return _Plural(_Sentence(english["other"], text))


class _Sentence:
    def __init__(self, english: str, text: Text) -> None:
        self.english, self.text = english, text

    def read(self, node: Node, problem_list: ProblemList) -> str | None:
        if (typed := self.text.read(node, problem_list)) is None:
            return None
        typed, allowed = " ".join(typed.split()), PLACEHOLDER.findall(self.english)
        # Every place on a page has room for this much.
        longest = len(self.english) * 3 // 2 + 16
        if odd := next((name for name in PLACEHOLDER.findall(typed) if name not in allowed), None):
            message = f"nothing fills in {{{odd}}} here"
            remedy = f"the English one is: {self.english}"
            problem_list.add(node, "bad-value", message, remedy, f"{{{odd}}}")
        elif not typed:
            remedy = f"write one like: {self.english}"
            problem_list.add(node, "bad-value", "a word cannot be empty", remedy)
        elif len(typed) > longest:
            message = f"this has {len(typed)} characters, and its place has room for {longest}"
            problem_list.add(node, "text-too-long", message, "shorten it")
        else:
            return typed
        return None

    def schema(self) -> Schema:
        return self.text.schema()


class _Plural:
    """One sentence for every number, or one for each plural form."""

    def __init__(self, sentence: _Sentence) -> None:
        self.sentence = sentence

    @property
    def _forms(self) -> Fields:
        return Fields(dict.fromkeys(FORMS, self.sentence), required=("other",))

    def read(self, node: Node, problem_list: ProblemList) -> Phrase | None:
        shape = self._forms if isinstance(node, Mapping) else self.sentence
        return shape.read(node, problem_list)

    def schema(self) -> Schema:
        return {"anyOf": [self.sentence.schema(), self._forms.schema()]}

"""Gives every text that a player reads, as whole sentences with their plural forms."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from authoring.languages.folders import ENGLISH, language_data
from authoring.languages.plurals import plural_form

# A sentence, or one for each plural form of its {count}.
Phrase = str | Mapping[str, str]

PLACEHOLDER = re.compile(r"\{(\w+)\}")
# A chapter is a file in a language's folder. `labels` is printed; these are shown on screens.
SCREEN_CHAPTERS = ("game", "show")


@dataclass(frozen=True)
class Phrasebook:
    """Looks up a phrase: the user's own, or else the built-in language's, or else English."""

    code: str = ENGLISH
    # By chapter and key.
    own: Mapping[str, Mapping[str, Phrase]] = field(default_factory=dict, repr=False)

    def say(self, chapter: str, key: str, /, **values: object) -> str:
        """Return a phrase with its {placeholders} filled in. `count` also picks the plural."""
        phrase = self.own.get(chapter, {}).get(key) or language_data(self.code, chapter).get(key)
        code = self.code if phrase else ENGLISH
        phrase = phrase or language_data(ENGLISH, chapter)[key]
        if not isinstance(phrase, str):
            count = values["count"]
            assert isinstance(count, int)
            phrase = phrase.get(plural_form(code, count)) or phrase["other"]
        return PLACEHOLDER.sub(lambda match: str(values[match[1]]), phrase)

    def label(self, key: str, /, **values: object) -> str:
        """Return a phrase from `labels`, the chapter for printed parts."""
        return self.say("labels", key, **values)

    def numbered(self, thing: Literal["puzzle", "sheet", "round"], number: object) -> str:
        """Return a name such as "Sheet 3", in the language's word order."""
        key = f"{thing}_number"
        if self.is_reworded(thing, instead=key):
            return f"{self.label(thing)} {number}"
        return self.label(key, number=number)

    def is_reworded(self, key: str, instead: str) -> bool:
        """Whether the user rewords the label `key` but not `instead`, which would replace it."""
        return self._is_changed("labels", key) and not self._is_changed("labels", instead)

    def chapter(self, name: str) -> dict[str, Phrase]:
        """Return all of a chapter's phrases, with their placeholders not yet filled in."""
        built_in = language_data(ENGLISH, name) | language_data(self.code, name)
        return built_in | dict(self.own.get(name, {}))

    def changes(self, chapter: str) -> dict[str, Phrase]:
        """Return the user's own phrases, without those that only repeat the built-in ones."""
        own = self.own.get(chapter, {})
        return {key: phrase for key, phrase in own.items() if self._is_changed(chapter, key)}

    def _is_changed(self, chapter: str, key: str) -> bool:
        """Whether the user has a phrase of their own, which differs from the built-in one."""
        own = self.own.get(chapter, {})
        if key not in own:
            return False
        english = language_data(ENGLISH, chapter)[key]
        return bool(own[key] != language_data(self.code, chapter).get(key, english))


def code_for_browser_language(language: str) -> str:
    """Return our code for a browser's language. Every kind of Norwegian is read as Bokmål."""
    return "nb" if language in ("no", "nn") else language

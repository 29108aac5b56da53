"""What the phrasebooks hold."""

import re

from authoring.game.moves import Verb
from authoring.languages.folders import language_data

TYPED_WORDS = {*" ".join(Verb).replace("-", " ").split(), "help", "hint", "undo", "quit"}


def forms(phrase):
    return [phrase] if isinstance(phrase, str) else list(phrase.values())


def words_of(code, chapters=("game", "labels")):
    phrases = (p for chapter in chapters for p in language_data(code, chapter).values())
    text = re.sub(r"\{\w+\}", "", " ".join(form for p in phrases for form in forms(p)))
    return set(re.findall(r"\w{2,}", text.lower()))


def english_only(code, chapters=("game", "labels")):
    """The words of the English phrasebook that this language's does not have too."""
    return words_of("en", chapters) - words_of(code, chapters)

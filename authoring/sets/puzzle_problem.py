"""What is wrong with one puzzle, in any language's words, with its remedies as data."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from authoring.languages.phrasebook import Phrasebook
from authoring.yaml_text.writer import inline

_ENGLISH = Phrasebook()
_SPLIT_ALL = "choose a shorter word, or let `spinsheet import --split-words` split all such words"


class Sentence:
    """A key of the phrasebooks' `problems` chapter, with what fills it in."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def say(self, phrasebook: Phrasebook = _ENGLISH) -> str:
        return phrasebook.say("problems", self.key, **self.values)


class Fix(NamedTuple):
    """A change that mends a problem, for a button to make."""

    # The puzzle's new `text`; a word to add to the set's `known_words`; or a setting's new value.
    key: Literal["text", "known_words", "board", "digits", "language"]
    value: object
    button: Sentence

    @property
    def code(self) -> str:
        """Identifies the fix among those of one problem, in any language."""
        return self.button.key.removeprefix("do_")


class Remedy(NamedTuple):
    sentence: Sentence
    # Instead of the sentence, in English, for someone who edits the YAML.
    in_yaml: str = ""
    fixes: tuple[Fix, ...] = ()


@dataclass(frozen=True)
class PuzzleProblem:
    code: str
    sentence: Sentence
    # A function, where the remedy takes long to work out and may never be asked for.
    advice: Remedy | Callable[[], Remedy]
    # What to point at: a part of the value under a key, in a row placed by hand or not.
    part: str = ""
    key: str = "text"
    row: int | None = None
    # For a misfit: the `board` setting under which the whole set fits.
    board: str | dict[str, object] | None = None

    @property
    def is_misfit(self) -> bool:
        return self.code in ("word-too-long", "does-not-fit")

    @property
    def message(self) -> str:
        return self.sentence.say()

    @property
    def help(self) -> str:
        return self._with_board(self._remedy.in_yaml or self._remedy.sentence.say())

    @property
    def quick_help(self) -> str:
        """Without looking for the best place to split a word, which takes a dictionary."""
        return self._with_board(_SPLIT_ALL) if self.code == "word-too-long" else self.help

    def _with_board(self, remedy: str) -> str:
        if self.board is None:
            return remedy
        line = f"`board: {inline(self.board)}`"
        return f"{remedy}; if you have no frame yet, use {line}, which fits every puzzle"

    @property
    def fixes(self) -> tuple[Fix, ...]:
        board = () if self.board is None else (Fix("board", self.board, Sentence("do_board")),)
        return self._remedy.fixes + board

    def say(self, phrasebook: Phrasebook) -> tuple[str, str]:
        """What is wrong and what to do, with no word of YAML."""
        return self.sentence.say(phrasebook), self._remedy.sentence.say(phrasebook)

    @cached_property
    def _remedy(self) -> Remedy:
        return self.advice if isinstance(self.advice, Remedy) else self.advice()


def advise(key: str, in_yaml: str = "", *fixes: Fix) -> Remedy:
    """A remedy whose sentence has nothing to fill in."""
    return Remedy(Sentence(key), in_yaml, fixes)

"""What the editor remembers about a folder's sets from one start to the next."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Annotated

from authoring.web.parsing import Between, InvalidDataError, parse
from authoring.web.shared_extras import Memory

_STORE_KEY = "editor"
_MOST_REMEMBERED = 200
_MOST_OWN_TEMPLATES = 4


@dataclass(frozen=True)
class SetFacts:
    """What is remembered about one set. Browsers have these stored, so the names must stay."""

    # Whether its answers are hidden.
    hidden: bool = False
    # How many of its first puzzles are in PDFs.
    printed: Annotated[int, Between(0, 10**9)] | None = None
    # The version that each sheet's card had when it was last printed, by the sheet's number.
    cards: dict[str, str] = field(default_factory=dict)
    # Whether its board grows to fit its puzzles, as long as the file names no chosen one.
    board_grows: bool = False
    # The user's own boards, rules and so on that have been replaced, as JSON, by their setting.
    own_templates: dict[str, list[str]] = field(default_factory=dict)
    # Checksums of a few of its answers, by which it is known under another name. While this is
    # empty the set counts as new here. None: not taken yet, but the set is known.
    sample: list[int] | None = None
    # The title that it was given automatically. Its file is renamed when it gets a real one.
    stand_in_title: str | None = None
    # In the HTML file: the version that was last copied out of the browser, and the browser's key
    # to the user's own file that it is saved to.
    copied_version: str = ""
    linked_file: str = ""
    # Whether that version is only a ready-made set as it came, which the user has not saved.
    copy_is_ready_made: bool = False


class Remembered:
    """The facts about each set, by file name, in the order that the sets were last used."""

    def __init__(self, runtime: Memory) -> None:
        self._runtime = runtime
        stored = runtime.recall(_STORE_KEY)
        entries = stored.items() if isinstance(stored, dict) else ()
        self._facts = {name: checked_facts(facts) for name, facts in entries}

    def names(self) -> list[str]:
        """Lists the sets' file names, with the most recently used last."""
        return list(self._facts)

    def about(self, name: str) -> SetFacts:
        """Gives the facts about a set."""
        return self._facts.get(name, SetFacts())

    def about_or_unseen(self, name: str) -> SetFacts:
        """Gives the facts about a set, which say so if it has never been opened here."""
        return self._facts.get(name, SetFacts(sample=[]))

    def forget(self, name: str) -> None:
        """Drops the facts about a set that is gone."""
        self._facts.pop(name, None)
        self._write()

    def store(self, name: str, facts: SetFacts) -> None:
        """Remembers the facts about a set, and that it was the last one used."""
        self._facts.pop(name, None)
        self._facts[name] = facts
        self._facts = dict(list(self._facts.items())[-_MOST_REMEMBERED:])
        self._write()

    def set_hidden(self, name: str, *, hidden: bool) -> None:
        """Remembers whether a set's answers are hidden."""
        self.store(name, replace(self.about(name), hidden=hidden))

    def set_printed(self, name: str, count: int) -> None:
        """Remembers how many of a set's first puzzles are in PDFs."""
        self.store(name, replace(self.about(name), printed=count))

    def set_board_grows(self, name: str, *, grows: bool) -> None:
        """Remembers whether a set's board may grow. It must not, once sheets have been printed."""
        self.store(name, replace(self.about(name), board_grows=grows))

    def add_own_template(self, name: str, kind: str, template: str) -> None:
        """Keeps a template of the user's own that is no longer in the set, with the last few."""
        facts = self.about(name)
        kept = facts.own_templates.get(kind, [])
        if template not in kept:
            templates = {kind: [*kept, template][-_MOST_OWN_TEMPLATES:]}
            self.store(name, replace(facts, own_templates=facts.own_templates | templates))

    def add_cards(self, name: str, cards: Mapping[int, str]) -> None:
        """Remembers the versions of some sheets' cards that have been printed."""
        facts = self.about(name)
        added = {str(number): version for number, version in cards.items()}
        self.store(name, replace(facts, cards=facts.cards | added))

    def _write(self) -> None:
        stored = {name: asdict(facts) for name, facts in self._facts.items()}
        self._runtime.remember(_STORE_KEY, stored)


def checked_facts(stored: object) -> SetFacts:
    """Reads stored facts. If they are damaged, the answers are hidden, which spoils nothing."""
    try:
        return parse(SetFacts, stored)
    except InvalidDataError:
        return SetFacts(hidden=True)

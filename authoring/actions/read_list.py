"""The ways in which a list can be read, and the puzzles under the best. Nothing is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from authoring.disk import limits
from authoring.importing.entries import Entry
from authoring.importing.language import LanguageGuess, guess_language
from authoring.importing.readings import Reading, chosen, propose
from authoring.importing.table import Overrides as Overrides
from authoring.importing.table import sample_of, too_long, too_many_puzzles, too_much
from authoring.languages.folders import ENGLISH
from authoring.problems.problem import Problem, SpinsheetError
from authoring.puzzle.puzzle import Draft
from authoring.sets.templates.built_ins import is_path
from authoring.sets.templates.lookup import language_named

_FIRST_FEW = 3
_NOTHING_SAID = Overrides()

Part = Literal["text", "category", "hint", "note", ""]


class Column(NamedTuple):
    # What to give as an override's column, from 1.
    number: int
    name: str
    part: Part
    first: tuple[str, ...]


class Offer(NamedTuple):
    """One way to read the list."""

    description: str
    # From 0 to 1.
    score: float
    # Read the list again with these to get this reading, and nothing is left in doubt.
    overrides: Overrides
    # What a command lacks of them.
    flags: list[str]
    columns: list[Column]
    # A puzzle that the list gives no category has none here.
    first: list[Draft]
    # Whether the first row names the columns. None if the format has its names elsewhere.
    header: bool | None


class UndecidedError(SpinsheetError):
    """No reading is both good and clearly the best."""

    def __init__(self, message: str, advice: str, offers: list[Offer], path: Path) -> None:
        ways = (
            " ".join(f'"{word}"' if " " in word else word for word in offer.flags)
            + f" ({offer.description})"
            for offer in offers
        )
        super().__init__(
            Problem("cannot-tell", message, f"{advice} {'; or '.join(ways)}", str(path))
        )
        # The help without the readings, for showing them under it.
        self.advice, self.offers = advice, offers


@dataclass(frozen=True)
class ListRead:
    # The best first. What follows is what that one gives.
    offers: list[Offer]
    # Whether it is clearly right. If not, the user must choose.
    sure: bool
    # A built-in language's code, and why; None if it cannot be told.
    language: LanguageGuess | None
    # They may not fit the board, and may repeat each other.
    drafts: list[Draft]
    # Why the reading or the language is in doubt, and a warning for each row that is no puzzle.
    problems: list[Problem]


def read_list(
    content: bytes | str,
    name: str = "list.txt",
    overrides: Overrides = _NOTHING_SAID,
    category: str | None = None,
) -> ListRead:
    """`content` is a file's bytes or pasted text; `category` is for the puzzles that have none.

    Raises SpinsheetError if there is no list in it at all.
    """
    path = Path(name)
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if len(data) > limits.FILE_BYTES:
        raise too_much(f"the list is larger than the limit of {limits.FILE_BYTES >> 20} MB", path)
    readings = propose(data, path, overrides, every=True)
    sure = chosen(readings) is not None
    problems = [] if sure else _undecided(readings, path).problems
    found = entries_of(readings[0], path)
    listed = [entry for entry in found if not entry.skipped]
    try:
        language = language_of(listed, overrides, path)
    except SpinsheetError as error:
        language, problems = None, problems + error.problems
    phrasebook = language_named(language.code if language else ENGLISH).phrasebook
    drafts = [entry.draft(category or phrasebook.label("phrase")) for entry in listed]
    for entry in found:
        if entry.skipped:
            message = ": ".join(filter(None, (entry.as_typed, entry.skipped)))
            problems.append(Problem("skipped-row", message, "it is left out", name, entry.line))
    return ListRead([_offer(each) for each in readings], sure, language, drafts, problems)


def the_reading(data: bytes, path: Path, overrides: Overrides) -> Reading:
    """Raises UndecidedError, with the choice, unless one is clearly right."""
    readings = propose(data, path, overrides)
    if best := chosen(readings):
        return best
    # No reading would help with a list that is past a limit.
    entries_of(readings[0], path)
    raise _undecided(readings, path)


def entries_of(reading: Reading, path: Path) -> list[Entry]:
    found = list(reading.entries())
    listed = [entry for entry in found if not entry.skipped]
    if len(listed) > limits.PUZZLES:
        raise too_many_puzzles(path)
    for entry in listed:
        if max(len("".join(entry.written)), len(entry.category)) > limits.VALUE_LENGTH:
            raise too_long(path, entry.line)
    return found


def language_of(listed: Sequence[Entry], overrides: Overrides, path: Path) -> LanguageGuess:
    if asked := overrides.language:
        return LanguageGuess(asked if is_path(asked) else asked.lower(), "as you said")
    sample = sample_of(listed, 600)
    texts = [f"{entry.category} {entry.text}" for entry in sample]
    return guess_language(texts, [entry.hint for entry in sample if entry.hint], path)


def _offer(reading: Reading) -> Offer:
    roles, rows = reading.roles, reading.columns.rows[:_FIRST_FEW]
    parts: dict[int | None, Part] = {roles.note: "note", roles.hint: "hint"}
    parts[roles.category] = "category"
    parts |= dict.fromkeys(roles.text, "text")
    columns = [
        Column(n + 1, reading.columns.name(n), parts.get(n, ""), tuple(r.cell(n) for r in rows))
        for n in sorted({*roles.used, *reading.unused})
    ]
    first = [entry.draft("") for entry in reading.first(_FIRST_FEW)]
    flags = reading.picks.flags()
    header = None if reading.table.names else bool(reading.columns.names)
    return Offer(
        reading.description, reading.score, reading.overrides, flags, columns, first, header
    )


def _undecided(readings: Sequence[Reading], path: Path) -> UndecidedError:
    best, offers = readings[0], [_offer(reading) for reading in readings]
    worksheets = list(dict.fromkeys(filter(None, (each.picks.worksheet for each in readings))))
    message = f"this can be read in more than one way ({best.table.kind})"
    advice = "add the flags of the reading that is right:"
    if best.like_puzzles <= 0.5:
        message = "this seems to be prose, code or other data, and not a list of puzzles"
        advice = f"put each puzzle on a line of its own in a text file, or {advice}"
    elif len(worksheets) > 1:
        message = f"several worksheets could hold the puzzles: {', '.join(worksheets)}"
        advice = "import one, and then add the others with --append:"
    return UndecidedError(message, advice, offers, path)

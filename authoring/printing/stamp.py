"""The stamp in each of our PDFs, which says what it was printed from.

It lets a later build know the file as ours, and tell which sheets and pages have changed.
"""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from authoring.printing.catalogue import Part
from authoring.printing.version import answer_version, set_version
from authoring.sets.puzzle_set import PuzzleSet

if TYPE_CHECKING:
    from authoring.printing.job import PrintJob

_KEYWORDS = re.compile(rb"/Keywords\s*\(spinsheet-([0-9a-f]+)\)")
_NOTE_START = "spinsheet-stamp "
_NO_VERSIONS: Mapping[int, str] = {}


class Stamp(NamedTuple):
    """What one PDF was printed from. A PDF from before release 1.2 has only a `version`."""

    version: str
    # The version of each card whose puzzles the file covers, by sheet number.
    cards: Mapping[int, str] = _NO_VERSIONS
    # Whether those are all the sheets that the set had.
    whole_set: bool = False
    # A checksum of each page.
    pages: Sequence[str] = ()
    # These two are only in files of sheets. The first has a hash of each answer, by puzzle number.
    answers: Mapping[int, str] = _NO_VERSIONS
    decoys: bool = True

    @property
    def keywords(self) -> str:
        """The PDF's keywords, by which every release knows its own files."""
        return f"spinsheet-{self.version}"

    @property
    def note(self) -> str:
        """The other fields as one line, for a place in the PDF that no viewer shows."""
        fields = [self.cards, self.whole_set, self.pages, self.answers, self.decoys]
        return _NOTE_START + json.dumps(fields, separators=(",", ":"))

    def matches(self, puzzle_set: PuzzleSet) -> bool:
        """Whether the PDF still agrees with this set."""
        sheets = [s for s in puzzle_set.sheets if self.whole_set or s.number in self.cards]
        return self.version == set_version(puzzle_set, sheets)


def stamp_for(job: "PrintJob", part: Part, page_checksums: Sequence[str]) -> Stamp:
    """The stamp for one of the job's files."""
    if not part.depends_on_puzzles:
        return Stamp(set_version(job.puzzle_set, ()), pages=list(page_checksums))
    has_cards = part.name == "sheets"
    return Stamp(
        job.version,
        job.card_versions,
        whole_set=not job.options.sheets,
        pages=list(page_checksums),
        answers={p.number: answer_version(p) for p in job.puzzles} if has_cards else {},
        decoys=job.options.decoys or not has_cards,
    )


def read_stamp(path: Path) -> Stamp | None:
    """The stamp of a PDF on disk, or None if Spinsheet did not make it. Raises OSError."""
    version, note = None, b""
    with path.open("rb") as file:
        for line in (line for line in file if b"spinsheet-" in line):
            if line.startswith(_NOTE_START.encode()):
                note = line[len(_NOTE_START) :]
            elif keywords := _KEYWORDS.search(line):
                version = keywords[1].decode()
    if version is None:
        return None
    try:
        cards, whole_set, pages, answers, decoys = json.loads(note)
        return Stamp(
            version, _by_number(cards), bool(whole_set), list(pages), _by_number(answers), decoys
        )
    except (ValueError, TypeError, AttributeError, RecursionError):
        return Stamp(version)


def _by_number(versions: dict[str, str]) -> dict[int, str]:
    return {int(number): str(version) for number, version in versions.items()}

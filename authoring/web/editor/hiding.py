"""Decides whether a set's answers are hidden, also when it has a new name or is new here."""

import heapq
import zlib
from dataclasses import replace

from authoring.actions.editing.snapshot import Snapshot
from authoring.actions.packs import is_from_packs
from authoring.web.editor.remembered import Remembered, SetFacts

_SAMPLE_SIZE = 6


def facts_for(remembered: Remembered, snapshot: Snapshot) -> SetFacts:
    """Gives the facts about a set that has just been read.

    Unless these are the puzzles that the editor knows by this file name, they are hidden if they
    come from the packs, or from a hidden set that was renamed or copied.
    """
    name, checksums = snapshot.document.path.name, _checksums(snapshot)
    facts = remembered.about_or_unseen(name)
    is_familiar = facts.sample is None or _is_sample_of(facts.sample, checksums)
    if not (facts.hidden or is_familiar):
        others = map(remembered.about, remembered.names())
        samples = [other.sample for other in others if other.hidden and other.sample]
        was_hidden = any(_is_sample_of(sample, checksums) for sample in samples)
        is_ready_made = snapshot.settings is not None and is_from_packs(snapshot.settings)
        facts = replace(facts, hidden=was_hidden or is_ready_made)
    return with_sample(facts, snapshot)


def with_sample(facts: SetFacts, snapshot: Snapshot) -> SetFacts:
    """Gives the facts with a sample of the set's answers, which a few edits will hardly change."""
    if snapshot.is_broken:
        return facts
    return replace(facts, sample=heapq.nsmallest(_SAMPLE_SIZE, _checksums(snapshot)) or None)


def _checksums(snapshot: Snapshot) -> set[int]:
    """Gives a checksum of each of a set's answers."""
    texts = (str(row.draft.written) for row in snapshot.rows)
    return {zlib.crc32(text.encode(errors="replace")) for text in texts}


def _is_sample_of(sample: list[int], checksums: set[int]) -> bool:
    """Whether more than half of a sample is among these checksums."""
    return 2 * len(checksums.intersection(sample)) > len(sample)

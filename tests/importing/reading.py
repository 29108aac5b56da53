"""Reads lists as the command and the editor do, without writing a set."""

from pathlib import Path

from authoring.actions.read_list import read_list
from authoring.importing.recipe import Recipe


def read(content, name="list.txt", **recipe):
    return read_list(content, Path(name), Recipe(**recipe))


def drafts(content, name="list.txt", **recipe):
    """The puzzles of a list that leaves no doubt."""
    found = read(content, name, **recipe)
    assert not found.doubt, [offer.name() for offer in found.offers]
    return [entry.draft for entry in found.listed]


def puzzles(content, name="list.txt", **recipe):
    """Each as `category|text|hint`."""
    return [f"{d.category or '-'}|{d.written}|{d.hint}" for d in drafts(content, name, **recipe)]


def choices(content, name="list.txt"):
    """What each reading on offer gives, for a list that must be asked about."""
    found = read(content, name)
    assert found.doubt, [entry.draft for entry in found.listed]
    return [puzzles(content, name, **offer.recipe._asdict()) for offer in found.offers]

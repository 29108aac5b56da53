"""Work that test_one_file.py has done twice: by the installed program, and by the file's Python."""

import hashlib
from pathlib import Path

from authoring.actions.build import job_for, make_pdfs
from authoring.actions.check import check, load
from authoring.actions.rate import Simulation, rate_puzzles
from authoring.actions.read_list import read_list
from authoring.languages.folders import language_codes
from authoring.languages.guessing import zipf_values
from authoring.languages.syllables import dictionary_of
from authoring.printing.catalogue import PARTS
from authoring.printing.options import PrintOptions
from authoring.sets.templates.lookup import language_named


def pdfs(name, parts=tuple(PARTS)):
    made = make_pdfs(job_for(load(Path(name)), PrintOptions(parts=parts)))
    return {pdf.name: hashlib.sha256(pdf.data).hexdigest() for pdf in made}


def problems(name):
    return [[str(problem), problem.help] for problem in check(Path(name), spell=True).problems]


def ratings(name):
    puzzle_set = load(Path(name))
    return rate_puzzles(puzzle_set, puzzle_set.puzzles[:4], Simulation()).as_json()


def imported(name):
    read = read_list(Path(name).read_bytes(), Path(name))
    return [read.language().code, [repr(entry.draft) for entry in read.listed]]


def languages():
    """For each, how common a word is, and its hyphenation patterns."""
    found = {}
    for code in language_codes():
        lexicon = language_named(code).lexicon
        patterns = dictionary_of(lexicon.word_list)
        found[code] = [
            zipf_values({"taxi": 1, "такси": 1, "таксі": 1, "ταξί": 1}, lexicon.word_list),
            patterns and patterns.name,
        ]
    return found

"""The one file's parser against libyaml. `--pure-yaml` gives it all the other tests as well."""

import random
from pathlib import Path

import pytest
import yaml
from yaml.cyaml import CBaseLoader

from authoring.disk.templates import templates_folder
from authoring.problems.problem import SpinsheetError
from authoring.yaml_text.reader import parse, source_of
from one_file.pure_yaml import Loader

SETS = (
    "puzzles:\n  - A: b c\n  - B: d?\n",
    "x: [a, b?, {c: d}]\ny: 'q'\n",
    'p:\n- text: |\n    a\n    b\n  note: "x y"\n',
)
SLIPS = (
    *" \t\n:?,[]{}#'\"\\|>%&*!@`-é2\ufeff\u00a0",
    *("\n  ", "\n- ", "\n\t", "\r\n", ": ", " # c", "|-", "\n---\n", "\n...", "\\ud83d", "\\x4"),
)


def tree(node):
    children = [tree(child) for child in getattr(node, "children", ())]
    return type(node), node.start, node.length, getattr(node, "value", None), children


@pytest.fixture
def read_by_both(monkeypatch):
    def read(text, loader):
        monkeypatch.setattr(yaml, "CBaseLoader", loader)
        try:
            root, problems = parse(source_of(text.encode(), Path("set.yaml")))
        except SpinsheetError as error:
            return None, error.problems
        return tree(root), problems

    return lambda text: (read(text, CBaseLoader), read(text, Loader))


@pytest.mark.parametrize(
    "text",
    [
        "- Phrase:\tTab\tbetween words\t# note\n",
        "- {category: Phrase, text: Who is it? Me}\n",
        '- Phrase: "half \\ud83d"\n',
        '- Phrase: "\\U00110000"\n',
        "- {category:, text: a}\n",
        "- note: |\t# why\n    a\n\tb\n",
        "- a: b\n\ufeff- c: d\n",
        "%FOO\n---\na: b\n",
    ],
)
def test_where_pyyaml_alone_would_differ(read_by_both, text):
    in_c, pure = read_by_both(text)
    assert pure == in_c


def test_sets_with_slips_are_read_or_refused_alike(read_by_both):
    chance = random.Random(1)
    for _ in range(3000):
        text = chance.choice(SETS)
        for _ in range(chance.randint(1, 3)):
            at = chance.randint(0, len(text))
            text = text[:at] + chance.choice(SLIPS) + text[at:]
        in_c, pure = read_by_both(text)
        if in_c[1] and set("!%") & set(text):
            # A malformed tag or directive may be refused in other words.
            assert pure[1], text
        else:
            assert pure == in_c, text


def test_the_english_files_are_read_alike():
    for path in (templates_folder() / "languages/en").rglob("*.yaml"):
        assert yaml.load(path.read_bytes(), Loader) == yaml.load(path.read_bytes(), CBaseLoader)

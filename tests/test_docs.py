"""Runs each page's examples from top to bottom, in an empty folder.

A block fenced as `yaml NAME` or `text NAME` is a file, `sh` holds commands, `text output` is part
of what the last command printed, and `pycon` is a doctest.
"""

import doctest
import os
import re
import runpy
import shlex

import pytest
import yaml

from authoring.sets.records.reader import RECORD
from tests.support.command import ok
from tests.support.sets import ROOT, read, write
from tests.support.workbooks import write_xlsx

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def write_the_tutorials_list():
    table = read(DOCS / "tutorial.md").partition("<!-- phrases.xlsx -->\n")[2].partition("\n\n")[0]
    write_xlsx(
        "phrases.xlsx",
        [row.strip("| ").split(" | ") for row in table.splitlines() if "--" not in row],
    )


def run_commands(block):
    said = ""
    for line in block.splitlines():
        # These two serve until they are stopped, and have tests of their own.
        if line.startswith("spinsheet ") and line.split()[1] not in ("edit", "present"):
            command, _, file = line.partition(" > ")
            said = ok(*shlex.split(command, comments=True)[1:])
            if file:
                write(file, said)
    return said


@pytest.mark.parametrize(
    "page", [p for p in PAGES if re.search("^spinsheet ", read(p), re.M)], ids=lambda p: p.name
)
def test_the_examples_work(page):
    write_the_tutorials_list()
    said = ""
    for kind, name, block in BLOCK.findall(read(page)):
        if kind == "sh":
            said = run_commands(block)
        elif kind == "pycon":
            examples = doctest.DocTestParser().get_doctest(block, {}, page.name, None, 0)
            assert doctest.DocTestRunner().run(examples).failed == 0
        elif name == "output":
            assert block.rstrip("\n") in said.replace(os.sep, "/")
        elif name:
            write(name, block)


def test_the_generated_pages_are_fresh():
    for name, content in runpy.run_path(str(DOCS / "make_reference.py"))["pages"]().items():
        assert read(DOCS / name) == content, "run make docs"


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", read(page).lower(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    for page in PAGES:
        assert page.name == "README.md" or f"(docs/{page.name})" in read(PAGES[0])
        for file, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", read(page)):
            assert (page.parent / file).exists(), (page, file)
            if anchor:
                assert anchor in anchors_of(page.parent / file), (page, file)


def test_every_key_is_described():
    manual = " ".join(read(DOCS / f"{name}.md") for name in ("sets", "templates", "playing"))
    keys = set(RECORD.shapes)
    for kind in ("board", "language", "rules"):
        keys |= yaml.safe_load(ok("schema", kind))["properties"].keys()
    assert [key for key in keys if f"`{key}`" not in manual] == []

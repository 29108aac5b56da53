"""A command pays only for what it uses: it opens no other template, and loads no other library."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from authoring.disk.templates import templates_folder
from tests.support.command import ok, run_apart
from tests.support.scripts import needs_fonts
from tests.support.sets import LANGUAGES, read, write, write_set

WATCHED = """
import atexit, json, pathlib, sys
opened = []
sys.addaudithook(lambda event, values: event == "open" and opened.append(str(values[0])))
atexit.register(lambda: pathlib.Path("seen.json").write_text(json.dumps([opened, [*sys.modules]])))
from authoring.cli.main import main
main()
"""
HEAVY = {
    *("PIL", "pydantic", "pypdfium2", "pyphen", "python_calamine", "reportlab", "rich", "segno"),
    *("starlette", "textual", "uharfbuzz", "uvicorn", "wordfreq", "xlrd"),
}
# English stands in for what a language lacks, and every set starts from the default theme.
IN_USE = (
    *("languages/nb/", "languages/en/", "fonts/", "boards/classic.yaml", "rules/classic.yaml"),
    *("themes/bright.yaml", "themes/party.yaml"),
)


@pytest.mark.parametrize(
    ("command", "chapters", "libraries"),
    [
        ("check", {"labels"}, set()),
        ("build", {"labels", "plurals"}, {"reportlab", "PIL"}),
        ("rate --games 1 --jobs 1", {"labels"}, set()),
        ("play --plain", {"labels", "game", "plurals"}, set()),
        (
            "import list.csv -o new.yaml --language nb",
            {"labels", "import", "lists", "plurals"},
            set(),
        ),
    ],
)
def test_nothing_is_read_for_what_is_not_in_use(command, chapters, libraries):
    write_set(language="nb", theme="party")
    write("list.csv", "Kategori,Tekst\nTing,Gul paraply\nSted,Oslo rådhus\n")
    words = [sys.executable, "-c", WATCHED, *command.split()]
    subprocess.run(words, input=b"", capture_output=True, timeout=120, check=True)
    opened, modules = json.loads(read("seen.json"))
    ours = [Path(name) for name in opened if Path(name).is_relative_to(templates_folder())]
    names = {path.relative_to(templates_folder()).as_posix() for path in ours}
    assert "languages/nb/language.yaml" in names
    if "import" in chapters:
        # A list's columns may be headed in any language.
        names -= {f"languages/{code}/import.yaml" for code in LANGUAGES}
    assert sorted(name for name in names if not name.startswith(IN_USE)) == []
    read_chapters = {Path(name).stem for name in names if name.startswith("languages/")}
    assert read_chapters <= {"language", "lexicon", *chapters}
    assert HEAVY.intersection(modules) <= libraries


@needs_fonts
def test_the_libraries_that_build_leaves_out_are_loaded_for_a_picture_and_another_script():
    Image.new("RGB", (40, 30), "red").save("fox.png")
    write_set(["{category: Animal, text: Red fox, hint: ثعلب, picture: fox.png}"])
    apart = run_apart("build", "--part", "worksheets", "-o", "apart")
    assert apart.status == 0, apart.err
    ok("build", "--part", "worksheets")
    assert Path("apart/worksheets.pdf").read_bytes() == Path("out/worksheets.pdf").read_bytes()

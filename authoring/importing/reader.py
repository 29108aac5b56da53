"""From a file's bytes to the tables that it may hold, by its content more than by its name."""

import re
from pathlib import Path

from authoring.disk.reading import decode, encoding_name, encoding_of
from authoring.importing.cleaning import narrowed
from authoring.importing.code_pages import guess_code_page
from authoring.importing.formats import anki, not_lists, text, trees, word, workbook
from authoring.importing.table import Cut, Overrides, described
from authoring.problems.problem import refusal

# Every format, in the order in which they are tried. Each takes the content, the path and the
# overrides, and gives its cuts, or none if the file is not of its kind.
_PACKED_FORMATS = (word.read, not_lists.refuse_packed, workbook.read)
_TEXT_FORMATS = (not_lists.refuse_text, trees.read_json, trees.read_yaml, anki.read, text.read)
# What a list copied from a chat comes wrapped in.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
# The settings at the top of a Markdown note.
_FRONT_MATTER = re.compile(r"---\n(?:[\w -]+:.*\n| +.*\n){1,30}---$", re.MULTILINE)


def cuts_of(data: bytes, path: Path, overrides: Overrides) -> list[Cut]:
    for read_packed in _PACKED_FORMATS:
        if cuts := read_packed(data, path, overrides):
            return cuts
    encoding = (
        overrides.encoding or encoding_of(data, path) or guess_code_page(data, overrides.language)
    )
    content = narrowed(_FENCE.sub("", decode(data, encoding, path)))
    if path.suffix.lower() == ".md" and (found := _FRONT_MATTER.match(content)):
        content = "\n" * found[0].count("\n") + content[found.end() :]
    if not content.strip():
        raise refusal("empty-file", "the file is empty", "put a puzzle on each line", path)
    cuts = next(cuts for read in _TEXT_FORMATS if (cuts := read(content, path, overrides)))
    return described(cuts, after=f", {encoding_name(encoding)}")

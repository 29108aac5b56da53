"""Holds a YAML file as it was read, and saves it. Every change gives a new document."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from os.path import commonprefix, lexists
from pathlib import Path

from authoring.disk import limits
from authoring.disk.locking import write_lock
from authoring.disk.reading import decode, encoding_name, encoding_of, read_bytes
from authoring.disk.writing import write_files
from authoring.problems.problem import Problem, SpinsheetError, refusal
from authoring.yaml_text.nodes import Node, Source
from authoring.yaml_text.reader import parse

# New text, or a stretch of the old text that is kept.
Piece = str | slice

_LINE_END = re.compile(r"\r+\n|\r|\n")


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    """A file's bytes, its text, its parsed values, and the errors in its YAML."""

    data: bytes
    source: Source
    # None if a fault hides the rest of the file, or if it is empty.
    root: Node | None
    faults: tuple[Problem, ...]

    @property
    def path(self) -> Path:
        """Where the file is, or will be saved."""
        return self.source.path

    @property
    def text(self) -> str:
        """The text with plain line ends and no byte order mark. All positions refer to it."""
        return self.source.text


def parsed(data: bytes, source: Source) -> Document:
    """Parse a source into a document. Broken YAML gives a document with faults."""
    try:
        root, faults = parse(source)
    except SpinsheetError as error:
        return Document(data, source, None, tuple(error.problems))
    return Document(data, source, root, tuple(faults))


def retyped(document: Document, text: str) -> Document:
    """Return the document with a new text, which may be broken YAML.

    The unchanged start and end of the text keep their exact bytes.
    """
    old, new = document.text, _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a\0"))
    head = len(commonprefix([old, new]))  # noqa: RUF071 (these are not paths)
    tail = len(commonprefix([old[head:][::-1], new[head:][::-1]]))  # noqa: RUF071
    middle = new[head : len(new) - tail]
    return joined(document, [slice(0, head), middle, slice(len(old) - tail, len(old))])


def joined(document: Document, pieces: Sequence[Piece]) -> Document:
    """Build a new document from pieces of new and old text.

    It keeps its encoding if that can represent the new text, and otherwise becomes UTF-8.
    """
    old, path, encoding = document.text, document.path, document.source.encoding
    codec = encoding
    if encoding in ("utf-16", "utf-32"):
        codec += "-be" if document.data[0] in (0, 0xFE) else "-le"
    raw = document.data.decode(codec)
    bom, padding = raw[: len(raw) - len(raw.lstrip("\ufeff"))], raw[len(raw.rstrip("\x1a\0")) :]
    text = "".join(piece if isinstance(piece, str) else old[piece] for piece in pieces)
    body = _with_line_ends(text, pieces, document.source, raw) if "\r" in raw else text
    typed = bom + body + padding
    if document.source.in_code_page and not _can_encode(encoding, typed, path):
        encoding = codec = "utf-8"
    # Half of a surrogate pair, which a browser can send, is in no encoding.
    data = typed.encode(codec, "replace")
    if len(data) > limits.FILE_BYTES:
        message = f"the file would be larger than the limit of {limits.FILE_BYTES >> 20} MB"
        raise refusal("over-limit", message, "split it into smaller files", path)
    return parsed(data, Source(path, decode(data, encoding, path), encoding))


def _can_encode(code_page: str, text: str, path: Path) -> bool:
    """Whether the text can be written in a code page, and not then be taken for Unicode."""
    try:
        return encoding_of(text.encode(code_page), path) is None
    except UnicodeEncodeError:
        return False


def _with_line_ends(text: str, pieces: Sequence[Piece], source: Source, raw: str) -> str:
    """Restore the line ends: an old line keeps its own, and a new one gets the commonest."""
    old = _LINE_END.findall(raw)
    kinds = Counter(old)
    usual = kinds.most_common(1)[0][0]
    if len(kinds) == 1:
        return text.replace("\n", usual)
    ends: list[str] = []
    for piece in pieces:
        if isinstance(piece, str):
            ends += [usual] * piece.count("\n")
        else:
            ends += old[source.line_at(piece.start) - 1 : source.line_at(piece.stop) - 1]
    lines = text.split("\n")
    for at in reversed(range(len(ends) - 1)):
        # A lone CR would merge with the end of an empty line after it.
        if ends[at] == "\r" and not lines[at + 1] and ends[at + 1] != "\r":
            ends[at] = "\r\n"
    return "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True))


def in_utf8(document: Document) -> Document:
    """Return the same document, encoded as UTF-8."""
    data = document.data.decode(document.source.encoding).encode()
    return parsed(data, Source(document.path, document.text))


def change_of_encoding(before: Document, after: Document) -> list[Problem]:
    """Return the warning to give if a change has turned a file into UTF-8."""
    if not before.source.in_code_page or after.source.in_code_page or after.data.isascii():
        return []
    message = (
        f"the file was {encoding_name(before.source.encoding)}, which lacks a new letter, "
        "so it is now saved as UTF-8"
    )
    remedy = "if letters look wrong in your editor, open the file there as UTF-8"
    return [Problem("not-utf8", message, remedy, str(after.path))]


def save(document: Document, *, over: bytes | None) -> None:
    """Write the document, but only if the file still has the bytes `over` (None for no file).

    Otherwise raises SpinsheetError with `file-changed`.
    """
    path = document.path
    with write_lock(path):
        if (read_bytes(path) if lexists(path) else None) != over:
            raise changed_since_read(path)
        write_files({path: document.data})


def changed_since_read(path: Path) -> SpinsheetError:
    """Make the `file-changed` error."""
    message = "another program changed this file in the meantime, so nothing was saved"
    return refusal("file-changed", message, "open the file again, and repeat your change", path)

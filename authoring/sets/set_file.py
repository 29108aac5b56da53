"""Opens a set's file as a document, which can be checked, edited and saved."""

from pathlib import Path

from authoring.disk.reading import decode, read_bytes
from authoring.problems.problem import SpinsheetError
from authoring.problems.shell import command_line
from authoring.sets.templates.lookup import source_in_code_page
from authoring.yaml_text.document import Document, in_utf8, parsed, retyped
from authoring.yaml_text.nodes import Mapping, Node, Source


def open_document(path: Path) -> Document:
    """Read a set. Broken YAML opens with its faults; a non-text file raises SpinsheetError."""
    data = read_bytes(path)
    return parsed(data, source_in_code_page(data, path))


def new_document(text: str, path: Path) -> Document:
    """Make a document from a text, without reading or writing the file at the path."""
    data = text.encode("utf-8", "replace")
    return parsed(data, Source(path, decode(data, "utf-8", path)))


def with_text(document: Document, text: str) -> Document:
    """Replace a document's whole text. It keeps its encoding and line ends."""
    return readable_again(retyped(document, text))


def readable_again(document: Document) -> Document:
    """Turn a document into UTF-8 if it would otherwise be read back differently.

    A set in a code page is decoded by its language, so this can follow a change of language.
    """
    if document.source.in_code_page:
        try:
            if source_in_code_page(document.data, document.path).text == document.text:
                return document
        except SpinsheetError:
            pass
        return in_utf8(document)
    return document


def top_of(root: Node) -> Mapping:
    """Return a set's top-level mapping. Raises SpinsheetError for a list or a plain text."""
    if isinstance(root, Mapping):
        return root
    remedy = (
        "put the line `puzzles:` above the list, "
        "or turn a plain list into a set: "
        + command_line("spinsheet", "import", root.source.path, "-o", "my-set.yaml")
    )
    message = "this is not a set: it has no `puzzles:` line"
    raise SpinsheetError(root.source.problem(root.start, 1, "missing-key", message, remedy))


def editable(document: Document) -> tuple[Document, Mapping]:
    """Return a document that can be edited, and its top-level mapping.

    An empty file gets a `puzzles:` line. Raises SpinsheetError if the YAML is too broken.
    """
    if [fault.code for fault in document.faults] == ["empty-file"]:
        typed = document.text and document.text.removesuffix("\n") + "\n"
        document = retyped(document, f"{typed}puzzles:\n")
    if document.root is None:
        raise SpinsheetError(*document.faults)
    return document, top_of(document.root)

"""Picks the reader for a file, by its content more than by its name."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from authoring.disk import limits
from authoring.importing.grid import Grid, Source
from authoring.importing.notice import ListError, Notice, over_limit
from authoring.importing.readers import not_lists, opendocument, pdf, text, trees, word, workbook
from authoring.importing.recipe import Recipe
from authoring.problems.problem import SpinsheetError

_ZIP, _OLE, _PDF = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-"


def read_source(content: bytes | str, path: Path, asked: Recipe) -> Source:
    """Return the grids in a file's bytes, or in pasted text. Raises SpinsheetError."""
    if len(content) > limits.FILE_BYTES:
        raise over_limit("too_large", limits.FILE_BYTES >> 20)
    if isinstance(content, bytes) and content.startswith((_ZIP, _OLE, _PDF)):
        return _read_packed(content)
    if isinstance(content, str):
        content, asked = content.encode(errors="replace"), asked._replace(encoding="utf-8")
    decoded, encodings = text.decode_list(content, asked.encoding, path)
    not_lists.refuse_text(decoded, path, is_insisted=asked.separator is not None)
    tree = trees.read_tree(decoded, path, may_be_lines=asked.separator is not None)
    kind, grid = tree or ("text", text.read_lines(decoded, path))
    return Source(Notice(f"is_{kind}"), {"": grid}, encodings=encodings)


def _read_packed(data: bytes) -> Source:
    """Read a workbook or a document, and explain any failure as damage."""
    is_word = b"word/document" in data
    try:
        if data.startswith(_PDF):
            return _document("is_pdf", pdf.read_pdf(data))
        if data.startswith(_OLE):
            not_lists.refuse_old_office(data)
            return workbook.read_xls(data)
        return _read_zip(ZipFile(BytesIO(data)), data)
    except SpinsheetError:
        raise
    except BaseException as error:
        # Each library has errors of its own for a damaged file, and Rust's is no Exception.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        kind = "pdf" if data.startswith(_PDF) else "word" if is_word else "workbook"
        what = Notice(f"damaged_{kind}", detail=str(error)[:80])
        code = "not-text" if kind == "pdf" else "bad-list"
        raise ListError(code, what, Notice("save_again")) from None


def _read_zip(archive: ZipFile, data: bytes) -> Source:
    names = archive.namelist()
    not_lists.refuse_zip(names, data[:200])
    # Pictures are never unpacked, and a part that is larger than it says fails its checksum.
    parts = [
        part for part in archive.infolist() if not re.search("media/|Pictures/", part.filename)
    ]
    if sum(part.file_size for part in parts) > limits.FILE_BYTES:
        raise over_limit("too_large_unpacked", limits.FILE_BYTES >> 20)
    if "xl/workbook.xml" in names:
        return workbook.read_xlsx(archive, data)
    if "content.xml" not in names:
        return _document("is_word", word.read_docx(archive))
    if b"opendocument.text" in data[:200]:
        return _document("is_odt", opendocument.read_odt(archive))
    return opendocument.read_ods(archive)


def _document(kind: str, grid: Grid) -> Source:
    return Source(Notice(kind), {"": grid})

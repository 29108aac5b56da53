"""Names the files that people may take for lists, but that cannot be imported."""

import re
from collections.abc import Sequence
from pathlib import Path

from authoring.importing.notice import ListError, Notice

# Each kind's key and its fix, by a part that only that kind of ZIP file has.
_ZIP_FILES = {
    r"Index(/.*\.iwa|\.zip)": ("is_apple", "export_to_office"),
    r"xl/workbook\.bin": ("is_xlsb", "save_as_xlsx"),
    r"ppt/.*": ("is_presentation", "copy_as_lines"),
    r"collection\.anki2\w*": ("is_anki_package", "export_from_anki"),
}
_OLD_OFFICE_FILES = {
    "EncryptedPackage": ("has_password", "save_again"),
    "WordDocument": ("is_old_word", "save_as_docx"),
    "PowerPoint Document": ("is_presentation", "copy_as_lines"),
}
_MARKUP = re.compile(r"\s*<(!doctype|html|table|\?xml)\b", re.IGNORECASE)
_ELEMENT = re.compile(
    r"</?(?!(?:[biu]|em|strong|div|span|br|p|li|[uo]l)\b)"
    r"[A-Za-z][\w:.-]*( [^<>]*=[^<>]*)?/?>"
)
_SQL = re.compile(
    r"(?i:(CREATE|DROP) TABLE .*[(;]"
    r"|INSERT (IGNORE )?INTO \S+ *(\(|VALUES\b|$)"
    r"|SELECT .* FROM \S+.*;|BEGIN TRANSACTION;)"
)
_CODE = re.compile(
    r"(export |public |private |static |final )*(const|let|var|val) [\w$]+.*="
    r"|(public|private|static|final) [\w<>\[\], ]+[=({]"
    r"|(def|function|func|fn|class) [\w$]+ *(\(.*|\{|:$)"
    r"|(import|using|package) [\w.]+;|import .* from ['\"]|from [\w.]+ import \w"
    r"|#include *[<\"]|<\?php"
    r"|(export default|module\.exports *=) *[\[{]"
    r"|([\w<>\[\],*]+ )?[\w$.]+(\[\])? *(=|<-|:=) *(new \w|c\(|array\(|[\[{(] *($|['\"\[{(]))"
    r"|[\w$.]+\(.*['\"].*\);?$"
)
_TOML = re.compile(r"\[\[[a-z_.]+\]\]$|[\w\"-]+ = (\[|\".*\"$|\d+$|true$|false$)")
_TUPLE = re.compile(r"\((\d+, *)?['\"].*\)[,;]?$")
_SUBTITLE_TIME = re.compile(r"[\d:,.]+ --> [\d:,.]+")


def _refusal(kind: str, fix: str) -> ListError:
    return ListError("bad-list", Notice("cannot_import", kind=Notice(kind)), Notice(fix))


def refuse_zip(names: Sequence[str], start: bytes) -> None:
    """Raise ListError unless a ZIP file with these parts is a workbook or a text document."""
    for pattern, (kind, fix) in _ZIP_FILES.items():
        if any(re.fullmatch(pattern, name) for name in names):
            raise _refusal(kind, fix)
    if b"opendocument.presentation" in start:
        raise _refusal("is_presentation", "copy_as_lines")
    if not any(
        re.fullmatch(r"(xl/workbook|word/document\d?|content)\.xml", name) for name in names
    ):
        raise _refusal("is_zip", "unpack_it")


def refuse_old_office(data: bytes) -> None:
    """Raise ListError if a file of the old Office formats is not a workbook."""
    for name, (kind, fix) in _OLD_OFFICE_FILES.items():
        if name.encode("utf-16-le") in data and "Workbook".encode("utf-16-le") not in data:
            raise _refusal(kind, fix)


def refuse_text(text: str, path: Path, *, is_insisted: bool) -> None:
    """Raise ListError for markup; and for code and the like, unless the user insists."""
    if text.startswith("{\\rtf"):
        raise _refusal("is_rich_text", "save_as_docx")
    if _MARKUP.match(text):
        raise _refusal("is_web_page", "save_as_xlsx")
    lines = [line.strip()[:300] for line in text[:50_000].split("\n") if line.strip()][:200]
    if lines and not is_insisted and (kind := _kind_of(lines, path)):
        raise _refusal(kind, "copy_or_insist")


def _kind_of(lines: list[str], path: Path) -> str | None:
    """Return the key for what the lines are, if they are something else than a list."""

    def share(pattern: re.Pattern[str]) -> float:
        return sum(bool(pattern.match(line)) for line in lines) / len(lines)

    # A line or two may be a programmer's joke, in a list whose other lines are plain.
    punctuated = share(re.compile(r".*[\"'(){}\[\];=]")) > 0.5
    if share(_ELEMENT) > 0.5 and any("</" in line or "/>" in line for line in lines):
        return "is_xml"
    if punctuated and share(_SQL):
        return "is_sql"
    sections = any(re.fullmatch(r"\[.+\]", line) for line in lines)
    if (path.suffix.lower() == ".toml" and share(_TOML)) or (sections and share(_TOML) > 0.4):
        return "is_toml"
    if lines[0].startswith("#!/") or (punctuated and (share(_CODE) or share(_TUPLE) > 0.5)):
        return "is_code"
    return "is_subtitles" if share(_SUBTITLE_TIME) > 0.15 else None

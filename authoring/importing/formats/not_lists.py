"""Files that people may take for lists, but that are not read: each is named for what it is."""

import re
from pathlib import Path

from authoring.importing.formats.packed import OLE, members_of
from authoring.importing.table import Cut, Overrides
from authoring.problems.problem import refusal

_AS_WORKBOOK = "open it, and save or export the list as xlsx or CSV"
_AS_DOCUMENT = "open it, and save or export it as docx or plain text"
_AS_LINES = "copy the puzzles into a text file, one on each line, or into a spreadsheet"
# By a member that only they have.
_ZIP_FILES = {
    r"Index(/.*\.iwa|\.zip)": ("a Numbers or Pages document", "export it to Excel or Word"),
    r"xl/workbook\.bin": ("an Excel binary workbook (xlsb)", _AS_WORKBOOK),
    r"ppt/.*": ("a PowerPoint presentation", _AS_LINES),
    r"collection\.anki2\w*": ("an Anki package", "export it from Anki as Notes in Plain Text"),
}
# By what its first member, `mimetype`, says.
_OPEN_DOCUMENTS = {
    b"opendocument.text": ("an OpenDocument text (odt)", _AS_DOCUMENT),
    b"opendocument.presentation": ("an OpenDocument presentation (odp)", _AS_LINES),
    b"application/epub": ("an e-book", _AS_LINES),
}
_OLE_FILES = {
    "EncryptedPackage": ("a document with a password", "open it, and save it without one"),
    "WordDocument": ("an old Word document (doc)", _AS_DOCUMENT),
    "PowerPoint Document": ("a PowerPoint presentation", _AS_LINES),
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
_CHOICE = re.compile(r"\*?\(?[A-Da-d][.)] ")
_NUMBERED_CHOICES = re.compile(r"\?\n1[.)][^?\n]*\n2[.)][^?\n]*\n3[.)]")
_SAMPLE = 200


def refuse_packed(data: bytes, path: Path, _: Overrides) -> list[Cut]:
    members, found = members_of(data), None
    if data.startswith(OLE) and "Workbook".encode("utf-16-le") not in data:
        found = next((v for k, v in _OLE_FILES.items() if k.encode("utf-16-le") in data), None)
    elif members and "xl/workbook.xml" not in members:
        named = [v for k, v in _ZIP_FILES.items() if any(re.fullmatch(k, name) for name in members)]
        named += [v for k, v in _OPEN_DOCUMENTS.items() if k in data[:200]]
        if "content.xml" not in members:
            named.append(("a ZIP file", "unpack it, and import the list that is inside"))
        found = next(iter(named), None)
    if found:
        raise refusal("bad-list", f"this is {found[0]}, which `import` cannot read", found[1], path)
    return []


def refuse_text(text: str, path: Path, overrides: Overrides) -> list[Cut]:
    if _MARKUP.match(text):
        remedy = "open it in a spreadsheet program, and save the list as xlsx or CSV"
        raise refusal("bad-list", "this is a web page or XML, not a list", remedy, path)
    lines = [line.strip()[:300] for line in text[:50_000].split("\n") if line.strip()][:_SAMPLE]
    if overrides.separator is None and lines and (kind := _kind_of(lines, path)):
        remedy = f"{_AS_LINES}; or add --separator none, if each line really is a puzzle"
        raise refusal("bad-list", f"this is {kind}, not a list", remedy, path)
    return []


def _kind_of(lines: list[str], path: Path) -> str | None:
    def share(pattern: re.Pattern[str]) -> float:
        return sum(bool(pattern.match(line)) for line in lines) / len(lines)

    # A line or two may be a programmer's joke, in a list whose other lines are plain.
    punctuated = share(re.compile(r".*[\"'(){}\[\];=]")) > 0.5
    if share(_ELEMENT) > 0.5 and any("</" in line or "/>" in line for line in lines):
        return "XML"
    if punctuated and share(_SQL):
        return "SQL code"
    sections = any(re.fullmatch(r"\[.+\]", line) for line in lines)
    if (path.suffix.lower() == ".toml" and share(_TOML)) or (sections and share(_TOML) > 0.4):
        return "TOML, a program's settings"
    if lines[0].startswith("#!/") or (punctuated and (share(_CODE) or share(_TUPLE) > 0.5)):
        return "program code"
    if share(_SUBTITLE_TIME) > 0.15:
        return "a film's subtitles"
    lettered = share(_CHOICE) > 0.45 and sum("?" in line for line in lines) > 0.1 * len(lines)
    if lettered or len(_NUMBERED_CHOICES.findall("\n".join(lines))) > max(1, len(lines) / 10):
        return "a multiple-choice quiz"
    return None

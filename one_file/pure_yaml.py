"""PyYAML's pure parser, made to read what libyaml reads, and to refuse what it refuses.

Left alone, it refuses a tab between words and a ? within brackets, and takes half an emoji. Its
complaints, which ours quote, have other words. Line ends are \\n, as yaml_text/ makes them.
"""

# PyYAML's stubs give its scanner no types.
# mypy: allow-untyped-calls

import re
from collections.abc import Callable
from typing import Any, NoReturn

import yaml
from yaml.scanner import ScannerError

_BLANK = re.compile(r"[ \t\n]*")
_COMMENT = re.compile(r"[ \t]*(#[^\n\0]*)?")
_SPACES_AND_COMMENT = re.compile(r" *(#[^\n\0]*)?")
_DOCUMENT_MARK = re.compile(r"(?<=\n)(---|\.\.\.)[ \t\n\0]")
# A line's worth of a text without quotes, outside brackets and within them.
_WORDS, _WORDS_IN_BRACKETS = (
    re.compile(rf"(?:{word}(?:[ \t]+(?!#){word})*)?")
    for word in (
        r"(?:[^ \t\n\0:]|:(?![ \t\n\0]))+",
        r"(?:[^ \t\n\0:,\[\]{}]|:(?![ \t\n\0,?\[\]{}]))+",
    )
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|.)|(\")", re.DOTALL)
_DIRECTIVE = re.compile(r"%[\w-]*", re.ASCII)
_TAG = re.compile(r"!(?:<[^>\s]*>|[\w;/?:@&=+$.%!~*'()-]*)", re.ASCII)
_BARE_COLON = re.compile(r":[,?\[\]{}]")
_BLOCK_HEAD = re.compile(r"[|>](?:[+-][0-9]?|[0-9][+-]?)?")
# How each of its complaints starts, and libyaml's.
_COMPLAINTS = {
    "found character": "found character that cannot start any token",
    "found unknown escape": "found unknown escape character",
    "found unexpected document": "found unexpected document indicator",
    "sequence entries": "block sequence entries are not allowed in this context",
    "mapping keys": "mapping keys are not allowed in this context",
    "mapping values": "mapping values are not allowed in this context",
    "expected escape sequence": "did not find expected hexdecimal number",
    "expected indentation indicator": "found an indentation indicator equal to 0",
    "expected chomping": "did not find expected comment or line break",
    "expected a comment": "did not find expected comment or line break",
    "expected alphabetic": "did not find expected alphabetic or numeric character",
    "expected the node content": "did not find expected node content",
    "expected '<document start>'": "did not find expected <document start>",
    "expected ',' or ']'": "did not find expected ',' or ']'",
    "expected ',' or '}'": "did not find expected ',' or '}'",
    "expected <block end>": "did not find expected key",
}


class Loader(yaml.BaseLoader):
    """A YAML loader in pure Python that gives the same events and errors as libyaml's."""

    get_token: Callable[..., Any]
    peek_token: Callable[..., Any]

    def get_event(self) -> Any:
        """Return the next event, and word any error as libyaml would."""
        try:
            return super().get_event()
        except yaml.MarkedYAMLError as error:
            said = str(error.problem)
            error.problem = next((c for p, c in _COMPLAINTS.items() if said.startswith(p)), said)
            if said.startswith("found unknown escape") and error.problem_mark:
                error.problem_mark.index -= 1
            if error.context == "while parsing a block collection":
                error.problem = "did not find expected '-' indicator"
            raise

    def update(self, length: int) -> None:
        """Read all of the text into the buffer at once, so that patterns can be used on it."""
        super().update(2**62)

    def forward(self, length: int = 1) -> None:
        start, end = self.pointer, self.pointer + length
        self.pointer = self.index = end
        if breaks := self.buffer.count("\n", start, end):
            self.line += breaks
            self.column = end - self.buffer.rindex("\n", start, end) - 1
        else:
            self.column += length

    def scan_to_next_token(self) -> None:
        while True:
            if self.column == 0 and self.peek() == "\ufeff":
                self.forward()
            tabs_allowed = self.flow_level or not self.allow_simple_key
            self.forward(len(self._ahead(_COMMENT if tabs_allowed else _SPACES_AND_COMMENT)))
            if self.peek() != "\n":
                return
            self.forward()
            self.allow_simple_key = self.allow_simple_key or not self.flow_level

    def fetch_stream_end(self) -> None:
        if self.column:
            self.line, self.column = self.line + 1, 0
            self.stale_possible_simple_keys()
        super().fetch_stream_end()

    def scan_directive(self) -> Any:
        name = self._ahead(_DIRECTIVE)
        if name not in ("%YAML", "%TAG"):
            self._refuse("found unknown directive name", self.index + len(name))
        return super().scan_directive()

    def scan_tag(self) -> Any:
        """Skip a tag. Spinsheet accepts none, so only its extent matters."""
        start = self.get_mark()
        self.forward(len(self._ahead(_TAG)))
        if self.peek() not in " \t\n\0" + "," * self.flow_level:
            self._refuse("did not find expected whitespace or line break", self.index)
        return yaml.TagToken((None, "!"), start, self.get_mark())

    def fetch_flow_collection_end(self, TokenClass: Any) -> None:
        super().fetch_flow_collection_end(TokenClass)
        self.flow_level = max(self.flow_level, 0)

    def scan_plain(self) -> Any:
        start = end = self.get_mark()
        pieces, gap = [], ""
        while words := self._ahead(_WORDS_IN_BRACKETS if self.flow_level else _WORDS):
            pieces += [gap, words]
            self.forward(len(words))
            end = self.get_mark()
            blank = self._skip_blank()
            if self.flow_level and self._ahead(_BARE_COLON):
                self._refuse("found unexpected ':'", self.index)
            self.allow_simple_key = "\n" in blank
            outdented = not self.flow_level and self.column <= self.indent
            if "\n" not in blank or outdented or self.peek() == "#" or self._ahead(_DOCUMENT_MARK):
                break
            gap = "\n" * (blank.count("\n") - 1) or " "
        return yaml.ScalarToken("".join(pieces), True, start, end)

    def scan_flow_scalar(self, style: str) -> Any:
        for found in _ESCAPE.finditer(self.buffer, self.pointer + 1) if style == '"' else ():
            if found[3]:
                break
            code = int(found[1] or found[2] or "0", 16)
            if 0xD800 <= code <= 0xDFFF or code > 0x10FFFF:
                self._refuse("found invalid Unicode character escape code", found.start() + 2)
        return super().scan_flow_scalar(style)

    def scan_block_scalar(self, style: str) -> Any:
        # It wants a space after the | or >, where libyaml takes a tab or a comment as well.
        at = self.pointer + len(self._ahead(_BLOCK_HEAD))
        rest = self._ahead(_COMMENT, at)
        self.buffer = self.buffer[:at] + " " * len(rest) + self.buffer[at + len(rest) :]
        return super().scan_block_scalar(style)

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        self._refuse_tab_before(self.column + 1)
        return found

    def scan_block_scalar_breaks(self, indent: int) -> Any:
        found = super().scan_block_scalar_breaks(indent)
        self._refuse_tab_before(indent)
        return found

    def parse_flow_sequence_entry_mapping_key(self) -> Any:
        # After a ? with no key, libyaml skips a token too many.
        event = super().parse_flow_sequence_entry_mapping_key()
        return self.process_empty_scalar(self.get_token().end_mark) if _empty(event) else event

    def parse_flow_sequence_entry_mapping_value(self) -> Any:
        return self._moved_up(super().parse_flow_sequence_entry_mapping_value())

    def parse_flow_mapping_value(self) -> Any:
        return self._moved_up(super().parse_flow_mapping_value())

    def _moved_up(self, value: Any) -> Any:
        """Move a missing value in brackets to where the next thing starts, as libyaml does."""
        return self.process_empty_scalar(self.peek_token().start_mark) if _empty(value) else value

    def _refuse_tab_before(self, column: int) -> None:
        """Raise an error if a tab comes where indentation up to this column is expected."""
        if self.peek() == "\t" and self.column < column:
            self._refuse("found a tab character where an indentation space is expected", self.index)

    def _skip_blank(self) -> str:
        """Skip white space and return it. Raises an error for a tab in indentation."""
        blank = self._ahead(_BLANK)
        if "\t" in blank and self.indent >= 0:  # noqa: SIM102 (the pattern needs an indent)
            if tab := re.search(rf"\n {{0,{self.indent}}}\t", blank):
                at = self.index + tab.end() - 1
                self._refuse("found a tab character that violates indentation", at)
        self.forward(len(blank))
        return blank

    def _ahead(self, pattern: re.Pattern[str], at: int | None = None) -> str:
        """Return the text that matches the pattern at this place, or at the present one."""
        found = pattern.match(self.buffer, self.pointer if at is None else at)
        return found[0] if found else ""

    def _refuse(self, problem: str, at: int) -> NoReturn:
        self.forward(at - self.pointer)
        raise ScannerError(None, None, problem, self.get_mark())


def _empty(event: Any) -> bool:
    """Whether the event stands for a value that was left out."""
    return isinstance(event, yaml.ScalarEvent) and event.start_mark is event.end_mark

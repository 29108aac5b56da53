"""Someone at the editor, by messages: what the page would send, without a browser."""

from pathlib import Path

from tests.support.carrier import Bench
from tests.support.sets import write

SET = """\
# For the class party.
title: Party   # keep it short
puzzles:
  # Sheet 1
  - Animal: Polar bear  # Kim's idea
  - Place: 'Under the sea'
  - category: Food
    text: Apple pie
    note: from gran
  - Thing: Rubber boots
"""


class Author:
    def __init__(self, bench, languages=("en-GB",), **hello):
        self.bench, self.window = bench, bench.open("editor")
        self.do("hello", languages=list(languages), **hello)

    @classmethod
    def at(cls, text=SET, **options):
        write("puzzles.yaml", text)
        return cls(Bench(Path("puzzles.yaml"), **options))

    def do(self, command, /, **fields):
        return self.window.ask(do=command, **fields)

    def __getitem__(self, key):
        return self.window.view[key]

    @property
    def rows(self):
        return [self["edited_rows"].get(str(at), row) for at, row in enumerate(self["rows"])]

    @property
    def texts(self):
        return [row["text"] for row in self.rows]

    @property
    def notices(self):
        return [pushed["text"] for pushed in self.window.messages if pushed["kind"] == "notice"]

    def typing(self, index, **changes):
        """The fields of the message that types these changes into a row."""
        row = self.rows[index]
        before, after = (
            {key: values[key] for key in ("category", "text", "hint")}
            for values in (row, row | changes)
        )
        return {"row": row["id"], "index": index, "fields": after, "seen": [before]}

    def type(self, index, *, pause=True, **changes):
        self.do("write_row", **self.typing(index, **changes))
        self.bench.wait(1 if pause else 0)

    def add(self, text):
        """Types a puzzle in the blank row."""
        index, fields = len(self.rows), {"category": "Thing", "text": text, "hint": ""}
        self.do("write_row", row=f"new-{index}", index=index, fields=fields, seen=[], is_new=True)
        self.bench.wait(1)

    def on_row(self, command, index, **fields):
        return self.do(command, row=self.rows[index]["id"], **fields)

    def preview(self, *parts):
        self.do("navigate", screen="print")
        self.do("preview_print", parts=list(parts), choices=self["print_form"]["defaults"])

    def print(self, *parts):
        self.preview(*parts)
        self.do("make_pdfs")
        preview = self["preview"]
        self.do("navigate", screen="write")
        return preview

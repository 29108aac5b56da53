"""Sets typed in every style that YAML has, with what each is meant to say."""

import json
from dataclasses import dataclass

from authoring.puzzle.puzzle import Draft

WORDS = ["amber", "Badger", "café", "don't", "eagle", "fjord", "No", "igloo", "über", "7"]
AWKWARD = ["a: b", "#1 fan", "x #y", " lead", "trail ", "", "- dash", "[z]", 'say "hi"', "..."]
AWKWARD += ["two\nlines", "a, b", "{q}", "*star", "null", "back\\slash", "| bar", "🎉", "text"]
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]


@dataclass
class Typed:
    data: bytes
    encoding: str
    drafts: list[Draft]
    # For each puzzle: the comments that belong to it.
    comments: list[list[str]]


def some_text(dice, awkward=0.0):
    if dice.random() < awkward:
        return dice.choice(AWKWARD)
    return " ".join(dice.sample(WORDS, dice.randint(1, 3)))


def some_draft(dice, awkward=0.0):
    def extra():
        return some_text(dice, awkward) if dice.random() < 0.2 else ""

    rows = tuple(some_text(dice, awkward) for _ in range(dice.randint(1, 3)))
    written = rows if dice.random() < 0.15 else some_text(dice, awkward)
    return Draft(some_text(dice, awkward), written, extra(), extra(), extra(), extra())


class Typist:
    def __init__(self, dice):
        self.dice, self.said = dice, []

    def typed_set(self):
        dice = self.dice
        drafts = [some_draft(dice) for _ in range(dice.choice([0, 1, 2, 3, 5, 6]))]
        drafts = [
            d._replace(note=dice.choice(["...", "# 1 fan", "a"])) if d.note else d for d in drafts
        ]
        self.comments = []
        text = self.in_braces(drafts) if dice.random() < 0.2 else self.in_lines(drafts)
        text = dice.choice(["", "", "# Café\n", "---\n", "%YAML 1.1\n---\n"]) + text
        text += dice.choice(["", "\n", "\n", "\n...\n", "\n... # end\n", "\n\n# Æ\n", "\n---\n"])
        ends = dice.choice([["\n"], ["\n"], ["\r\n"], ["\n", "\r\n"], ["\r"]])
        text = "".join(dice.choice(ends) if c == "\n" else c for c in text)
        encoding = dice.choice(ENCODINGS)
        data = ("\ufeff" * (encoding == "utf-16-be") + text).encode(encoding)
        return Typed(data, encoding, drafts, self.comments)

    def comment(self):
        self.said.append(f"# c{len(self.said)}: - [x], 'y")
        return self.said[-1]

    def remark(self):
        return f"  {self.comment()}" if self.dice.random() < 0.3 else ""

    def scalar(self, text):
        styles = [json.dumps(text, ensure_ascii=False), "'" + text.replace("'", "''") + "'"]
        return self.dice.choice(styles + [text] * 3 * text[0].isalnum())

    def value(self, value, indent):
        """After a colon."""
        dice, roll = self.dice, self.dice.random()
        if isinstance(value, tuple):
            if roll < 0.5:
                return f" {self.flow(value)}{self.remark()}"
            indent += dice.choice(["", "  "])
            return "".join(f"\n{indent}- {self.scalar(row)}{self.remark()}" for row in value)
        if roll < 0.2:
            return f" {dice.choice(['|-', '>-'])}{self.remark()}\n{indent}  {value}"
        if roll < 0.3:
            return f"{self.remark()}\n{indent}  {self.scalar(value)}"
        typed = self.scalar(value)
        if roll < 0.45 and "#" not in value:
            typed = typed.replace(" ", f"\n{indent}  ", 1)
        return f"{' ' * dice.randint(1, 2)}{typed}{self.remark()}"

    def flow(self, value):
        if isinstance(value, dict):
            return (
                "{" + ", ".join(f"{self.scalar(k)}: {self.flow(v)}" for k, v in value.items()) + "}"
            )
        if isinstance(value, tuple):
            return "[" + ", ".join(map(self.scalar, value)) + self.dice.choice(["]", " ]", ",]"])
        return self.scalar(value)

    def fields(self, draft):
        category, written, note, hint, opened, picture = draft
        if (
            isinstance(written, str)
            and not (note or hint or opened or picture)
            and self.dice.random() < 0.7
        ):
            return {category: written}
        key = "text" if isinstance(written, str) else "rows"
        pairs = [
            ("category", category),
            (key, written),
            ("note", note),
            ("hint", hint),
            ("open", opened),
            ("picture", picture),
        ]
        self.dice.shuffle(pairs)
        return {name: value for name, value in pairs if value}

    def block_item(self, draft, indent):
        dice, fields = self.dice, self.fields(draft)
        above = f"{indent}{self.comment()}\n" if dice.random() < 0.3 else ""
        if dice.random() < 0.2:
            return f"{above}{indent}- {self.flow(fields)}{self.remark()}"
        dash, inner = dice.choice([("- ", 2), ("- ", 2), ("-   ", 4), (f"-\n{indent}  ", 2)])
        inner = indent + " " * inner
        lines = [f"{self.scalar(key)}:{self.value(value, inner)}" for key, value in fields.items()]
        return above + indent + dash + f"\n{inner}".join(lines)

    def owned(self, make, *arguments):
        before = len(self.said)
        text = make(*arguments)
        self.comments.append(self.said[before:])
        return text

    def flow_list(self, drafts, indent):
        dice = self.dice
        tall, comma = dice.random() < 0.6, dice.choice(["", ","])

        def item(draft, last):
            fields = self.fields(draft)
            text = self.flow(fields)
            text = text[1:-1] if len(fields) == 1 and dice.random() < 0.3 else text
            text += comma if last else ","
            if not tall:
                return text + " "
            above = f"\n{indent}  {self.comment()}" if dice.random() < 0.3 else ""
            return f"{above}\n{indent}  {text}{self.remark()}"

        items = [self.owned(item, d, n == len(drafts)) for n, d in enumerate(drafts, 1)]
        return "[" + "".join(items) + (f"\n{indent} ]" if tall else "]")

    def settings(self):
        rules = self.dice.choice(
            ["deluxe", {"extends": "deluxe", "vowel_price": "100"}, {"seconds": {"letter": "9"}}]
        )
        every = {"title": some_text(self.dice), "rules": rules, "known_words": ("Oslo", "Bo")}
        return {key: value for key, value in every.items() if self.dice.random() < 0.6}

    def setting(self, key, value, indent):
        if not isinstance(value, dict):
            return f"{indent}{key}:{self.value(value, indent)}"
        if self.dice.random() < 0.5:
            return f"{indent}{key}: {self.flow(value)}{self.remark()}"
        inner = (self.setting(*pair, indent + "   ") for pair in value.items())
        return f"{indent}{key}:{self.remark()}\n" + "\n".join(inner)

    def in_lines(self, drafts):
        dice = self.dice
        margin = dice.choice(["", "", "", " "])
        if not drafts:
            listed = dice.choice(["", " []", " [ ]"]) + self.remark()
        elif dice.random() < 0.25:
            listed = f" {self.flow_list(drafts, margin)}"
        else:
            indent, listed = margin + dice.choice(["", "  ", "    "]), self.remark()
            for draft in drafts:
                listed += dice.choice(["\n", "\n", "\n", "\n\n", f"\n\n{self.comment()}\n\n"])
                listed += self.owned(self.block_item, draft, indent)
        lines = [self.setting(*pair, margin) for pair in self.settings().items()]
        lines.insert(dice.randint(0, len(lines)), f"{margin}puzzles:{listed}")
        return "\n".join(lines)

    def in_braces(self, drafts):
        entries = [f"{self.scalar(key)}: {self.flow(v)}" for key, v in self.settings().items()]
        listed = f'"puzzles":{self.flow_list(drafts, "  ")}'
        entries.insert(self.dice.randint(0, len(entries)), listed)
        if self.dice.random() < 0.5:
            return "{" + ", ".join(entries) + "}"
        return "{\n  " + ",\n  ".join(entries) + self.dice.choice(["", ","]) + "\n}"

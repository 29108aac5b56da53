"""Sets for tests to work on."""

import json
import random
from pathlib import Path

from tests.support.command import as_json

ROOT = Path(__file__).resolve().parents[2]
BOX = ROOT / "puzzles.yaml"
LANGUAGES = [
    *("en", "nb", "da", "sv", "fi", "de", "nl", "fr", "es", "it", "pt", "pl", "hu", "tr", "ru"),
    *("cs", "sk", "ro", "ca", "hr", "el", "uk", "de-school"),
]
THEMES = ["bright", "ink-saver", "large-print", "party", "wedding", "christmas"]
FOUR = [
    "Phrase: Don't look down",
    "Place: Grand Canyon",
    "Thing: Rubber boots",
    "Food & Drink: Crème brûlée",
]
OTHER_FRAME = """{rows: [8, 9], frame: {
  card: {width: 230, height: 170}, first_window: {left: 12, top: 22},
  pitch: {across: 23, down: 66}, window: {width: 18, height: 20}, mark: {gap: 2, height: 6},
  label: {left: 30, top: 6, width: 110, height: 10}}}"""
_WORDS = """amber badger cello daisy eagle fjord giant harbor igloo jumpy kayak lemon mango nutmeg
oyster piano quartz raven sphinx tulip umber velvet walrus xenon yodel zebra"""


def write(name, text):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(name)


def read(name):
    return Path(name).read_text(encoding="utf-8")


def write_set(puzzles=FOUR, name="puzzles.yaml", **settings):
    """Puzzles and settings are YAML, as they would be typed."""
    head = "".join(f"{key}: {value}\n" for key, value in settings.items())
    return write(name, head + "puzzles:\n" + "".join(f"  - {puzzle}\n" for puzzle in puzzles))


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


def made_up(total):
    """Different puzzles of three words, each of which fits both built-in boards."""
    dice, texts = random.Random(total), {}
    while len(texts) < total:
        words = dice.sample(_WORDS.split(), 3)
        texts[frozenset(words)] = " ".join(words)
    return [f"Riddle: {text}" for text in texts.values()]


def shown(*words):
    return as_json("show", *words)["puzzles"]


def problems(*words, status=1):
    return as_json("check", *words, status=status)["problems"]


def only_problem(*words, status=1):
    """Tests' sets are seldom a whole sheet, so that warning does not count."""
    (problem,) = (p for p in problems(*words, status=status) if p["code"] != "short-sheet")
    return problem

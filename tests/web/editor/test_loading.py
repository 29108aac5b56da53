"""The HTML file waits for every module that the first screens load, so they load no others."""

import subprocess
import sys

from tests.support.sets import write
from tests.web.editor.author import SET

FIRST_SCREENS = """
import json, sys
from pathlib import Path
from types import SimpleNamespace
from authoring.web.worker import Worker

messages = {"do": "hello", "languages": ["en"]}, {"do": "navigate", "screen": "home"}
inbox = [{"line": "1", "role": "editor", "query": {}}]
take = lambda: json.dumps([inbox.pop()] if inbox else [])
worker = Worker(Path.cwd(), SimpleNamespace(take=take, write=print, flush=int, pause=int))
worker.turn()
for message in messages:
    inbox.append({"line": "1", "text": json.dumps({"message": message})})
    worker.turn()
print(*sys.modules)
"""
LATER = ("bots", "game.engine", "importing", "play", "printing.artwork", "printing.options")


def test_the_puzzles_and_my_sets_show_without_the_game_printing_or_importing():
    write("puzzles.yaml", SET)
    words = [sys.executable, "-X", "utf8", "-c", FIRST_SCREENS]
    said = subprocess.check_output(words, encoding="utf-8", timeout=120)
    assert "Polar bear" in said and '"screen":"home"' in said
    modules = said.splitlines()[-1].split()
    assert [name for name in LATER if f"authoring.{name}" in modules] == []

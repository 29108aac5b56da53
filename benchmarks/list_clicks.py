"""How many clicks bring each list in SPINSHEET_DATA/people to the right result in the editor.

It sends the editor the messages that its buttons send, and judges the set that is then saved. The
click that chooses the file and the one that creates the set are not counted.
"""

import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import authoring
from benchmarks.peoples_lists import faults_in, labels_in, people_folder, without_count
from tests.support.carrier import Bench
from tests.web.editor.author import Author

Click = dict[str, object]


def ways_to_click(listing: dict[str, Any]) -> Iterator[list[Click]]:
    """Yield the clicks that the screen invites, the fewest first."""
    yield []
    for offer in range(1, len(listing["offers"])):
        yield [{"offer": offer}]
    for column in listing["columns"]:
        for role in ("text", "hint", "category"):
            yield [{"column": column["index"], "role": role}]


def fewest_clicks(path: Path, label: dict[str, str]) -> list[Click] | None:
    """Return the clicks that give the labelled result, or None if none was found."""
    author = Author(Bench())

    def open_list() -> dict[str, Any]:
        author.do("navigate", screen="home")
        author.do("read_list", name=path.name, content=path.read_bytes())
        return author["listing"]

    for attempt, clicks in enumerate(ways_to_click(open_list())):
        open_list()
        for click in clicks:
            author.do("reread_list", **click)
        if author["listing"]["is_empty"]:
            continue
        language = author["listing"]["language"]
        author.do("accept_list", title=f"try{attempt}")
        saved = Path(f"try{attempt}.yaml")
        puzzles = {p.text: (p.category, p.hint) for p in authoring.load(saved).puzzles}
        if not without_count(faults_in(label, language, len(puzzles), puzzles)):
            return clicks
    return None


def main() -> None:
    folder, counts = people_folder().resolve(), Counter[object]()
    for label in labels_in(folder):
        if label["entries"] != "0":
            with tempfile.TemporaryDirectory() as scratch:
                os.chdir(scratch)
                clicks = fewest_clicks(folder / label["name"], label)
                os.chdir(folder)
            counts["none found" if clicks is None else len(clicks)] += 1
            print(f"{label['name']:32} {clicks}", flush=True)
    print(f"Files by number of clicks: {dict(counts)}")


if __name__ == "__main__":
    main()

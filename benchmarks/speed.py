"""Times whole commands beside other tools that do like work, and prints the table as Markdown.

Spinsheet and its peers are installed in environments of their own, as a user would have them.
Needs Linux or macOS, for the peak memory of each command.
"""

import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENTS = ROOT / "benchmarks" / ".peers"
PEERS = ("check-jsonschema", "yamllint", "word-search-generator==5.0.0")
CATEGORIES = ("Phrase", "Thing", "Place", "Person", "Event", "Food & Drink", "Title", "Animal")
WORD_SEARCH = "word-search -r 15 -s 15 -f pdf -o search.pdf"


class Row(NamedTuple):
    work: str
    ours: str
    beside: str
    theirs: str
    aim: float
    runs: int


class Timing(NamedTuple):
    seconds: float
    megabytes: float


def tenfold(work: str, command: str, size: int) -> Row:
    tenth = f"{size // 10:,} puzzles"
    return Row(work, command.format(size), tenth, command.format(size // 10), 11, 3)


ROWS = (
    Row(
        "`check`, 96 puzzles",
        "spinsheet check box.yaml",
        "`check-jsonschema`",
        "check-jsonschema --schemafile schema.json box.yaml",
        0.65,
        15,
    ),
    Row(
        "`check`, 10,000 puzzles",
        "spinsheet check 10000.yaml",
        "`yamllint -d relaxed`",
        "yamllint -d relaxed 10000.yaml",
        0.35,
        5,
    ),
    Row("`build`, 96 puzzles", "spinsheet build box.yaml", "`word-search`", WORD_SEARCH, 0.8, 15),
    Row(
        "`rate`, 96 puzzles",
        "spinsheet rate box.yaml --jobs 2",
        "`word-search`",
        WORD_SEARCH,
        4,
        5,
    ),
    Row(
        "`find` with no match, 96 puzzles",
        "spinsheet find *qqq --in box.yaml",
        "`word-search`",
        WORD_SEARCH,
        1.2,
        15,
    ),
    Row(
        "`find --join`, 96 puzzles",
        "spinsheet find --join --in box.yaml",
        "`word-search`",
        WORD_SEARCH,
        1.2,
        15,
    ),
    tenfold("`find --join`, 100,000 puzzles", "spinsheet find --join --in {}.yaml", 100_000),
    tenfold(
        "`check --against`, 10,000 puzzles",
        "spinsheet check {0}.yaml --against reversed-{0}.yaml",
        10_000,
    ),
    tenfold("`check`, 100,000 puzzles", "spinsheet check {}.yaml", 100_000),
    tenfold("`import`, 100,000 puzzles", "spinsheet import {}.csv -o new.yaml --force", 100_000),
    tenfold("`build`, 10,000 puzzles", "spinsheet build {}.yaml", 10_000),
)


def install(name: str, *packages: str) -> Path:
    folder = ENVIRONMENTS / name / "bin"
    if not folder.exists():
        subprocess.run([sys.executable, "-m", "venv", folder.parent], check=True)
    quiet = "--quiet", "--disable-pip-version-check"
    subprocess.run([folder / "pip", "install", *quiet, *packages], check=True)
    return folder


def make_inputs(folder: Path) -> None:
    """Phrases of two to four common words. A process of its own keeps the timed ones' peak true."""
    from wordfreq import top_n_list

    from authoring.puzzle.layout import place
    from authoring.sets.schema import schema_text

    words = [w for w in top_n_list("en", 8000) if w.isascii() and w.isalpha() and len(w) > 2]
    dice, phrases = random.Random(0), dict[str, str]()
    while len(phrases) < 100_000:
        text = " ".join(dice.sample(words, dice.randint(2, 4))).capitalize()
        if place([text], (11, 11, 11), "balanced"):
            phrases[text] = dice.choice(CATEGORIES)
    for size in (1000, 10_000, 100_000):
        chosen = list(phrases.items())[:size]
        lines = "".join(f"  - {category}: {text}\n" for text, category in chosen)
        (folder / f"{size}.yaml").write_text(f"puzzles:\n{lines}")
        lines = "".join(f"  - {category}: {text}\n" for text, category in reversed(chosen))
        (folder / f"reversed-{size}.yaml").write_text(f"puzzles:\n{lines}")
        lines = "".join(f"{category},{text}\n" for text, category in chosen)
        (folder / f"{size}.csv").write_text(f"category,text\n{lines}")
    (folder / "box.yaml").write_bytes((ROOT / "puzzles.yaml").read_bytes())
    (folder / "schema.json").write_text(schema_text("set"))


def run(command: str, folder: Path, path: str) -> Timing:
    # word-search will not replace its file.
    (folder / "search.pdf").unlink(missing_ok=True)
    with tempfile.TemporaryFile() as output:
        started = time.perf_counter()
        process = subprocess.Popen(
            command.split(), cwd=folder, env={"PATH": path}, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read().decode()[-2000:]}")
    return Timing(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def measure(row: Row, folder: Path, path: str) -> str:
    """The two commands take turns, so that a busy moment slows both. The first turn warms up."""
    turns = [[run(c, folder, path) for c in (row.ours, row.theirs)] for _ in range(row.runs + 1)]
    ours, theirs = (statistics.median(turn[side].seconds for turn in turns[1:]) for side in (0, 1))
    memory, ratio = max(turn[0].megabytes for turn in turns), ours / theirs
    aim = f"{row.aim:g}" + (" (missed)" if ratio > row.aim else "")
    # The smaller set may have a row of its own, and a figure stands once.
    its_time = "" if row.theirs.startswith("spinsheet") else f"{theirs:.2f} s"
    cells = row.work, f"{ours:.2f} s", f"{memory:.0f} MB", row.beside, its_time
    return f"| {' | '.join(cells)} | {ratio:.2f} | {aim} |"


def main() -> None:
    ours, peers = install("spinsheet", str(ROOT)), install("peers", *PEERS)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([ours / "python", __file__, folder], check=True)
        print(
            f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n"
        )
        print("| Work | Time | Memory | Beside | Its time | Ratio | Aim |")
        print("|---|---:|---:|---|---:|---:|---:|")
        for row in ROWS:
            print(measure(row, Path(folder), f"{ours}{os.pathsep}{peers}"), flush=True)


if __name__ == "__main__":
    make_inputs(Path(sys.argv[1])) if sys.argv[1:] else main()

"""Several writers and a reader share the same files."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from authoring.disk.reading import read_bytes
from authoring.disk.writing import write_files

SAVE = Path("game.yaml")
WRITER = """
import sys, pathlib
from authoring.disk.writing import write_files
for _ in range(30):
    write_files({pathlib.Path("game.yaml"): sys.argv[1].encode() * 50_000})
"""


def names():
    return sorted(path.name for path in Path().iterdir())


def read_until(finished):
    """The versions that a reader met, each as its letters and its length."""
    seen = set()
    while True:
        last = finished()
        data = read_bytes(SAVE)
        seen.add((bytes(set(data)), len(data)))
        if last:
            return seen
        # On Windows, a file that is read without a break is a file that is held.
        time.sleep(0.01 if sys.platform == "win32" else 0)


def test_threads_never_fail_or_leave_half_a_file():
    def save(letter):
        for _ in range(30):
            write_files({SAVE: letter * 50_000})

    letters = [b"a", b"b", b"c", b"d"]
    write_files({SAVE: b"a" * 50_000})
    with ThreadPoolExecutor(4) as pool:
        writers = [pool.submit(save, letter) for letter in letters]
        seen = read_until(lambda: all(writer.done() for writer in writers))
    assert [writer.exception() for writer in writers] == [None] * 4
    assert seen <= {(letter, 50_000) for letter in letters}
    assert names() == ["game.yaml"]


def test_nor_do_processes():
    write_files({SAVE: b"a" * 50_000})
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, letter]) for letter in "ab"]
    seen = read_until(lambda: all(writer.poll() is not None for writer in writers))
    assert [writer.returncode for writer in writers] == [0, 0]
    assert seen <= {(b"a", 50_000), (b"b", 50_000)}
    assert names() == ["game.yaml"]


def test_files_that_belong_together_come_from_one_thread():
    files = [Path(f"{number}.pdf") for number in range(5)]
    with ThreadPoolExecutor(4) as pool:
        for _ in range(10):
            list(pool.map(write_files, [dict.fromkeys(files, bytes([n])) for n in range(4)]))
            assert len({file.read_bytes() for file in files}) == 1
    assert names() == [file.name for file in files]

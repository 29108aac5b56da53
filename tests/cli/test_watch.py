import subprocess
import threading
from contextlib import contextmanager, suppress

from authoring.actions.check import check_on_every_save
from authoring.disk.retry import retry_if_locked
from tests.support.command import SPINSHEET, run
from tests.support.pdf import text_of
from tests.support.sets import read, write, write_set


@contextmanager
def watching(*words):
    command = [*SPINSHEET, *words, "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as watcher:
        patience = threading.Timer(180, watcher.kill)
        patience.start()
        try:
            yield watcher
        finally:
            patience.cancel()
            watcher.kill()


def save(name, text):
    """In one step, or a watcher could meet the empty file while this process waits its turn."""
    retry_if_locked(write("draft", text).replace, name)


def test_watch_rebuilds_on_every_save_and_survives_errors():
    write("house.yaml", "vowel_price: 111")
    write_set(rules="house.yaml")
    with watching("build", "--part", "booklet") as watcher:
        assert b"actual size" in next_build(watcher)
        assert "$111" in text_of("out/booklet.pdf")
        save("house.yaml", "vowel_price: lots")
        assert b"bad-number" in next_build(watcher)
        save("house.yaml", "vowel_price: 222")
        again = next_build(watcher)
        assert (b"sheets of paper" in again, b"actual size" in again) == (True, False)
        assert "$222" in text_of("out/booklet.pdf")
        save("puzzles.yaml", "rules: house.yaml\npuzzles: [Tree: Old oak]")
        next_build(watcher)
        assert "OLD OAK" in text_of("out/booklet.pdf")


def next_build(watcher):
    """Waits for a build to end, and gives what it said."""
    said = b""
    while not (line := watcher.stdout.readline()).startswith(b"Watching"):
        assert line, "it has stopped watching"
        said += line
    return said


def test_check_watch_follows_the_set_and_its_templates_from_before_they_exist():
    with watching("check") as watcher:
        assert b"there is no such file" in next_build(watcher)
        save("puzzles.yaml", read(write_set(name="other.yaml", rules="house.yaml")))
        assert b"house.yaml: there is no such file" in next_build(watcher)
        save("house.yaml", "vowel_price: lots")
        assert b"bad-number" in next_build(watcher)
        save("house.yaml", "vowel_price: 222")
        assert b"4 puzzles on 1 sheet, no problems" in next_build(watcher)


def test_check_watch_has_no_json():
    assert run("check", "--watch", "--format", "json").status == 2


def test_a_template_that_is_saved_during_the_first_piece_of_work_is_noticed():
    write("house.yaml", "vowel_price: 1")
    prices = []

    def work(checked):
        prices.append(checked.puzzle_set.rules.vowel_price)
        if len(prices) == 2:
            raise InterruptedError
        write("house.yaml", "vowel_price: 222")

    def watch():
        with suppress(InterruptedError):
            check_on_every_save(write_set(rules="house.yaml"), work)

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    watcher.join(120)
    assert prices == [1, 222]

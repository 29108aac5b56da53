"""What `build` wrote, and how to get it from the printer to the table."""

from collections.abc import Sequence
from pathlib import Path

from authoring.problems.problem import count
from authoring.terminal.output import say, say_wrapped

_WAYS_TO_PLAY = (
    (
        "With a frame",
        ("sheets", "booklet", "kit"),
        "print the sheets and the booklet, and the kit if you have no frame",
    ),
    (
        "Without a frame",
        ("boards", "booklet", "host-cards"),
        "print the boards, and the booklet or the host cards",
    ),
)
_FRAMES = (
    "The built-in boards fit the frame in Spinsheet's kit, which needs card of 160 g/m² or more, "
    "as the sheets do. For a plastic frame, measure it first with --part calibration."
)


def show_files(files: Sequence[tuple[Path, int, str]], parts: Sequence[str], paper: str) -> None:
    for path, pages, how in files:
        say((str(path), "bold"), f"  {count(pages, 'page')}")
        say_wrapped(how, "    ")
    say()
    say_wrapped(f'Print on {paper.capitalize()} at actual size (100%), never "fit to page".')
    for way, needed, advice in _WAYS_TO_PLAY:
        missing = " ".join(f"--part {part}" for part in needed if part not in parts)
        say_wrapped(f"{way}: {advice}{f' (build with {missing})' if missing else ''}.")
    if "booklet" in parts and {"charts", "solutions"} & set(parts):
        say_wrapped(
            "The booklet holds the charts and the solutions, so you need not print those too."
        )
    say_wrapped(_FRAMES)

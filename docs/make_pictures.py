"""Makes the README's pictures from the real PDFs and the real game screen."""

import asyncio
import re
import tempfile
from dataclasses import replace
from pathlib import Path

import pypdfium2 as pdfium
from authoring.play.table import Table
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import authoring
from authoring.sets.puzzle_set import PuzzleSet, Record, Seat
from authoring.terminal.full_screen import GameApp

DOCS = Path(__file__).resolve().parent
DOTS = 4.0  # to a millimetre
TABLE = "#27565c"
CALLED = "RNTSE"


def page(folder: Path, part: str, number: int) -> Image.Image:
    document = pdfium.PdfDocument((folder / f"{part}.pdf").read_bytes())
    return document[number - 1].render(scale=DOTS * 25.4 / 72).to_pil().convert("RGB")


def in_play(puzzle_set: PuzzleSet, frame: Image.Image, side: Image.Image) -> Image.Image:
    """The frame over a sheet, with its slits cut out and the called letters' flaps open."""
    board, puzzle = puzzle_set.board, puzzle_set.puzzles[4]
    flaps = [board.windows[n - 1] for c in CALLED for n in puzzle.letters.get(c, ())]
    card = board.frame.card
    x, y = (frame.width / DOTS - card.width) / 2, (frame.height / DOTS - card.height) / 2
    holes = Image.new("1", frame.size)
    for hole in (board.frame.label, *board.marks, *flaps):
        corners = hole.left + x, hole.top + y, hole.right + x, hole.bottom + y
        ImageDraw.Draw(holes).rectangle([DOTS * length for length in corners], fill=1)
    return Image.composite(side, frame, holes)


def lay(table: Image.Image, paper: Image.Image, at: tuple[int, int], width: int) -> None:
    paper = paper.resize((width, width * paper.height // paper.width), Image.Resampling.LANCZOS)
    shadow = Image.new("RGB", table.size, "white")
    shadow.paste("#777", (at[0] + 3, at[1] + 5, at[0] + width + 3, at[1] + paper.height + 5))
    table.paste(ImageChops.multiply(table, shadow.filter(ImageFilter.GaussianBlur(5))))
    table.paste(paper, at)


def printed(puzzle_set: PuzzleSet) -> Image.Image:
    table = Image.new("RGB", (1600, 790), TABLE)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        authoring.build(puzzle_set, out=folder, parts=["all"], duplex="none")
        lay(
            table,
            in_play(puzzle_set, page(folder, "kit", 2), page(folder, "sheets", 3)),
            (30, 30),
            680,
        )
        for index, (part, number) in enumerate((("booklet", 1), ("booklet", 11), ("kit", 6))):
            lay(table, page(folder, part, number), (735 + 285 * index, 30), 265)
        lay(table, page(folder, "boards", 21), (735, 450), 408)
        lay(table, page(folder, "host-cards", 3), (1162, 450), 408)
        lay(table, page(folder, "sheets", 3), (30, 532), 330)
        lay(table, page(folder, "calibration", 1), (380, 532), 330)
    return table.quantize(64)


async def screen(puzzle_set: PuzzleSet) -> str:
    moves = ["spin 500", "spin 200", "spin 300", "spin 400", "call T", "spin lose-turn"]
    moves += ["spin free-spin", "spin 350", "call R", "buy E", "spin 200", "call N", "pass"]
    moves += ["spin 600", "call S", "spin bankrupt"]
    seats = Seat("Ann"), Seat("Ada", "normal"), Seat("Blaise", "hard")
    sheet = replace(puzzle_set, puzzles=puzzle_set.puzzles[4:8])
    table = Table(Record(sheet, seats, tuple(moves), seed=1))
    table.catch_up()
    app = GameApp(table, clock=True, pace=0)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("space")
        await app.workers.wait_for_complete()
        await pilot.pause()
        svg = app.export_screenshot(title="spinsheet play --sheet 2")
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    # So that showing the picture fetches no font.
    return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)


if __name__ == "__main__":
    sample = authoring.load(DOCS.parent / "puzzles.yaml")
    printed(sample).save(DOCS / "images" / "printed.png", optimize=True)
    (DOCS / "images" / "play.svg").write_bytes(asyncio.run(screen(sample)).encode())

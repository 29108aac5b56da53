"""Makes the manual's pictures from the real PDFs and the real game screen."""

import asyncio
import re
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import authoring
from authoring.play.controls import Prompt
from authoring.play.session import Session
from authoring.play.transcript import Transcript
from authoring.sets.puzzle_set import GameRecord, PuzzleSet, Seat
from authoring.terminal.full_screen import GameApp, pace_for

DOCS = Path(__file__).resolve().parent
DOTS = 4.0  # to a millimetre
TABLE = "#d9cbb6"
TITLES = {
    "bright": "Spin and solve",
    "party": "Maya is 40!",
    "wedding": "Kim ♥ Alex",
    "christmas": "Christmas Eve",
    "large-print": "Tuesday club",
    "ink-saver": "Class 4B",
}
CALLED = "RNTSE"


def page(folder: Path, part: str, number: int) -> Image.Image:
    """Render one page of a part's PDF, counting from 1."""
    document = pdfium.PdfDocument((folder / f"{part}.pdf").read_bytes())
    return document[number - 1].render(scale=DOTS * 25.4 / 72).to_pil().convert("RGB")


def in_play(puzzle_set: PuzzleSet, frame: Image.Image, side: Image.Image) -> Image.Image:
    """Lay the frame over a sheet, with its slits cut out and the called letters' flaps open."""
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
    """Paste a page on the table, scaled to a width and with a shadow."""
    paper = paper.resize((width, width * paper.height // paper.width), Image.Resampling.LANCZOS)
    shadow = Image.new("RGB", table.size, "white")
    shadow.paste("#777", (at[0] + 3, at[1] + 5, at[0] + width + 3, at[1] + paper.height + 5))
    table.paste(ImageChops.multiply(table, shadow.filter(ImageFilter.GaussianBlur(5))))
    table.paste(paper, at)


def quick(sample: PuzzleSet) -> Image.Image:
    """Return a picture of the three pages of the `quick` part."""
    table = Image.new("RGB", (1600, 716), TABLE)
    with tempfile.TemporaryDirectory() as name:
        [pdf] = authoring.build(sample, out=name, parts=["quick"], sheets=[2])
        for index in range(3):
            lay(table, page(pdf.parent, pdf.stem, index + 1), (52 + 514 * index, 26), 468)
    return table.quantize(256, Image.Quantize.FASTOCTREE)


def printed(sample: PuzzleSet) -> Image.Image:
    """Return a picture of the booklet's cover in each theme, and of some other parts."""
    table = Image.new("RGB", (1600, 1236), TABLE)
    with tempfile.TemporaryDirectory() as name:
        for index, (theme, title) in enumerate(TITLES.items()):
            puzzle_set, out = replace(sample, title=title), Path(name, theme)
            authoring.build(puzzle_set, out=out, parts=["all"], duplex="none", theme=theme)
            lay(table, page(out, "booklet", 1), (30 + 260 * index, 30), 240)
        bright, party, wedding, christmas, large, plain = (Path(name, theme) for theme in TITLES)
        frame = in_play(sample, page(bright, "kit", 2), page(bright, "sheets", 3))
        lay(table, frame, (30, 394), 594)
        inside = (bright, "kit", 6), (party, "kit", 7), (bright, "booklet", 11)
        for index, which in enumerate(inside):
            lay(table, page(*which), (643 + 315 * index, 394), 297)
        lay(table, page(christmas, "boards", 21), (30, 838), 504)
        lay(table, page(plain, "worksheets", 1), (550, 838), 252)
        lay(table, page(large, "booklet", 2), (818, 838), 252)
        lay(table, page(wedding, "host-cards", 3), (1086, 845), 484)
    return table.quantize(256, Image.Quantize.FASTOCTREE)


async def screen(puzzle_set: PuzzleSet) -> str:
    """Return the terminal game in the middle of a round, as SVG."""
    moves = ["spin 500", "spin 200", "spin 300", "spin 400", "call T", "spin lose-turn"]
    moves += ["spin free-spin", "spin 350", "call R", "buy E", "spin 200", "call N", "pass"]
    moves += ["spin 600", "call S", "spin bankrupt"]
    seats = Seat("Ann"), Seat("Ada", "normal"), Seat("Blaise", "hard")
    sheet = replace(puzzle_set, puzzles=puzzle_set.puzzles[4:8])
    game = Transcript(GameRecord(sheet, seats, tuple(moves), seed=1))
    app = GameApp(Session(game, time.monotonic(), clock=True, pace=pace_for(seats, 0)), 0)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("space")
        await pilot.pause()
        while app.mode is Prompt.BUSY:
            await pilot.pause()
        svg = app.export_screenshot(title="spinsheet play --sheet 2")
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    # So that showing the picture fetches no font.
    return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)


if __name__ == "__main__":
    sample = authoring.load(DOCS.parent / "puzzles.yaml")
    quick(sample).save(DOCS / "images" / "quick.png", optimize=True)
    printed(sample).save(DOCS / "images" / "printed.png", optimize=True)
    (DOCS / "images" / "play.svg").write_bytes(asyncio.run(screen(sample)).encode())

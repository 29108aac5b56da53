"""The booklet's cover, like the lid of a game's box."""

from collections.abc import Sequence

from authoring.drawing.colour import BLACK, WHITE, mix
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import SMALLEST, width
from authoring.drawing.pen import CENTRE, THICK, Pen
from authoring.drawing.picture import Picture
from authoring.drawing.scripts.direction import isolated
from authoring.printing.artwork.wheel import draw_pointer, draw_wheel
from authoring.printing.game_contents import wheels_in_play
from authoring.printing.job import title_of
from authoring.printing.number_ranges import number_ranges
from authoring.printing.ornaments import ornament
from authoring.puzzle.board import Rect
from authoring.puzzle.sheet import Sheet
from authoring.sets.puzzle_set import PuzzleSet

_FOOT, _IMPRINT = 21.0, 7.0


def draw_cover(pen: Pen, lid: Rect, puzzle_set: PuzzleSet, sheets: Sequence[Sheet]) -> None:
    """Draw the cover: the title, the wheel or the set's picture, and what the booklet covers."""
    theme, picture = pen.theme, puzzle_set.picture
    foot = _FOOT + _IMPRINT if _imprint(puzzle_set) else _FOOT
    background, scene = theme.fill(theme.main), lid._replace(height=lid.height - foot)
    sign = Rect(lid.left + 9, lid.top + 19, lid.width - 18, lid.height * (0.16 if picture else 0.2))
    stage = scene.below(sign.bottom + 5)
    radius = min(stage.width / 2 - 14, stage.height / 2 - 7.5)
    centre = stage.centre[0], stage.centre[1] - 3.5
    if picture:
        radius = stage.width * 0.14
        centre = centre[0], stage.bottom
    pen.box(scene, fill=background)
    with pen.clipped(scene):
        ornament(pen, background).backdrop(scene, centre, 0 if picture else radius)
        ornament(pen, background).garland(Rect(lid.left + 2, lid.top + 2, lid.width - 4, 15))
    draw_sign(pen, sign, title_of(puzzle_set), 38)
    if picture:
        _draw_picture(pen, stage._replace(height=stage.height - radius - 1).inset(9, 1), picture)
    with pen.clipped(scene):
        # Half a wheel has no words, since some would be cut in two.
        bare = picture or not wheels_in_play(puzzle_set)
        draw_wheel(pen, centre, radius, puzzle_set, 1, radius + 1 if bare else SMALLEST)
    if not picture:
        draw_pointer(pen, centre, radius)
    _draw_foot(pen, lid.below(scene.bottom), puzzle_set, sheets)
    edge = theme.text if theme.outlines else theme.accent
    pen.box(lid, stroke=edge, weight=THICK if theme.outlines else 1.2)


def draw_sign(pen: Pen, box: Rect, words: str, size: float) -> None:
    """Draw words on a sign with lamps around it, or with a double line in a quieter theme."""
    theme, rim = pen.theme, min(3.4, box.height / 7)
    if theme.outlines or theme.lettering == "serif":
        line = theme.text if theme.outlines else theme.accent
        pen.box(box, fill=theme.fill(theme.tile), stroke=line, weight=THICK, radius=rim * 1.4)
        pen.box(box.inset(rim / 2), stroke=line, radius=rim)
    else:
        shadow = mix(theme.main, BLACK, 0.35)
        pen.box(box._replace(top=box.top + rim / 2.5), fill=shadow, radius=rim * 1.4)
        pen.box(box, fill=theme.accent, radius=rim * 1.4)
        pen.box(box.inset(rim), fill=theme.tile, radius=rim / 2)
        track = box.inset(rim / 2)
        for cell in box.inset(rim, 0).grid(round(box.width / rim / 1.6), 1):
            for y in (track.top, track.bottom):
                pen.circle((cell.centre[0], y), rim / 4, fill=WHITE)
        for cell in box.inset(0, rim).grid(1, round(box.height / rim / 1.9)):
            for x in (track.left, track.right):
                pen.circle((x, cell.centre[1]), rim / 4, fill=WHITE)
    room = box.inset(rim + 2.5, rim + 0.3)
    # One line is better than two, unless it would be much smaller.
    one_line = int(room.width / width(words, 1, theme.font_for(words)))
    pen.heading_in(
        room, words, min(size, one_line) if one_line >= size * 0.7 else size, align=CENTRE
    )


def _draw_picture(pen: Pen, room: Rect, picture: Picture) -> None:
    """Draw the picture whole, since cropping could cut off someone's head."""
    scale = min((room.width - 4) / picture.width, (room.height - 4) / picture.height)
    place = Rect(*room.centre, 0, 0).inset(-scale * picture.width / 2, -scale * picture.height / 2)
    pen.box(place.inset(-2), fill=WHITE, stroke=pen.theme.accent, weight=THICK)
    pen.picture(place, picture)


def edition_of(puzzle_set: PuzzleSet) -> str:
    """Name the set's edition: "Edition 2" for a number, and any other text as it is."""
    edition = puzzle_set.edition
    if edition.replace(".", "").isdecimal():
        return puzzle_set.language.phrasebook.label("edition", edition=edition)
    return edition


def _imprint(puzzle_set: PuzzleSet) -> str:
    """The line with the set's edition and its author's credit; empty if it has neither."""
    return " · ".join(map(isolated, filter(None, (edition_of(puzzle_set), puzzle_set.credit))))


def _draw_foot(pen: Pen, foot: Rect, puzzle_set: PuzzleSet, sheets: Sequence[Sheet]) -> None:
    """Draw the band that names the booklet, and its puzzles and sheets."""
    theme, puzzles = pen.theme, [puzzle for sheet in sheets for puzzle in sheet.puzzles]
    background = theme.fill(theme.tile if theme.lettering == "serif" else theme.accent)
    pen.box(foot, fill=background)
    line = theme.text if theme.outlines else theme.accent
    pen.line((foot.left, foot.top), (foot.right, foot.top), colour=line, weight=THICK)
    label = puzzle_set.language.phrasebook.label
    # An editor shows the cover of a set that has no puzzles yet.
    contents = [
        f"{label(noun if len(items) == 1 else noun + 's')} {number_ranges(x.number for x in items)}"
        for noun, items in (("puzzle", puzzles), ("sheet", sheets))
        if items
    ]
    upper, lower = foot._replace(height=_FOOT).inset(4, 2.5).grid(1, 2)
    colour = theme.on(background)
    if imprint := _imprint(puzzle_set):
        last = foot.inset(4, 2).below(lower.bottom)
        pen.text_in(last, imprint, 9, align=CENTRE, colour=colour)
    pen.text_in(upper, label("booklet"), 13, font=BOLD, align=CENTRE, colour=colour)
    pen.text_in(lower, " · ".join(contents), 10.5, align=CENTRE, colour=colour)

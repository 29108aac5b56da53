"""What stays the same all evening: the title, the theme, the picture and the wheels."""

from dataclasses import replace

from authoring.actions.pictures import backdrop_svg, garland_svg, wheel_svg
from authoring.sets.puzzle_set import PuzzleSet
from authoring.web.show.words import Json, Words

# The words that a page needs whatever it shows.
_PAGE_WORDS = (
    "close",
    "sound",
    "click_for_sound",
    "full_screen",
    "connection_lost",
    "not_kept",
    "window_blocked",
)


class Look:
    """Drawing takes long, so it is done once."""

    def __init__(self, puzzle_set: PuzzleSet) -> None:
        # A screen uses no ink.
        theme, words = replace(puzzle_set.theme, outlines=False), Words(puzzle_set)
        self._puzzle_set = replace(puzzle_set, theme=theme)
        self._wheels: dict[int, Json] = {}
        picture = puzzle_set.picture
        self.for_all: Json = {
            "look": {
                "title": puzzle_set.title or words.label("default_title"),
                "language": puzzle_set.language.code,
                "theme": theme.for_screens(),
                "words": {key: words.show(key) for key in _PAGE_WORDS},
            }
        }
        self.for_the_room: Json = {
            "scenery": {"backdrop": backdrop_svg(theme), "garland": garland_svg(theme)},
            "picture": picture.jpeg if picture else None,
        }

    def wheel(self, wheel_round: int) -> Json:
        if wheel_round not in self._wheels:
            wedges = len(self._puzzle_set.rules.wheel(wheel_round))
            drawn = wheel_svg(self._puzzle_set, wheel_round)
            self._wheels[wheel_round] = {"svg": drawn, "wedges": wedges}
        return self._wheels[wheel_round]

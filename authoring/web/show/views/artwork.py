"""The parts of a view that seldom change: the title, the theme, the decorations and the wheels."""

from dataclasses import replace
from functools import lru_cache

from authoring.actions.pictures import backdrop_svg, garland_svg, wheel_svg
from authoring.drawing.theme import Theme
from authoring.sets.puzzle_set import PuzzleSet
from authoring.web.show.views.types import Appearance, Scenery, WheelDrawing
from authoring.web.show.words import Words
from authoring.web.theme_view import theme_view


class Artwork:
    """Draws a set's wheels and decorations, and keeps the latest, since drawing is slow."""

    def __init__(self) -> None:
        self._drawn_from: object = None
        self._wheels: dict[int, WheelDrawing] = {}

    def wheel(self, puzzle_set: PuzzleSet, wheel_round: int) -> WheelDrawing:
        """Return the wheel of a wheel round, counted from 1."""
        rules = puzzle_set.rules
        source = puzzle_set.theme, puzzle_set.language, replace(rules, schedule=())
        if source != self._drawn_from:
            self._drawn_from, self._wheels = source, {}
        if wheel_round not in self._wheels:
            on_screen = replace(puzzle_set, theme=_for_screens(puzzle_set.theme))
            self._wheels[wheel_round] = {
                "svg": wheel_svg(on_screen, wheel_round),
                "wedges": len(rules.wheel(wheel_round)),
            }
        return self._wheels[wheel_round]


@lru_cache(maxsize=2)
def scenery(theme: Theme) -> Scenery:
    """Return the theme's decorations."""
    theme = _for_screens(theme)
    return {"backdrop": backdrop_svg(theme), "garland": garland_svg(theme)}


def appearance(puzzle_set: PuzzleSet, words: Words) -> Appearance:
    """Return the title, the theme and the phrases that every page needs."""
    return {
        "title": puzzle_set.title or words.label("default_title"),
        "credit": puzzle_set.credit,
        "language": puzzle_set.language.code,
        "theme": theme_view(puzzle_set.theme),
        "words": {
            "close": words.show("close"),
            "sound": words.show("sound"),
            "click_for_sound": words.show("click_for_sound"),
            "full_screen": words.show("full_screen"),
            "connection_lost": words.show("connection_lost"),
            "not_kept": words.show("not_kept"),
            "window_blocked": words.show("window_blocked"),
            "my_sets": puzzle_set.language.phrasebook.say("editor", "my_sets"),
        },
    }


def _for_screens(theme: Theme) -> Theme:
    """Return the theme with its shapes filled in, since a screen has no ink to save."""
    return replace(theme, outlines=False)

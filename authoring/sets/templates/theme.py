"""Checks a theme template, and warns about colours that make text hard to read."""

import re
from collections.abc import Iterator
from functools import cache

from authoring.drawing.colour import WHITE, Colour, contrast
from authoring.drawing.theme import LETTERINGS, ORNAMENTS, ROLES, Theme
from authoring.sets.problem_list import ProblemList
from authoring.sets.templates.built_ins import DEFAULTS, built_in
from authoring.sets.validators import Choice, Fields, ListOf, Number, Schema, Switch
from authoring.yaml_text.nodes import Collection, Node, find, text_of

_COLOUR = "#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})"
# WCAG's level AA, for text of any size.
_LEAST_CONTRAST = 4.5
_MOST_COLOURS = 24


class _Colour:
    """Validates a colour code of three or six hex digits."""

    def read(self, node: Node, problem_list: ProblemList) -> Colour | None:
        typed = text_of(node)
        if match := re.fullmatch(_COLOUR, (typed or "").strip()):
            digits = match[1].lower()
            return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
        if typed == "" and (comment := re.search(r"#\w+", node.rest_of_line)):
            message = "YAML reads the # as the start of a comment, so the rest would be lost"
            problem_list.add(node, "needs-quotes", message, f'put it in quotes: "{comment[0]}"')
        else:
            remedy = 'write a colour code in quotes, such as "#1444a8"'
            problem_list.add(node, "bad-value", f"{typed or 'this'} is not a colour", remedy)
        return None

    def schema(self) -> Schema:
        return {"type": ["string", "integer"], "pattern": f"^{_COLOUR}$"}


THEME = Fields(
    {
        "colours": Fields(
            {**dict.fromkeys(ROLES, _Colour()), "palette": ListOf(_Colour())},
            notes={
                "text": "Ordinary text, and the letters on the board.",
                "muted": "Secondary text and window numbers.",
                "heading": "Headings, lines and the frame's pattern.",
                "main": "The cover, the wheel's rim and the board's backdrop.",
                "accent": "Decorations.",
                "tint": "A pale fill behind text.",
                "tile": "A window with a letter in it.",
                "blank": "An unused window.",
                "palette": "Wedges, money and tabs. Alternate dark and light colours.",
            },
        ),
        "ornament": Choice("an ornament", ORNAMENTS),
        "lettering": Choice("a style of lettering", tuple(LETTERINGS)),
        "outlines": Switch(),
        "text_scale": Number(1, 1.75, whole=False),
    },
    notes={
        "colours": 'Each in quotes, like "#1444a8".',
        "ornament": "What is drawn on the cover, the wheel, the money and the boards.",
        "lettering": "The typeface of the headings.",
        "outlines": "Whether large areas are left white, to save ink.",
        "text_scale": "The smallest print is 8 points times this.",
    },
)


def read_theme(node: Node, problem_list: ProblemList) -> Theme | None:
    """Return the theme, or None after reporting errors. The node is merged with a built-in."""
    before, values = problem_list.errors, THEME.read(node, problem_list)
    if values is None or problem_list.errors > before:
        return None
    colours = values.pop("colours")
    if not colours:
        remedy = 'give one, as in `colours: {main: "#1444a8"}`, or remove the key'
        problem_list.add(find(node, "colours"), "bad-value", "there are no colours", remedy)
        return None
    if not 2 <= len(colours["palette"]) <= _MOST_COLOURS:
        message, remedy = f"a palette has 2 to {_MOST_COLOURS} colours", "add or remove some"
        problem_list.add(find(node, "colours", "palette"), "bad-value", message, remedy)
        return None
    theme, warned = Theme(**colours, **values), set()
    for places, what, ratio in _contrasts(theme, find(node, "colours")):
        # At a colour that the user typed, not at one that was inherited.
        place = next((place for place in places if place.source is node.source), node)
        if ratio < _LEAST_CONTRAST and place.start not in warned:
            warned.add(place.start)
            message = f"{what} has a contrast of {int(ratio * 10) / 10}, and is hard to read"
            remedy = (
                f"make one colour darker or the other lighter, to reach at least {_LEAST_CONTRAST}"
            )
            problem_list.add(place, "low-contrast", message, remedy)
    return theme


@cache
def default_theme() -> Theme:
    """Return the theme of a set that names none."""
    theme = read_theme(built_in("theme", DEFAULTS["theme"]), ProblemList())
    assert theme
    return theme


def _contrasts(theme: Theme, colours: Node) -> Iterator[tuple[list[Node], str, float]]:
    """Yield each text colour on each background: their nodes, a name, and the contrast."""
    for role in ("text", "muted", "heading"):
        colour, place = getattr(theme, role), find(colours, role)
        yield [place], f"`{role}` on white paper", contrast(colour, WHITE)
        for ground in ("tint", "tile"):
            ratio = contrast(colour, getattr(theme, ground))
            yield [place, find(colours, ground)], f"`{role}` on `{ground}`", ratio
    palette = find(colours, "palette")
    assert isinstance(palette, Collection)
    grounds = [(find(colours, role), getattr(theme, role)) for role in ("main", "accent")]
    for place, ground in (*grounds, *zip(palette.children, theme.palette, strict=True)):
        what = f"text on {ground}"
        yield [place, find(colours, "text")], what, contrast(theme.on(ground), ground)

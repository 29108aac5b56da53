"""Finds a font on this computer that has some characters. It needs uharfbuzz."""

import os
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

# The families to try first: each system's own plain typefaces.
_USUAL_FAMILIES = (
    *("Noto Sans", "Segoe UI", "Nirmala UI", "Leelawadee UI", "Microsoft YaHei", "Malgun Gothic"),
    *("Yu Gothic", "PingFang", "Hiragino Sans", "Apple SD Gothic", "Geeza Pro", "Kohinoor"),
    *("Thonburi", "Arial", "Source Han Sans", "WenQuanYi", "Droid Sans", "DejaVu Sans"),
)
# Words in the name of a family that has the forms of the characters that this script uses.
_MADE_FOR = {
    "Chinese": (" SC", " GB", "YaHei", "WenQuanYi"),
    "Japanese": (" JP", "Yu Gothic", "Meiryo", "Hiragino Kaku"),
    "Korean": (" KR", "Malgun", "Apple SD"),
}
# It has a placeholder for every character.
_LAST_RESORT = "lastresort"
_OUTLINE_TABLES, _PICTURE_TABLES = {"glyf", "CFF ", "CFF2"}, {"sbix", "CBDT"}
_NORMAL_WIDTH = 100


class SystemFont(NamedTuple):
    """One typeface in a font file."""

    face: hb.Face
    family: str
    weight: float
    # Upright, and neither narrow nor wide.
    is_plain: bool


def font_folders() -> list[Path]:
    """Return the folders in which this system keeps fonts."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises if there is none)
    if sys.platform == "win32":
        own = Path(os.environ.get("LOCALAPPDATA", home), "Microsoft", "Windows", "Fonts")
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), own]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share")
    return [own / "fonts", *(Path(folder, "fonts") for folder in shared), home / ".fonts"]


def font_with(characters: str, script: str, weight: float) -> SystemFont | None:
    """Return the most suitable font that has all these characters; None if there is none."""
    for font in _in_order_of_choice(script, weight):
        sized = hb.Font(font.face)
        glyphs = [sized.get_nominal_glyph(ord(character)) for character in characters]
        # A colour font may have nothing but layers for an emoji.
        if all(glyphs) and not (font.face.has_color_paint and _is_blank(sized, glyphs[0])):
            return font
    return None


def _is_blank(font: hb.Font, glyph: int) -> bool:
    drawn: list[object] = []
    functions = hb.DrawFuncs()
    functions.set_move_to_func(lambda *point: drawn.append(point))
    font.draw_glyph(glyph, functions, None)
    return not drawn


@lru_cache(maxsize=64)
def _in_order_of_choice(script: str, weight: float) -> list[SystemFont]:
    def rank(font: SystemFont) -> tuple[bool, bool, int, int, float]:
        family = font.family
        is_made_for = any(word in family for word in _MADE_FOR.get(script, (f"Sans {script}",)))
        usual = (n for n, name in enumerate(_USUAL_FAMILIES) if family.startswith(name))
        place = next(usual, len(_USUAL_FAMILIES))
        return not font.is_plain, not is_made_for, place, len(family), abs(font.weight - weight)

    return sorted(_all_fonts(), key=rank)


@cache
def _all_fonts() -> list[SystemFont]:
    """Open every font on this computer. The files are mapped, so little of them is read."""
    paths = sorted(
        Path(parent, name)
        for folder in font_folders()
        for parent, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith((".ttf", ".otf", ".ttc", ".otc"))
    )
    return [font for path in paths for font in _fonts_in(path)]


def _fonts_in(path: Path) -> Iterator[SystemFont]:
    """Yield the typefaces in a file that are drawn with outlines."""
    try:
        blob = hb.Blob.from_file_path(path)
    except hb.HarfBuzzError:
        return
    for index in range(hb.Face(blob).count):
        face = hb.Face(blob, index)
        tables, style = set(face.table_tags), hb.Font(face).get_style_value
        names = map(face.get_name, (hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY, 1))
        family = next(filter(None, names), path.stem)
        is_placeholder = _LAST_RESORT in family.lower().replace(" ", "")
        if tables & _OUTLINE_TABLES and not (tables & _PICTURE_TABLES or is_placeholder):
            is_plain = not style(hb.StyleTag.ITALIC) and style(hb.StyleTag.WIDTH) == _NORMAL_WIDTH
            yield SystemFont(face, family, style(hb.StyleTag.WEIGHT), is_plain)

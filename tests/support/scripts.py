"""Text in the scripts that Spinsheet's own fonts lack."""

import os

import pytest

from authoring.drawing.face import REGULAR
from authoring.drawing.scripts.loading import typesetter
from authoring.drawing.scripts.typesetter import NoFontError

HINTS = ["会喷火的山", "جبل يخرج منه النار", "חיה גדולה", "राष्ट्रीय फल", "ผลไม้ 2 cups"]


def _has_fonts():
    try:
        return all(typesetter().width(hint, REGULAR) for hint in HINTS)
    except NoFontError:
        return False


needs_fonts = pytest.mark.skipif(
    "CI" not in os.environ and not _has_fonts(),
    reason="install fonts-noto-core and fonts-wqy-microhei",
)

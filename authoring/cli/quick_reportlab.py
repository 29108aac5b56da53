"""Loads ReportLab without two libraries that it imports and never uses for us.

They take a twentieth of a whole `build`. Only a command may do this, since it owns its process.
"""

import sys
from importlib import import_module, util


def load_reportlab_quickly() -> None:
    """Import ReportLab, with no HarfBuzz, and with a Pillow that loads when it is first used."""
    if "uharfbuzz" in sys.modules or "PIL.Image" in sys.modules:
        return
    spec = util.find_spec("PIL.Image")
    assert spec and spec.loader
    spec.loader = util.LazyLoader(spec.loader)
    image = util.module_from_spec(spec)
    sys.modules["PIL.Image"] = vars(sys.modules["PIL"])["Image"] = image
    spec.loader.exec_module(image)
    # None makes the import fail, which ReportLab allows for. Our own typesetter imports it later.
    sys.modules["uharfbuzz"] = None  # type: ignore[assignment]
    try:
        import_module("reportlab.pdfbase.ttfonts")
    finally:
        del sys.modules["uharfbuzz"]

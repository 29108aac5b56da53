"""Converts a user's picture into a small, upright JPEG without EXIF date or location."""

import struct
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from authoring.disk import limits
from authoring.problems.problem import SpinsheetError, refusal

# 300 dots an inch across the cover.
LONGEST_SIDE = 1600
_JPEG, _PNG = b"\xff\xd8\xff", b"\x89PNG"
_END_OF_JPEG = b"\xff\xd9"
_SAVE_AGAIN = "open it in a photo program, and save it as JPEG"


class Picture(NamedTuple):
    """A JPEG that is ready to go into a PDF, with its size in pixels."""

    jpeg: bytes
    width: int
    height: int
    grey: bool = False

    def __repr__(self) -> str:
        return f"<Picture of {self.width} x {self.height}>"


# An editor checks the same set on every keystroke.
@lru_cache(maxsize=1)
def picture_from(data: bytes) -> Picture:
    """Make a printable picture from the bytes of a JPEG or a PNG. Raises SpinsheetError."""
    if not data.startswith((_JPEG, _PNG)):
        kind = "a HEIC or AVIF picture, not" if data[4:8] == b"ftyp" else "not"
        raise refusal("bad-picture", f"this is {kind} a JPEG or a PNG", _SAVE_AGAIN)
    try:
        return _converted(data)
    except ImportError:
        return _unconverted(data)


def _damaged() -> SpinsheetError:
    return refusal("bad-picture", "the picture is damaged", f"copy it again, or {_SAVE_AGAIN}")


def _converted(data: bytes) -> Picture:
    """Shrink the picture, turn it upright and lay it on white, with Pillow."""
    from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin

    # Not Image.open, whose own limit on the size is a global warning.
    kind = PngImagePlugin.PngImageFile if data.startswith(_PNG) else JpegImagePlugin.JpegImageFile
    try:
        image: Image.Image = kind(BytesIO(data))
        if image.width * image.height > limits.PICTURE_PIXELS:
            most = f"{limits.PICTURE_PIXELS // 10**6} million"
            message = f"the picture has {image.width} x {image.height} pixels; the limit is {most}"
            raise refusal(
                "over-limit", message, f"save a smaller copy: {LONGEST_SIDE} wide will do"
            )
        image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        if image.mode.startswith("I"):
            image = image.convert("I").point(lambda level: level / 256).convert("L")
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
        image = ImageOps.exif_transpose(image)
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error):
        raise _damaged() from None
    paper, file = Image.new("RGB", image.size, "white"), BytesIO()
    paper.paste(image, mask=image if image.mode == "RGBA" else None)
    paper.save(file, "JPEG", quality=82)
    return Picture(file.getvalue(), *paper.size)


def _unconverted(data: bytes) -> Picture:
    """Use a JPEG as it is. In the browser there is no Pillow, and the page has made it already."""
    from reportlab.pdfbase.pdfdoc import PDFError
    from reportlab.pdfbase.pdfutils import readJPEGInfo

    message = "this picture must be converted, and Pillow is not installed"
    remedy = f"{_SAVE_AGAIN}, at most {LONGEST_SIDE} pixels wide and high"
    if not data.startswith(_JPEG):
        raise refusal("bad-picture", message, remedy)
    try:
        width, height, colours, _ = readJPEGInfo(BytesIO(data)) or (0, 0, 0, 0)
    except (PDFError, struct.error):
        raise _damaged() from None
    if not (width and height and _END_OF_JPEG in data):
        raise _damaged()
    if colours not in (1, 3) or max(width, height) > LONGEST_SIDE:
        raise refusal("bad-picture", message, remedy)
    return Picture(data, width, height, grey=colours == 1)

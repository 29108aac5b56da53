"""Converts a user's picture into a small, upright JPEG without EXIF date or location."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING, Literal, NamedTuple

from authoring.disk import limits

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

# 300 dots an inch across the cover, and enough for a projector.
LONGEST_SIDE = 1600
# 300 dots an inch beside a puzzle on paper.
LONGEST_SIDE_BESIDE_PUZZLE = 480
_JPEG, _PNG = b"\xff\xd8\xff", b"\x89PNG"
_END_OF_JPEG = b"\xff\xd9"

# `unconverted` is a good picture that only Pillow could make printable.
Flaw = Literal["heic", "other_format", "damaged", "too_many_pixels", "unconverted"]


class BadPictureError(Exception):
    """Raised for a picture that cannot be used."""

    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


class Picture(NamedTuple):
    """A JPEG that is ready to go into a PDF, with its size in pixels."""

    jpeg: bytes
    width: int
    height: int
    grey: bool = False

    def __repr__(self) -> str:
        return f"<Picture of {self.width} x {self.height}>"


def picture_from(data: bytes, longest_side: int = LONGEST_SIDE) -> Picture:
    """Make a printable picture from the bytes of a JPEG or a PNG. Raises BadPictureError."""
    _check_format(data)
    try:
        return _converted(data, longest_side)
    except ImportError:
        return unconverted(data)


def check_picture(data: bytes) -> None:
    """Raise BadPictureError unless these are the bytes of a whole JPEG or PNG.

    No pixels are decoded, so this is quick even for a large photo.
    """
    _check_format(data)
    try:
        with _opened(data) as image:
            if data.startswith(_PNG):
                image.verify()
            # From the end of the header, since a thumbnail in it has an end of its own.
            elif image.fp and data.find(_END_OF_JPEG, image.fp.tell()) < 0:
                raise BadPictureError("damaged")
    except ImportError:
        unconverted(data)


def _check_format(data: bytes) -> None:
    if not data.startswith((_JPEG, _PNG)):
        raise BadPictureError("heic" if data[4:8] == b"ftyp" else "other_format")


@contextmanager
def _opened(data: bytes) -> Iterator["ImageFile"]:
    """Read a picture's header with Pillow, and turn its errors into BadPictureError."""
    from PIL import JpegImagePlugin, PngImagePlugin

    # Not Image.open, whose own limit on the size is a global warning.
    kind = PngImagePlugin.PngImageFile if data.startswith(_PNG) else JpegImagePlugin.JpegImageFile
    try:
        image = kind(BytesIO(data))
        if image.width * image.height > limits.PICTURE_PIXELS:
            raise BadPictureError("too_many_pixels")
        yield image
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error):
        raise BadPictureError("damaged") from None


def _converted(data: bytes, longest_side: int) -> Picture:
    """Shrink the picture, turn it upright and lay it on white, with Pillow."""
    from PIL import Image, ImageOps

    with _opened(data) as original:
        scale = min(1, longest_side / max(original.size))
        original.draft(None, (int(original.width * scale) or 1, int(original.height * scale) or 1))
        image: Image.Image = original
        if image.mode.startswith("I"):
            image = image.convert("I").point(lambda level: level / 256).convert("L")
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image.thumbnail((longest_side, longest_side), Image.Resampling.LANCZOS)
        image = ImageOps.exif_transpose(image)
    paper, file = Image.new("RGB", image.size, "white"), BytesIO()
    paper.paste(image, mask=image if image.mode == "RGBA" else None)
    paper.save(file, "JPEG", quality=82)
    return Picture(file.getvalue(), *paper.size)


def unconverted(data: bytes) -> Picture:
    """Use a JPEG as it is. In the browser there is no Pillow, and the page has made it already."""
    from reportlab.pdfbase.pdfdoc import PDFError
    from reportlab.pdfbase.pdfutils import readJPEGInfo

    if not data.startswith(_JPEG):
        raise BadPictureError("unconverted")
    try:
        width, height, colours, _ = readJPEGInfo(BytesIO(data)) or (0, 0, 0, 0)
    except (PDFError, struct.error):
        raise BadPictureError("damaged") from None
    if not (width and height and _END_OF_JPEG in data):
        raise BadPictureError("damaged")
    if colours not in (1, 3) or max(width, height) > LONGEST_SIDE:
        raise BadPictureError("unconverted")
    return Picture(data, width, height, grey=colours == 1)

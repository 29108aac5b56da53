"""Renders a PDF's first page as a PNG, so that no third kind of pen is needed."""

import threading
from io import BytesIO

# PDFium serves one thread at a time.
_PDFIUM = threading.Lock()


def png_of(pdf: bytes, pixels_across: int, software: str) -> bytes:
    """Render the first page at this width, with `software` named in the PNG's metadata."""
    import pypdfium2
    from PIL.PngImagePlugin import PngInfo

    file, about = BytesIO(), PngInfo()
    about.add_text("Software", software)
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
        try:
            page = document[0]
            # A hair less, since the size is rounded up.
            bitmap = page.render(scale=(pixels_across - 0.01) / page.get_width())
            bitmap.to_pil().save(file, "PNG", pnginfo=about)
            bitmap.close()
        finally:
            document.close()
    return file.getvalue()

"""The two containers that office programs keep their documents in."""

from io import BytesIO
from zipfile import ZipFile

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def members_of(data: bytes) -> list[str]:
    """The names in a ZIP file; none if it is damaged, or is no ZIP file."""
    try:
        return ZipFile(BytesIO(data)).namelist() if data.startswith(ZIP) else []
    # A damaged one gives errors of many kinds.
    except Exception:
        return []

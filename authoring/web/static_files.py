"""The pages' files, and the security headers that they are served with."""

import html
import re
from pathlib import Path
from typing import NamedTuple

from authoring.disk.templates import templates_folder
from authoring.languages.phrasebook import Phrasebook
from authoring.web.roles import ROLES

STATIC = Path(__file__).with_name("static")

# Windows' registry may call a script plain text, so the system is not asked.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_NAME = re.compile(r"(?P<folder>[a-z]+)/(?P<rest>([\w-]+/)*[\w-]+(?P<suffix>\.[a-z]+))", re.ASCII)


class StaticFile(NamedTuple):
    """A file's content, and the media type to serve it with."""

    data: bytes
    media_type: str


def static_file(role: str, name: str) -> StaticFile | None:
    """Read a script, style, picture or font. Return None unless the role's page may have it."""
    parts = _NAME.fullmatch(name)
    app = ROLES[role].app
    folders = {
        "common": STATIC / "common",
        app: STATIC / app,
        "fonts": templates_folder() / "fonts",
    }
    if not parts or parts["folder"] not in folders or parts["suffix"] not in _TYPES:
        return None
    try:
        path = folders[parts["folder"]] / parts["rest"]
        return StaticFile(path.read_bytes(), _TYPES[parts["suffix"]]) if path.is_file() else None
    except OSError:
        return None


def page_html(role: str, token: str, public_path: str, phrasebook: Phrasebook) -> str:
    """Return the HTML that loads a role's script and styles, and show "Connecting…"."""
    connecting = html.escape(phrasebook.say("one_file", "connecting"))
    advice = html.escape(phrasebook.say("one_file", "cannot_connect"))
    entry = f"/{token}/{ROLES[role].app}/{role}"
    return f"""<!doctype html>
<html lang="{phrasebook.code}" data-role="{role}"
  data-token="{token}" data-public-path="{public_path}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Spinsheet</title>
<link rel="icon" href="/{token}/common/icon.svg">
<link rel="stylesheet" href="/{token}/common/connecting.css">
<link rel="stylesheet" href="{entry}.css">
<script type="module" src="{entry}.js"></script>
<body><p id="connecting" role="status" data-advice="{advice}">{connecting}</p></body>
</html>
"""


def security_headers(host: str) -> dict[str, str]:
    """Return the headers that keep a page to our own files and our own socket."""
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        f"img-src 'self' blob: data:; connect-src ws://{host}; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    return {
        "Content-Security-Policy": policy,
        "Cross-Origin-Resource-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        # The address holds the token.
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
    }

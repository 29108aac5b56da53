"""The pages' files, and the rules that a browser holds them to."""

import re
from pathlib import Path

from authoring.disk.templates import templates_folder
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


def static_file(role: str, name: str) -> tuple[bytes, str] | None:
    """With its MIME type, if it is one that the role's page may have."""
    found = _NAME.fullmatch(name)
    app = ROLES[role].app
    folders = {
        "common": STATIC / "common",
        app: STATIC / app,
        "fonts": templates_folder() / "fonts",
    }
    if not found or found["folder"] not in folders or found["suffix"] not in _TYPES:
        return None
    try:
        path = folders[found["folder"]] / found["rest"]
        return (path.read_bytes(), _TYPES[found["suffix"]]) if path.is_file() else None
    except OSError:
        return None


def page_html(role: str) -> str:
    entry = f"{ROLES[role].app}/{role}"
    return f"""<!doctype html>
<html lang="en" data-role="{role}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Spinsheet</title>
<link rel="icon" href="common/icon.svg">
<link rel="stylesheet" href="{entry}.css">
<script type="module" src="{entry}.js"></script>
<body></body>
</html>
"""


def headers(host: str) -> dict[str, str]:
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        f"img-src 'self' blob: data:; connect-src ws://{host}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return {
        "Content-Security-Policy": policy,
        "Cross-Origin-Resource-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        # The address holds the token.
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
    }

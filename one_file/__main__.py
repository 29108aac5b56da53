"""Builds the HTML file: `python -m one_file [FILE]`."""

import base64
import gzip
import hashlib
import html
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from string import Template

from authoring.languages.folders import language_codes, language_data, language_file
from authoring.languages.phrasebook import Phrasebook
from authoring.web.roles import ROLES
from authoring.web.static_files import STATIC
from one_file.licences import licences
from one_file.node import ROOT, bundled, node_package
from one_file.packages import gather

MAX_BYTES = 25_000_000
BROWSER = Path(__file__).with_name("browser")
# Pyodide is written to run in Node too, and as a module.
_WORKER = ("--external:node:*", "--external:ws", '--define:import.meta.url="file:///pyodide/"')


def build(target: Path) -> None:
    """Gathers all the parts, and writes them as one HTML file."""
    pyodide = node_package("pyodide")
    release = json.loads((pyodide / "package.json").read_bytes())["version"]
    lock_info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    with tempfile.TemporaryDirectory() as scratch:
        packages = Path(scratch, "packages")
        platform = f"pyemscripten_{lock_info['abi_version']}_wasm32"
        gather(packages, platform, lock_info["python"], ROOT / "dist/wheels")
        licence_text = licences(packages, release, lock_info["python"])
        for folder in packages.glob("*.dist-info"):
            shutil.rmtree(folder)
        subprocess.run(["node", Path(__file__).with_name("compile.js"), scratch], check=True)
        parts = {
            **_bundled_pages(),
            "fonts": _archive(ROOT / "templates/fonts", "*.ttf"),
            "worker": bundled(BROWSER / "worker.js", *_WORKER).encode(),
            "runtime": (pyodide / "pyodide.asm.wasm").read_bytes(),
            "stdlib": Path(scratch, "stdlib.zip").read_bytes(),
            "packages": _archive(packages, "**/*"),
        }
    page = _html(parts, licence_text, lock_info).encode()
    if len(page) > MAX_BYTES:
        raise SystemExit(f"the file would be {len(page):,} bytes; the limit is {MAX_BYTES:,}")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(page)
    print(f"Wrote {target} ({len(page) / 1e6:.1f} MB)")


def _bundled_pages() -> dict[str, bytes]:
    """Gives the script and the styles of each page, by file name."""
    options = {"js": (), "css": ("--external:*.ttf", "--loader:.svg=dataurl")}
    return {
        f"{role}.{kind}": bundled(STATIC / app / f"{role}.{kind}", *options[kind]).encode()
        for role, (app, *_) in ROLES.items()
        if role != "player"
        for kind in options
    }


def _archive(folder: Path, pattern: str) -> bytes:
    """Packs a folder's files for browser/parts.js: a line of JSON with their sizes, then each."""
    # Files of a kind compress better side by side.
    paths = sorted(folder.glob(pattern), key=lambda path: (path.suffix, path.name, path))
    files = {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])


def _html(parts: Mapping[str, bytes], licence_text: str, pyodide: object) -> str:
    """Gives the whole page, with the parts packed inside it."""
    packed = "\n".join(_packed(name, data) for name, data in parts.items())
    translated = [code for code in language_codes() if language_file(code, "one_file")]
    settings = {
        "build": hashlib.sha256(packed.encode()).hexdigest()[:16],
        "pyodide": pyodide,
        "words": {code: Phrasebook(code).chapter("one_file") for code in translated},
    }
    script, style = bundled(BROWSER / "main.js"), bundled(BROWSER / "splash.css")
    scripts = [script.encode(), *(data for name, data in parts.items() if name.endswith(".js"))]
    policy = (
        "default-src 'none'; "
        f"script-src {' '.join(map(_policy_hash, scripts))} 'wasm-unsafe-eval'; "
        f"style-src {_policy_hash(style.encode())}; worker-src blob:; font-src blob:; "
        "img-src blob: data:; base-uri 'none'; form-action 'none'"
    )
    icon = (STATIC / "common/icon.svg").read_bytes()
    return Template((BROWSER / "page.html").read_text(encoding="utf-8")).substitute(
        {key: html.escape(text) for key, text in language_data("en", "one_file").items()},
        policy=policy,
        icon=f"data:image/svg+xml;base64,{_base64(icon)}",
        style=style,
        settings=json.dumps(settings).replace("<", "\\u003c"),
        script=script,
        parts=packed,
        licence_text=html.escape(licence_text, quote=False),
    )


def _packed(name: str, data: bytes) -> str:
    """Gives a part as an element that holds it compressed."""
    text = _base64(gzip.compress(data, mtime=0))
    return f'<script type="application/gzip" id="{name}">{text}</script>'


def _policy_hash(inline: bytes) -> str:
    """Gives the entry by which the content security policy allows an inline script or style."""
    return f"'sha256-{_base64(hashlib.sha256(inline).digest())}'"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


if __name__ == "__main__":
    build(Path(sys.argv[1] if sys.argv[1:] else "dist/spinsheet.html"))

"""The build's tools from npm, which package.json names."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]


def node_package(name: str) -> Path:
    """Return the folder of an npm package, looking where Node itself would."""
    for folder in (ROOT, *ROOT.parents):
        if (found := folder / "node_modules" / name).is_dir():
            return found
    raise SystemExit(f"{name} is not installed: run `make web`, which needs Node.js")


def bundled(entry: Path, *options: str) -> str:
    """Return a script or a style sheet, minified, together with all that it imports."""
    esbuild = node_package("esbuild") / "bin/esbuild"
    # Its installer replaces this script with the program itself, if it is allowed to run.
    run = ["node", esbuild] if esbuild.read_bytes().startswith(b"#!") else [esbuild]
    usual = ["--bundle", "--minify", "--format=iife", "--log-level=error"]
    return subprocess.check_output([*run, entry, *usual, *options], encoding="utf-8")

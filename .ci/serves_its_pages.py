"""Checks that the installed `spinsheet edit` serves every file in the given static folder."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

static = Path(sys.argv[1])
get = build_opener(ProxyHandler({})).open
command = [sys.executable, "-m", "authoring", "edit", "--no-open", "--port", "0"]
apart = os.environ | {"XDG_STATE_HOME": str(Path("state").absolute())}

with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=apart) as server:
    try:
        editor = server.stdout.readline().removeprefix("Editor: ").strip()
        with connect(f"ws{editor.removeprefix('http')}socket", proxy=None, max_size=None) as line:
            host = urljoin(editor, json.loads(line.recv(60))["paths"]["host"])
            assert json.loads(line.recv(60))["kind"] == "view"
        files = sorted(path for path in static.rglob("*") if path.is_file())
        files = [path for path in files if path.suffix != ".ts"]
        assert files
        for path in files:
            name = path.relative_to(static).as_posix()
            page = host if name.startswith("show/") else editor
            assert get(page + name).read() == path.read_bytes(), name
        assert get(editor + "fonts/NotoSans-Bold.ttf").read()
        print(f"The wheel serves its {len(files)} static files.")
    finally:
        server.terminate()

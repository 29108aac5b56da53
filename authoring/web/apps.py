"""The two apps, each loaded only when its first page connects."""

from pathlib import Path

from authoring.web.contract import App, Runtime
from authoring.web.hub import AppFactory


def editor_and_show(path: Path | None) -> dict[str, AppFactory]:
    """Return what makes each app, by name. `path` is the set that the user has named, if any."""

    def editor(runtime: Runtime) -> App:
        from authoring.web.editor.app import Editor

        return Editor(runtime, path)

    def show(runtime: Runtime) -> App:
        from authoring.web.show.app import Show

        return Show(runtime, path)

    return {"editor": editor, "show": show}

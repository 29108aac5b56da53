"""Keeps the user's own board, rules, theme or language when another takes its place.

A frame that was measured for one set is also offered to the others.
"""

import json
import zlib
from typing import Any

from authoring.actions.editing.growing import has_unchosen_board
from authoring.actions.editing.recognising import SetSummary
from authoring.actions.editing.settings import template_file
from authoring.actions.editing.snapshot import Snapshot
from authoring.web.editor.tab import Tab

_MOST_MEASURED = 4


def measured_elsewhere(tab: Tab, snapshot: Snapshot) -> dict[str, SetSummary]:
    """Gives the other sets that have a measured frame, by the id of their board."""
    others = {
        id_of(other.measured_board): other
        for other in tab.workspace.folder.sets()
        if other.measured_board and other.name != snapshot.document.path.name
    }
    return dict(list(others.items())[:_MOST_MEASURED])


def own_templates(tab: Tab, snapshot: Snapshot, kind: str) -> dict[str, Any]:
    """Gives the user's own templates of a kind, the replaced ones and the one in use, by id."""
    facts = tab.workspace.remembered.about(snapshot.document.path.name)
    templates = [json.loads(text) for text in facts.own_templates.get(kind, [])]
    if (in_use := own_template(tab, snapshot, kind)) is not None:
        templates.append(in_use)
    return {id_of(template): template for template in templates}


def own_template(tab: Tab, snapshot: Snapshot, kind: str) -> object:
    """Gives the set's template as typed, or its file's name. None if it is not the user's own."""
    typed = snapshot.checked.settings.get(kind)
    may_grow = tab.workspace.remembered.about(snapshot.document.path.name).board_grows
    if kind == "board" and may_grow and has_unchosen_board(snapshot):
        return None
    return typed if isinstance(typed, dict) or template_file(snapshot, kind) else None


def keep_replaced(tab: Tab, old: Snapshot, new: Snapshot, kind: str) -> None:
    """Remembers the user's own template of this kind, if a change has replaced it."""
    template = own_template(tab, old, kind)
    if template is not None and template != new.checked.settings.get(kind):
        name = old.document.path.name
        tab.workspace.remembered.add_own_template(name, kind, json.dumps(template))


def id_of(template: object) -> str:
    """Gives the value that stands for a template in the form."""
    return f"own-{zlib.crc32(json.dumps(template).encode()):08x}"

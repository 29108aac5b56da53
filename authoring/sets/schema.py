"""Makes JSON Schemas from the same validators that check the files."""

import json

from authoring.sets.check.settings import SET
from authoring.sets.records.reader import RECORD
from authoring.sets.templates.board import BOARD
from authoring.sets.templates.built_ins import FOLDERS, built_in_names
from authoring.sets.templates.language import LANGUAGE
from authoring.sets.templates.rules import RULES
from authoring.sets.templates.theme import THEME
from authoring.sets.validators import Schema


def schema_text(kind: str) -> str:
    """Return the schema for a set, a saved game ("record") or a kind of template, as JSON."""
    schema: Schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Spinsheet {kind}",
    }
    if kind in FOLDERS:
        schema |= _template(kind)
    else:
        shape = {"set": SET, "record": RECORD}[kind]
        references = {name: _reference(name) for name in FOLDERS}
        schema |= shape.schema() | {"required": list(shape.required), "$defs": references}
    return json.dumps(schema, indent=2) + "\n"


def _template(kind: str) -> Schema:
    """Return the schema of one kind of template."""
    schema = {"board": BOARD, "language": LANGUAGE, "rules": RULES, "theme": THEME}[kind].schema()
    extends = {
        "description": "The built-in template to start from.",
        "enum": list(built_in_names(kind)),
    }
    schema["properties"] = {"extends": extends, **schema["properties"]}
    return schema


def _reference(kind: str) -> Schema:
    """Return the schema of a setting that is a built-in's name, a path or a template."""
    path = {"type": "string", "pattern": "\\.[yY][aA]?[mM][lL]$"}
    return {"anyOf": [{"enum": list(built_in_names(kind))}, path, _template(kind)]}

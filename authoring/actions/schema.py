"""The JSON Schema of a set, a record or a kind of template."""

from authoring.sets.schema import schema_text as schema_text

"""Reading, checking, editing and writing sets, templates and records."""

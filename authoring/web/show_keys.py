"""The keys under which the show is remembered. They are stored, so they must not change."""

# The set that was shown last, and whether someone was playing it alone.
LAST_SET_KEY = "show"
ALONE_KEY = "show alone"
GROUPS_KEY = "show groups"


def key_of_show(set_key: str, *, alone: bool = False) -> str:
    """Return the key of one set's show. A set on disk is known by its absolute path."""
    return f"alone {set_key}" if alone else f"show {set_key}"

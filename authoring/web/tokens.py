"""Each role's token. A restarted server has the same ones, so that open pages come back."""

import hashlib
import os
import secrets
import time
from pathlib import Path

from platformdirs import user_state_path

from authoring.web.roles import ROLES
from authoring.web.state_store import StateStore

_DAY = 24 * 60 * 60
# The guests of one party are not let in to the next. An editor may be left open for a holiday.
_DAYS_UNUSED = {"show": 1, "editor": 30}


def fingerprint(command: str, folder: Path) -> str:
    return hashlib.sha256(os.fsencode(f"{command} {folder.resolve()}")).hexdigest()[:24]


def state_store_for(command: str, folder: Path) -> StateStore:
    """It lies in the user's own folders, for the sets' folder may be shared."""
    return StateStore(user_state_path("spinsheet", False) / f"{fingerprint(command, folder)}.json")


def tokens_in(memory: StateStore) -> dict[str, str]:
    """By role. Asking counts as a use."""
    now, kept = time.time(), memory.recall("tokens")
    tokens = {role: secrets.token_hex(12) for role in ROLES}
    for role in ROLES:
        try:
            if now - kept["used"] < _DAYS_UNUSED[ROLES[role].app] * _DAY:
                tokens[role] = bytes.fromhex(kept[role]).hex() or tokens[role]
        except (KeyError, TypeError, ValueError):
            continue
    memory.remember("tokens", {"used": now, **tokens})
    return tokens

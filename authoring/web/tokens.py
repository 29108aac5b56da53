"""The secret token of each kind of page. They outlive a restart, so that open pages come back."""

import hashlib
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from authoring.web.parsing import InvalidDataError, parse
from authoring.web.roles import ROLES
from authoring.web.state_store import StateStore

_DAY = 24 * 60 * 60
# The guests of one party are not let in to the next. An editor may be left open for a holiday.
_DAYS_UNUSED = {"show": 1, "editor": 30}
_HOST_ON_PHONE = "host on phone"


def fingerprint(command: str, folder: Path) -> str:
    """Return a name that is the same whenever this command is run in this folder."""
    return hashlib.sha256(os.fsencode(f"{command} {folder.resolve()}")).hexdigest()[:24]


def state_store_for(command: str, folder: Path) -> StateStore:
    """Open a server's store. It is in the user's own folders, since the sets' may be shared."""
    return StateStore(user_state_path("spinsheet", False) / f"{fingerprint(command, folder)}.json")


class Tokens:
    """The tokens of one server: those that were stored, unless they have long been unused."""

    def __init__(self, store: StateStore) -> None:
        self._store = store
        self._tokens = {role: _new_token() for role in ROLES} | _still_valid(store.recall("tokens"))
        self.mark_as_used()

    def on_this_computer(self) -> dict[str, str]:
        """Return the token of each role, for the port that only this computer can reach."""
        return {role: self._tokens[role] for role in ROLES}

    def on_phones(self) -> dict[str, str]:
        """Return the token of each role that the phones' port lets in.

        The host's usual token is not among them, since the room may have seen it on a screen.
        """
        tokens = {"player": self._tokens["player"]}
        if _HOST_ON_PHONE in self._tokens:
            tokens["host"] = self._tokens[_HOST_ON_PHONE]
        return tokens

    def invite_host_phone(self) -> None:
        """Make a new token for the host's phone, in place of any earlier one."""
        self._tokens[_HOST_ON_PHONE] = _new_token()
        self.mark_as_used()

    def forget_host_phone(self) -> None:
        """Withdraw the token of the host's phone."""
        self._tokens.pop(_HOST_ON_PHONE, None)
        self.mark_as_used()

    def mark_as_used(self) -> None:
        """Store the tokens, with the time from which they count as unused."""
        self._store.remember("tokens", {"used": time.time(), "by_role": self._tokens})


def _new_token() -> str:
    return secrets.token_hex(12)


def _still_valid(stored: object) -> dict[str, str]:
    """Return the stored tokens that are recent enough, by role. Damaged ones are left out."""
    with suppress(InvalidDataError, KeyError):
        fields = parse(dict[str, object], stored)
        days = (time.time() - parse(float, fields["used"])) / _DAY
        return {
            role: token
            for role, token in parse(dict[str, str], fields["by_role"]).items()
            if token.isalnum() and days < _DAYS_UNUSED["editor" if role == "editor" else "show"]
        }
    return {}

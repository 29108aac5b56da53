"""The way in for a device with no camera: a short address, and a code to type there."""

import hashlib
import html
import secrets
from collections import deque
from typing import Literal

from authoring.languages.phrasebook import Phrasebook

CODE_DIGITS = 6
# At these rates, trying every code would take a week.
WRONG_CODES_PER_DEVICE, WRONG_CODES_IN_ALL, _SECONDS = 8, 100, 60

Verdict = Literal["right", "wrong_code", "too_many_codes"]


def code_for(player_token: str) -> str:
    """Return the code that leads to this token. It lasts as long as the token does."""
    number = int(hashlib.sha256(f"code {player_token}".encode()).hexdigest(), 16)
    return f"{number % 10**CODE_DIGITS:0{CODE_DIGITS}}"


class CodeChecker:
    """Judges typed codes. After too many wrong ones it judges none for a minute."""

    def __init__(self) -> None:
        self._wrong: deque[tuple[float, str]] = deque()

    def check(self, typed: str, code: str, device: str, now: float) -> Verdict:
        """Compare a typed code with the right one. Only its digits count."""
        while self._wrong and self._wrong[0][0] <= now - _SECONDS:
            self._wrong.popleft()
        from_device = sum(sender == device for _, sender in self._wrong)
        if from_device >= WRONG_CODES_PER_DEVICE or len(self._wrong) >= WRONG_CODES_IN_ALL:
            return "too_many_codes"
        digits = "".join(str(int(character)) for character in typed if character.isdecimal())
        if secrets.compare_digest(digits, code):
            return "right"
        self._wrong.append((now, device))
        return "wrong_code"


def join_page_html(phrasebook: Phrasebook, refusal: Verdict | None) -> str:
    """Return the page that asks for the code, with the reason if one has just been refused."""

    def say(key: str) -> str:
        return html.escape(phrasebook.say("one_file", key))

    return f"""<!doctype html>
<html lang="{phrasebook.code}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Spinsheet</title>
<link rel="icon" href="/common/icon.svg">
<link rel="stylesheet" href="/common/join.css">
<main>
  <img src="/common/icon.svg" alt="" width="96" height="96">
  <form action="/">
    <h1><label for="code">{say("type_code")}</label></h1>
    <input id="code" name="code" inputmode="numeric" autocomplete="off" required autofocus>
    <button>{say("join")}</button>
    <p role="alert">{say(refusal) if refusal else ""}</p>
  </form>
</main>
</html>
"""

"""A message from a page, none of which is trusted."""

from collections.abc import Collection
from typing import Any, TypeVar

T = TypeVar("T")


class BadMessageError(Exception):
    """No page of ours sends this."""


class Message:
    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise BadMessageError
        self._fields = fields

    def has(self, key: str) -> bool:
        return self._fields.get(key) is not None

    def anything(self, key: str) -> Any:
        return self._fields.get(key)

    def of_type(self, key: str, kind: type[T]) -> T:
        if type(value := self._fields.get(key)) is not kind:
            raise BadMessageError(key)
        return value

    def flag(self, key: str) -> bool:
        return self._fields.get(key) is True

    def text(self, key: str, longest: int = 1000) -> str:
        return text_in(self._fields.get(key), longest)

    def number(self, key: str, below: int = 10**9) -> int:
        if not 0 <= (value := self.of_type(key, int)) < below:
            raise BadMessageError(key)
        return value

    def choice(self, key: str, choices: Collection[str]) -> str:
        if (value := self.text(key)) not in choices:
            raise BadMessageError(key)
        return value

    def texts(self, key: str, longest: int = 1000) -> list[str]:
        return [text_in(each, longest) for each in self.of_type(key, list)]


def text_in(value: object, longest: int = 1000) -> str:
    """Half of a surrogate pair, which a browser can send, is in no encoding."""
    if not isinstance(value, str) or len(value) > longest:
        raise BadMessageError
    return value.encode(errors="replace").decode()

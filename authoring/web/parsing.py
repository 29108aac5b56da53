"""Checks JSON that is not trusted, such as a page's message, against a Python type."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

T = TypeVar("T")


class InvalidDataError(ValueError):
    """The JSON does not have the type that it should."""


class MaxLength(NamedTuple):
    """The limit for a text or a list, as in `Annotated[str, MaxLength(40)]`."""

    length: int


class Between(NamedTuple):
    """The limits for a number, both included, as in `Annotated[int, Between(0, 9)]`."""

    least: float
    most: float


class Message:
    """The base of every message from a page. Each subclass is a frozen dataclass.

    In JSON it is an object with the dataclass's fields, and with `do`: its name in snake_case.
    """

    @classmethod
    def tag(cls) -> str:
        """Return the value of `do` for this kind of message."""
        return _snake_case(cls.__name__)


def parse(kind: type[T], data: object) -> T:
    """Return the data as a value of this type, or raise InvalidDataError.

    Fields with a default may be left out, and unknown keys are ignored.
    """
    return cast(T, _parse(kind, data))


def parse_message(kinds: object, data: object) -> Any:
    """Return the data as the one of these messages that its `do` names.

    `kinds` is a message class or a union of them. Raises InvalidDataError.
    """
    return _parse(kinds, data)


@cache
def field_types(kind: type) -> dict[str, Any]:
    """Return the type of each field of a dataclass, a NamedTuple or a TypedDict."""
    hints = get_type_hints(kind, include_extras=True)
    if dataclasses.is_dataclass(kind):
        return {field.name: hints[field.name] for field in dataclasses.fields(kind)}
    return hints


@cache
def required_fields(kind: Any) -> frozenset[str]:
    """Return the names of the fields that cannot be left out of a dataclass or a TypedDict."""
    if is_typeddict(kind):
        return frozenset(kind.__required_keys__)
    return frozenset(
        field.name
        for field in dataclasses.fields(kind)
        if field.default is field.default_factory is dataclasses.MISSING
    )


def _parse(kind: Any, data: object) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _within_limits(_parse(arguments[0], data), arguments[1:])
    if origin in (Union, UnionType):
        return _parse_union(arguments, data)
    if origin is Literal:
        return _one_of(arguments, data)
    if origin is tuple and arguments[-1] is not ...:
        return _parse_tuple(arguments, data)
    if origin in (list, tuple, Sequence):
        items = [_parse(arguments[0], item) for item in _of_type(list, data)]
        return tuple(items) if origin is tuple else items
    if origin in (dict, Mapping):
        pairs = _of_type(dict, data).items()
        return {_parse(arguments[0], key): _parse(arguments[1], value) for key, value in pairs}
    if dataclasses.is_dataclass(kind):
        return _parse_dataclass(kind, data)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind(_one_of([member.value for member in kind], data))
    if kind is object:
        return data
    if kind is float and type(data) is int and abs(data) < 2**53:
        return float(data)
    if kind in (str, int, float, bool, bytes, NoneType):
        return _of_type(kind, data)
    raise TypeError(f"{kind} cannot be read from JSON")


def _parse_union(kinds: Sequence[Any], data: object) -> object:
    for kind in kinds:
        try:
            return _parse(kind, data)
        except InvalidDataError:
            continue
    raise InvalidDataError("the value is of none of the allowed types")


def _parse_tuple(kinds: Sequence[Any], data: object) -> tuple[object, ...]:
    items = _of_type(list, data)
    if len(items) != len(kinds):
        raise InvalidDataError(f"expected {len(kinds)} items")
    return tuple(map(_parse, kinds, items))


def _parse_dataclass(kind: Any, data: object) -> object:
    given = _of_type(dict, data)
    if issubclass(kind, Message) and given.get("do") != kind.tag():
        raise InvalidDataError(f"the message is not {kind.tag()}")
    if missing := required_fields(kind) - given.keys():
        raise InvalidDataError(f"{min(missing)} is missing")
    types = field_types(kind)
    return kind(**{name: _parse(types[name], given[name]) for name in types.keys() & given.keys()})


def _of_type(kind: type[T], data: object) -> T:
    # Not isinstance, to which True is a number.
    if type(data) is not kind:
        raise InvalidDataError(f"expected {kind.__name__}")
    return data


def _one_of(choices: Sequence[object], data: object) -> object:
    if not any(type(choice) is type(data) and choice == data for choice in choices):
        raise InvalidDataError("the value is not among the choices")
    return data


def _within_limits(value: Any, limits: Sequence[object]) -> object:
    for limit in limits:
        if isinstance(limit, MaxLength) and len(value) > limit.length:
            raise InvalidDataError("the value is too long")
        if isinstance(limit, Between) and not limit.least <= value <= limit.most:
            raise InvalidDataError("the number is out of range")
    return value


@cache
def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()

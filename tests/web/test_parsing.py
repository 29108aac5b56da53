"""A page's JSON is checked against the declared types, and the pages' types follow from them."""

from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict

import pytest

from authoring.web.parsing import Between, InvalidDataError, MaxLength, Message, parse_message
from authoring.web.protocol import PageProtocol
from authoring.web.wire import decode, encode
from tools.page_types import app_types


@dataclass(frozen=True)
class RenameTeam(Message):
    seat: Annotated[int, Between(0, 11)]
    name: Annotated[str, MaxLength(5)]
    bot: Literal["easy", "hard"] | None = None
    place: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class Start(Message):
    teams: list[str]


class View(TypedDict):
    button: Start | None
    hint: NotRequired[str]


GOOD = {"do": "rename_team", "seat": 1, "name": "Owls"}


def test_a_message_is_known_by_its_tag_and_survives_the_wire():
    assert parse_message(Start | RenameTeam, GOOD | {"extra": 1}) == RenameTeam(1, "Owls")
    message = RenameTeam(11, "Foxes", "hard", (1.5, 2))
    assert parse_message(Start | RenameTeam, decode(encode(message))) == message


@pytest.mark.parametrize(
    "change",
    [
        *({"do": "start"}, {"do": None}, {"seat": True}, {"seat": 12}, {"seat": -1}, {"seat": "1"}),
        *({"name": None}, {"name": "Badgers"}, {"bot": "normal"}, {"bot": ["easy"]}),
        *({"place": [1]}, {"place": [1, 10**400]}, {"do": "start", "teams": ["Owls", 2]}),
    ],
    ids=lambda change: str(change)[:30],
)
def test_anything_else_is_refused(change):
    with pytest.raises(InvalidDataError):
        parse_message(Start | RenameTeam, GOOD | change)


def test_the_pages_types_have_every_key():
    text = " ".join(app_types(PageProtocol(View, {Start: None, RenameTeam: str})).split())
    assert "export type View = { button: Start | null; hint?: string; };" in text
    assert 'export type Start = { do: "start"; teams: Array<string>; };' in text
    assert 'bot?: "easy" | "hard" | null; place?: [number, number];' in text
    assert "export type Replies = { start: null; rename_team: string; };" in text

"""A set leaves one editor as a single file, and arrives whole in another."""

from pathlib import Path

import pytest
import yaml
from PIL import Image

from tests.support.carrier import Bench
from tests.support.sets import read, write
from tests.web.editor.author import SET, Author

WITH_PICTURE = f"picture: us.jpg\n{SET}"


def photo(colour):
    Image.new("RGB", (40, 30), colour).save("us.jpg")
    return Path("us.jpg").read_bytes()


def received(author):
    return [message for message in author.window.messages if "data" in message][-1]


@pytest.fixture
def elsewhere(tmp_path_factory, monkeypatch):
    """Moves to an empty folder, and opens the HTML file's editor there."""

    def move():
        monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
        return Author(Bench(installed=False))

    return move


@pytest.mark.parametrize(("command", "field"), [("upload_set", "data"), ("read_list", "content")])
@pytest.mark.parametrize("hidden", [True, False])
def test_a_shared_set_arrives_with_its_own_picture_its_teams_and_its_hiding(
    elsewhere, hidden, command, field
):
    own_photo = photo("teal")
    author = Author.at(WITH_PICTURE)
    author.do("hide_answers", hidden=hidden)
    author.bench.remember(f"show {Path('puzzles.yaml').absolute()}", {"teams": ["Foxes", "Owls"]})
    author.do("pack_set", file="puzzles.yaml", purpose="download")
    file = received(author)
    assert file["name"] == "party.zip"

    friend = elsewhere()
    other_photo = photo("red")
    friend.do(command, name=file["name"], **{field: file["data"]})
    assert (friend["file"]["name"], friend["file"]["hides_answers"]) == ("party.yaml", hidden)
    assert ("Rubber boots" in "".join(friend.window.sent)) != hidden
    assert Path(yaml.safe_load(read("party.yaml"))["picture"]).read_bytes() == own_photo
    assert Path("us.jpg").read_bytes() == other_photo
    host = friend.bench.open("host")
    host.ask(do="open_set", set="party.yaml")
    assert "Owls" in str(host.view)


def titles(author):
    author.do("navigate", screen="home")
    return sorted(card["title"] for card in author["my_sets"])


@pytest.mark.parametrize("text", [SET, WITH_PICTURE])
@pytest.mark.parametrize("change", ["puzzle", "hiding"])
def test_a_zip_is_opened_once_and_gets_a_number_beside_a_set_that_differs(elsewhere, text, change):
    photo("teal")
    author = Author.at(text)
    author.do("hide_answers", hidden=change == "hiding")
    author.do("pack_set", file="puzzles.yaml", purpose="download")
    friend = elsewhere()

    def open_twice():
        for _ in range(2):
            friend.do("upload_set", name="party.zip", data=received(author)["data"])

    open_twice()
    assert friend["file"]["name"] == "party.yaml"
    if change == "puzzle":
        friend.type(0, text="Brown bear")
    else:
        friend.do("hide_answers", hidden=False)
    open_twice()
    assert friend["file"]["title"] == "Party (2)"
    assert friend.texts[0] == ("" if change == "hiding" else "Polar bear")
    assert titles(friend) == ["Party", "Party (2)"]


def test_a_zip_in_which_only_a_picture_or_the_teams_are_new_is_added():
    author = Author.at(WITH_PICTURE)
    files = []
    for colour, team in [("teal", "Owls"), ("red", "Owls"), ("red", "Foxes")]:
        photo(colour)
        author.bench.remember(f"show {Path('puzzles.yaml').absolute()}", {"teams": [team]})
        author.do("pack_set", file="puzzles.yaml", purpose="download")
        files.append(received(author)["data"])
    author.do("delete_set", file="puzzles.yaml")
    for data in files * 2:
        author.do("upload_set", name="party.zip", data=data)
    assert titles(author) == ["Party", "Party (2)", "Party (3)"]


def test_another_version_of_a_sets_file_and_a_second_copy_get_a_number():
    author = Author.at()
    for _ in range(2):
        author.do("upload_set", name="new.yaml", data=SET.replace("Polar", "Brown").encode())
        author.do("copy_set", file="puzzles.yaml")
    assert titles(author) == ["Party", "Party (2)", "Party (copy)", "Party (copy) (2)"]


def test_a_ready_made_set_needs_no_copy_until_it_is_changed_and_has_none_until_it_is_saved():
    author = Author(Bench(installed=False))

    def state():
        return author["file"]["copy"]["is_ready_made"], author["file"]["copy"]["is_up_to_date"]

    author.do("start_set", ready="starter")
    assert state() == (True, True)
    author.type(0, category="Bears")
    assert state() == (False, False)
    author.do("download_set")
    assert state() == (False, True)


def test_the_names_that_pupils_have_typed_are_not_shared(elsewhere):
    author = Author.at()
    show = {"teams": ["Kim Berg"], "own_names": True}
    author.bench.remember(f"show {Path('puzzles.yaml').absolute()}", show)
    author.do("pack_set", file="puzzles.yaml", purpose="download")
    elsewhere().do("upload_set", name="party.zip", data=received(author)["data"])
    assert "own_names" in read(".memory.json") and "Kim Berg" not in read(".memory.json")


@pytest.mark.parametrize(
    ("text", "hidden", "name"),
    [(SET, False, "puzzles.yaml"), (SET, True, "party.zip"), (WITH_PICTURE, False, "party.zip")],
)
def test_a_download_is_a_zip_if_the_sets_own_file_is_not_all_of_it(text, hidden, name):
    photo("teal")
    author = Author.at(text, installed=False)
    author.do("hide_answers", hidden=hidden)
    assert not author["file"]["copy"]["is_up_to_date"]
    author.do("download_set")
    assert received(author)["name"] == name and author["file"]["copy"]["is_up_to_date"]
    author.type(0, category="Bears")
    assert not author["file"]["copy"]["is_up_to_date"]


def test_a_set_that_cannot_be_packed_says_why_and_can_still_be_downloaded():
    author = Author.at(WITH_PICTURE, installed=False)
    author.do("pack_set", file="puzzles.yaml", purpose="download")
    assert "cannot be shared" in author.notices[-1] and author.window.messages[-1]["details"]
    author.do("download_set")
    assert received(author)["data"] == WITH_PICTURE.encode()
    assert not author["file"]["copy"]["is_up_to_date"]


def test_a_set_with_errors_is_not_made_into_a_game():
    author = Author.at(f"{SET}  - Thing: Ж\n", installed=False)
    author.do("pack_set", file="puzzles.yaml", purpose="game")
    assert [message["kind"] for message in author.window.messages] == ["notice"]


def test_a_sets_own_file_is_opened_once_and_as_it_is_when_it_is_dropped():
    author, text = Author(Bench()), f"theme: wedding\nfirst_number: 97\n{SET}"
    for _ in range(2):
        author.do("read_list", name="ours.yaml", content=text.encode())
    assert (author["screen"], [path.name for path in Path().glob("*.yaml")]) == (
        "write",
        ["ours.yaml"],
    )
    assert read("ours.yaml") == text


def test_a_set_that_comes_without_its_picture_does_not_get_another_sets(elsewhere):
    friend = elsewhere()
    photo("red")
    write("theirs.yaml", WITH_PICTURE.replace("Party", "Wedding"))
    friend.do("upload_set", name="ours.yaml", data=WITH_PICTURE.encode())
    assert not Path(yaml.safe_load(read("ours.yaml"))["picture"]).exists()
    assert "does not contain the set's pictures" in friend.notices[-1]


def test_a_damaged_zip_is_refused_with_the_reason():
    author = Author(Bench())
    author.do("read_list", name="party.zip", content=b"PK\x03\x04 and no more")
    assert author["screen"] == "home" and author.window.messages[-1]["details"]

"""The ready sets, as `init --pack` writes them."""

import hashlib
import json
from pathlib import Path
from statistics import median

import pytest
import yaml

import authoring
from authoring.actions.packs import packs
from authoring.languages.folders import language_codes
from authoring.rating.difficulty import difficulty
from authoring.rating.ratings import Rating, by_sheet, mean_difficulty, remarks
from tests.support.command import as_json, ok

BOX = Path(__file__).parents[1] / "puzzles.yaml"
# Owners have printed these sheets, so a pack's puzzles and their order never change.
# For new puzzles, add a new pack.
PACKS = {
    ("en", "family"): (96, "8dd75a927f22363c"),
    ("en", "family-2"): (96, "d24787c0c1dd732f"),
    ("en", "children"): (48, "45cdbe862af5e504"),
    ("en", "christmas"): (48, "85de5b8a26b15c9d"),
    ("en", "prime-time"): (96, "ab0a656bb8adfece"),
    ("en", "wedding"): (48, "e3c0d3781714fdd9"),
    ("ca", "family"): (48, "a605d3643930151c"),
    ("cs", "family"): (48, "d9fd488be1f6999b"),
    ("da", "family"): (48, "d60605568766cf63"),
    ("de", "family"): (96, "7b973242dbbb1e81"),
    ("de", "children"): (48, "ffaa06fefe21923f"),
    ("de-school", "family"): (96, "7b973242dbbb1e81"),
    ("de-school", "children"): (48, "ffaa06fefe21923f"),
    ("el", "family"): (48, "c2076c4c1ba7a4e8"),
    ("es", "family"): (96, "3d8b833b23f0c46d"),
    ("es", "children"): (48, "d7ef8d30dc6065c2"),
    ("fi", "family"): (48, "e4cfc732d555a7ff"),
    ("fr", "family"): (96, "1adbb1ccd8056c72"),
    ("fr", "children"): (48, "d9f5a5b58926f57e"),
    ("hr", "family"): (48, "3b6582f40bd4a47e"),
    ("hu", "family"): (48, "d47cbb6f9697e9a1"),
    ("it", "family"): (48, "5771bdc98e7ee86f"),
    ("nb", "family"): (96, "718713d554b43560"),
    ("nb", "family-2"): (96, "7394031601505d7d"),
    ("nb", "children"): (48, "f67632e1c8142a6a"),
    ("nb", "prime-time"): (96, "5de26b5557e7c6e2"),
    ("nl", "family"): (48, "ebdc286f5a78d2db"),
    ("pl", "family"): (48, "ba6e86b10cfff320"),
    ("pt", "family"): (48, "c18be10dc29114b0"),
    ("ro", "family"): (48, "40f0f10322e3f31e"),
    ("ru", "family"): (48, "62936fbf227c75a5"),
    ("sk", "family"): (48, "2026b96e81b328a6"),
    ("sv", "family"): (48, "2a94213b4beaed8e"),
    ("tr", "family"): (48, "378e4768249c01f5"),
    ("uk", "family"): (48, "c48219903919d2d0"),
}
WORDPLAY = {
    "en": {"Before & After", "Same Letter", "Rhyme Time"},
    "nb": {"Før og etter", "Ordkjede", "Samme bokstav", "På rim"},
}
each_pack = pytest.mark.parametrize(("language", "name"), PACKS)


def typed(path="puzzles.yaml"):
    """Return each puzzle's category and text as typed, in the short form or the long."""
    pairs = []
    for item in yaml.load(Path(path).read_bytes(), yaml.CBaseLoader)["puzzles"]:
        if "text" in item:
            pairs.append((item["category"], item["text"]))
        else:
            pairs.extend(item.items())
    return pairs


def load_pack(language, name):
    """Write a pack with `init`, and return it as a set."""
    ok("init", name, "--language", language, "--pack", name)
    return authoring.load(Path(name, "puzzles.yaml"))


def test_every_language_has_a_family_pack_and_every_pack_is_held_here():
    offered = {(pack.language, pack.name): pack.puzzles for pack in packs()}
    assert offered == {pack: count for pack, (count, _) in PACKS.items()}
    for language in language_codes():
        least = 96 if language in ("en", "nb", "de", "es", "fr") else 48
        assert offered[language, "family"] >= least


@each_pack
def test_a_pack_never_changes_and_init_shows_no_answer(language, name):
    said = ok("init", "--language", language, "--pack", name, "--first-number", 97)
    puzzles = typed()
    digest = hashlib.sha256(json.dumps(puzzles).encode()).hexdigest()[:16]
    assert (len(puzzles), digest) == PACKS[language, name]
    assert [text for _, text in puzzles if text.casefold() in said.casefold()] == []
    assert authoring.load("puzzles.yaml").puzzles[0].number == 97
    assert Path("puzzles.yaml").read_text(encoding="utf-8").startswith("# ")


@each_pack
def test_a_pack_is_sound_and_its_sheets_are_even(language, name):
    ok("init", "--language", language, "--pack", name)
    # Spelling reads a language's whole word list, which takes too long to do for each.
    spell = language in ("en", "nb") or name == "children"
    assert authoring.check("puzzles.yaml", spell=spell) == []
    pack = authoring.load("puzzles.yaml")
    # What `rate` points out comes from the difficulty alone, so no round is played.
    ratings = [Rating(each, difficulty(each, pack.language.lexicon), 0, 0) for each in pack.puzzles]
    means = list(map(mean_difficulty, by_sheet(ratings).values()))
    assert list(remarks(ratings)) == []
    assert max(means) - min(means) <= 5
    assert pack.puzzles[0].number == 1
    for sheet in pack.sheets:
        assert len({puzzle.category for puzzle in sheet.puzzles}) == 4


@pytest.mark.parametrize("language", language_codes())
def test_no_puzzle_comes_twice_in_a_language(language):
    ok("init", "starter", "--language", language)
    for pack in packs(language):
        ok("init", pack.name, "--language", language, "--pack", pack.name)
    paths = [*Path().glob("*/puzzles.yaml"), *[BOX] * (language == "en")]
    texts = [puzzle.text for path in paths for puzzle in authoring.load(path).puzzles]
    assert len(set(texts)) == len(texts) > 48


@pytest.mark.parametrize("language", ["en", "nb", "de", "es", "fr"])
def test_no_pack_nearly_repeats_another(language):
    paths = [load_pack(language, pack.name).path for pack in packs(language)]
    problems = as_json("check", *paths, *(f"--against={path}" for path in paths))["problems"]
    repeated = {authoring.load(p["file"]).puzzles[p["puzzle"] - 1].text for p in problems}
    assert len(paths) > 1
    # Both are released, so neither can change.
    assert repeated == ({"TEDDY BEAR", "TEDDY BEAR HUG"} if language == "en" else set())


@pytest.mark.parametrize("language", WORDPLAY)
def test_prime_time_is_long_and_a_fifth_is_wordplay(language):
    pack = load_pack(language, "prime-time")
    lengths = [sum(map(str.isalpha, puzzle.text)) for puzzle in pack.puzzles]
    wordplay = [puzzle for puzzle in pack.puzzles if puzzle.category in WORDPLAY[language]]
    assert median(lengths) >= 19
    assert len(wordplay) >= len(pack.puzzles) / 5
    assert {puzzle.category for puzzle in wordplay} == WORDPLAY[language]


@pytest.mark.parametrize("language", [language for language, name in PACKS if name == "children"])
def test_every_puzzle_for_children_has_a_hint_that_names_no_word_of_the_answer(language):
    for puzzle in load_pack(language, "children").puzzles:
        assert puzzle.hint, puzzle.text
        shared = set(puzzle.alphabet.words(puzzle.hint)) & set(puzzle.alphabet.words(puzzle.text))
        # Small words such as "the" and "your" give nothing away.
        assert {word for word in shared if len(word) > 3} <= {"YOUR"}, puzzle.text

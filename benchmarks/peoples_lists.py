"""How `import` does on lists that teachers and hobbyists keep, in SPINSHEET_DATA/people.

Each file is counted as right, asked (with or without the right reading on offer), refused or
silently wrong, against the model-labelled results in that folder's expected.tsv.
"""

import csv
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from authoring.actions.import_list import ImportRequest, ImportResult, import_list
from authoring.actions.read_list import UndecidedError
from authoring.importing.recipe import Recipe
from authoring.problems.problem import SpinsheetError


def people_folder() -> Path:
    """Return the folder of lists, or stop with advice."""
    if "SPINSHEET_DATA" not in os.environ:
        sys.exit("Set SPINSHEET_DATA to the folder that holds people/; see docs/rating.md.")
    return Path(os.environ["SPINSHEET_DATA"]) / "people"


def labels_in(folder: Path) -> list[dict[str, str]]:
    """Return the expected result of each file."""
    with (folder / "expected.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def faults_in(
    label: dict[str, str], language: str, read: int, puzzles: dict[str, tuple[str, str]]
) -> list[str]:
    """Return how a result differs from its label. `puzzles` has each text's category and hint."""
    faults = [f"lacks {text}" for text in label["texts"].split("|") if text and text not in puzzles]
    faults += [f"has {text}" for text in label["not_texts"].split("|") if text in puzzles]
    if language != label["language"]:
        faults.append(f"is in {language}")
    if abs(read - int(label["entries"])) > 0.15 * int(label["entries"]):
        faults.append(f"counts {read} entries, where the label has about {label['entries']}")
    for index, part in enumerate(("category", "hint")):
        text, _, start = label[part].partition("=")
        if text in puzzles and not puzzles[text][index].startswith(start):
            faults.append(f"gives {text} the {part} {puzzles[text][index]!r}")
    return faults


def without_count(faults: list[str]) -> list[str]:
    """Leave out a difference in the number of entries, which a label only estimates."""
    return [fault for fault in faults if not fault.startswith("counts ")]


def faults_of(path: Path, recipe: Recipe, label: dict[str, str]) -> list[str]:
    """Import a list, and return how the result differs from its label."""
    with tempfile.TemporaryDirectory() as folder:
        result: ImportResult = import_list(
            ImportRequest(path, Path(folder, "a.yaml"), recipe, "tv")
        )
    puzzles = {puzzle.text: (puzzle.category, puzzle.hint) for puzzle in result.kept}
    return faults_in(label, result.language, len(result.kept) + result.set_aside, puzzles)


def outcome(path: Path, label: dict[str, str]) -> tuple[str, str]:
    """Return what became of a list, and the details."""
    try:
        faults = faults_of(path, Recipe(), label)
    except UndecidedError as error:
        for number, offer in enumerate(error.offers, 1):
            try:
                if not faults_of(path, offer.recipe, label):
                    return "asked, right reading offered", f"{number}: {' '.join(offer.flags)}"
            except SpinsheetError:
                continue
        return "asked, right reading not offered", "; ".join(o.name() for o in error.offers)
    except SpinsheetError as error:
        return "refused", error.problems[-1].message
    if faults and not without_count(faults):
        return "right texts, another count", faults[0]
    return ("silently wrong", "; ".join(faults)) if faults else ("right", "")


def main() -> None:
    folder, counts = people_folder(), Counter[str]()
    for label in labels_in(folder):
        kind, details = outcome(folder / label["name"], label)
        counts[kind] += 1
        print(f"{label['name']:32} {kind:34} {details}")
    print(", ".join(f"{kind}: {count}" for kind, count in counts.most_common()))
    print(f"Silently wrong: {counts['silently wrong']} of {counts.total()}")


if __name__ == "__main__":
    main()

"""The pages of a print run as pictures, before any PDF is made; and the PDFs themselves."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from authoring.actions.build import PrintOptions, job_for, make_pdfs, not_ours
from authoring.actions.editing.files import SetFolder
from authoring.actions.editing.snapshot import Snapshot, new_id
from authoring.disk.writing import write_files
from authoring.drawing.svg import SvgPen
from authoring.printing.version import version_of_file, versions_of_set
from authoring.problems.problem import SpinsheetError

if TYPE_CHECKING:
    from authoring.printing.run import Pdf as Pdf
    from authoring.printing.run import PlannedFile

# The parts for each thing that someone may want to do.
GOALS = {
    "refill": ("sheets", "booklet"),
    "whole": ("sheets", "booklet", "kit"),
    "frameless": ("boards", "booklet"),
    "worksheets": ("worksheets",),
}
# Those that someone who is going to play may look at.
WITHOUT_ANSWERS = ("kit", "wheel", "money", "pads", "calibration", "duplex-test")


class Proof:
    def __init__(self, version: Snapshot, options: PrintOptions) -> None:
        """Raises SpinsheetError."""
        from authoring.printing.run import planned

        self.id, self.version, self.options = new_id(), version, options
        self._job = job_for(version.checked.set_or_raise(), options, version.checked.problems)
        self.files: Sequence[PlannedFile] = list(planned(self._job))

    def picture(self, file: int, number: int) -> str:
        """SVG, drawn by the same code as the PDF. Both are counted from 0."""
        page = self.files[file].pages[number]
        pen = SvgPen(self._job.theme, page.size)
        page.draw(pen)
        return pen.finish()

    def pdfs(self) -> list["Pdf"]:
        checked = self.version.checked
        return make_pdfs(checked.set_or_raise(), self.options, checked.problems).pdfs


def write_pdfs(pdfs: Sequence["Pdf"], folder: SetFolder, set_path: Path) -> Path:
    """Gives their folder. No PDF of someone else's is replaced. Raises SpinsheetError."""
    out = folder.output_for(set_path)
    contents = {folder.inside(out / pdf.name): pdf.data for pdf in pdfs}
    if foreign := [problem for path in contents for problem in not_ours(path)]:
        raise SpinsheetError(*foreign)
    write_files(contents)
    return out


def has_pdfs(version: Snapshot, folder: SetFolder) -> bool:
    """Whether this very set has been built, be it from the command line."""
    if puzzle_set := version.checked.puzzle_set:
        with suppress(OSError, SpinsheetError):
            outs = {folder.inside(folder.path / "out"), folder.output_for(version.document.path)}
            paths = [path for out in outs for path in out.glob("*.pdf") if path.is_file()]
            versions = {version_of_file(folder.inside(path)) for path in paths}
            return bool(versions) and not versions.isdisjoint(versions_of_set(puzzle_set))
    return False

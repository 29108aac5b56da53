"""What a page keeps about printing."""

from dataclasses import dataclass, field

from authoring.actions.editing.proofs import Proof
from authoring.printing.files import Pdf
from authoring.printing.options import PrintOptions


@dataclass
class PrintState:
    """What is chosen, the pages that are previewed, and their PDFs once those are made."""

    options: PrintOptions
    # The latest layout. It is of earlier choices until the new one is ready.
    proof: Proof | None = None
    # Whether the puzzles are those that have changed since they were printed.
    is_reprint: bool = False
    # Whether the page's running job is to end with the PDFs.
    wants_pdfs: bool = False
    pdfs: list[Pdf] = field(default_factory=list)
    # The folder that the PDFs were written to.
    saved_in: str | None = None
    # The names of older PDFs in that folder that no longer agree with the set.
    stale_files: list[str] = field(default_factory=list)

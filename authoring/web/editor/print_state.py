"""What a page keeps about printing."""

from dataclasses import dataclass, field

from authoring.actions.editing.proofs import Proof
from authoring.printing.files import Pdf


@dataclass
class PrintState:
    """The pages that are previewed, and their PDFs once those are made."""

    proof: Proof
    pdfs: list[Pdf] = field(default_factory=list)
    # The folder that the PDFs were written to.
    saved_in: str | None = None
    # The names of older PDFs in that folder that no longer agree with the set.
    stale_files: list[str] = field(default_factory=list)

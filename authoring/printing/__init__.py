"""Makes the PDFs: the printed parts, the artwork that they share, and the layout of books."""

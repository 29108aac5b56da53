"""The PDFs: parts, the artwork that they share, books and imposition."""

"""The PDFs: one file a part, over shared drawing and imposition."""

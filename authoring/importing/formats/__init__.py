"""One kind of file a module."""

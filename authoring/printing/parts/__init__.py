"""One module for each printed part, with a function `pages(job)`."""

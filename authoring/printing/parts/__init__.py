"""One printed thing a file, each with `pages(job)`."""

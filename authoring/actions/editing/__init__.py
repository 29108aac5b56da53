"""What an editor does with a set. Each change gives a new version, and only `files` writes."""

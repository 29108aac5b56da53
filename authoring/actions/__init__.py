"""Each use case once, with its result as data. Every front end calls these."""

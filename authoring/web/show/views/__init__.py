"""Builds what each page of the show displays. Nothing here changes the show."""

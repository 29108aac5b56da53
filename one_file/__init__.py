"""Builds dist/spinsheet.html: the editor and the show on Pyodide, with nothing to install."""

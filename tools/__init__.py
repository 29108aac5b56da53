"""Programs for those who work on Spinsheet. None of them is installed."""

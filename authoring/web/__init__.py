"""The editor and the show in a browser. Python decides, and the pages draw."""

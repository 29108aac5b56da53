"""The editor's messages, replies and views, with one module for each screen.

After a change here, `make types` writes them out for the JavaScript.
"""

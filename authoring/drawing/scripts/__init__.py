"""Text in the scripts that the built-in fonts lack: its direction, line breaks and shapes."""

"""One thin file a command: options in, a call, a result out."""

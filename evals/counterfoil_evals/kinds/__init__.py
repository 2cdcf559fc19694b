"""One module for each kind of suite. Each has `MEASURES` and `evaluate`."""

"""From a message to a checked draft. No I/O."""

"""How tasks and other records are laid out for a person to read. Nothing here does I/O."""

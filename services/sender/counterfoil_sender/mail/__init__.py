"""Email: sending it, fetching it and reading it."""

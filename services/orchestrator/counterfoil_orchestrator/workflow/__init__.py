"""What staff and workers do: read a task, do the I/O, commit an event."""

"""What a task is and how it may change. No I/O."""

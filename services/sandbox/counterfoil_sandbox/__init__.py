"""The sandbox: a fake provider with its own process and store, so that duplicates are counted from outside."""

"""Turns the files in `reference/` into documents. Needs no model and no index, so `check` stays quick."""

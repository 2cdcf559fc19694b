"""Scores Counterfoil on labelled suites, through the code that a shop runs."""

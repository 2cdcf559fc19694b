"""From a text and its evidence to findings: exact checks on values, and then whether the rest follows."""

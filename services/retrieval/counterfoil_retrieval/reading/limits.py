"""How much one file may hold. Each reader checks these before the work that they bound."""

MAX_CHARACTERS = 1_000_000
MAX_PIECES = 20_000
"""Paragraphs, lines and table cells, each of which costs far more to read than its characters do."""

TOO_MANY_CHARACTERS = "holds more than a million characters"
TOO_MANY_PIECES = f"has more than {MAX_PIECES:,} paragraphs, lines and table cells"


class Unreadable(Exception):
    """A file cannot be read. The message tells its owner why, and what to do."""


def too_large(limit: str) -> Unreadable:
    return Unreadable(f"This {limit}. Divide it into smaller files.")


def check_characters(count: int) -> None:
    if count > MAX_CHARACTERS:
        raise too_large(TOO_MANY_CHARACTERS)


def check_pieces(count: int) -> None:
    if count > MAX_PIECES:
        raise too_large(TOO_MANY_PIECES)

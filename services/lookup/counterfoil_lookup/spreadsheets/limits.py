"""How large a file may be. Each limit is checked before the work or the memory that it bounds."""

MAX_MEGABYTES = 50
MAX_ROWS = 100_000
HEADER_ROWS = 1
"""These do not count towards a limit on rows."""
MAX_LINES = 1_000_000
MAX_LINE_BYTES = 100_000
MAX_UNPACKED_MEGABYTES = 200
MAX_XLS_MEGABYTES = 10
MAX_ROW_MEGABYTES = 10
MAX_CELLS = 5_000_000
MAX_CHARACTERS = 50_000_000
MAX_SHEETS = 200

_STRAY = "Leave out old rows, and delete any stray cell far from the rest."


class OverLimit(ValueError):
    """The message names the limit."""


def require_within(limit: int, amount: float, unit: str, remedy: str = _STRAY) -> None:
    if amount > limit:
        raise OverLimit(f"The file is over the limit of {limit:,} {unit}. {remedy}")

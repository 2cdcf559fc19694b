"""A table's cells, whatever it was read from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from counterfoil_retrieval.reading.limits import check_pieces
from counterfoil_shop.sentences import is_finished

HAS_A_PICTURE = "a cell holds only a picture or a symbol. Put words in its place."
NOT_IN_COLUMNS = "its cells are merged or do not line up. Make it a table in a Word file."

_DITTO = ('"', "”", "''", "〃", "ditto", "as above", "same as above")


class Unclear(Exception):
    """A table cannot be read with certainty. The message says why, and what to do."""


@dataclass(frozen=True, eq=False)
class Cell:
    """Compared by identity: a merged cell is one object in several places."""

    text: str
    is_stressed: bool = False
    """In bold."""


Row = list[Cell]


@dataclass(frozen=True)
class Table:
    rows: Sequence[Row]
    has_header: bool = False
    """The file sets its first row apart. Many do so whatever that row holds."""
    flaw: str = ""
    """Why it must be left out, if its reader could already tell."""


def filled(cells: Iterable[Cell]) -> Row:
    return [it for it in dict.fromkeys(cells) if it.text]


def one_line(lines: Iterable[str]) -> str:
    """A cell's lines, kept apart: "9 to 12" above "2 to 5" is not "9 to 12 2 to 5"."""
    parts: list[str] = []
    for line in filter(None, lines):
        if parts:
            parts.append(" " if is_finished(parts[-1]) or parts[-1].endswith((",", ";", ":")) else ", ")
        parts.append(line)
    return "".join(parts)


def regular(rows: Sequence[Row]) -> list[Row]:
    """All of one length, with no empty row or column, and with ditto marks spelt out."""
    rows = [row for row in rows if filled(row)]
    width = max(map(len, rows), default=0)
    check_pieces(width * len(rows))
    used = [at for at in range(width) if any(at < len(row) and row[at].text for row in rows)]
    grid = [[row[at] if at < len(row) else Cell("") for at in used] for row in rows]
    for number, row in enumerate(grid[1:]):
        row[:] = [
            Cell(above.text) if it.text.casefold() in _DITTO and above.text else it
            for above, it in zip(grid[number], row, strict=True)
        ]
    return grid

"""Tables that are only text set out in columns, as in a PDF or a text file."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from counterfoil_retrieval.reading.limits import check_pieces
from counterfoil_retrieval.reading.tables.grid import Cell, Row
from counterfoil_retrieval.reading.tables.headers import DAY, kind_of


@dataclass(frozen=True)
class Placed:
    text: str
    left: float
    right: float
    is_bold: bool = False


def in_columns(lines: Sequence[Sequence[Placed]]) -> list[Row] | None:
    """A row for each line, or None if they do not line up. A column is a strip that no text crosses out of."""
    several = [line for line in lines if len(line) > 1]
    width = max(map(len, several))
    check_pieces(width * len(lines))
    starts, ends = _strips([it for line in several for it in line])
    is_full = all(len(line) == width for line in several)
    if len(starts) != width and not is_full and not _has_corner(several, starts):
        return None
    rows: list[Row] = []
    for line in lines:
        columns = [max(bisect_right(starts, it.left) - 1, 0) for it in line]
        if len(line) == 1:
            columns = [at for at, end in enumerate(ends) if starts[at] < line[0].right and line[0].left < end]
            if len(columns) != 1:
                rows.append([Cell(line[0].text, line[0].is_bold)] * max(len(starts), width))
                continue
        elif is_full and len(starts) != width and not _has_corner(several, starts):
            columns = list(range(width))
        if any(left == right for left, right in pairwise(columns)):
            return None
        cells = {at: Cell(it.text, it.is_bold) for at, it in zip(columns, line, strict=True)}
        rows.append([cells.get(at) or Cell("") for at in range(max(len(starts), width))])
    return rows


def with_bands(rows: Sequence[Row]) -> list[Row]:
    """Words alone at the start of a line, such as "Not covered", head the rows below. A day just has no hours."""
    return [
        [row[0]] * len(row) if not any(it.text for it in row[1:]) and kind_of(row[0].text) != DAY else row
        for row in rows
    ]


def _strips(pieces: list[Placed]) -> tuple[list[float], list[float]]:
    starts: list[float] = []
    ends: list[float] = []
    for piece in sorted(pieces, key=lambda it: it.left):
        if ends and piece.left < ends[-1]:
            ends[-1] = max(ends[-1], piece.right)
        else:
            starts.append(piece.left)
            ends.append(piece.right)
    return starts, ends


def _has_corner(lines: Sequence[Sequence[Placed]], starts: list[float]) -> bool:
    """The first line names every column but the first, so no line need have a cell in all of them."""
    return len(starts) == len(lines[0]) + 1 and lines[0][0].left >= starts[1]

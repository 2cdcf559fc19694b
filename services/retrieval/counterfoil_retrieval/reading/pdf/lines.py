"""A page's runs of text as lines, in reading order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median

from counterfoil_retrieval.reading.blocks import is_item, tidy
from counterfoil_retrieval.reading.notes import raised
from counterfoil_retrieval.reading.pdf.drawing import Box, Page, Run
from counterfoil_retrieval.reading.tables.aligned import Placed

_MARGIN_POINTS = 72
_PROSE_CHARACTERS = 25


@dataclass(frozen=True)
class Line:
    cells: tuple[Placed, ...]
    """More than one if wide gaps or ruled lines divide it."""
    height: float
    """Above the foot of the page."""
    size: int
    is_in_margin: bool
    rules_above: tuple[Box, ...]
    """Those between it and the line before."""
    posts: int
    """How many upright rules cross it, other than those of a frame."""

    @property
    def text(self) -> str:
        return tidy(" ".join(it.text for it in self.cells))

    @property
    def is_bold(self) -> bool:
        return all(it.is_bold for it in self.cells)


@dataclass(frozen=True)
class _Piece:
    placed: Placed
    height: float
    size: float


def lines_of(page: Page) -> Iterator[Line]:
    for column in _columns(list(_pieces(page.runs))):
        above = page.bounds.top
        for group in _level_groups(column):
            height = group[0].height
            is_in_margin = not page.bounds.bottom + _MARGIN_POINTS < height < page.bounds.top - _MARGIN_POINTS
            rules = tuple(
                it for it in page.rules if height + 0.5 * group[0].size < it.bottom < above - 0.2 * group[0].size
            )
            posts = len({round(it.left / 3) for it in page.posts if it.bottom < height < it.top})
            size = round(min(it.size for it in group))
            yield Line(_cells(group), height, size, is_in_margin, rules, max(posts - 2, 0))
            above = height


def drop_between(above: Line, below: Line) -> float:
    """From one baseline to the next, in sizes of type."""
    return (above.height - below.height) / max(below.size, 1)


def _pieces(runs: Sequence[Run]) -> Iterator[_Piece]:
    groups: list[list[Run]] = []
    for run in runs:
        if run.starts_cell or not groups:
            groups.append([])
        groups[-1].append(run)
    for group in groups:
        main = max(group, key=lambda it: (round(it.size), len(it.text)))
        text = "".join(raised(it.text) if it.height > main.height + 0.2 * main.size else it.text for it in group)
        if text := tidy(text):
            placed = Placed(text, group[0].left, group[-1].right, all(it.is_bold for it in group))
            yield _Piece(placed, main.height, max(group, key=lambda it: len(it.text)).size)


def _columns(pieces: list[_Piece]) -> list[list[_Piece]]:
    """Parts the page where its prose goes back up to start a new column. The next cell of a table does that too."""
    columns: list[list[_Piece]] = [[]]
    cell_starts: set[int] = set()
    for at, piece in enumerate(pieces):
        if at:
            before, place = pieces[at - 1], round(piece.placed.left / 4)
            rise = (piece.height - before.height) / max(piece.size, 1)
            is_beside = piece.placed.left > before.placed.right
            if is_beside and abs(rise) < 0.5:
                cell_starts.add(place)
            elif is_beside and rise > 2 and place not in cell_starts:
                near = pieces[max(at - 4, 0) : at + 4]
                if median(len(it.placed.text) for it in near) >= _PROSE_CHARACTERS:
                    columns.append([])
        columns[-1].append(piece)
    return columns


def _level_groups(pieces: list[_Piece]) -> list[list[_Piece]]:
    groups: list[list[_Piece]] = []
    for piece in sorted(pieces, key=lambda it: -it.height):
        if not groups or groups[-1][0].height - piece.height > 0.3 * piece.size:
            groups.append([])
        groups[-1].append(piece)
    return groups


def _cells(group: list[_Piece]) -> tuple[Placed, ...]:
    """A bullet or a number stands well clear of its item, and is no cell."""
    cells: list[Placed] = []
    for placed in sorted((it.placed for it in group), key=lambda it: it.left):
        is_marker = len(cells) == 1 and len(cells[0].text) <= 3 and is_item(f"{cells[0].text} x")
        if is_marker:
            cells[0] = replace(placed, text=f"{cells[0].text} {placed.text}", left=cells[0].left)
        else:
            cells.append(placed)
    return tuple(cells)

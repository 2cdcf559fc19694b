"""Tables, from any format, as sentences in which every cell keeps its row and its column.

A table that could be read in two ways is left out and named, since a value under the wrong heading is a wrong answer.
"""

from collections.abc import Callable, Iterator
from itertools import groupby

from counterfoil_retrieval.reading.limits import check_characters
from counterfoil_retrieval.reading.tables.grid import Cell, Row, Table, Unclear, filled, regular
from counterfoil_retrieval.reading.tables.headers import header_rows, restates
from counterfoil_shop.sentences import is_finished, led, split_sentences

ROWS = "rows"
"""Marks a fenced block of Markdown in which each line is a row that has been read, and is not to be divided."""
MAX_ROW_CHARACTERS = 400
"""A longer row might not fit one passage, so each of its sentences is given the row's and the column's names."""


class Tables:
    """Reads those of one file."""

    def __init__(self) -> None:
        self.gaps: list[str] = []
        """Names each table that was left out."""
        self._characters = 0

    def block(self, table: Table) -> str:
        """As Markdown."""
        return "\n".join([f"~~~{ROWS}", *(f"|{row}" for row in self.rows(table)), "~~~"])

    def rows(self, table: Table) -> list[str]:
        try:
            return list(_sentences(table, self._count))
        except Unclear as cause:
            start = " | ".join(next((texts for row in table.rows if (texts := [it.text for it in filled(row)])), []))
            self.gaps.append(f'The table that starts "{start[:60]}" is left out: {cause}')
            return []

    def _count(self, text: str) -> str:
        """Headings and merged cells are repeated, so a small table can stand for a great deal of text."""
        self._characters += len(text)
        check_characters(self._characters)
        return text


def _sentences(table: Table, count: Callable[[str], str]) -> Iterator[str]:
    if table.flaw:
        raise Unclear(table.flaw)
    rows = regular(table.rows)
    top = next((at for at, row in enumerate(rows) if not _is_band(row)), len(rows))
    depth = header_rows([row for row in rows[top:] if not _is_band(row)], is_marked=table.has_header)
    names = [count(" ".join(it.text for it in filled(column))) for column in zip(*rows[top : top + depth], strict=True)]
    caption = band = ""
    above: Row = []
    for at, row in enumerate(rows):
        if _is_band(row):
            text, above = filled(row)[0].text, []
            if is_finished(text) or at == len(rows) - 1:
                yield count(text)
            elif at < top and depth:
                caption = count(led(caption, text))
            else:
                band = led(band, text) if at and _is_band(rows[at - 1]) else text
        elif depth == 1 and at > top and restates(rows[top], row):
            names, above = [it.text for it in row], []
        elif not top <= at < top + depth:
            # People leave a row's name blank to mean that of the row above.
            above = [above[0], *row[1:]] if above and not row[0].text else row
            yield from (count(led(caption, led(band, it))) for it in _row_sentences(above, names))


def _is_band(row: Row) -> bool:
    """A line across the table, which heads the rows below it or adds a note."""
    first = row[0]
    is_across = first is row[-1] or first.is_stressed or first.text.endswith(":")
    return len(row) > 1 and filled(row) == [first] and is_across


def _row_sentences(row: Row, names: list[str]) -> Iterator[str]:
    cells = _named(row, names or [""] * len(row))
    (name, first), *rest = cells
    if sum(len(name) + len(text) for name, text in cells) <= MAX_ROW_CHARACTERS:
        others = [
            led(name, text.removesuffix(".") if at < len(rest) else text) for at, (name, text) in enumerate(rest, 1)
        ]
        yield "; ".join([led(name, first), *others]) if name or not rest else led(first, "; ".join(others))
        return
    label = led(name, first) if row[0].text and rest else ""
    for name, text in rest if label else cells:
        yield from (led(label, led(name, sentence)) for sentence in split_sentences(text))


def _named(row: Row, names: list[str]) -> list[tuple[str, str]]:
    """Each cell that has text, under the names of all the columns that it spans."""
    cells: list[tuple[str, str]] = []
    left = Cell("")
    for cell, span in groupby(range(len(row)), key=row.__getitem__):
        columns = list(span)
        name = " and ".join(dict.fromkeys(filter(None, (names[it] for it in columns))))
        if cell.text and not name and columns[0] > 1 and not left.text:
            raise Unclear("a cell that follows an empty one has no heading. Give every column a heading.")
        if cell.text:
            cells.append((name, cell.text))
        left = cell
    return cells

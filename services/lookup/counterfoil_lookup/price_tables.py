"""Finds the tables on a sheet of prices: their headings, their rows, and the captions around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, islice, zip_longest

from counterfoil_lookup.price_cells import is_price, is_turnaround
from counterfoil_lookup.spreadsheets.sheets import Line, Sheet
from counterfoil_lookup.spreadsheets.tables import MAX_LINES_ABOVE_HEADER, TableError, spelling

MAX_SERVICES = 5_000

_ROWS_TO_SHOW_A_PRICE = 5


@dataclass
class PriceTable:
    header: Line
    title: str = ""
    """The caption straight above the header."""
    lines: list[Line] = field(default_factory=list)
    """Those that are not empty. One with a single cell may be a section's heading or a footnote."""


def tables_in(sheet: Sheet, currency: str) -> tuple[list[PriceTable], list[Line]]:
    """And the lines above the first. Raises `TableError`."""
    tables: list[PriceTable] = []
    above: list[Line] = []
    lines, before, count = sheet.top(MAX_LINES_ABOVE_HEADER + 1), above, 0
    while line := next(lines, None):
        if not any(line.cells):
            continue
        if line.unfinished:
            raise TableError(
                "The file stops in the middle of a row, so it is half written. Save it again.", line.number
            )
        if _is_header(line, tables[-1] if tables else None, sheet, currency):
            title = caption(before[-1]) if before else ""
            header = _under(above[-1], line) if not tables and above and not line.cells[0] else line
            tables.append(PriceTable(header, title))
            lines, before = sheet.below(line), tables[-1].lines
        else:
            before.append(line)
            require_modest(count := count + bool(tables))
    return tables, above


def require_modest(services: int) -> None:
    if services > MAX_SERVICES:
        raise TableError(f"The file is over the limit of {MAX_SERVICES:,} rows or prices. Leave out old ones.")


def caption(line: Line) -> str:
    """The text of a line that has only one cell."""
    filled = list(filter(None, line.cells))
    return filled[0] if len(filled) == 1 else ""


def _is_header(line: Line, current: PriceTable | None, sheet: Sheet, currency: str) -> bool:
    """Words with prices under them. Within a table, a row of mistyped prices must not pass for that."""
    headings = {place: cell for place, cell in enumerate(line.cells) if cell and place}
    if not headings or caption(line):
        return False
    if "price" in map(spelling, line.cells):
        return True
    if any(is_price(it, currency) or is_turnaround(it) for it in headings.values()):
        return False
    if current and not set(map(spelling, current.header.cells[1:])).intersection(map(spelling, headings.values())):
        last = (current.lines or [current.header])[-1]
        is_set_off = line.number > last.number + 1 or caption(last)
        has_figures = any(re.match(r"(?i)(from )?\W*\d", it) for it in headings.values())
        is_in_a_list = "price" in map(spelling, current.header.cells)
        if has_figures or not (is_set_off or (len(set(headings.values())) > 1 and not is_in_a_list)):
            return False
    return any(_shows_prices(sheet.below(line), set(headings), currency))


def _shows_prices(below: Iterator[Line], places: set[int], currency: str) -> Iterator[bool]:
    """For the first few rows, up to one with nothing but words, which is a better header."""
    for row in islice((it for it in below if any(it.cells) and not caption(it)), _ROWS_TO_SHOW_A_PRICE):
        cells = [cell for place, cell in enumerate(row.cells) if cell and place in places]
        may_be_a_header = 2 * len(cells) > len(places) or not row.cells[0]
        if may_be_a_header and not any(is_price(it, currency) or re.match(r"\W*\d", it) for it in cells):
            return
        yield any(is_price(it, currency) for it in cells)


def _under(upper: Line, lower: Line) -> Line:
    """A header of two storeys, in which "Screen" spans both "LCD" and "OLED"."""
    if caption(upper) or upper.number + 1 != lower.number:
        return lower
    pairs = list(zip_longest(upper.cells, lower.cells, fillvalue=""))
    spanning: Iterator[str] = accumulate([top for top, _ in pairs], lambda left, top: top or left)
    cells = [f"{span} {low}".strip() if low else top for span, (top, low) in zip(spanning, pairs, strict=True)]
    return lower._replace(cells=cells)

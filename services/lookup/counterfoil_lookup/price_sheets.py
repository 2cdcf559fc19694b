"""Decides which sheets of a file hold the shop's prices, and reads them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from counterfoil_lookup.price_cells import is_price
from counterfoil_lookup.price_names import heading_in
from counterfoil_lookup.price_rows import PriceRow, Surroundings, TableReader
from counterfoil_lookup.price_tables import MAX_SERVICES, PriceTable, caption, require_modest, tables_in
from counterfoil_lookup.settings import LookupShop, Quotes
from counterfoil_lookup.spreadsheets.sheets import Line, Sheet
from counterfoil_lookup.spreadsheets.tables import MAX_LINES_ABOVE_HEADER, TableError, sheets_in, spelling

Remark = tuple[str, int, str]
"""A sheet, a line and what is wrong there."""

_NO_HEADER = (
    "No table of prices is found. A list needs columns headed service and price, and a grid needs a row of headings "
    "such as Model, Screen, Battery."
)
_LIST_THEM = "list the sheets to read as `sheets` under [quotes] in shop.toml."


@dataclass(frozen=True)
class _Page:
    sheet: Sheet
    tables: list[PriceTable]
    above: list[Line]

    @property
    def headings(self) -> set[str]:
        return {spelling(cell) for it in self.tables for cell in it.header.cells[1:] if cell}

    @property
    def labels(self) -> set[str]:
        return {spelling(line.cells[0]) for it in self.tables for line in it.lines if not caption(line)} - {""}

    def repeats(self, other: "_Page") -> bool:
        return bool(self.labels & other.labels)


def price_rows(content: bytes, shop: LookupShop, quotes: Quotes) -> tuple[list[PriceRow], list[Remark]]:
    """And what is left out. Raises `TableError`."""
    sheets = sheets_in(content, shop.orders.encoding, quotes.sheets, MAX_SERVICES)
    pages = [_Page(it, *tables_in(it, shop.currency)) for it in sheets]
    if not (found := [it for it in pages if it.tables and not it.sheet.hidden]):
        raise TableError(_NO_HEADER)
    if not found[0].sheet.name:
        pages = found = [max(found, key=lambda it: len(it.headings))]  # the same text, divided by each separator
    first = next((it for it in found if "price" in it.headings), found[0])
    # Another sheet may hold stock, or what the shop pays for parts.
    read = [it for it in found if quotes.sheets or it.headings & found[0].headings or it is first or it.repeats(first)]
    rows = list(islice((row for it in read for row in _rows(it, read, shop, quotes)), MAX_SERVICES + 1))
    require_modest(len(rows))
    return rows, [remark for it in pages for remark in _left_out(it, shop, is_read=it in read)]


def _rows(page: _Page, read: list[_Page], shop: LookupShop, quotes: Quotes) -> Iterator[PriceRow]:
    name = page.sheet.name
    captions = [name, *(" ".join(filter(None, it.cells)) for it in page.above)]
    captions += filter(None, (caption(line) for it in page.tables for line in it.lines))
    earlier = read[: read.index(page)]
    rival = next((it.sheet.name for it in earlier if not quotes.sheets and _are_rivals(page, it, shop)), None)
    doubt = f'The sheet "{rival}" prices the same things. Delete one, or {_LIST_THEM}'
    tables = _without_page_breaks(page.tables)
    for table in tables:
        # A lone table's title is the shop's letterhead, unless its rows are bare model numbers.
        is_bare = 2 * sum(it.cells[0][:1].isdigit() for it in table.lines) >= len(table.lines)
        title = table.title if is_bare or len({tuple(it.header.cells) for it in tables}) < len(tables) else ""
        title = table.title if table is not tables[0] else title
        heading = heading_in(title, shop) or heading_in(name if (is_bare or len(read) > 1) and not rival else "", shop)
        for row in TableReader(table, Surroundings(name, captions, heading), shop, quotes).rows():
            yield replace(row, doubt=doubt) if rival else row


def _without_page_breaks(tables: list[PriceTable]) -> list[PriceTable]:
    """A header that is only repeated leaves its section open."""
    joined = tables[:1]
    for table in tables[1:]:
        if table.header.cells == joined[-1].header.cells and not table.title:
            joined[-1] = replace(joined[-1], lines=joined[-1].lines + table.lines)
        else:
            joined.append(table)
    return joined


def _are_rivals(one: _Page, other: _Page, shop: LookupShop) -> bool:
    """Such as this year's list and last year's, but not "Laundry" and "Dry cleaning", or two branches'."""
    names = one.sheet.name, other.sheet.name
    return one.repeats(other) and not any(map(shop.branch_key, names)) and not all(heading_in(it, shop) for it in names)


def _left_out(page: _Page, shop: LookupShop, *, is_read: bool) -> Iterator[Remark]:
    sheet = page.sheet
    if is_read:
        for line in page.above:
            if sum(map(bool, line.cells)) > 2 and any(is_price(it, shop.currency) for it in line.cells[1:]):
                yield sheet.name, line.number, "The row is above the headings. Move it below them."
    elif page.tables or (not sheet.hidden and any(any(it.cells) for it in sheet.top(MAX_LINES_ABOVE_HEADER))):
        cause = "it is hidden" if sheet.hidden else "its headings differ"
        yield sheet.name, 0, f"Nothing is read, since {cause}. Mend that, or {_LIST_THEM}"

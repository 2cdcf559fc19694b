"""The rows of a price list, each with all that the file says about it: in other columns, comments and titles."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from counterfoil_lookup.cells import text_in, without_exponent
from counterfoil_lookup.orders import folded
from counterfoil_lookup.price_cells import states_terms
from counterfoil_lookup.settings import LookupShop, Quotes
from counterfoil_lookup.spreadsheets.sheets import defect_in, says_total
from counterfoil_lookup.spreadsheets.tables import ColumnError, Record, Table, read_table, spelling
from counterfoil_shop.problems import Problem
from counterfoil_shop.shop import ALL_BRANCHES

MAX_SERVICES = 5_000

_HEADINGS = {name: name for name in ("service", "price", "unit", "days")}
_OPTIONAL = {
    **dict.fromkeys(("othernames", "othername"), "other names"),
    **dict.fromkeys(("branch", "store", "shop", "location", "site"), "branch"),
    **dict.fromkeys(("notes", "note", "comments", "comment", "remarks", "remark"), "notes"),
    **dict.fromkeys(("sku", "code", "id", "ref", "no", "no.", "#", "updated", "lastupdated"), "ignored"),
}
"""What each column holds, by the spelling of its heading."""


@dataclass(frozen=True)
class PriceRow:
    record: Record
    cells: dict[str, str]
    branch: str
    other_names: tuple[str, ...]
    notes: tuple[str, ...]
    doubt: str
    """Why no price may be given for it, and the remedy."""

    @property
    def is_withdrawn(self) -> bool:
        return self.record.hidden or bool(self.record.struck)


def price_rows(content: bytes, shop: LookupShop, quotes: Quotes) -> tuple[list[PriceRow], list[Problem]]:
    """And the sheets that are left out. Raises `TableError`."""
    table = _table(content, shop.orders.encoding, quotes.sheets)
    columns = _OPTIONAL | {spelling(heading): "ignored" for heading in quotes.ignored_columns}
    sheets = {name: _Sheet(name, table, shop, columns) for name in {it.sheet for it in table.records}}
    rows = [sheets[it.sheet].row(it) for it in table.records if not says_total(it.cells["service"])]
    return rows, [it.problem(quotes.prices, it.fault) for it in table.left_out]


def _table(content: bytes, encoding: str, sheets: Sequence[str]) -> Table:
    try:
        return read_table(content, _HEADINGS, encoding, sheets, keep_rest=True, most_rows=MAX_SERVICES)
    except ColumnError as error:
        message = "The price list needs one column each headed service, price, unit and days."
        raise ColumnError(message, error.line) from None


class _Sheet:
    def __init__(self, name: str, table: Table, shop: LookupShop, columns: dict[str, str]) -> None:
        self._shop = shop
        self._columns = columns
        self._branch = shop.branch_key(name)
        lone_cells = (_lone_cell(it) for it in table.records if it.sheet == name)
        captions = list(filter(None, [name, *table.titles.get(name, ()), *lone_cells]))
        self._terms = [it for it in captions if states_terms(it, shop.currency)]
        self._about_a_branch = next(filter(self._names_some_branches, captions), "")

    def row(self, record: Record) -> PriceRow:
        cells = {key: without_exponent(text_in(cell)) for key, cell in record.cells.items()}
        written = self._under("branch", record)
        branches = {ALL_BRANCHES if folded(it) == ALL_BRANCHES else self._shop.branch_key(it) for it in written}
        doubts = list(self._doubts(record))
        if None in branches or len(branches) > 1:
            doubts.append(f'There is no branch "{written[-1][:40]}".' if None in branches else "It names two branches.")
        elif not branches and not self._branch and self._about_a_branch:
            doubts.append(f'"{self._about_a_branch[:40]}" names a branch. Give each row its own, under "branch".')
        branch = (branches.pop() if len(branches) == 1 else None) or self._branch or ALL_BRANCHES
        names = re.split(r"[;,|]", ";".join(it for it in self._under("other names", record) if not defect_in(it)))
        notes = (*self._under("notes", record), *record.comments, *self._terms)
        other_names = tuple(filter(None, map(str.strip, names)))
        return PriceRow(record, cells, branch, other_names, notes, doubts[0] if doubts else "")

    def _under(self, column: str, record: Record) -> list[str]:
        cells = (cell for heading, cell in record.rest if self._columns.get(spelling(heading)) == column)
        return list(filter(None, map(text_in, cells)))

    def _doubts(self, record: Record) -> Iterator[str]:
        if record.fault:
            yield record.fault
        if record.struck:
            yield "It is struck through. Delete the row, or clear the line through it."
        if record.hidden:
            yield "Its row is hidden or filtered out. Delete the row, or show it."
        yield from (f'"{key}" {defect}.' for key in ("price", "unit") if (defect := defect_in(record.cells[key])))
        for heading, cell in record.rest:
            if not text_in(cell) or spelling(heading) in self._columns or _lone_cell(record):
                continue
            if heading:
                yield (
                    f'The column "{heading[:40]}" is not understood. Head it "notes" or "branch" or, if it changes no '
                    "price, list it in `ignored_columns` under [quotes] in shop.toml."
                )
            else:
                yield 'It has text under no heading. Delete that, or head it "notes".'

    def _names_some_branches(self, caption: str) -> bool:
        """But not all of them, as a letterhead does."""
        text = caption.casefold().replace(self._shop.name.casefold(), "")
        named = [
            any(re.search(rf"\b{re.escape(it.casefold())}\b", text) for it in (key, branch.name))
            for key, branch in self._shop.branches.items()
        ]
        return any(named) and not all(named)


def _lone_cell(record: Record) -> str:
    """A row with one cell filled may be a heading or a footnote."""
    filled = [*filter(None, record.cells.values()), *(cell for _, cell in record.rest)]
    return filled[0] if len(filled) == 1 and not record.cells["price"] else ""

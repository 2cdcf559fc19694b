"""Finds the table in an export whose headings nobody has named yet, and gathers what it suggests."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import median

import phonenumbers

from counterfoil_lookup.cells import text_in
from counterfoil_lookup.dates import DateOrder, DateReader, evident_order, means_no_date
from counterfoil_lookup.orders import Phase, folded
from counterfoil_lookup.proposing.columns import SAMPLE_SIZE, Choice, Column, choose_columns
from counterfoil_lookup.proposing.numbers import formats_of
from counterfoil_lookup.proposing.place import FALLBACK_COUNTRY, currency_of, likely_country, likely_timezone
from counterfoil_lookup.proposing.stages import likely_phase
from counterfoil_lookup.spreadsheets.limits import MAX_ROWS
from counterfoil_lookup.spreadsheets.sheets import Line, Sheet, says_total
from counterfoil_lookup.spreadsheets.tables import MAX_LINES_ABOVE_HEADER, TableError, rows_below, sheets_in
from counterfoil_shop.shop import ALL_BRANCHES

_NO_TABLE = "No table of orders was found. It needs a row of headings, and at least one order below it."


@dataclass(frozen=True)
class Proposal:
    country: str
    country_is_a_guess: bool
    currency: str
    timezone: str
    branches: dict[str, str]
    """Each one's name, by its key. Empty if no column names them."""
    sheet: str
    other_sheets: list[str]
    id_formats: list[str]
    date_order: DateOrder | None
    """Set only where the country's would be wrong."""
    columns: dict[str, str]
    could_be_promised: list[str]
    unused: list[str]
    stages: dict[str, Phase | None]


def propose_from(content: bytes, country: str, encoding: str) -> Proposal:
    """`country` may be empty. Raises `TableError`, or `ValueError` for an unknown country."""
    if country and country.upper() not in phonenumbers.SUPPORTED_REGIONS:
        raise ValueError(f'"{country}" is not a two-letter country code such as GB or US')
    shown = [sheet for sheet in sheets_in(content, encoding) if not sheet.hidden]
    tables = [(sheet, columns) for sheet in shown if (columns := _columns(sheet))]
    if not tables:
        raise TableError(_NO_TABLE)
    choices = ((it, columns, choose_columns(columns, country.upper() or FALLBACK_COUNTRY)) for it, columns in tables)
    sheet, columns, choice = max(choices, key=lambda it: (*_completeness(it[2]), it[1][0].rows))
    phones = choice.chosen["phone"].values[:SAMPLE_SIZE] if "phone" in choice.chosen else []
    evident = evident_order(value for column in choice.dates for value in column.values)
    code = country.upper() or likely_country(phones, evident)
    choice = choose_columns(columns, code)  # again, since the months may be named in that country's language
    chosen = choice.chosen
    return Proposal(
        country=code,
        country_is_a_guess=not country,
        currency=currency_of(code),
        timezone=likely_timezone(code, phones),
        branches={
            key: name
            for name in _spellings(chosen.get("branch"), _key)
            if (key := _key(name)) not in ("", ALL_BRANCHES)
        },
        sheet=sheet.name,
        other_sheets=[it.name for it, _ in tables if it.name != sheet.name],
        id_formats=formats_of(chosen["id"].values) if "id" in chosen else [],
        date_order=evident if evident is not DateReader(code).order else None,
        columns={key: column.heading for key, column in chosen.items()},
        could_be_promised=[column.heading for column in choice.could_be_promised],
        unused=[column.heading for column in columns if column not in chosen.values()],
        stages={stage: likely_phase(stage) for stage in _spellings(chosen.get("stage"), folded)},
    )


def _completeness(choice: Choice) -> tuple[int, int]:
    return len({"id", "stage"} & set(choice.chosen)), len(choice.chosen)


def _columns(sheet: Sheet) -> list[Column]:
    """Under the first row that has the most headings. A title has fewer, and an order's row has figures."""
    header = max(sheet.top(MAX_LINES_ABOVE_HEADER + 1), key=lambda line: len(set(_headings(line))), default=None)
    if not header or len(headings := set(_headings(header))) < 2:
        return []
    rows = [line.cells for line in islice(rows_below(sheet, header), MAX_ROWS) if not line.fault]
    rows = [cells for cells in rows if not says_total(next(filter(None, cells)))]
    # Other totals and footers fill fewer cells than orders do.
    usual = median(sum(map(bool, cells)) for cells in rows) if rows else 0
    if not (rows := [cells for cells in rows if sum(map(bool, cells)) > max(1, usual / 2)]):
        return []
    uses = Counter(map(folded, header.cells))
    return [
        Column(
            " ".join(heading.split()),
            [it for cells in rows if place < len(cells) and (it := _value_in(cells[place]))],
            len(rows),
        )
        for place, heading in enumerate(header.cells)
        if heading in headings and uses[folded(heading)] == 1
    ]


def _value_in(cell: str) -> str:
    """A date of zeros is empty, and a plain 0 may be a stage's code."""
    return "" if means_no_date(cell) and not cell.isdecimal() else text_in(cell)


def _headings(line: Line) -> Iterator[str]:
    return (cell for cell in line.cells if re.search(r"[^\W\d]|#", cell) and not re.search(r"\d{3}|@", cell))


def _spellings(column: Column | None, same: Callable[[str], str]) -> list[str]:
    """The commonest spelling of each value, in the order in which they first come."""
    spellings: dict[str, Counter[str]] = {}
    for value in column.values if column else ():
        spellings.setdefault(same(value), Counter())[value] += 1
    return [counts.most_common(1)[0][0] for counts in spellings.values()]


def _key(branch: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", branch.casefold())))

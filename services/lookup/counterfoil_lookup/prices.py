"""The price list. A row that cannot be trusted leaves its service without a price, and the rest of the list stands."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from decimal import Decimal
from pathlib import Path

from counterfoil_lookup.orders import folded
from counterfoil_lookup.price_cells import TAXES, mentions_inspection, price_in, turnaround_in, unit_in
from counterfoil_lookup.price_rows import PriceRow
from counterfoil_lookup.price_sheets import price_rows
from counterfoil_lookup.price_terms import says_more, without_tax
from counterfoil_lookup.settings import LookupShop, Quotes
from counterfoil_lookup.settled_file import SettledFile
from counterfoil_lookup.source import SourceUnavailable, Trouble
from counterfoil_lookup.spreadsheets.sheets import defect_in
from counterfoil_lookup.spreadsheets.tables import Record, TableError
from counterfoil_shop.problems import Problem
from counterfoil_shop.shop import ALL_BRANCHES

MAX_NAME_CHARACTERS = 200
MAX_NOTE_CHARACTERS = 500


@dataclass(frozen=True)
class Service:
    name: str
    price: Decimal | None = None
    unit: str = ""
    days: int | None = None
    working_days: bool = False
    is_from: bool = False
    up_to: Decimal | None = None
    subject_to_inspection: bool = False
    other_names: tuple[str, ...] = ()
    note: str = ""
    minutes: int | None = None


@dataclass(frozen=True)
class PriceList:
    services: dict[tuple[str, str], Service]
    """By branch and folded name."""
    problems: list[tuple[Problem, str | None]]
    """Each with its branch, if it concerns only one."""

    def at(self, branch: str) -> list[Service]:
        """In order of their names. A branch's own row wins over one for all."""
        shared = {name: it for (where, name), it in self.services.items() if where == ALL_BRANCHES}
        own = {name: it for (where, name), it in self.services.items() if where == branch}
        return [service for _, service in sorted((shared | own).items())]


class PriceFile:
    def __init__(self, folder: Path, shop: LookupShop, quotes: Quotes) -> None:
        self.name = quotes.prices
        self._file = SettledFile(folder / self.name, lambda content: read_prices(content, shop, quotes))

    def current(self) -> PriceList:
        """Raises `SourceUnavailable`."""
        try:
            return self._file.current().contents
        except TableError as error:
            raise SourceUnavailable(str(Problem(self.name, error.line, str(error)))) from None

    def troubles(self) -> list[Trouble]:
        return [Trouble(str(problem), branch) for problem, branch in self.current().problems]


def read_prices(content: bytes, shop: LookupShop, quotes: Quotes) -> PriceList:
    """Raises `TableError`."""
    rows, left_out = price_rows(content, shop, quotes)

    def problem(sheet: str, line: int, message: str) -> Problem:
        return Record(line, {}, sheet=sheet).problem(quotes.prices, message)

    prices = PriceList({}, [(problem(*it), None) for it in left_out])
    # An old row that is struck through or hidden gives way to the one that replaced it.
    for row in sorted(rows, key=lambda it: it.is_withdrawn):
        branch = None if row.branch == ALL_BRANCHES else row.branch
        remarks = _enter(row, shop, prices.services)
        prices.problems.extend((problem(row.sheet, row.line, it), branch) for it in remarks)
    prices.problems.sort(key=lambda it: it[0].line)
    return prices


def _enter(row: PriceRow, shop: LookupShop, services: dict[tuple[str, str], Service]) -> Iterator[str]:
    """Add the row to `services`, and say what is wrong with it."""
    name = row.name
    if defect := defect_in(name):
        yield f'The row is left out: "service" {defect}.'
        return
    if not any(map(str.isalnum, name)) or len(name) > MAX_NAME_CHARACTERS:
        yield f"The row is left out: a service needs a name of at most {MAX_NAME_CHARACTERS} characters."
        return
    key = row.branch, folded(name)
    if row.is_withdrawn and key in services:
        return
    service = unpriced = Service(name, other_names=row.other_names)
    try:
        service = _priced(service, row, shop)
    except ValueError as error:
        yield f"{name} has no price. {error}"
    else:
        try:
            service = replace(service, **asdict(turnaround_in(row.days)))
        except ValueError as error:
            yield f"{name} is quoted without a turnaround. {error}"
    if key in services and replace(services[key], name=name) != service:
        yield f"{name} has no price. It is listed more than once, in rows that disagree."
        service = unpriced
    services[key] = service


def _priced(service: Service, row: PriceRow, shop: LookupShop) -> Service:
    if row.doubt:
        raise ValueError(row.doubt)
    for column, cell in (("price", row.price), ("unit", row.unit)):
        if defect := defect_in(cell):
            raise ValueError(f'"{column}" {defect}.')
    if re.search(rf"(?i)\b({TAXES})\b", figure := without_tax(row.price, shop)):
        raise ValueError(f'"{row.price[:40]}" does not agree with `tax` under [quotes] in shop.toml.')
    price = price_in(figure, shop.currency)
    # "Each" is what a column of units holds by default, so it gives way.
    units = sorted({unit_in(row.unit), *row.named_units} - {"each"}) or ["each"]
    if len(units) > 1:
        raise ValueError(f"It is priced both per {units[0][:40]} and per {units[1][:40]}. Keep one unit.")
    return replace(
        service,
        price=price.amount,
        unit=units[0],
        is_from=price.is_from,
        up_to=price.up_to,
        subject_to_inspection=price.subject_to_inspection or any(map(mentions_inspection, row.notes)),
        note="; ".join(it for it in dict.fromkeys(row.notes) if says_more(it, shop))[:MAX_NOTE_CHARACTERS],
    )

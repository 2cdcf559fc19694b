"""The price list. A row that cannot be trusted leaves its service without a price, and the rest of the list stands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from counterfoil_lookup.cells import text_in, without_exponent
from counterfoil_lookup.orders import folded
from counterfoil_lookup.price_cells import mentions_inspection, price_in, turnaround_in, unit_in
from counterfoil_lookup.settings import LookupShop, Quotes
from counterfoil_lookup.settled_file import SettledFile
from counterfoil_lookup.source import SourceUnavailable, Trouble
from counterfoil_lookup.spreadsheets.sheets import says_total
from counterfoil_lookup.spreadsheets.tables import ColumnError, Record, TableError, read_table
from counterfoil_shop.problems import Problem
from counterfoil_shop.shop import ALL_BRANCHES

MAX_SERVICES = 5_000
MAX_NAME_CHARACTERS = 200

_HEADINGS = {name: name for name in ("service", "price", "unit", "days")}
_OPTIONAL = {"other_names": "other names", "branch": "branch", "notes": "notes"}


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
    prices = PriceList({}, [])
    for record in _records(content, shop.orders.encoding, quotes.sheets):
        branch = shop.branch_key(record.cells.get("branch", ""))
        remarks = _enter(record, shop, prices.services)
        prices.problems.extend((record.problem(quotes.prices, it), branch) for it in remarks)
    return prices


def _records(content: bytes, encoding: str, sheets: Sequence[str]) -> list[Record]:
    try:
        records = read_table(content, _HEADINGS, encoding, _OPTIONAL, sheets).records
    except ColumnError as error:
        message = "The price list needs one column each headed service, price, unit and days."
        raise ColumnError(message, error.line) from None
    if len(records) > MAX_SERVICES:
        raise TableError(f"The price list is over the limit of {MAX_SERVICES:,} rows.")
    return records


def _enter(record: Record, shop: LookupShop, services: dict[tuple[str, str], Service]) -> Iterator[str]:
    """Add the row to `services`, and say what is wrong with it."""
    cells = {key: without_exponent(text_in(cell)) for key, cell in record.cells.items()}
    name, where = cells["service"], cells.get("branch") or ALL_BRANCHES
    if not any(map(str.isalnum, name)) or len(name) > MAX_NAME_CHARACTERS:
        yield f"The row is left out: a service needs a name of at most {MAX_NAME_CHARACTERS} characters."
        return
    if says_total(name):
        return
    branch = ALL_BRANCHES if folded(where) == ALL_BRANCHES else shop.branch_key(where)
    other_names = tuple(filter(None, map(str.strip, re.split(r"[;,|]", cells.get("other_names", "")))))
    service = unpriced = Service(name, other_names=other_names)
    try:
        if record.fault or branch is None:
            raise ValueError(record.fault or f'There is no branch "{where[:40]}".')
        service = _priced(service, cells, shop.currency)
    except ValueError as error:
        yield f"{name} has no price. {error}"
    else:
        try:
            days, working_days = turnaround_in(cells["days"])
            service = replace(service, days=days, working_days=working_days)
        except ValueError as error:
            yield f"{name} is quoted without a turnaround. {error}"
    key = branch or ALL_BRANCHES, folded(name)
    if key in services and replace(services[key], name=name) != service:
        yield f"{name} has no price. It is listed more than once, in rows that disagree."
        service = unpriced
    services[key] = service


def _priced(service: Service, cells: dict[str, str], currency: str) -> Service:
    price = price_in(cells["price"], currency)
    return replace(
        service,
        price=price.amount,
        unit=unit_in(cells["unit"]),
        is_from=price.is_from,
        up_to=price.up_to,
        subject_to_inspection=price.subject_to_inspection or mentions_inspection(cells.get("notes", "")),
    )

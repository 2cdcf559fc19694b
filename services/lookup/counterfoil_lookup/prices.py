"""The price list. A row that cannot be trusted leaves its service without a price, and the rest of the list stands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from counterfoil_lookup.orders import folded
from counterfoil_lookup.price_cells import mentions_inspection, price_in, says_more, turnaround_in, unit_in
from counterfoil_lookup.price_rows import PriceRow, price_rows
from counterfoil_lookup.settings import LookupShop, Quotes
from counterfoil_lookup.settled_file import SettledFile
from counterfoil_lookup.source import SourceUnavailable, Trouble
from counterfoil_lookup.spreadsheets.sheets import defect_in
from counterfoil_lookup.spreadsheets.tables import TableError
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
    prices = PriceList({}, [(problem, None) for problem in left_out])
    # An old row that is struck through or hidden gives way to the one that replaced it.
    for row in sorted(rows, key=lambda it: it.is_withdrawn):
        branch = None if row.branch == ALL_BRANCHES else row.branch
        remarks = _enter(row, shop.currency, prices.services)
        prices.problems.extend((row.record.problem(quotes.prices, it), branch) for it in remarks)
    prices.problems.sort(key=lambda it: it[0].line)
    return prices


def _enter(row: PriceRow, currency: str, services: dict[tuple[str, str], Service]) -> Iterator[str]:
    """Add the row to `services`, and say what is wrong with it."""
    name = row.cells["service"]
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
        service = _priced(service, row, currency)
    except ValueError as error:
        yield f"{name} has no price. {error}"
    else:
        try:
            days, working_days = turnaround_in(row.cells["days"])
            service = replace(service, days=days, working_days=working_days)
        except ValueError as error:
            yield f"{name} is quoted without a turnaround. {error}"
    if key in services and replace(services[key], name=name) != service:
        yield f"{name} has no price. It is listed more than once, in rows that disagree."
        service = unpriced
    services[key] = service


def _priced(service: Service, row: PriceRow, currency: str) -> Service:
    if row.doubt:
        raise ValueError(row.doubt)
    price = price_in(row.cells["price"], currency)
    return replace(
        service,
        price=price.amount,
        unit=unit_in(row.cells["unit"]),
        is_from=price.is_from,
        up_to=price.up_to,
        subject_to_inspection=price.subject_to_inspection or any(map(mentions_inspection, row.notes)),
        note="; ".join(filter(says_more, row.notes))[:MAX_NOTE_CHARACTERS],
    )

"""What each column of a table of prices holds. A list has one column of prices, and a grid has one for each service."""

import re
from collections.abc import Collection
from enum import Enum, auto

from counterfoil_lookup.price_cells import is_price
from counterfoil_lookup.price_tables import PriceTable, caption
from counterfoil_lookup.spreadsheets.tables import TableError, spelling

PRICE_HEADING = r"((retail |our |unit )?prices?|cost|charge|fee|rate|amount)\b"


class Role(Enum):
    SECTION = auto()
    MODEL = auto()
    SERVICE = auto()
    PRICE = auto()
    CELLS = auto()
    """Of a grid: prices for what the heading names."""
    UNIT = auto()
    DAYS = auto()
    OTHER_NAMES = auto()
    BRANCH = auto()
    NOTES = auto()
    IGNORED = auto()
    UNKNOWN = auto()


_HEADINGS = {
    Role.SECTION: "category section group brand make manufacturer",
    Role.MODEL: "model device phone garment item product type",
    Role.SERVICE: "service repair job work alteration name description",
    Role.UNIT: "unit per",
    Role.DAYS: "day turnaround turnaroundtime time leadtime repairtime duration",
    Role.OTHER_NAMES: "othername",
    Role.BRANCH: "branch store shop location site",
    Role.NOTES: "note comment remark",
    Role.IGNORED: "sku code id ref no no. # updated lastupdated",
}
_ROLES = {word + ending: role for role, words in _HEADINGS.items() for word in words.split() for ending in ("", "s")}
_NAMING = (Role.MODEL, Role.SERVICE)


def role_of(heading: str) -> Role:
    return _ROLES.get(spelling(heading.partition("(")[0]).rstrip(":"), Role.UNKNOWN)


def roles_in(table: PriceTable, ignored: Collection[str], currency: str) -> list[Role]:
    """One for each cell of the header. Raises `TableError`."""
    headings, rows = table.header.cells, [it.cells for it in table.lines if not caption(it)]
    columns = [[row[place] for row in rows if place < len(row) and row[place]] for place in range(len(headings))]
    has_prices = [any(is_price(cell, currency) for cell in column) for column in columns]
    roles = [Role.IGNORED if spelling(it) in map(spelling, ignored) else role_of(it) for it in headings]
    if (price := _price_column(table, roles)) is not None:
        roles[price] = Role.PRICE
    used = [place for place, role in enumerate(roles) if headings[place] or columns[place]]
    headed = [it for it in used if roles[it] in _NAMING and columns[it] and not has_prices[it]]
    first = next((it for it in used if roles[it] in _NAMING or (roles[it] is Role.UNKNOWN and not headed)), None)
    if Role.SECTION in roles and (first is None or (has_prices[first] and roles[first] is not Role.MODEL)):
        roles[first := roles.index(Role.SECTION)] = Role.MODEL  # prices by brand alone
    for place in used:
        # "Service" over prices is a service, as at a watch repairer's.
        may_be_cells = roles[place] in (*_NAMING, Role.UNKNOWN) and price is None and place != first and headings[place]
        if may_be_cells and (has_prices[place] or not columns[place]):
            roles[place] = Role.CELLS
        elif spelling(headings[place]) == "description" and sum(it in _NAMING for it in roles) > 1:
            roles[place] = Role.NOTES
    if first is not None and not any(it in _NAMING for it in roles):
        roles[first] = Role.SERVICE if price is not None or _has_models_across(table, columns[first]) else Role.MODEL
    return roles


def _price_column(table: PriceTable, roles: list[Role]) -> int | None:
    """None in a grid. Beside "Price", a column headed "Cost" may be what the shop pays."""
    headings = {place: it for place, it in enumerate(table.header.cells) if roles[place] is Role.UNKNOWN and it}
    for pattern in (r"prices?", r"prices?\b.*", rf"({PRICE_HEADING}|from)( ?\(.*)?|\W+"):
        places = [place for place, it in headings.items() if re.fullmatch(pattern, it.casefold())]
        if len(places) > 1:
            message = "More than one column is headed as the price. Keep one, and put tables one below another."
            raise TableError(message, table.header.number)
        if places:
            return places[0]
    return None


def _has_models_across(table: PriceTable, labels: list[str]) -> bool:
    """Where the corner does not say which way round a grid is, the models are those with figures."""

    def share(names: list[str]) -> float:
        return sum(any(map(str.isdigit, it)) for it in names) / max(len(names), 1)

    return share(list(filter(None, table.header.cells[1:]))) > share(labels)

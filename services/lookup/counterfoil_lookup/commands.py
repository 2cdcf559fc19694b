"""What an owner can ask of lookup while the shop is not running."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from counterfoil.errors import Invalid
from counterfoil_lookup.export import Entry, Export, read_export
from counterfoil_lookup.orders import Row, items_of
from counterfoil_lookup.prices import read_prices
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.tables import ColumnError, TableError, read_file
from counterfoil_shop.problems import Problem, ShopError
from counterfoil_shop.settings_file import read_settings


def check(folder: Path) -> list[Problem]:
    """Of a file's problems only a wrong column is fatal: the next version of the file may mend any other."""
    shop = read_settings(folder, LookupShop)
    return _export_problems(folder, shop) + _price_problems(folder, shop)


def _price_problems(folder: Path, shop: LookupShop) -> list[Problem]:
    if shop.quotes is None:
        return []
    try:
        return read_prices(folder, shop).problems
    except TableError as error:
        return [Problem(shop.quotes.prices, error.line, str(error), fatal=isinstance(error, ColumnError))]


def _export_problems(folder: Path, shop: LookupShop) -> list[Problem]:
    name = shop.orders.source
    try:
        export = read_export(read_file(folder / name), shop)
    except TableError as error:
        return [Problem(name, error.line, str(error), fatal=isinstance(error, ColumnError))]
    remarks = [(entry.line, str(remark)) for entry in export.entries for remark in entry.remarks]
    return sorted(Problem(name, line, message, fatal=False) for line, message in [*remarks, *_conflicts(export)])


def preview(folder: Path, arguments: list[str]) -> None:
    """Print each row of an export as the shop's mapping reads it, one JSON object a line."""
    if len(arguments) != 1:
        raise Invalid("Name one export: preview FILE.")
    shop = read_settings(folder, LookupShop)
    try:
        export = read_export(read_file(Path(arguments[0])), shop)
    except TableError as error:
        raise ShopError([Problem(arguments[0], error.line, str(error))]) from None
    for entry in export.entries:
        if entry.row:
            print(json.dumps(_described(entry, entry.row, shop)))


def _conflicts(export: Export) -> Iterator[tuple[int, str]]:
    orders: dict[object, dict[int, Row]] = defaultdict(dict)
    for entry in export.entries:
        if entry.row and not entry.row.problem:
            orders[entry.row.branch, entry.row.numbers][entry.line] = entry.row
    for rows in orders.values():
        if len(rows) > 1 and any(item.conflicting for item in items_of(rows.values())):
            lines = ", ".join(map(str, rows))
            yield min(rows), f"{rows[min(rows)].id} lists one item with different stages or times (lines {lines})."


def _described(entry: Entry, row: Row, shop: LookupShop) -> dict[str, object]:
    def local(moment: datetime | None) -> str | None:
        return moment.astimezone(shop.branches[row.branch].timezone).isoformat() if moment and row.branch else None

    return {
        "id": row.numbers[0] if len(row.numbers) == 1 else row.id,
        "branch": row.branch,
        "item": row.item.name,
        "stage": shop.orders.stage_name(row.item.stage) or row.item.stage,
        "phase": row.item.phase,
        "says": row.item.says,
        "updated_at": local(row.item.updated_at),
        "collection_at": local(row.item.collection_at),
        "contacts": [contact.address for contact in row.contacts],
        "available": not row.problem,
        "problems": list(map(str, entry.remarks)),
    }

"""What is wrong with the orders, the prices and their settings."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from counterfoil.errors import Invalid
from counterfoil_lookup.export import Entry, read_export
from counterfoil_lookup.export_file import staleness
from counterfoil_lookup.live.choice import live_source
from counterfoil_lookup.live.source import LiveSource
from counterfoil_lookup.orders import Phase, Row, order_of
from counterfoil_lookup.prices import read_prices
from counterfoil_lookup.proposing.settings_text import unconfirmed
from counterfoil_lookup.settings import LookupShop, Orders
from counterfoil_lookup.source import SourceUnavailable
from counterfoil_lookup.spreadsheets.tables import ColumnError, TableError, read_file
from counterfoil_service.clock import system_clock
from counterfoil_shop.problems import Problem
from counterfoil_shop.settings_file import SETTINGS_FILE, read_settings, setting_problem

_REPAIRSHOPR_DOUBTS = {
    ("Resolved", Phase.READY): "RepairShopr also calls a ticket Resolved once it has been collected.",
    ("Invoiced", Phase.READY): "RepairShopr calls a ticket Invoiced whether or not the work is done.",
    (
        "Customer Reply",
        None,
    ): "A customer's reply can put any ticket at this status, so it tells nothing of the repair.",
}


def check(folder: Path) -> list[Problem]:
    """Only a wrong column or a missing secret is fatal: the next export, or the next try, may mend any other."""
    shop = read_settings(folder, LookupShop)
    source = live_source(folder, shop, system_clock)
    return [
        *(Problem(SETTINGS_FILE, *it, fatal=False) for it in unconfirmed((folder / SETTINGS_FILE).read_text("utf-8"))),
        *_stage_problems(folder, shop.orders),
        *(_live_problems(folder, shop.orders, source) if source else _export_problems(folder, shop)),
        *_price_problems(folder, shop),
    ]


def _stage_problems(folder: Path, orders: Orders) -> Iterator[Problem]:
    def at(*stage: str, message: str) -> Problem:
        return setting_problem(folder, ("orders", "stages", *stage), message, fatal=False)

    if all(stage.phase is not Phase.READY for stage in orders.stages.values()):
        yield at(message='No stage means ready, so no customer is told to collect. Give one phase = "ready".')
    phases = ", ".join(it for it in Phase if it is not Phase.UNKNOWN)
    for name, stage in orders.stages.items():
        if stage.phase is Phase.UNKNOWN:
            yield at(name, message=f'Say what "{name}" means: replace the ? with one of {phases}.')
    for (status, phase), doubt in _REPAIRSHOPR_DOUBTS.items() if orders.repairshopr else ():
        if (mapped := orders.stage_name(status)) and phase in (None, orders.stages[mapped].phase):
            yield at(mapped, message=doubt)


def _price_problems(folder: Path, shop: LookupShop) -> list[Problem]:
    if shop.quotes is None:
        return []
    try:
        return [it for it, _ in read_prices(read_file(folder / shop.quotes.prices), shop, shop.quotes).problems]
    except TableError as error:
        return [Problem(shop.quotes.prices, error.line, str(error), fatal=isinstance(error, ColumnError))]


def _export_problems(folder: Path, shop: LookupShop) -> list[Problem]:
    name = shop.export_in(folder)
    try:
        export = read_export(read_file(folder / name), shop, name)
    except TableError as error:
        return [Problem(name, error.line, str(error), fatal=isinstance(error, ColumnError))]
    remarks = [(entry, str(remark)) for entry in export.entries for remark in entry.remarks]
    problems = [entry.record.problem(name, message) for entry, message in [*remarks, *_conflicts(export.entries)]]
    old = staleness(shop.orders, datetime.fromtimestamp((folder / name).stat().st_mtime, UTC), system_clock())
    return sorted({*problems, *export.sheets_left_out, *([old] if old else [])})


def _live_problems(folder: Path, orders: Orders, source: LiveSource) -> list[Problem]:
    table = ("orders", "sql" if orders.sql else "repairshopr")
    secret = orders.repairshopr.key if orders.repairshopr else orders.sql and orders.sql.password
    try:
        if secret:
            secret.read(folder)
        entries = source.sample()
    except Invalid as error:
        return [setting_problem(folder, (*table, "password" if orders.sql else "key"), str(error))]
    except SourceUnavailable as trouble:
        return [setting_problem(folder, table, trouble.for_the_owner, fatal=False)]
    place = setting_problem(folder, table, "", fatal=False)
    remarks = [f"Order {it.record.cells['id'][:40]}: {remark}" for it in entries for remark in it.remarks]
    remarks += [message for _, message in _conflicts(entries)]
    return [
        replace(place, message=message) for message in (remarks if entries else [f"{source.name} lists no orders."])
    ]


def _conflicts(entries: list[Entry]) -> Iterator[tuple[Entry, str]]:
    orders: dict[object, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.row and not entry.row.problem:
            orders[entry.row.branch, entry.row.numbers].append(entry)
    for order in orders.values():
        rows = [entry.row for entry in order if entry.row]
        for fault, remedy in _disagreements(rows) if len(rows) > 1 else ():
            lines = f" (lines {', '.join(str(it.record.line) for it in order)})" if order[0].record.line else ""
            yield order[0], f"{rows[0].id} {fault}{lines}. {remedy}".strip()


def _disagreements(rows: list[Row]) -> Iterator[tuple[str, str]]:
    order = order_of(rows)
    if not order.name and any(row.name for row in rows):
        yield "has different names", "None is given."
    if any(item.conflicting for item in order.items):
        yield "lists one item with different stages or times", ""
        return
    for key in ("balance", "estimate"):
        amounts = [getattr(row, key) for row in rows]
        if getattr(order, key) is None and any(it.figure for it in amounts):
            remedy = f'Say whose each figure is: {key}_per = "row" or "order" under [orders].'
            yield f"has no clear {key}, so none is given", "" if amounts[0].per else remedy

"""The shop's orders: as staff find them, and as lookup's `preview` and `propose` read them."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from counterfoil.orchestrator.v1.order_service_pb2 import FindOrdersResponse, FoundOrder, GetCustomerResponse
from counterfoil_cli.output import plain, table


def describe_found(found: FindOrdersResponse | GetCustomerResponse) -> Iterator[RenderableType]:
    if found.orders:
        yield table(("Order", "Branch", "Name", "Items", "Balance"), map(_found_cells, found.orders))
    elif not found.problem:
        yield "No order matches."
    if found.has_more:
        yield plain("There are more.", "dim")
    if any(it.order.stale for it in found.orders):
        yield plain("The records are older than the shop allows.", "yellow")


def orders_table(rows: Iterable[Mapping[str, Any]]) -> Table:
    return table(("Order", "Item", "Stage", "Times", "Money"), map(_cells, rows))


def proposal_table(proposal: Mapping[str, Any]) -> Table:
    columns = {"id": "not found", "stage": "not found"} | proposal["columns"]
    rows = {
        "Country": [f"{proposal['country']}, on {proposal['timezone']} time"],
        "Branches": proposal["branches"].values() or ["one"],
        "Numbers": proposal["id_formats"] or ["not found"],
        "Columns": [f"{key}: {heading}" for key, heading in columns.items()],
        "Stages": [f"{stage}: {phase or 'for you to say'}" for stage, phase in proposal["stages"].items()],
    }
    return table(("Setting", "Proposed"), ((setting, "\n".join(lines)) for setting, lines in rows.items()))


def _found_cells(found: FoundOrder) -> list[str]:
    order = found.order
    items = (": ".join(filter(None, (it.name, "rows disagree" if it.conflicting else it.stage))) for it in order.items)
    return [order.id, found.branch, order.name, "\n".join(items), order.balance]


def _cells(row: Mapping[str, Any]) -> list[Text]:
    times = {"updated": row["updated_at"], "collect": row["collection_at"]}
    cells = [
        [plain(row["id"]), plain(row["branch"] or "no branch", "dim")],
        [plain(row["item"]), *(plain(it, "dim") for it in (row["name"], *row["contacts"]) if it)],
        [plain(row["stage"]), plain(row["phase"], "dim"), *(plain(problem, "yellow") for problem in row["problems"])],
        # The month is spelled out, so that a day and month read the wrong way round are noticed.
        [plain(f"{label} {datetime.fromisoformat(at):%d %b %Y %H:%M}") for label, at in times.items() if at],
        [plain(f"{key} {row[key]}") for key in ("balance", "estimate") if row[key]],
    ]
    return [Text("\n").join(lines) for lines in cells]

"""What lookup's `preview` and `propose` say of the shop's orders."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from rich.table import Table
from rich.text import Text

from counterfoil_cli.output import plain, table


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

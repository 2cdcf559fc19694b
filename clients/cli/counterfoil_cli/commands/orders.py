"""`orders`: the shop's export, database or RepairShopr account."""

import json
from pathlib import Path
from typing import Annotated

import typer

from counterfoil_cli.session import Session, command
from counterfoil_cli.views.orders import orders_table

app = typer.Typer(help="See how the shop's orders are read.")


@command(app)
def preview(
    session: Session,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="An export. The default is the shop's own source.")
    ] = None,
) -> None:
    """Print each row as the shop's mapping reads it. Needs no running shop."""
    from counterfoil_cli.launcher.services import output_of

    rows = [json.loads(line) for line in output_of("lookup", session.folder, "preview", *([str(file)] if file else []))]
    session.report(rows, orders_table(rows) if rows else "There are no orders.")

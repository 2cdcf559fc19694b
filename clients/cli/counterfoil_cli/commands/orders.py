"""`orders`: the shop's export."""

import json
from pathlib import Path
from typing import Annotated

import typer

from counterfoil_cli.session import Session, command
from counterfoil_cli.views.orders import orders_table

app = typer.Typer(help="See how an order export is read.")


@command(app)
def preview(session: Session, file: Annotated[Path, typer.Argument(metavar="FILE", help="An export.")]) -> None:
    """Print each row as the shop's mapping reads it. Needs no running shop."""
    from counterfoil_cli.launcher.services import output_of

    rows = [json.loads(line) for line in output_of("lookup", session.folder, "preview", str(file))]
    session.report(rows, orders_table(rows) if rows else "The export has no orders.")

"""`orders`: the shop's export, database or RepairShopr account."""

import json
from pathlib import Path
from typing import Annotated

import typer

from counterfoil.errors import Unavailable
from counterfoil_cli.output import tell
from counterfoil_cli.session import Session, command
from counterfoil_cli.views.orders import describe_found, orders_table

app = typer.Typer(help="Find an order, or see how the shop's orders are read.")


@command(app)
def find(
    session: Session,
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="A name, phone, email or number, or part of one.")],
    branch: Annotated[str, typer.Option(metavar="KEY", help="Only this branch.")] = "",
    limit: Annotated[int, typer.Option(metavar="N", min=1, max=100, help="The most for each branch.")] = 20,
) -> None:
    """Find orders in your branches."""
    found = session.client.find_orders(" ".join(text), branch=branch, limit=limit)
    if found.problem and not found.orders:
        raise Unavailable(found.problem)
    session.report(found.orders, *describe_found(found))
    if found.problem:
        tell(found.problem, "yellow")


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

"""`incidents`: why sending paused by itself, and which tasks cannot resume."""

from typing import Annotated

import typer

from counterfoil.errors import Denied
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_OWNER
from counterfoil_cli.session import Session, command
from counterfoil_cli.views.incidents import incident_table

app = typer.Typer(help="See why sending paused by itself, and which tasks cannot resume. For owners.")


@command(app, "list")
def list_incidents(session: Session) -> None:
    """List what needs an owner."""
    if session.client.get_caller().role != ROLE_OWNER:
        raise Denied("Only an owner can see incidents.")
    shop = session.client.get_shop()
    session.report(
        shop.incidents,
        incident_table(shop.incidents, session.timezone) if shop.incidents else "There are no incidents.",
        "Sending is paused." if shop.sending_paused else "Sending is on.",
    )


@command(app)
def dismiss(session: Session, incident_id: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Stop showing a task that cannot resume, once its customer has been dealt with."""
    session.report([session.client.dismiss_incident(incident_id)], "Dismissed. The task stays as it is.")

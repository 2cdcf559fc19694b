"""`sending`: the owner's switch for all outgoing messages."""

import sys
from typing import Annotated

import typer

from counterfoil.errors import NotAllowed
from counterfoil.orchestrator.v1.shop_service_pb2 import INCIDENT_KIND_CANNOT_RESUME, Incident
from counterfoil_cli.output import tell
from counterfoil_cli.session import Session, command
from counterfoil_cli.views.incidents import incident_table

app = typer.Typer(help="Pause or resume all sending. For owners.")


@command(app)
def pause(session: Session) -> None:
    """Start no more attempts to send."""
    shop = session.client.set_sending_paused(True)
    session.report([shop], "Sending is paused. Approved replies wait, and their approvals can still expire.")


@command(app)
def resume(
    session: Session,
    seen: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", help="An incident that paused sending, and that you have read. May be repeated."),
    ] = None,
) -> None:
    """Send what is approved. If an incident paused sending, this shows it and asks first."""
    stops = [it for it in session.client.get_shop().incidents if it.kind != INCIDENT_KIND_CANNOT_RESUME]
    if any(it.id not in (seen or ()) for it in stops):
        _confirm(session, stops)
    shop = session.client.set_sending_paused(False, seen_incident_ids=[it.id for it in stops])
    session.report([shop], "Sending has resumed.")


def _confirm(session: Session, stops: list[Incident]) -> None:
    tell("Counterfoil paused sending, because of:")
    tell(incident_table(stops, session.timezone))
    if not sys.stdin.isatty():
        options = " ".join(f"--seen {it.id}" for it in stops)
        raise NotAllowed(f"Sending is still paused. Once the cause is mended, add: {options}")
    if not typer.confirm("Is the cause mended?", err=True):
        raise NotAllowed("Sending is still paused.")

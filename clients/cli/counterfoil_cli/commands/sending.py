"""`sending`: the owner's switch for all outgoing messages."""

import typer

from counterfoil_cli.session import Session, command

app = typer.Typer(help="Pause or resume all sending. For owners.")


@command(app)
def pause(session: Session) -> None:
    """Start no more attempts to send."""
    shop = session.client.set_sending_paused(True)
    session.report([shop], "Sending is paused. Approved replies wait, and their approvals can still expire.")


@command(app)
def resume(session: Session) -> None:
    """Send what is approved."""
    session.report([session.client.set_sending_paused(False)], "Sending has resumed.")

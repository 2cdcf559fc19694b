"""`channels`: the shop's mailboxes, numbers and staff webhook."""

import json

import typer

from counterfoil.errors import Invalid
from counterfoil_cli.session import Session, command

app = typer.Typer(help="Check the shop's real channels.")


@command(app)
def test(session: Session) -> None:
    """Try each channel's settings against its provider. Sends nothing to customers, and needs no running shop."""
    from counterfoil_cli.launcher.services import output_of

    results = [json.loads(line) for line in output_of("sender", session.folder, "test")]
    lines = [f"{'ok   ' if it['works'] else 'WRONG'}  {it['setting']}: {it['detail']}" for it in results]
    session.report(results, "\n".join(lines) or "No channel is set up, so replies go to the sandbox.")
    if wrong := [it["setting"] for it in results if not it["works"]]:
        raise Invalid(f"These do not work: {', '.join(wrong)}.")

"""`ask`: hands in what a customer wrote."""

from pathlib import Path
from typing import Annotated

import typer

from counterfoil.errors import CounterfoilError, Invalid
from counterfoil_cli.session import Session, command

app = typer.Typer()


@command(app)
def ask(
    session: Session,
    text: Annotated[str | None, typer.Argument(metavar="TEXT", help="What the customer wrote.")] = None,
    contact: Annotated[str, typer.Option("--from", metavar="CONTACT", help="Their phone number or email.")] = "",
    branch: Annotated[str, typer.Option(metavar="KEY", help="Needed if you have more than one.")] = "",
    subject: Annotated[str, typer.Option(metavar="TEXT", help="The subject of an email.")] = "",
    batch: Annotated[Path | None, typer.Option(metavar="FILE", help='Lines of {"branch", "from", "text"}.')] = None,
) -> None:
    """Submit a customer's message and wait for the draft."""
    if batch:
        if text is not None or contact or branch or subject:
            raise Invalid("With --batch, each message's text, sender and branch come from the file.")
        _ask_all(session, batch)
    elif text is None or not contact:
        raise Invalid('Give the sender and the message, as in `ask --from CONTACT "Is it ready?"`, or --batch FILE.')
    else:
        session.report_task(session.client.ask(contact, text, branch=branch, subject=subject))


def _ask_all(session: Session, file: Path) -> None:
    from counterfoil_cli.enquiries import read_batch

    client, submitted, refusal = session.client, [], None
    for number, line in read_batch(file, client.get_shop()).items():
        try:
            submitted.append(client.submit_message(line.contact, line.text, branch=line.branch, subject=line.subject))
        except CounterfoilError as error:
            refusal = type(error)(f"{file}:{number}: {error}\nThe lines before it were submitted, and none after it.")
            break
    # The shop works on them all at once, so waiting for each in turn takes only as long as the slowest.
    for task in submitted:
        session.report_task(client.wait(task))
    if refusal:
        raise refusal

"""`opt-outs`: who wants no more messages, and the messages that may say so."""

from typing import Annotated

import typer

from counterfoil.orchestrator.v1.opt_out_service_pb2 import OptOut
from counterfoil_cli.output import plain, table
from counterfoil_cli.session import Session, TaskId, command
from counterfoil_cli.views.opt_outs import describe_opt_out

app = typer.Typer(help="Record and lift opt-outs, and decide on messages that may be one.")

Contact = Annotated[str, typer.Argument(metavar="[CONTACT]", help="A phone number or email address.")]
OfTask = Annotated[str, typer.Option("--task", metavar="ID", help="A task of theirs, in place of the contact.")]


@command(app)
def show(session: Session, contact: Contact = "", task_id: OfTask = "") -> None:
    """Say whether a contact has opted out, and who recorded or lifted that."""
    _report(session, session.client.get_opt_out(contact, task_id=task_id))


@command(app)
def record(session: Session, contact: Contact = "", task_id: OfTask = "") -> None:
    """Stop messages to a contact, from every branch."""
    _report(session, session.client.record_opt_out(contact, task_id=task_id))


@command(app)
def lift(session: Session, contact: Contact = "", task_id: OfTask = "") -> None:
    """Allow messages to a contact again."""
    _report(session, session.client.lift_opt_out(contact, task_id=task_id))


@command(app)
def holds(session: Session) -> None:
    """List the messages that may be opt-outs. Each holds its contact's notices."""
    found = list(session.client.list_opt_out_holds())
    rows = (
        (it.task_id, str(it.input_version), it.branch, it.contact or "erased", f"{it.subject} {it.text}".strip()[:200])
        for it in found
    )
    listed = table(("Task", "Message", "Branch", "From", "Said"), rows)
    session.report(found, listed if found else plain("No message waits for a decision."))


@command(app)
def dismiss(
    session: Session,
    task_id: TaskId,
    message: Annotated[int, typer.Option(metavar="NUMBER", min=1, max=10**6, help="The last one that you read.")] = 1,
) -> None:
    """Decide that a task's messages are no opt-out, which releases the notices."""
    _report(session, session.client.dismiss_opt_out_hold(task_id, message))


def _report(session: Session, opt_out: OptOut) -> None:
    session.report([opt_out], *describe_opt_out(opt_out, session.timezone(), session.shop_option))

"""`conversation`: what a contact and a branch have said to each other."""

from itertools import islice
from typing import Annotated

import typer

from counterfoil_cli import output
from counterfoil_cli.session import Session, command
from counterfoil_cli.views.conversations import conversation_table, describe_conversation

app = typer.Typer(help="Read conversations, write to a customer, and clear complaints.")

Contact = Annotated[str, typer.Argument(metavar="[CONTACT]", help="A phone number or email address.")]
OfTask = Annotated[str, typer.Option("--task", metavar="ID", help="One of its tasks, in place of the contact.")]
Branch = Annotated[str, typer.Option(metavar="KEY", help="Needed with a contact, if you have several.")]
Limit = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=10**9, help="The default is 50, or with --json all.")
]

ON_A_SCREEN = 50


@command(app, "list")
def list_conversations(
    session: Session,
    branch: Annotated[str, typer.Option(metavar="KEY", help="Only this branch.")] = "",
    complaints: Annotated[bool, typer.Option("--complaints", help="Only those with an uncleared complaint.")] = False,
    limit: Limit = None,
) -> None:
    """List conversations, newest first."""
    found = session.client.list_conversations(branch=branch, complaints_only=complaints)
    listed = list(islice(found, _most(session, limit)))
    session.report(listed, conversation_table(listed, session.timezone) if listed else "No conversations.")
    if not session.as_json and any(found):
        output.tell(f"These are the newest {len(listed)}. Raise --limit to see more.", "dim")


@command(app)
def show(
    session: Session, contact: Contact = "", task_id: OfTask = "", branch: Branch = "", limit: Limit = None
) -> None:
    """Show a conversation's last turns, oldest first."""
    conversation = session.client.get_conversation(contact, branch=branch, task_id=task_id, page_size=1).conversation
    found = session.client.list_turns(task_id=conversation.task_id)
    turns = list(islice(found, _most(session, limit)))[::-1]
    session.report(turns, *describe_conversation(conversation, turns, session.timezone(conversation.branch)))
    if not session.as_json and any(found):
        output.tell(f"These are the last {len(turns)} turns. Raise --limit to see more.", "dim")


@command(app)
def write(
    session: Session,
    text: Annotated[str, typer.Option("--text", metavar="TEXT", help="The whole message.")],
    contact: Contact = "",
    order: Annotated[str, typer.Option(metavar="NUMBER", help="Its order, whose address is the default.")] = "",
    branch: Annotated[str, typer.Option(metavar="KEY", help="Needed if you have several.")] = "",
    subject: Annotated[str, typer.Option(metavar="TEXT", help="For an email.")] = "",
) -> None:
    """Write first, or write again. The message is checked, and waits for approval."""
    session.report_task(
        session.client.write_message(text, contact=contact, order_id=order, branch=branch, subject=subject)
    )


@command(app)
def clear_complaint(
    session: Session,
    contact: Contact = "",
    task_id: OfTask = "",
    branch: Branch = "",
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why, for the history.")] = "",
) -> None:
    """Take the mark of a complaint off a conversation."""
    cleared = session.client.clear_complaint(contact, branch=branch, task_id=task_id, reason=reason)
    session.report([cleared], "No complaint marks this conversation now.")


def _most(session: Session, limit: int | None) -> int | None:
    return limit or (None if session.as_json else ON_A_SCREEN)

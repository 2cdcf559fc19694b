"""`questions`: what clerks have confirmed, for an owner to accept."""

from typing import Annotated

import typer

from counterfoil_cli.output import plain, table
from counterfoil_cli.session import Session, command

QuestionId = Annotated[str, typer.Argument(metavar="ID", help="From `counterfoil questions list`.")]

app = typer.Typer(help="Teach the desk which questions a passage answers. For owners.")


@command(app, "list")
def list_questions(session: Session) -> None:
    """List the questions for which a clerk has confirmed a suggested passage."""
    waiting = list(session.client.list_confirmed_questions())
    rows = ((it.id, it.question, it.source, it.confirmed_by.name) for it in waiting)
    session.report(
        waiting, table(("Id", "Question", "Passage", "Confirmed by"), rows) if waiting else "None is waiting."
    )


@command(app)
def accept(
    session: Session,
    question_id: QuestionId,
    wording: Annotated[str, typer.Option(metavar="TEXT", help="Words to keep instead of the customer's.")] = "",
) -> None:
    """Make this kind of question ready to approve, if the shop's cases still pass."""
    kept = session.client.accept_question(question_id, wording=wording)
    session.report([kept], plain(f'From now on {kept.source} answers "{kept.question}".'))


@command(app)
def dismiss(session: Session, question_id: QuestionId) -> None:
    """Take a question off the list."""
    dismissed = session.client.dismiss_question(question_id)
    session.report([dismissed], plain(f'Dismissed "{dismissed.question}".'))

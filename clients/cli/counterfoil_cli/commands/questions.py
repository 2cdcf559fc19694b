"""`questions`: what clerks have confirmed, chosen or corrected, for an owner to accept."""

from typing import Annotated

import typer

from counterfoil.orchestrator.v1.question_service_pb2 import ConfirmedQuestion
from counterfoil_cli.output import plain, table
from counterfoil_cli.session import Session, command

QuestionId = Annotated[str, typer.Argument(metavar="ID", help="From `counterfoil questions list`.")]

app = typer.Typer(help="Teach the desk what a question means and what answers it. For owners.")


@command(app, "list")
def list_questions(session: Session) -> None:
    """List the questions for which a clerk has confirmed a passage, chosen an alternative or made a correction."""
    waiting = list(session.client.list_confirmed_questions())
    rows = ((it.id, it.question, _meaning(it), it.confirmed_by.name) for it in waiting)
    session.report(
        waiting, table(("Id", "Question", "Leads to", "Confirmed by"), rows) if waiting else "None is waiting."
    )


@command(app)
def accept(
    session: Session,
    question_id: QuestionId,
    wording: Annotated[str, typer.Option(metavar="TEXT", help="Words to keep instead of the customer's.")] = "",
) -> None:
    """Answer this kind of question that way from now on, if the shop's cases still pass."""
    kept = session.client.accept_question(question_id, wording=wording)
    session.report([kept], plain(f'From now on "{kept.question}" leads to {_meaning(kept)}.'))


@command(app)
def dismiss(session: Session, question_id: QuestionId) -> None:
    """Take a question off the list."""
    dismissed = session.client.dismiss_question(question_id)
    session.report([dismissed], plain(f'Dismissed "{dismissed.question}".'))


def _meaning(it: ConfirmedQuestion) -> str:
    parts = (it.route and f"the route {it.route}", it.source, it.service and f"the price of {it.service}")
    return " and ".join(filter(None, parts))

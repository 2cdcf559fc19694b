"""What staff do to a task: one command for each action in the state table."""

import re
from collections.abc import Iterator
from typing import Annotated

import typer

from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1.review_service_pb2 import QuoteChange
from counterfoil_cli.session import Session, TaskId, command

MAX_VERSION = 2**31 - 1

Version = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=MAX_VERSION, help="Refuse unless this is still the current version."),
]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Why, for the task's history.")]

app = typer.Typer()


@command(app)
def edit(
    session: Session,
    task_id: TaskId,
    text: Annotated[str, typer.Option("--text", metavar="TEXT", help="The whole reply.")],
    version: Version = None,
) -> None:
    """Save and check a new version of the reply."""
    session.report_task(session.client.edit_draft(task_id, _version(session, task_id, version), text))


@command(app)
def approve(
    session: Session,
    task_id: TaskId,
    version: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_VERSION, help="The version that you read.")],
    digest: Annotated[str, typer.Option(metavar="D", help="Its digest, which `task show` gives.")],
    accept: Annotated[bool, typer.Option("--accept", help="Accept its open questions and findings.")] = False,
    keep_open: Annotated[
        bool | None, typer.Option("--keep-open/--no-keep-open", help="Whether a task then waits for the real answer.")
    ] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Wait for the outcome of the send.")] = False,
) -> None:
    """Approve exactly one version, which is then sent."""
    session.report_task(
        session.client.approve_draft(task_id, version, digest, accept=accept, keep_open=keep_open, wait=wait)
    )


@command(app)
def answer(
    session: Session,
    task_id: TaskId,
    question: Annotated[str, typer.Option(metavar="ID", help="Needed if more than one is open.")] = "",
    yes: Annotated[bool | None, typer.Option("--yes/--no", help='For an estimate, no means "no date yet".')] = None,
    date: Annotated[str, typer.Option(metavar="YYYY-MM-DD", help="The estimated day.")] = "",
    time: Annotated[str, typer.Option(metavar="HH:MM", help="The estimated time at the branch.")] = "",
    version: Version = None,
) -> None:
    """Answer one of the draft's open questions."""
    if yes is None and not date:
        raise Invalid("Answer with --yes, --no or --date.")
    if yes is False and date:
        raise Invalid("--no says that there is no date yet, so it cannot go with --date.")
    task = session.client.answer_question(
        task_id,
        _version(session, task_id, version),
        question or _only_question(session, task_id),
        yes=yes is not False,
        date=date,
        time=time,
    )
    session.report_task(session.client.wait(task))


@command(app)
def quote(
    session: Session,
    task_id: TaskId,
    add: Annotated[list[str] | None, typer.Option(metavar="SERVICE", help="Add a line.")] = None,
    remove: Annotated[list[str] | None, typer.Option(metavar="SERVICE", help="Remove a line.")] = None,
    quantity: Annotated[list[str] | None, typer.Option(metavar="SERVICE=N", help="Set how many.")] = None,
    price: Annotated[list[str] | None, typer.Option(metavar="SERVICE=PRICE", help="Set the price of one.")] = None,
    version: Version = None,
) -> None:
    """Revise the quote's lines, and write the reply again. Each option may be repeated."""
    changes = [
        *(QuoteChange(service=service, quantity=0) for service in remove or ()),
        *(QuoteChange(service=service, unit_price=value) for service, value in _settings(price, "--price")),
        *(QuoteChange(service=service) for service in add or ()),
        *(QuoteChange(service=service, quantity=_count(value)) for service, value in _settings(quantity, "--quantity")),
    ]
    if not changes:
        raise Invalid("Say what to change with --add, --remove, --quantity or --price.")
    session.report_task(session.client.revise_quote(task_id, _version(session, task_id, version), changes))


@command(app)
def choose(
    session: Session,
    task_id: TaskId,
    number: Annotated[int, typer.Argument(metavar="N", min=1, max=MAX_VERSION, help="From `task show`.")],
    revision: Annotated[
        int | None, typer.Option(metavar="R", min=0, max=MAX_VERSION, help="Refuse if the task has changed since.")
    ] = None,
) -> None:
    """Make one of the alternatives the next version."""
    seen = session.client.get_task(task_id).revision if revision is None else revision
    session.report_task(session.client.choose_alternative(task_id, seen, number))


@command(app)
def reject(session: Session, task_id: TaskId, reason: Reason, version: Version = None) -> None:
    """Turn the draft down and hand the task to a person."""
    session.report_task(session.client.reject_draft(task_id, _version(session, task_id, version), reason))


@command(app)
def correct(
    session: Session,
    task_id: TaskId,
    order: Annotated[list[str] | None, typer.Option(metavar="NUMBER", help="The order meant. May be repeated.")] = None,
    text: Annotated[str, typer.Option("--text", metavar="TEXT", help="The question, restated.")] = "",
) -> None:
    """Say which order or question is meant, and draft again."""
    session.report_task(session.client.wait(session.client.correct_task(task_id, order_ids=order or (), text=text)))


@command(app)
def refresh(session: Session, task_id: TaskId) -> None:
    """Read the evidence again. If it differs, the draft is revised."""
    session.report_task(session.client.wait(session.client.refresh_task(task_id)))


@command(app)
def take_up(session: Session, task_id: TaskId, version: Version = None) -> None:
    """Take the reply offered with a handoff to review."""
    session.report_task(session.client.take_up_draft(task_id, _version(session, task_id, version)))


@command(app)
def retry(session: Session, task_id: TaskId) -> None:
    """Start a handed-off task again."""
    session.report_task(session.client.wait(session.client.retry_task(task_id)))


@command(app)
def forward(
    session: Session,
    task_id: TaskId,
    branch: Annotated[str, typer.Option(metavar="KEY", help="Where it should go.")],
    keep_open: Annotated[bool, typer.Option("--keep-open", help="Answer this branch's part here.")] = False,
) -> None:
    """Pass the conversation to another branch, and close the task here unless it is kept open."""
    session.report_task(session.client.forward_task(task_id, branch, keep_open=keep_open))


@command(app)
def cancel(session: Session, task_id: TaskId, reason: Reason) -> None:
    """Call a task off."""
    session.report_task(session.client.cancel_task(task_id, reason))


@command(app)
def close(session: Session, task_id: TaskId, reason: Reason = "") -> None:
    """End a task that was dealt with another way."""
    session.report_task(session.client.close_task(task_id, reason))


@command(app)
def mark_sent(session: Session, task_id: TaskId, reason: Reason = "") -> None:
    """Settle an unknown send that you know arrived."""
    session.report_task(session.client.mark_sent(task_id, reason))


@command(app)
def return_to_review(session: Session, task_id: TaskId) -> None:
    """Reopen an unknown send. The customer may get it twice."""
    session.report_task(session.client.return_to_review(task_id))


def _version(session: Session, task_id: str, given: int | None) -> int:
    return session.client.get_task(task_id).draft.version if given is None else given


def _settings(options: list[str] | None, flag: str) -> Iterator[tuple[str, str]]:
    for option in options or ():
        service, _, value = (part.strip() for part in option.rpartition("="))
        if not (service and value):
            raise Invalid(f'Give the service and its value, such as {flag} "Toe plates=2".')
        yield service, value


def _count(written: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", written):
        raise Invalid(f'"{written}" is not a quantity. Write a whole number.')
    return int(written)


def _only_question(session: Session, task_id: str) -> str:
    questions = [question.id for question in session.client.get_task(task_id).draft.open_questions]
    if not questions:
        raise Invalid("This task has no open question.")
    if len(questions) > 1:
        raise Invalid(f"Say which you are answering with --question: {', '.join(questions)}.")
    return questions[0]

"""Finds what clerks have answered or taught before, across tasks. The words themselves stay with their tasks."""

from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import Connection, select

from counterfoil_orchestrator.domain.confirmation import ConfirmedQuestion, confirmation_in
from counterfoil_orchestrator.domain.draft import QuestionKind
from counterfoil_orchestrator.domain.evidence import Answer
from counterfoil_orchestrator.domain.lessons import LESSON
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store import schema, tasks
from counterfoil_service import rows


def record(connection: Connection, before: Task | None, after: Task) -> None:
    if before is None or after.draft is None:
        return
    given = [
        (it.question_id, it.yes) for it in after.draft.reply.evidence.answers if it != before.answer_to(it.question_id)
    ]
    taught = [(it.id, True) for it in after.lessons if it not in before.lessons]
    for question_id, yes in given + taught:
        row = {"task_id": after.id, "branch": after.branch, "question_id": question_id, "yes": yes}
        rows.add(connection, schema.answers, row)


def latest(connection: Connection, branch: str, question_id: str) -> Answer | None:
    given = rows.find(connection, schema.answers, question_id=question_id, branch=branch)
    task = tasks.readable(connection, given[-1].task_id) if given else None
    return task.answer_to(question_id) if task else None


def undecided_confirmations(connection: Connection, *, after: int = 0) -> Iterator[ConfirmedQuestion]:
    """Oldest first. A confirmation's id is its answer's position."""
    answers = schema.answers
    query = select(answers.c.position, answers.c.task_id, answers.c.question_id).where(
        answers.c.question_id.startswith(f"{QuestionKind.PASSAGE}:") | answers.c.question_id.startswith(LESSON),
        answers.c.yes,
        answers.c.position > after,
        answers.c.position.not_in(select(schema.question_decisions.c.answer_position)),
    )
    for position, task_id, question_id in connection.execute(query.order_by(answers.c.position)).all():
        task = tasks.readable(connection, task_id)
        if confirmed := task and confirmation_in(task, question_id, str(position)):
            yield confirmed


def decide(connection: Connection, confirmed: ConfirmedQuestion, accepted: bool, actor_id: str, now: datetime) -> None:
    row = {"answer_position": int(confirmed.id), "accepted": accepted, "actor_id": actor_id, "at": now}
    rows.add(connection, schema.question_decisions, row)

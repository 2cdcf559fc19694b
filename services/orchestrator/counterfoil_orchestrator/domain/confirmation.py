"""A clerk's word that a suggested passage answered a question, which an owner may make the shop's."""

from dataclasses import dataclass
from datetime import datetime

from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.domain.task import Task


@dataclass(frozen=True)
class ConfirmedQuestion:
    id: str
    question: str
    source: str
    passage_text: str
    task_id: str
    branch: str
    confirmed_by: Actor
    confirmed_at: datetime


def confirmation_in(task: Task, question_id: str, confirmation_id: str) -> ConfirmedQuestion | None:
    """None unless yes is still the last answer that the task has to this question."""
    answer = task.answer_to(question_id)
    if answer is None or not answer.yes:
        return None
    for draft in reversed(task.drafts):
        asked = next((it for it in draft.reply.open_questions if it.id == question_id), None)
        if asked and draft.created_at <= answer.at:
            text = " ".join(it.text for it in draft.reply.evidence.passages if it.source == asked.about)
            return ConfirmedQuestion(
                confirmation_id, asked.customer_words, asked.about, text, task.id, task.branch, answer.by, answer.at
            )
    return None

"""A clerk's word on what a question meant or what answered it, which an owner may make the shop's."""

from dataclasses import dataclass
from datetime import datetime

from counterfoil_orchestrator.domain.lessons import LESSON
from counterfoil_orchestrator.domain.search import AcceptedQuestion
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
    service: str = ""
    route: str = ""

    @property
    def as_accepted(self) -> AcceptedQuestion:
        return AcceptedQuestion(self.source, self.question, self.service, self.route)


def confirmation_in(task: Task, question_id: str, confirmation_id: str) -> ConfirmedQuestion | None:
    """None unless it is still the last word that the task has on this question."""
    find = _lesson if question_id.startswith(LESSON) else _confirmed_passage
    return find(task, question_id, confirmation_id)


def _lesson(task: Task, lesson_id: str, confirmation_id: str) -> ConfirmedQuestion | None:
    if (it := next((it for it in task.lessons if it.id == lesson_id), None)) is None:
        return None
    return ConfirmedQuestion(
        confirmation_id,
        **vars(it.taught),
        passage_text=it.passage_text,
        task_id=task.id,
        branch=task.branch,
        confirmed_by=it.by,
        confirmed_at=it.at,
    )


def _confirmed_passage(task: Task, question_id: str, confirmation_id: str) -> ConfirmedQuestion | None:
    answer = task.answer_to(question_id)
    if answer is None or not answer.yes:
        return None
    for draft in reversed(task.drafts):
        asked = next((it for it in draft.reply.open_questions if it.id == question_id), None)
        if asked and draft.created_at <= answer.at:
            if any(" ".join(asked.customer_words.split()) in it.taught.question for it in task.lessons):
                return None
            text = " ".join(it.text for it in draft.reply.evidence.passages if it.source == asked.about)
            return ConfirmedQuestion(
                confirmation_id, asked.customer_words, asked.about, text, task.id, task.branch, answer.by, answer.at
            )
    return None

"""Turns a clerk's answer to an open question into the next version."""

import datetime as dt
from dataclasses import replace
from zoneinfo import ZoneInfo

from counterfoil.errors import Invalid
from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import OpenQuestion, Proposal, QuestionKind
from counterfoil_orchestrator.domain.evidence import Answer
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.drafting.recheck import in_the_same_words

FURTHEST_ESTIMATE = dt.timedelta(days=730)


def question_answered(task: Task, answer: Answer, zone: ZoneInfo) -> OpenQuestion:
    """Raises `Invalid` unless `answer` is a possible answer to one of the draft's questions."""
    questions = {question.id: question for question in task.require_draft().reply.open_questions}
    if answer.question_id not in questions:
        raise Invalid(f"The open questions are: {', '.join(questions)}.", field="question_id")
    question = questions[answer.question_id]
    if answer.date is None:
        if answer.time:
            raise Invalid("A time needs a date.", field="date")
        if answer.yes and question.kind is QuestionKind.ESTIMATE and not question.suggestion:
            raise Invalid('Give a date, or answer no for "no date yet".', field="date")
    elif question.kind is not QuestionKind.ESTIMATE:
        raise Invalid("This question takes yes or no, not a date.", field="date")
    elif answer.date > answer.at.date() + FURTHEST_ESTIMATE:
        raise Invalid("The estimate is more than two years away.", field="date")
    elif dt.datetime.combine(answer.date, answer.time or dt.time.max, zone) <= answer.at:
        raise Invalid("The estimate is in the past.", field="date")
    return question


def completed(question: OpenQuestion, answer: Answer) -> Answer:
    """A plain yes to an earlier estimate makes it this clerk's own."""
    if answer.yes and answer.date is None and question.suggestion:
        return replace(answer, date=question.suggestion.date, time=question.suggestion.time)
    return answer


def settled(task: Task, question: OpenQuestion, answer: Answer) -> Proposal:
    """A procedural question changes nothing in the reply: yes lets it go on, and no turns it down."""
    reply = task.require_draft().reply
    if not answer.yes:
        return Proposal(replace(reply, text=""), handoff.rejected(f'{answer.by.name} said no to "{question.text}"'))
    return Proposal(replace(reply, open_questions=tuple(it for it in reply.open_questions if it != question)))


def rewritten(drafter: Drafter, task: Task, material: Material, question: OpenQuestion, answer: Answer) -> Proposal:
    """The reply with the answer as evidence. The present wording stays unless the answer changes what is said."""
    old = task.require_draft().reply
    without = drafter.propose(task, material, old.evidence.answers)
    is_a_refusal = not answer.yes and question.kind is not QuestionKind.ESTIMATE
    if is_a_refusal and all(it.id != question.id for it in without.reply.open_questions):
        return settled(task, question, answer)  # nothing asks it again, so nothing would heed the no
    proposal = drafter.propose(task, material, (*old.evidence.answers, answer))
    reply = proposal.reply.asking(*old.procedural_questions)
    if reply.text == without.reply.text:
        reply = in_the_same_words(drafter, task, reply)
    already_taken_over = task.taken_over and proposal.handoff == without.handoff
    return Proposal(reply, None if already_taken_over else proposal.handoff)


def in_words(question: OpenQuestion, answer: Answer) -> str:
    if answer.date:
        said = f"{answer.date} {answer.time:%H:%M}" if answer.time else str(answer.date)
    elif question.kind is QuestionKind.ESTIMATE:
        said = "no date yet"
    else:
        said = "yes" if answer.yes else "no"
    return f'{answer.by.name} answered "{question.text}" with {said}.'

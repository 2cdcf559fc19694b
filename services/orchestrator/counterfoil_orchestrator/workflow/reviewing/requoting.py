"""Turns a clerk's changes to a quote into the next version."""

from collections.abc import Sequence

from counterfoil.errors import NotAllowed, Unavailable
from counterfoil_orchestrator.domain.draft import Reply
from counterfoil_orchestrator.domain.quote_events import QuoteRevised
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.domain.states import IN_REVIEW
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.answer.revising import Change, differences
from counterfoil_orchestrator.workflow.drafting import recheck
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter


def revised(drafter: Drafter, task: Task, changes: Sequence[Change], by: Actor) -> QuoteRevised:
    material = drafter.gather(task)
    if material.outages:
        raise Unavailable(material.outages[0].problem, reason="EVIDENCE_UNAVAILABLE")
    old = task.draft.reply if task.draft else Reply("", "")
    lines = old.evidence.quote.lines if old.evidence.quote else ()
    # Answers are dropped if they were given about other facts.
    answers = () if task.draft and recheck.changed_facts(drafter, task, material) else old.evidence.answers
    reply = drafter.propose(task, drafter.requoted(task, material, lines, changes, by), answers).reply
    if reply.evidence.quote is None:
        raise NotAllowed(
            "This reply does not answer a request for a price. Correct the task by restating the question.",
            reason="NO_QUOTE",
        )
    unsettled = old.procedural_questions if task.state in IN_REVIEW else ()
    return QuoteRevised(reply.asking(*unsettled), differences(lines, reply.evidence.quote.lines), actor=by)

"""An owner's approval, given in advance, of one route's plain replies at one branch."""

from dataclasses import dataclass
from datetime import date, datetime

from counterfoil_orchestrator.domain.draft import Proposal, Reply
from counterfoil_orchestrator.domain.enquiry import MODEL, Reading
from counterfoil_orchestrator.domain.staff import Actor
from counterfoil_orchestrator.domain.task import Task


@dataclass(frozen=True)
class StandingApproval:
    id: str
    route: str
    branch: str
    until: date
    """Its last day at the branch."""
    daily_limit: int
    owner: Actor
    granted_at: datetime
    revoked_at: datetime | None = None
    used_today: int = 0
    """By this one and any that it replaced, so that giving it again does not start the count again."""


def routes_of(task: Task) -> list[str]:
    """Each needs a standing approval of its own."""
    if task.notice:
        return [task.kind]
    return list(dict.fromkeys(need.route for need in task.reading.needs)) if task.reading else []


def needs_nobody(task: Task, proposal: Proposal) -> bool:
    """Whether the shop's own words answer it in full, and neither a model nor a person has had a say."""
    reply = proposal.reply
    is_plain = bool(reply.text) and reply.text == reply.template_text and reply.worded_by is None
    is_whole = not (proposal.handoff or task.handoff or reply.needs_decision or reply.asks_for_detail or reply.promises)
    # A clerk who has rejected or corrected a draft expects to see the next, and only a person can look at a photo.
    actors = [it.actor for it in task.timeline] + [it.start.by for it in task.inputs if it.start]
    is_for_a_person = any(it.staff_id for it in actors) or any(it.attachments for it in task.inputs)
    is_theirs = all(it.is_theirs for it in reply.evidence.orders)
    # An owner who approved replies about status did not approve figures from the till.
    gives_money = any(it.awaited_estimate for it in reply.evidence.orders)
    return (
        is_plain
        and is_whole
        and is_theirs
        and not gives_money
        and not (_rests_on_a_model(task, reply) or is_for_a_person or task.may_have_sent or task.complaint_since)
    )


def _rests_on_a_model(task: Task, reply: Reply) -> bool:
    """Its words may be the template's, and still say what a model decided."""
    reading = task.reading or Reading()
    stages = [it.stage for it in reading.needs] + [it.settled_by for own in reply.evidence.routes for it in own.facts]
    return MODEL in stages or bool(reading.outputs)

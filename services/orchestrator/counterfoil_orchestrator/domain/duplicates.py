"""When one task's message could repeat another's, so that a clerk must be asked before it goes."""

from datetime import datetime, timedelta
from itertools import pairwise

from counterfoil_orchestrator.domain.evidence import ContactMatch
from counterfoil_orchestrator.domain.states import ENDED, Action, State
from counterfoil_orchestrator.domain.task import Task

DOUBT_OUTLASTS_ITS_TASK = timedelta(days=7)


def identifiers(task: Task) -> set[str]:
    """Its contact, and the orders known to be theirs, by which someone who emails is also the one who gets a text."""
    orders = [order for draft in task.drafts for order in draft.reply.evidence.orders]
    orders += (order for lookup in (task.material.lookups if task.material else ()) for order in lookup.orders)
    return {task.contact, *(it.id for it in orders if it.contact_match is ContactMatch.SAME)} - {""}


def shares_a_customer(task: Task, other: Task) -> bool:
    """A branch hears of another's task only if that was forwarded."""
    if other.branch != task.branch:
        return other.contact == task.contact and other.forwards > 0
    return other.id != task.id and bool(identifiers(task) & identifiers(other))


def leaves_a_doubt(task: Task, now: datetime) -> bool:
    """Its send is unknown, or staff moved on from one that was, and no reply of its own has gone since."""
    if task.state is State.SENT or (task.state in ENDED and now - task.updated_at > DOUBT_OUTLASTS_ITS_TASK):
        return False
    steps = pairwise(task.timeline)
    moved_on = (Action.CLOSE, Action.RETURN_TO_REVIEW)
    is_unsettled = any(before.state is State.SEND_UNKNOWN and after.event in moved_on for before, after in steps)
    return task.may_have_arrived and (is_unsettled or task.state is State.SEND_UNKNOWN)


def why_doubted(task: Task, earlier: Task) -> str:
    if earlier.branch != task.branch:
        return "Another branch's reply to this customer may have been sent."
    return f"The {'notice' if earlier.notice else 'reply'} to this customer in task {earlier.id} may have been sent."

"""Which branch gets a message to a mailbox or number that several share. The message's text has no say."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from counterfoil_orchestrator.domain.conversation import TurnKind, turns_of
from counterfoil_orchestrator.domain.draft import QuestionKind
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.task import Task


class Choice(NamedTuple):
    branch: str
    is_a_guess: bool


def last_in_touch(last_changed_first: Iterable[Task]) -> Task | None:
    """A task that is still open wins a tie. No more of the tasks are read than is needed."""
    latest: tuple[datetime, bool] | None = None
    found = None
    for task in last_changed_first:
        if latest and task.updated_at < latest[0]:
            break
        if (at := _in_touch_at(task)) and (latest is None or (at, task.takes_messages) > latest):
            latest, found = (at, task.takes_messages), task
    return found


def _in_touch_at(task: Task) -> datetime | None:
    """When it last wrote to the customer or, while it is open, took a message. None if it has no hold on them."""
    turns = turns_of(task)
    moments = [it.at for it in turns if it.may_have_arrived]
    if task.takes_messages and task.kind is Kind.ENQUIRY:
        moments += (it.at for it in turns if it.kind is TurnKind.MESSAGE or it.from_branch)
    return max(moments, default=None)


def choose(sharing: Sequence[str], last: Task | None, with_orders: Sequence[str]) -> Choice:
    """`last` is the task that was last in touch with the contact, and `with_orders` have an open order of theirs."""
    has_orders_only_elsewhere = last is not None and bool(with_orders) and last.branch not in with_orders
    # Having answered a stranger is no reason to keep them, once they have left something at another branch.
    if last is None or (last.branch_is_a_guess and has_orders_only_elsewhere and not last.takes_messages):
        return Choice((with_orders or sharing)[0], is_a_guess=len(with_orders) != 1)
    is_known = list(with_orders) == [last.branch] or not last.branch_is_a_guess or _has_spoken_for_its_branch(last)
    return Choice(last.branch, is_a_guess=has_orders_only_elsewhere or not is_known)


def _has_spoken_for_its_branch(task: Task) -> bool:
    """A reply that every branch would have given shows nothing about which one the customer means."""
    replies = [it.reply for it in task.drafts]
    was_asked = any(question.kind is QuestionKind.BRANCH for it in replies for question in it.open_questions)
    return bool(task.approvals) and (was_asked or any(it.evidence.orders for it in replies))

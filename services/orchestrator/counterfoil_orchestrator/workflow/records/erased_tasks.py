"""Erases tasks within a transaction."""

from collections.abc import Iterable, Sequence

from counterfoil import telemetry
from counterfoil_orchestrator.domain.erasure import erased
from counterfoil_orchestrator.domain.sending import Operation, SendOutcome
from counterfoil_orchestrator.domain.sending_events import Reported
from counterfoil_orchestrator.domain.staff import COUNTERFOIL, Actor
from counterfoil_orchestrator.domain.staff_events import Closed
from counterfoil_orchestrator.domain.states import DISPATCHING, ENDED
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.store import erasure, tasks
from counterfoil_orchestrator.workflow.desk import Transaction


def erase_tasks(transaction: Transaction, doomed: Sequence[Task], by: Actor, note: str) -> None:
    """Raises `Conflict` if one of them has changed since it was read."""
    for task in doomed:
        after = erased(task, by, note, transaction.now, telemetry.trace_id())
        erasure.save(transaction.connection, task, after)
        transaction.announce(task, after)


def end_and_erase(transaction: Transaction, task_ids: Iterable[str], settings: Settings, note: str) -> list[str]:
    """For a copy of the store. Returns the ids of those it erased, with any follow-ups that ending them opened.

    It seals nothing at the sender: a copy runs only after a restore, whose new epoch refuses every grant that is out.
    """
    doomed, done = list(task_ids), []
    while doomed:
        task = tasks.readable(transaction.connection, doomed.pop())
        if task and not task.erased_at:
            ended = _ended(transaction, task, settings)
            erase_tasks(transaction, [ended], COUNTERFOIL, note)
            done.append(task.id)
            if ended.follow_up_id != task.follow_up_id:
                doomed.append(ended.follow_up_id)
    return done


def _ended(transaction: Transaction, task: Task, settings: Settings) -> Task:
    if task.state in DISPATCHING:
        unknown = Operation(task.approval_id, SendOutcome.UNKNOWN, sealed=True)
        task = transaction.apply(task, Reported(unknown, settings.limits.first_delay))
    return task if task.state in ENDED else transaction.apply(task, Closed("Its customer has been erased."))

"""The messages that hold their contacts' notices, and who decided on each. The sender keeps the opt-outs themselves."""

from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import Connection, select

from counterfoil.digest import digest_of
from counterfoil_orchestrator.domain.opt_out import Hold, HoldState
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store.schema import opt_out_holds as holds
from counterfoil_orchestrator.store.schema import tasks
from counterfoil_service import rows

_HOLDING = (HoldState.UNREAD, HoldState.UNDECIDED)


def record(connection: Connection, before: Task | None, after: Task) -> None:
    """Each new message begins a hold. One that passes to another task is held, and decided on, there instead."""
    if after.contact:
        new = after.inputs[len(before.inputs) if before else after.carried_inputs :]
        digest = digest_of(after.contact)
        rows.add(connection, holds, *(vars(Hold(after.id, it.version, digest, HoldState.UNREAD)) for it in new))
    if before and (passed_on := _passed_on(before, after)):
        is_passed_on = holds.c.input_version > len(after.inputs) - passed_on
        connection.execute(holds.delete().where(holds.c.task_id == after.id, is_passed_on, holds.c.state.in_(_HOLDING)))


def of_task(connection: Connection, task_id: str) -> list[Hold]:
    return [_hold(it) for it in rows.find(connection, holds, task_id=task_id)]


def unread_task_ids(connection: Connection, contacts: Collection[str] | None) -> Sequence[str]:
    """None stands for every contact."""
    query = select(holds.c.task_id).filter_by(state=HoldState.UNREAD).distinct()
    if contacts is not None:
        query = query.where(holds.c.contact_digest.in_([digest_of(it) for it in contacts]))
    return connection.scalars(query).all()


def any_in_force(connection: Connection, contacts: Collection[str]) -> bool:
    """At any branch."""
    return any(
        row.state in _HOLDING for it in contacts for row in rows.find(connection, holds, contact_digest=digest_of(it))
    )


def undecided(
    connection: Connection, branches: Collection[str] | None, contact_digests: Collection[str] | None = None
) -> list[Hold]:
    """Oldest first. None stands for every branch, or every contact."""
    query = select(holds).join(tasks).where(holds.c.state == HoldState.UNDECIDED)
    if contact_digests is not None:
        query = query.where(holds.c.contact_digest.in_(contact_digests))
    if branches is not None:
        query = query.where(tasks.c.branch.in_(branches))
    return [_hold(it) for it in connection.execute(query.order_by(tasks.c.position, holds.c.input_version))]


def release(connection: Connection, hold: Hold) -> None:
    """It has been read, and is no opt-out."""
    rows.remove(connection, holds, **vars(hold))


def await_decision(connection: Connection, hold: Hold) -> None:
    rows.change(connection, holds, {"state": HoldState.UNDECIDED}, **vars(hold))


def decide(connection: Connection, hold: Hold, outcome: HoldState, staff_id: str, now: datetime) -> None:
    decided = {"state": outcome, "contact_digest": "", "decided_by": staff_id, "decided_at": now}
    rows.change(connection, holds, decided, **vars(hold))


def _passed_on(before: Task, after: Task) -> int:
    """How many of its last inputs."""
    if after.was_passed_on and not before.was_passed_on:
        return len(after.inputs)
    return after.held_inputs if after.follow_up_id != before.follow_up_id else 0


def _hold(row: rows.AnyRow) -> Hold:
    return Hold(row.task_id, row.input_version, row.contact_digest, HoldState(row.state))

"""What a restore must not undo: erasures, and changes to staff. Both are read from the store that it replaces."""

from sqlalchemy import Connection, func, select

from counterfoil_orchestrator.domain.task import ERASED
from counterfoil_orchestrator.store.schema import requests, staff, timeline
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.records.erased_tasks import end_and_erase
from counterfoil_service import copies, rows
from counterfoil_service.copies import Place

_ACCESS = ("role", "branches", "token_hash", "password_hash", "pin_hash")
_LED_TO_AN_ERASED_TASK = requests.c.result.contains(f'"event":"{ERASED}"')
"""Told by the stored result, since after one restore the task itself may be gone."""


def keep_erasures(desk: Desk, replaced: Place) -> bool:
    """False if they cannot be read."""
    erasures = copies.salvage(replaced, timeline, lambda query: query.where(timeline.c.event == ERASED))
    repeats = copies.salvage(replaced, requests, lambda query: query.where(_LED_TO_AN_ERASED_TASK))
    if erasures is None or repeats is None:
        return False
    with desk.transaction() as transaction:
        end_and_erase(transaction, (it["task_id"] for it in erasures), desk.settings, "Erased again, after a restore.")
        # Providers hand in again what came since the backup. With these, an erased message is known for a repeat.
        for it in repeats:
            if not rows.first(transaction.connection, requests, caller_id=it["caller_id"], request_id=it["request_id"]):
                rows.add(transaction.connection, requests, it | {"task_id": None})
    desk.database.scrub()
    return True


def keep_staff(desk: Desk, replaced: Place) -> bool:
    """False if they cannot be read. Whoever either store has removed stays removed."""
    members = copies.salvage(replaced, staff)
    latest = copies.salvage(replaced, requests, lambda query: query.order_by(requests.c.at.desc()).limit(1))
    if members is None or latest is None:
        return False
    with desk.database.write() as connection:
        # The store that is being replaced may itself have come from an earlier backup than this one.
        is_later = bool(latest) and not _has_requests_after(connection, latest[0]["at"])
        for member in members:
            theirs = staff.update().filter_by(id=member["id"])
            if not member["active"]:
                connection.execute(theirs, {"active": False})
            if is_later:
                connection.execute(theirs, {name: member[name] for name in _ACCESS})
    return True


def _has_requests_after(connection: Connection, moment: object) -> bool:
    return bool(connection.scalar(select(func.count()).where(requests.c.at > moment)))

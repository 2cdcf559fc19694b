"""Incidents. One is open for as long as its cause is taken to last, and is not raised again meanwhile."""

import logging
import secrets
from collections.abc import Collection
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, select

from counterfoil_orchestrator.domain.incidents import Incident, IncidentKind, Trouble
from counterfoil_orchestrator.domain.staff import COUNTERFOIL
from counterfoil_orchestrator.store import pauses
from counterfoil_orchestrator.store.schema import incidents
from counterfoil_service import rows

_IS_OPEN = incidents.c.ended_at.is_(None)
_IS_SHOWN = _IS_OPEN & incidents.c.dismissed_by.is_(None)
_IS_A_STOP = incidents.c.kind.in_([it for it in IncidentKind if it.pauses_sending])

log = logging.getLogger(__name__)


def add(connection: Connection, trouble: Trouble, now: datetime, *, alerts_staff: bool) -> None:
    """The pause commits with it, so no grant can come in between."""
    if connection.scalar(select(incidents.c.id).filter_by(**vars(trouble)).where(_IS_OPEN)):
        return
    row = {"id": secrets.token_hex(4), "at": now, "alert_attempts": 0, "alert_due_at": now if alerts_staff else None}
    rows.add(connection, incidents, vars(trouble) | row)
    if trouble.kind.pauses_sending:
        pauses.set_paused(connection, True, COUNTERFOIL.staff_id, now)
    fields = {"incident": trouble.kind.value, "branch": trouble.branch, "task_id": trouble.task_id}
    log.error("An incident needs an owner. Run: counterfoil incidents list", extra={"fields": fields})


def shown(connection: Connection, limit: int) -> list[Incident]:
    """Those that paused sending come first, and past any limit, since an owner must see them all to resume it."""
    return stops(connection) + _read(connection, _IS_SHOWN & ~_IS_A_STOP, limit)


def stops(connection: Connection) -> list[Incident]:
    return _read(connection, _IS_OPEN & _IS_A_STOP)


def dismiss(connection: Connection, incident_id: str, staff_id: str) -> IncidentKind | None:
    """None if there is no such incident."""
    rows.change(connection, incidents, {"dismissed_by": staff_id}, id=incident_id)
    row = rows.first(connection, incidents, id=incident_id)
    return IncidentKind(row.kind) if row else None


def end_stops(connection: Connection, now: datetime) -> None:
    connection.execute(incidents.update().where(_IS_OPEN, _IS_A_STOP), {"ended_at": now})


def end_stuck_except(connection: Connection, remaining: Collection[Trouble], now: datetime) -> None:
    for it in _read(connection, _IS_OPEN & ~_IS_A_STOP):
        if Trouble(it.kind, it.branch, it.task_id, it.detail) not in remaining:
            rows.change(connection, incidents, {"ended_at": now}, id=it.id)


def to_alert(connection: Connection, now: datetime) -> list[Incident]:
    return _read(connection, _IS_SHOWN & (incidents.c.alert_due_at <= now))


def count_alert(connection: Connection, incident_ids: Collection[str]) -> int:
    """Returns the most attempts that any of them has had."""
    theirs = incidents.c.id.in_(incident_ids)
    connection.execute(incidents.update().where(theirs).values(alert_attempts=incidents.c.alert_attempts + 1))
    return int(max(connection.scalars(select(incidents.c.alert_attempts).where(theirs))))


def schedule_alert(connection: Connection, incident_ids: Collection[str], at: datetime | None) -> None:
    connection.execute(incidents.update().where(incidents.c.id.in_(incident_ids)), {"alert_due_at": at})


def _read(connection: Connection, condition: ColumnElement[bool], limit: int | None = None) -> list[Incident]:
    query = select(incidents).where(condition).order_by(_IS_A_STOP.desc(), incidents.c.position).limit(limit)
    return [
        Incident(IncidentKind(it.kind), it.branch, it.task_id, it.detail, it.id, it.at)
        for it in connection.execute(query)
    ]

"""The alerts to staff, each written with the change that called for it."""

from dataclasses import asdict
from datetime import datetime

from sqlalchemy import Connection, Select, select

from counterfoil_orchestrator.domain.alerts import Alert, AlertOutcome
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store.schema import alerts


def add(connection: Connection, task: Task) -> None:
    connection.execute(alerts.insert(), asdict(Alert(task.id, task.revision, AlertOutcome.PENDING, 0, task.updated_at)))


def save(connection: Connection, alert: Alert) -> None:
    connection.execute(alerts.update().filter_by(task_id=alert.task_id, revision=alert.revision).values(asdict(alert)))


def due(connection: Connection, now: datetime) -> list[Alert]:
    pending = select(alerts).filter_by(outcome=AlertOutcome.PENDING)
    return _read(connection, pending.where(alerts.c.at <= now).order_by(alerts.c.at))


def of_task(connection: Connection, task_id: str) -> list[Alert]:
    return _read(connection, select(alerts).filter_by(task_id=task_id).order_by(alerts.c.revision))


def _read(connection: Connection, query: Select[*tuple[object, ...]]) -> list[Alert]:
    rows = connection.execute(query)
    return [Alert(it.task_id, it.revision, AlertOutcome(it.outcome), it.attempts, it.at, it.reason) for it in rows]

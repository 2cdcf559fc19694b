"""The switch that pauses all sending, kept as the history of who threw it."""

from datetime import datetime

from sqlalchemy import Connection, select

from counterfoil_orchestrator.store.schema import pauses


def is_paused(connection: Connection) -> bool:
    return bool(connection.scalar(select(pauses.c.paused).order_by(pauses.c.position.desc()).limit(1)))


def set_paused(connection: Connection, paused: bool, actor_id: str, now: datetime) -> None:
    connection.execute(pauses.insert(), {"paused": paused, "actor_id": actor_id, "at": now})

"""The weights of the inbox's score, kept as the history of who set them."""

from datetime import datetime

from sqlalchemy import Connection, select

from counterfoil_orchestrator.domain.queues import Weights
from counterfoil_orchestrator.store.schema import weights


def current(connection: Connection) -> Weights:
    return Weights(**connection.scalar(select(weights.c.weights).order_by(weights.c.position.desc()).limit(1)) or {})


def save(connection: Connection, new: Weights, actor_id: str, now: datetime) -> None:
    connection.execute(weights.insert(), {"weights": vars(new), "actor_id": actor_id, "at": now})

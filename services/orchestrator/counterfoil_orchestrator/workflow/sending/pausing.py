"""The owner's switch that pauses all sending."""

from collections.abc import Collection

from sqlalchemy import Connection

from counterfoil.errors import NotAllowed
from counterfoil_orchestrator.access.rights import require_owner
from counterfoil_orchestrator.store import incidents, pauses, requests, restores
from counterfoil_orchestrator.workflow.desk import Call, Desk
from counterfoil_orchestrator.workflow.worker import Worker


def is_paused(desk: Desk) -> bool:
    with desk.database.read() as connection:
        return pauses.is_paused(connection)


def set_paused(desk: Desk, worker: Worker, call: Call, paused: bool, seen_incident_ids: Collection[str]) -> None:
    require_owner(call.staff, "pause or resume sending")
    with desk.database.write() as connection:
        if not requests.take(connection, call.request, desk.clock()):
            return
        pauses.set_paused(connection, paused, call.staff.id, desk.clock())
        if not paused:
            _require_seen(connection, seen_incident_ids)
            restores.mark_resumed(connection, desk.clock())
            incidents.end_stops(connection, desk.clock())
    if not paused:
        worker.resume_all()


def _require_seen(connection: Connection, seen_ids: Collection[str]) -> None:
    if unseen := [it.id for it in incidents.stops(connection) if it.id not in seen_ids]:
        raise NotAllowed(
            f"Sending is still paused, because of an incident that you have not seen: {', '.join(unseen)}. "
            "Read it, and resume once its cause is mended.",
            reason="INCIDENT_UNSEEN",
        )

"""Incidents, as an owner reads them."""

from collections.abc import Callable, Iterable
from datetime import tzinfo

from rich.table import Table

from counterfoil.orchestrator.v1.shop_service_pb2 import Incident, IncidentKind
from counterfoil_cli.output import table


def incident_table(incidents: Iterable[Incident], timezone_of: Callable[[str], tzinfo]) -> Table:
    rows = [
        (
            it.id,
            f"{it.at.ToDatetime(timezone_of(it.branch)):%Y-%m-%d %H:%M}",
            IncidentKind.Name(it.kind).removeprefix("INCIDENT_KIND_").replace("_", " ").lower(),
            it.branch,
            it.task_id,
            it.detail,
        )
        for it in incidents
    ]
    return table(["ID", "Found", "Kind", "Branch", "Task", "What happened"], rows)

"""Runs the orchestrator as a process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from counterfoil.tokens import Audience
from counterfoil_orchestrator.main import check, listening
from counterfoil_orchestrator.workflow.arrivals import starting
from counterfoil_orchestrator.workflow.chores import repeating
from counterfoil_orchestrator.workflow.opt_outs import screening
from counterfoil_orchestrator.workflow.oversight import incidents
from counterfoil_orchestrator.workflow.records import restoring, upkeep
from counterfoil_service.environment import secret, variable
from counterfoil_service.postgresql import url_from_environment
from counterfoil_service.process import run


@contextmanager
def serve(folder: Path) -> Iterator[None]:
    with (
        listening(
            folder,
            address=variable("LISTEN"),
            signing_key=secret("SIGNING_KEY"),
            owner_token=secret("OWNER_TOKEN").decode(),
            database_url=url_from_environment(),
            services={service: variable(f"{service.name}_ADDRESS") for service in Audience},
        ) as orchestrator,
        orchestrator.metrics.exporting(),
        orchestrator.worker.running(),
        orchestrator.inbox.running(),
        orchestrator.relay.running(),
        orchestrator.alerting.running(),
        repeating("Looking for tasks that cannot resume", orchestrator.incidents.run_once, incidents.LOOK_SECONDS),
        repeating("Looking for opt-outs", orchestrator.screening.run_once, screening.LOOK_SECONDS),
        repeating("Looking for notices", orchestrator.noticing.run_once, orchestrator.noticing.look_seconds),
        repeating("Starting scheduled routes", orchestrator.starting.run_once, starting.LOOK_SECONDS),
        repeating("Erasing what has been kept long enough", orchestrator.upkeep.run_once, upkeep.LOOK_SECONDS),
    ):
        threading.Thread(target=orchestrator.drafter.prepare, name="prepare", daemon=True).start()
        yield


if __name__ == "__main__":
    run("orchestrator", serve=serve, check=check, **restoring.KEEPER.commands)

"""Says what is wrong with the order source and the price list, for the desk's banner."""

import logging
import threading
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Protocol

import grpc

from counterfoil.status.v1 import status_pb2 as pb
from counterfoil.status.v1.status_pb2_grpc import StatusServiceServicer
from counterfoil_lookup.source import SourceUnavailable, Trouble
from counterfoil_service.clock import Clock
from counterfoil_service.process import log_failure

LIVE_SOURCE_TRIED_EVERY = timedelta(seconds=30)
WAIT_SECONDS = 0.3
"""Enough to read a small file, so that mending one clears the banner at once."""
MAX_NAMED = 3

log = logging.getLogger(__name__)


class Watched(Protocol):
    name: str

    def troubles(self) -> list[Trouble]:
        """May be slow. Raises `SourceUnavailable` if nothing of it can be used."""


class Monitor:
    """Keeps what was last found, and looks again in the background when it is asked."""

    def __init__(
        self, kind: pb.ComponentKind.ValueType, watched: Watched, clock: Clock, every: timedelta = timedelta()
    ) -> None:
        self._kind = kind
        self._watched = watched
        self._clock = clock
        self._every = every
        self._lock = threading.Lock()
        self._looking: threading.Thread | None = None
        self._looked_at: datetime | None = None
        self._troubles: list[Trouble] = []

    def look(self) -> None:
        with self._lock:
            is_due = not self._looked_at or abs(self._clock() - self._looked_at) >= self._every
            if not self._looking or (is_due and not self._looking.is_alive()):
                self._looked_at = self._clock()
                self._looking = threading.Thread(target=self._find_troubles, name="status", daemon=True)
                self._looking.start()
            looking = self._looking
        looking.join(WAIT_SECONDS)

    def component(self, branch: str) -> pb.Component:
        self.look()
        messages = list(dict.fromkeys(it.message for it in self._troubles if it.branch in (branch, None)))
        if more := len(messages[MAX_NAMED:]):
            messages[MAX_NAMED:] = [f"Run `counterfoil check` to see {more:,} more."]
        return pb.Component(kind=self._kind, name=self._watched.name, problem=" ".join(messages))

    def _find_troubles(self) -> None:
        try:
            self._troubles = self._watched.troubles()
        except SourceUnavailable as error:
            self._troubles = [Trouble(str(error))]
        except Exception as error:
            log_failure(log, f"Reading {self._watched.name}", error)
            self._troubles = [Trouble(f"{self._watched.name} cannot be read. See lookup's log.")]


class StatusServicer(StatusServiceServicer):
    def __init__(self, monitors: Sequence[Monitor], branch_of: Callable[[grpc.ServicerContext], str]) -> None:
        self._monitors = monitors
        self._branch_of = branch_of

    def ListComponents(
        self, request: pb.ListComponentsRequest, context: grpc.ServicerContext
    ) -> pb.ListComponentsResponse:
        branch = self._branch_of(context)
        components = [monitor.component(branch) for monitor in self._monitors]
        return pb.ListComponentsResponse(components=sorted(components, key=lambda it: not it.problem))

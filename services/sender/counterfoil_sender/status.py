"""What the sender knows of its feeds, its accounts and its store, and the RPC that tells it."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import grpc

from counterfoil.errors import CounterfoilError, Unavailable
from counterfoil.status.v1 import status_pb2 as pb
from counterfoil.status.v1.status_pb2_grpc import StatusServiceServicer
from counterfoil.tokens import Audience, Verifier
from counterfoil_sender.credentials import Credential, Refused
from counterfoil_sender.store import Store
from counterfoil_service.clock import Clock
from counterfoil_service.health import Health
from counterfoil_service.process import log_failure
from counterfoil_service.serving import bearer_token

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Component:
    """A feed, or an account that sends."""

    kind: pb.ComponentKind.ValueType
    name: str
    branches: Collection[str]
    consequence: str
    """What its failing means for the shop, as a sentence."""
    credential: Credential | None = None
    health: Health = field(default_factory=Health)

    def failed(self, error: Exception) -> None:
        """Logs each run of failures once."""
        if not (isinstance(error, CounterfoilError) or self.health.is_failing):
            log_failure(log, "Calling a provider", error)
        was_known = bool(self.health.problem)
        self.health.failed(f"{self.consequence} {self._explained(error)}", will_last=isinstance(error, Refused))
        if self.health.problem and not was_known:
            log.warning("%s", self.health.problem)

    def _explained(self, error: Exception) -> str:
        match error:
            case Refused() if self.credential:
                return f"{error} {self.credential.remedy}"
            case Unavailable() if error.reason == error.code:
                return f"{error} If this lasts, check the network and run `counterfoil channels test`."
            case CounterfoilError():  # the store's, or a mistake in the settings, and either says what to do
                return str(error)
            case _:
                return "Counterfoil met a fault. Look in the sender's log, and restart it."


class StatusApi(StatusServiceServicer):
    def __init__(self, components: Sequence[Component], store: Store, verifier: Verifier, clock: Clock) -> None:
        self._components = components
        self._store = store
        self._verifier = verifier
        self._clock = clock

    def ListComponents(
        self, request: pb.ListComponentsRequest, context: grpc.ServicerContext
    ) -> pb.ListComponentsResponse:
        branch = self._verifier.branch(bearer_token(context), Audience.SENDER, self._clock())
        found = [
            pb.Component(kind=it.kind, name=it.name, problem=it.health.problem)
            for it in self._components
            if branch in it.branches
        ]
        found.append(pb.Component(kind=pb.COMPONENT_KIND_STORE, name="The sender's store", problem=self._store.problem))
        return pb.ListComponentsResponse(components=sorted(found, key=lambda it: not it.problem))

"""`StatusService`."""

from functools import cached_property

from counterfoil.client.calls import Calls
from counterfoil.orchestrator.v1 import status_service_pb2 as pb
from counterfoil.orchestrator.v1.status_service_pb2_grpc import StatusServiceStub
from counterfoil.status.v1.status_pb2 import Component


class StatusCalls(Calls):
    @cached_property
    def _status(self) -> StatusServiceStub:
        return StatusServiceStub(self._connection.channel)

    def list_components(self, *, cached: bool = False) -> list[Component]:
        """All that your branches depend on, those with a `problem` first. With `cached` it waits for no service."""
        return list(self._call(self._status.ListComponents, pb.ListComponentsRequest(cached=cached)).components)

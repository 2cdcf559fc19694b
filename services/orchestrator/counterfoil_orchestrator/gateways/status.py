"""Asks a service for the state of its components."""

from counterfoil.errors import CounterfoilError
from counterfoil.status.v1 import status_pb2 as pb
from counterfoil.status.v1.status_pb2_grpc import StatusServiceStub
from counterfoil_orchestrator.domain.status import Component
from counterfoil_orchestrator.gateways.link import Link
from counterfoil_service.messages import from_message


class StatusGateway:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._stub = StatusServiceStub(link.channel)

    def components(self, branch: str, seconds: float) -> list[Component]:
        request = pb.ListComponentsRequest()
        try:
            response = self._link.call(self._stub.ListComponents, request, branch=branch, seconds=seconds)
        except CounterfoilError as error:
            if error.reason == "UNIMPLEMENTED":
                return []  # during an upgrade, a replica that is working and cannot say so
            raise
        return [from_message(it, Component) for it in response.components]

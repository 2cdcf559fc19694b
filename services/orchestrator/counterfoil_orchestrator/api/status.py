"""`StatusService`."""

import grpc

from counterfoil.orchestrator.v1 import status_service_pb2 as pb
from counterfoil.orchestrator.v1.status_service_pb2_grpc import StatusServiceServicer
from counterfoil.status.v1.status_pb2 import Component
from counterfoil_orchestrator.api.callers import Callers
from counterfoil_orchestrator.workflow.oversight.status import Status
from counterfoil_service.messages import to_message


class StatusService(StatusServiceServicer):
    def __init__(self, callers: Callers, status: Status) -> None:
        self._callers = callers
        self._status = status

    def ListComponents(
        self, request: pb.ListComponentsRequest, context: grpc.ServicerContext
    ) -> pb.ListComponentsResponse:
        found = self._status.components(self._callers.reading(context), cached=request.cached)
        return pb.ListComponentsResponse(components=[to_message(it, Component) for it in found])

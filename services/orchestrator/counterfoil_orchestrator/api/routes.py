"""`RouteService`."""

import grpc

from counterfoil.orchestrator.v1 import route_service_pb2 as pb
from counterfoil.orchestrator.v1.route_service_pb2_grpc import RouteServiceServicer
from counterfoil_orchestrator.api.callers import Callers
from counterfoil_orchestrator.api.views import task_view
from counterfoil_orchestrator.replies.own_route import OwnRoute
from counterfoil_orchestrator.workflow.arrivals.starting import Starting
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_service.messages import to_message


class RouteService(RouteServiceServicer):
    def __init__(self, desk: Desk, callers: Callers, starting: Starting) -> None:
        self._desk = desk
        self._callers = callers
        self._starting = starting

    def ListRoutes(self, request: pb.ListRoutesRequest, context: grpc.ServicerContext) -> pb.ListRoutesResponse:
        offered = self._starting.offered(self._callers.reading(context), request.branch)
        return pb.ListRoutesResponse(routes=[_route_view(branch, route) for branch, route in offered])

    def StartRoute(self, request: pb.StartRouteRequest, context: grpc.ServicerContext) -> pb.StartRouteResponse:
        call = self._callers.writing(request, context)
        task = self._starting.start(call, request.route, request.branch, request.contact, request.text, request.answers)
        return pb.StartRouteResponse(task=task_view(task, self._desk, call.staff))


def _route_view(branch: str, route: OwnRoute) -> pb.Route:
    declared = route.declared
    return to_message(
        declared,
        pb.Route,
        name=route.name,
        branch=branch,
        questions=[pb.RouteQuestion(key=key, ask=it.ask, answers=it.answers) for key, it in declared.questions.items()],
        takes_messages=bool(declared.examples),
        is_report=declared.report is not None,
        schedule=declared.schedule.in_words if declared.schedule else "",
    )

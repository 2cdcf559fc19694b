"""`ShopService`."""

import grpc

from counterfoil.orchestrator.v1 import shop_service_pb2 as pb
from counterfoil.orchestrator.v1.shop_service_pb2_grpc import ShopServiceServicer
from counterfoil_orchestrator.access.rights import branches_of
from counterfoil_orchestrator.api.callers import Callers
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.workflow.arrivals.starting import Starting
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.oversight.incidents import Incidents
from counterfoil_orchestrator.workflow.sending import pausing
from counterfoil_orchestrator.workflow.worker import Worker
from counterfoil_service.messages import to_message


class ShopService(ShopServiceServicer):
    def __init__(self, desk: Desk, callers: Callers, worker: Worker, starting: Starting, incidents: Incidents) -> None:
        self._incidents = incidents
        self._desk = desk
        self._callers = callers
        self._worker = worker
        self._starting = starting

    def GetShop(self, request: pb.GetShopRequest, context: grpc.ServicerContext) -> pb.GetShopResponse:
        return pb.GetShopResponse(shop=self._view(self._callers.reading(context)))

    def SetSendingPaused(
        self, request: pb.SetSendingPausedRequest, context: grpc.ServicerContext
    ) -> pb.SetSendingPausedResponse:
        call = self._callers.writing(request, context)
        pausing.set_paused(self._desk, self._worker, call, request.paused, request.seen_incident_ids)
        return pb.SetSendingPausedResponse(shop=self._view(call.staff))

    def DismissIncident(
        self, request: pb.DismissIncidentRequest, context: grpc.ServicerContext
    ) -> pb.DismissIncidentResponse:
        call = self._callers.writing(request, context)
        self._incidents.dismiss(call, request.incident_id)
        return pb.DismissIncidentResponse(shop=self._view(call.staff))

    def _view(self, staff: Staff) -> pb.Shop:
        shop = self._desk.settings
        others = {key: to_message(branch, pb.Branch, key=key) for key, branch in shop.branches.items()}
        own = [others.pop(key) for key in branches_of(staff, shop)]
        return to_message(
            shop,
            pb.Shop,
            branches=own,
            other_branches=others.values(),
            sending_paused=pausing.is_paused(self._desk),
            has_routes=bool(self._starting.offered(staff, "")),
            incidents=self._incidents.shown_to(staff),
        )

"""`OptOutService`."""

import grpc

from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1 import opt_out_service_pb2 as pb
from counterfoil.orchestrator.v1.opt_out_service_pb2_grpc import OptOutServiceServicer
from counterfoil_orchestrator.api.callers import Callers
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.workflow.opt_outs.deciding import Customer, OptOuts
from counterfoil_service.messages import to_message
from counterfoil_service.serving import page_size


class OptOutService(OptOutServiceServicer):
    def __init__(self, callers: Callers, opt_outs: OptOuts) -> None:
        self._callers = callers
        self._opt_outs = opt_outs

    def GetOptOut(self, request: pb.GetOptOutRequest, context: grpc.ServicerContext) -> pb.GetOptOutResponse:
        staff = self._callers.reading(context)
        who = self._opt_outs.customer(staff, request.contact, request.task_id)
        return pb.GetOptOutResponse(opt_out=self._view(staff, who))

    def ListOptOutHolds(
        self, request: pb.ListOptOutHoldsRequest, context: grpc.ServicerContext
    ) -> pb.ListOptOutHoldsResponse:
        staff, token = self._callers.reading(context), request.page_token or "0"
        if not (token.isdecimal() and len(token) < 10):
            raise Invalid("This page token is not valid.", field="page_token")
        end = int(token) + page_size(request.page_size, default=50, most=200)
        holds, total = self._opt_outs.undecided(staff, request.branch, slice(int(token), end))
        return to_message(None, pb.ListOptOutHoldsResponse, holds=holds, next_page_token=end if end < total else "")

    def RecordOptOut(self, request: pb.RecordOptOutRequest, context: grpc.ServicerContext) -> pb.RecordOptOutResponse:
        call = self._callers.writing(request, context)
        self._opt_outs.record(call, who := self._opt_outs.customer(call.staff, request.contact, request.task_id))
        return pb.RecordOptOutResponse(opt_out=self._view(call.staff, who))

    def LiftOptOut(self, request: pb.LiftOptOutRequest, context: grpc.ServicerContext) -> pb.LiftOptOutResponse:
        call = self._callers.writing(request, context)
        self._opt_outs.lift(call, who := self._opt_outs.customer(call.staff, request.contact, request.task_id))
        return pb.LiftOptOutResponse(opt_out=self._view(call.staff, who))

    def DismissOptOutHold(
        self, request: pb.DismissOptOutHoldRequest, context: grpc.ServicerContext
    ) -> pb.DismissOptOutHoldResponse:
        call = self._callers.writing(request, context)
        who = self._opt_outs.dismiss(call, request.task_id, request.input_version)
        return pb.DismissOptOutHoldResponse(opt_out=self._view(call.staff, who))

    def _view(self, staff: Staff, who: Customer) -> pb.OptOut:
        return to_message(self._opt_outs.describe(staff, who), pb.OptOut)

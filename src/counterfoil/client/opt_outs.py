"""`OptOutService`. Where a method takes `contact` and `task_id`, give one of them."""

from collections.abc import Iterator
from functools import cached_property

from counterfoil.client.calls import Calls, write_id
from counterfoil.orchestrator.v1 import opt_out_service_pb2 as pb
from counterfoil.orchestrator.v1.opt_out_service_pb2_grpc import OptOutServiceStub


class OptOutCalls(Calls):
    @cached_property
    def _opt_outs(self) -> OptOutServiceStub:
        return OptOutServiceStub(self._connection.channel)

    def get_opt_out(self, contact: str = "", *, task_id: str = "") -> pb.OptOut:
        return self._call(self._opt_outs.GetOptOut, pb.GetOptOutRequest(contact=contact, task_id=task_id)).opt_out

    def list_opt_out_holds(self, *, branch: str = "", page_size: int = 0) -> Iterator[pb.OptOutHold]:
        request = pb.ListOptOutHoldsRequest(branch=branch, page_size=page_size)
        return (hold for page in self._pages(self._opt_outs.ListOptOutHolds, request) for hold in page.holds)

    def record_opt_out(self, contact: str = "", *, task_id: str = "", request_id: str = "") -> pb.OptOut:
        request = pb.RecordOptOutRequest(request_id=write_id(request_id), contact=contact, task_id=task_id)
        return self._call(self._opt_outs.RecordOptOut, request).opt_out

    def lift_opt_out(self, contact: str = "", *, task_id: str = "", request_id: str = "") -> pb.OptOut:
        request = pb.LiftOptOutRequest(request_id=write_id(request_id), contact=contact, task_id=task_id)
        return self._call(self._opt_outs.LiftOptOut, request).opt_out

    def dismiss_opt_out_hold(self, task_id: str, input_version: int, *, request_id: str = "") -> pb.OptOut:
        request = pb.DismissOptOutHoldRequest(
            request_id=write_id(request_id), task_id=task_id, input_version=input_version
        )
        return self._call(self._opt_outs.DismissOptOutHold, request).opt_out

"""`UpkeepService`."""

from functools import cached_property

from counterfoil.client.calls import Calls, write_id
from counterfoil.orchestrator.v1 import upkeep_service_pb2 as upkeep
from counterfoil.orchestrator.v1.upkeep_service_pb2 import Erasure
from counterfoil.orchestrator.v1.upkeep_service_pb2_grpc import UpkeepServiceStub


class UpkeepCalls(Calls):
    @cached_property
    def _upkeep(self) -> UpkeepServiceStub:
        return UpkeepServiceStub(self._connection.channel)

    def preview_erasure(self, contact: str) -> Erasure:
        return self._call(self._upkeep.PreviewErasure, upkeep.PreviewErasureRequest(contact=contact)).erasure

    def erase_customer(self, contact: str, *, request_id: str = "") -> Erasure:
        """It waits for as long as the shop's backups take to rewrite, whatever the client's `timeout`."""
        request = upkeep.EraseCustomerRequest(request_id=write_id(request_id), contact=contact)
        return self._connection.without_deadline().call(self._upkeep.EraseCustomer, request).erasure

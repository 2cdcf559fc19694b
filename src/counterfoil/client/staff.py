"""`StaffService` and `ShopService`."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from counterfoil.client.calls import Calls, write_id
from counterfoil.orchestrator.v1 import shop_service_pb2 as shop
from counterfoil.orchestrator.v1 import staff_service_pb2 as staff
from counterfoil.orchestrator.v1.shop_service_pb2 import Shop
from counterfoil.orchestrator.v1.shop_service_pb2_grpc import ShopServiceStub
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_UNSPECIFIED, Role, Staff
from counterfoil.orchestrator.v1.staff_service_pb2_grpc import StaffServiceStub


class StaffCalls(Calls):
    @cached_property
    def _staff(self) -> StaffServiceStub:
        return StaffServiceStub(self._connection.channel)

    @cached_property
    def _shop(self) -> ShopServiceStub:
        return ShopServiceStub(self._connection.channel)

    def get_caller(self) -> Staff:
        return self._call(self._staff.GetCaller, staff.GetCallerRequest()).staff

    def add_staff(
        self, name: str, role: Role.ValueType, branches: Iterable[str] = (), *, request_id: str = ""
    ) -> staff.AddStaffResponse:
        request = staff.AddStaffRequest(request_id=write_id(request_id), name=name, role=role, branches=branches)
        return self._call(self._staff.AddStaff, request)

    def update_staff(
        self,
        id_or_name: str,
        *,
        role: Role.ValueType = ROLE_UNSPECIFIED,
        branches: Iterable[str] = (),
        active: bool | None = None,
        request_id: str = "",
    ) -> Staff:
        request = staff.UpdateStaffRequest(
            request_id=write_id(request_id), staff=id_or_name, role=role, branches=branches, active=active
        )
        return self._call(self._staff.UpdateStaff, request).staff

    def rotate_staff_token(self, id_or_name: str, *, request_id: str = "") -> staff.RotateStaffTokenResponse:
        request = staff.RotateStaffTokenRequest(request_id=write_id(request_id), staff=id_or_name)
        return self._call(self._staff.RotateStaffToken, request)

    def list_staff(self, *, page_size: int = 0) -> Iterator[Staff]:
        request = staff.ListStaffRequest(page_size=page_size)
        for page in self._pages(self._staff.ListStaff, request):
            yield from page.staff

    def get_shop(self) -> Shop:
        return self._call(self._shop.GetShop, shop.GetShopRequest()).shop

    def set_sending_paused(self, paused: bool, *, seen_incident_ids: Iterable[str] = (), request_id: str = "") -> Shop:
        """To resume after an incident has paused sending, name it. `get_shop().incidents` lists them."""
        request = shop.SetSendingPausedRequest(
            request_id=write_id(request_id), paused=paused, seen_incident_ids=seen_incident_ids
        )
        return self._call(self._shop.SetSendingPaused, request).shop

    def dismiss_incident(self, incident_id: str, *, request_id: str = "") -> Shop:
        """`get_shop().incidents` lists them."""
        request = shop.DismissIncidentRequest(request_id=write_id(request_id), incident_id=incident_id)
        return self._call(self._shop.DismissIncident, request).shop

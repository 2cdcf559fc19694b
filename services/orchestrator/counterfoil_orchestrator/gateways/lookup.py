"""Reads orders and prices. Raises `Unavailable` alike whether the service or its source is down."""

from collections.abc import Callable, Sequence
from functools import partial

from counterfoil.errors import Unavailable
from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil.lookup.v1.lookup_pb2_grpc import LookupServiceStub
from counterfoil_orchestrator.domain.evidence import Order
from counterfoil_orchestrator.domain.material import LookupOutcome, OrderLookup
from counterfoil_orchestrator.domain.notice import Address
from counterfoil_orchestrator.domain.quote import Service
from counterfoil_orchestrator.gateways.link import DEADLINE_SECONDS, Link
from counterfoil_orchestrator.gateways.scope import Alarm
from counterfoil_service.messages import enum_value, from_message

PAGE_SIZE = 1000

_AboutOrders = pb.GetOrderResponse | pb.ListOpenOrdersResponse | pb.SearchOrdersResponse
_Response = _AboutOrders | pb.ListReadyOrdersResponse | pb.RevealAddressResponse | pb.ListPricesResponse


class LookupGateway:
    def __init__(self, link: Link, on_stray: Callable[[str, str], None] | None = None) -> None:
        self._link = link
        self._alarm = Alarm("lookup", on_stray)
        self._stub = LookupServiceStub(link.channel)

    def by_number(self, branch: str, number: str, contact: str) -> OrderLookup:
        request = pb.GetOrderRequest(number=number, contact=contact)
        response = self._link.call(self._stub.GetOrder, request, branch=branch)
        orders = (self._own(branch, response.order),) if response.HasField("order") else ()
        return OrderLookup(number, _outcome(response), orders)

    def by_contact(self, branch: str, contact: str, seconds: float = DEADLINE_SECONDS) -> OrderLookup:
        """Only the first page: no reply lists more orders than that."""
        request = pb.ListOpenOrdersRequest(contact=contact)
        response = self._link.call(self._stub.ListOpenOrders, request, branch=branch, seconds=seconds)
        return OrderLookup("", _outcome(response), tuple(self._own(branch, order) for order in response.orders))

    def search(self, branch: str, limit: int, text: str, contact: str) -> tuple[list[Order], bool, str]:
        """The best matches, whether there are more, and why any may be left out."""
        request = pb.SearchOrdersRequest(text=text, contact=contact, limit=limit)
        response = self._link.call(self._stub.SearchOrders, request, branch=branch)
        _require_available(response)
        return [self._own(branch, order) for order in response.orders], response.has_more, response.problem

    def order(self, branch: str, number: str, contact: str = "") -> Order | None:
        return next(iter(self.by_number(branch, number, contact).orders), None)

    def ready(self, branch: str) -> dict[str, Order]:
        """The wholly ready orders, by number. A source that is too old counts as unavailable."""
        request = pb.ListReadyOrdersRequest(page_size=PAGE_SIZE)
        # The first look is the baseline, and comes while lookup may still be starting.
        patiently = partial(self._stub.ListReadyOrders, wait_for_ready=True)
        orders: dict[str, Order] = {}
        while True:
            page = self._link.call(patiently, request, branch=branch)
            _require_available(page)
            if page.stale:
                raise Unavailable("The export is older than the shop allows.")
            orders |= {it.number: self._own(branch, it.order) for it in page.orders}
            if not page.next_page_token:
                return orders
            request.page_token = page.next_page_token

    def address(
        self, branch: str, number: str, channels: Sequence[str], *, at_any_stage: bool = False
    ) -> tuple[Address | None, bool]:
        """None if the order is not found, or not wholly ready; and whether the source is older than the shop allows."""
        request = pb.RevealAddressRequest(channels=channels, at_any_stage=at_any_stage)
        response = self._link.call_for_address(self._stub.RevealAddress, request, branch, number)
        _require_available(response)
        address = Address(response.channel or channels[0], response.address, response.unusable)
        return address if response.outcome == pb.OUTCOME_FOUND else None, response.stale

    def prices(self, branch: str) -> tuple[Service, ...]:
        """The whole list, which is empty if the shop keeps none."""
        request = pb.ListPricesRequest(page_size=PAGE_SIZE)
        services: list[Service] = []
        while True:
            page = self._link.call(self._stub.ListPrices, request, branch=branch)
            _require_available(page)
            services += (from_message(service, Service) for service in page.services)
            if not page.next_page_token:
                return tuple(services)
            request.page_token = page.next_page_token

    def _own(self, branch: str, order: pb.Order) -> Order:
        if set(order.branches) - {branch}:
            self._alarm.sound(branch)
        return from_message(order, Order)


def _outcome(response: _AboutOrders) -> LookupOutcome:
    _require_available(response)
    return LookupOutcome(enum_value(response, "outcome"))


def _require_available(response: _Response) -> None:
    if response.outcome == pb.OUTCOME_UNAVAILABLE:
        raise Unavailable(response.problem)

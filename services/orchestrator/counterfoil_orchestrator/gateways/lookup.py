"""Reads orders and prices. Raises `Unavailable` alike whether the service or its source is down."""

from counterfoil.errors import Unavailable
from counterfoil.lookup.v1 import lookup_pb2 as pb
from counterfoil.lookup.v1.lookup_pb2_grpc import LookupServiceStub
from counterfoil_orchestrator.domain.evidence import Order
from counterfoil_orchestrator.domain.material import LookupOutcome, OrderLookup
from counterfoil_orchestrator.domain.quote import Service
from counterfoil_orchestrator.gateways.link import Link
from counterfoil_service.messages import enum_value, from_message

PRICES_PER_CALL = 1000


class LookupGateway:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._stub = LookupServiceStub(link.channel)

    def by_number(self, branch: str, number: str, contact: str) -> OrderLookup:
        request = pb.GetOrderRequest(number=number, contact=contact)
        response = self._link.call(self._stub.GetOrder, request, branch=branch)
        orders = (from_message(response.order, Order),) if response.HasField("order") else ()
        return OrderLookup(number, _outcome(response), orders)

    def by_contact(self, branch: str, contact: str) -> OrderLookup:
        """Only the first page: no reply lists more orders than that."""
        response = self._link.call(self._stub.ListOpenOrders, pb.ListOpenOrdersRequest(contact=contact), branch=branch)
        return OrderLookup("", _outcome(response), tuple(from_message(order, Order) for order in response.orders))

    def prices(self, branch: str) -> tuple[Service, ...]:
        """The whole list, which is empty if the shop keeps none."""
        request = pb.ListPricesRequest(page_size=PRICES_PER_CALL)
        services: list[Service] = []
        while True:
            page = self._link.call(self._stub.ListPrices, request, branch=branch)
            _outcome(page)
            services += (from_message(service, Service) for service in page.services)
            if not page.next_page_token:
                return tuple(services)
            request.page_token = page.next_page_token


def _outcome(response: pb.GetOrderResponse | pb.ListOpenOrdersResponse | pb.ListPricesResponse) -> LookupOutcome:
    outcome = LookupOutcome(enum_value(response, "outcome"))
    if outcome is LookupOutcome.UNAVAILABLE:
        raise Unavailable(response.problem)
    return outcome

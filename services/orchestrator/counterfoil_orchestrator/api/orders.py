"""`OrderService`."""

import grpc

from counterfoil.errors import Unavailable
from counterfoil.orchestrator.v1 import order_service_pb2 as pb
from counterfoil.orchestrator.v1.evidence_pb2 import Order
from counterfoil.orchestrator.v1.order_service_pb2_grpc import OrderServiceServicer
from counterfoil_orchestrator.access.rights import scope
from counterfoil_orchestrator.api.callers import Callers
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.typed_text import typed
from counterfoil_service.messages import to_message
from counterfoil_service.serving import page_size
from counterfoil_shop.contacts import MAX_CONTACT_CHARACTERS

ORDERS_OF_A_CUSTOMER = 10


class OrderService(OrderServiceServicer):
    def __init__(self, desk: Desk, callers: Callers, lookup: LookupGateway) -> None:
        self._desk = desk
        self._callers = callers
        self._lookup = lookup

    def FindOrders(self, request: pb.FindOrdersRequest, context: grpc.ServicerContext) -> pb.FindOrdersResponse:
        branches = scope(self._callers.reading(context), request.branch, self._desk.settings)
        text = typed(request.text, field="text", most=MAX_CONTACT_CHARACTERS, called="search")
        return self._search(branches, page_size(request.limit, default=20, most=100), text=text)

    def GetCustomer(self, request: pb.GetCustomerRequest, context: grpc.ServicerContext) -> pb.GetCustomerResponse:
        task = self._desk.load_for(self._callers.reading(context), request.task_id)
        found = self._search([task.branch] if task.contact else [], ORDERS_OF_A_CUSTOMER, contact=task.contact)
        names = {it.order.name.casefold(): it.order.name for it in found.orders if it.order.name}
        return to_message(found, pb.GetCustomerResponse, names=names.values())

    def _search(self, branches: list[str], limit: int, text: str = "", contact: str = "") -> pb.FindOrdersResponse:
        found = pb.FindOrdersResponse()
        try:
            for branch in branches:
                orders, has_more, problem = self._lookup.search(branch, limit, text, contact)
                found.orders.extend(pb.FoundOrder(branch=branch, order=to_message(it, Order)) for it in orders)
                found.has_more |= has_more
                found.problem = found.problem or problem
        except Unavailable as outage:
            found.problem = str(outage)
        return found

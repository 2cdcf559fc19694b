"""`OrderService`."""

from functools import cached_property

from counterfoil.client.calls import Calls
from counterfoil.orchestrator.v1 import order_service_pb2 as pb
from counterfoil.orchestrator.v1.order_service_pb2_grpc import OrderServiceStub


class OrderCalls(Calls):
    @cached_property
    def _orders(self) -> OrderServiceStub:
        return OrderServiceStub(self._connection.channel)

    def find_orders(self, text: str, *, branch: str = "", limit: int = 0) -> pb.FindOrdersResponse:
        return self._call(self._orders.FindOrders, pb.FindOrdersRequest(text=text, branch=branch, limit=limit))

    def get_customer(self, task_id: str) -> pb.GetCustomerResponse:
        return self._call(self._orders.GetCustomer, pb.GetCustomerRequest(task_id=task_id))

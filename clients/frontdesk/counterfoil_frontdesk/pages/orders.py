"""Finding an order, and the customer's orders beside a message."""

from fastapi import APIRouter, Response

from counterfoil_frontdesk.visit import SignedIn

router = APIRouter()


@router.get("/orders")
def orders(visit: SignedIn) -> Response:
    return visit.page("orders", found=None)


@router.post("/orders")
def find(visit: SignedIn) -> Response:
    """Posted, so that a customer's name is in no address, history or proxy's log."""
    with visit.trying():
        return visit.page("orders", found=visit.client.find_orders(visit.field("search")))
    return orders(visit)


@router.get("/tasks/{task_id}/customer")
def customer(visit: SignedIn, task_id: str) -> Response:
    """The review screen asks for this once it is shown, so that it never waits for the order source."""
    return visit.page("parts/customer", customer=visit.client.get_customer(task_id))

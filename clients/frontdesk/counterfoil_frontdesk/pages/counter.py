"""A question asked in person or on the phone."""

from fastapi import APIRouter, Response

from counterfoil_frontdesk.pages.inbox import chosen_branch
from counterfoil_frontdesk.visit import SignedIn

router = APIRouter()


@router.get("/counter")
def counter(visit: SignedIn) -> Response:
    return visit.page(
        "counter", said=None, contact=visit.field("same_contact"), branch=visit.field("branch") or chosen_branch(visit)
    )


@router.post("/counter")
def ask(visit: SignedIn) -> Response:
    """The answer comes with an empty form, since the next question is most often another customer's."""
    contact = (visit.field("contact") or visit.field("same_contact")).strip()
    with visit.trying():
        branch = next((it.key for it in visit.shop.branches if visit.field("branch") in ("", it.key)), "")
        said = visit.client.ask_at_counter(visit.field("text"), branch=branch or visit.field("branch"), contact=contact)
        return visit.page("counter", said=said, contact=contact, branch=branch)
    return counter(visit)

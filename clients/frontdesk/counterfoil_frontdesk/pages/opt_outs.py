"""Opt-outs: the messages that may be one, and a contact that is typed or is in the task in hand."""

from urllib.parse import quote

from fastapi import APIRouter, Response

from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1.opt_out_service_pb2 import OPT_OUT_STATE_OPTED_OUT, OptOut
from counterfoil_frontdesk.pages.review import review
from counterfoil_frontdesk.visit import SignedIn, Visit

router = APIRouter()


@router.get("/opt-outs")
def opt_outs(visit: SignedIn) -> Response:
    return _show(visit)


@router.post("/opt-outs")
def look_up_or_decide(visit: SignedIn) -> Response:
    """Even a look-up is posted, so that no contact is left in an address."""
    with visit.trying():
        if not visit.field("decision"):
            return _show(visit, visit.client.get_opt_out(visit.field("contact")))
        found, done = _decide(visit, visit.field("contact"), visit.field("task"))
        return visit.go("/opt-outs", done) if visit.field("task") else _show(visit, found)
    return _show(visit)


@router.post("/tasks/{task_id}/opt-out/decide")
def decide_in_task(visit: SignedIn, task_id: str) -> Response:
    visit.client.view_task(task_id, leaving=True)
    with visit.trying():
        _, done = _decide(visit, "", task_id)
        return visit.go(f"/tasks/{task_id}?queue={quote(visit.field('queue'))}", done)
    return review(visit, task_id)


def needs_a_look(visit: Visit, task_id: str) -> bool:
    """Whether its own page warns of an opt-out, which a clerk must see before approving."""
    found = visit.client.get_opt_out(task_id=task_id)
    return found.state == OPT_OUT_STATE_OPTED_OUT or found.notices_held


def _decide(visit: Visit, contact: str, task_id: str) -> tuple[OptOut, str]:
    """Where the contact then stands, and what to tell the clerk."""
    client, request_id = visit.client, visit.request_id()
    match visit.field("decision"):
        case "record":
            # First, since the task's own opt-out ends the hold that covers the other address too.
            if other := visit.field("other_contact").strip():
                client.record_opt_out(other, request_id=visit.request_id("other"))
            return client.record_opt_out(contact, task_id=task_id, request_id=request_id), "The opt-out is recorded."
        case "lift":
            return client.lift_opt_out(contact, task_id=task_id, request_id=request_id), "The opt-out is lifted."
        case "dismiss":
            found = client.dismiss_opt_out_hold(task_id, visit.number("inputs"), request_id=request_id)
            return found, "Noted that it is not an opt-out."
    raise Invalid("That is not something that can be done with an opt-out.")


def _show(visit: Visit, found: OptOut | None = None) -> Response:
    holds = list(visit.client.list_opt_out_holds())
    return visit.page("opt_outs", opt_out=found, holds=holds, branch=visit.shop.branches[0].key)

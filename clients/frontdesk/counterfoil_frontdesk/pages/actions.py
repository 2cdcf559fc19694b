"""What the review screen's forms do. A refusal shows the task again, with whatever had been typed."""

import re
from collections.abc import Callable, Iterator

from fastapi import APIRouter, Response

from counterfoil.errors import NotFound, Stale
from counterfoil.orchestrator.v1.review_service_pb2 import QuoteChange
from counterfoil_frontdesk.pages.inbox import next_address
from counterfoil_frontdesk.pages.review import review
from counterfoil_frontdesk.presenting.wording import QUEUES
from counterfoil_frontdesk.visit import SignedIn, Visit

Act = Callable[[Visit, str], str]
"""Does something to a task, and returns what to tell the clerk."""

ACTIONS: dict[str, tuple[Act, bool]] = {}
"""Each action by its name in the address, and whether the clerk then moves on to the next task."""

router = APIRouter()


@router.post("/tasks/{task_id}/{name}")
def act(visit: SignedIn, task_id: str, name: str) -> Response:
    if name not in ACTIONS:
        raise NotFound("There is no such page.")
    do, moves_on = ACTIONS[name]
    task = visit.client.view_task(task_id, leaving=True).task
    with visit.trying():
        # Closing or forwarding names no version, but must not dispose of a message that nobody has read.
        if name in ("close", "cancel", "forward") and len(task.inputs) != visit.number("inputs"):
            raise Stale("The customer has written again. Read that first.")
        queue = visit.field("queue") if visit.field("queue") in QUEUES else ""
        # Chosen while this task still has its place in the queue, so that one which was skipped does not come back.
        moves_on = moves_on and not visit.field("stay")
        then = next_address(visit, queue, task_id) if moves_on else f"/tasks/{task_id}?queue={queue}"
        return visit.go(then, do(visit, task_id))
    return review(visit, task_id)


def action(*, moves_on: bool = False) -> Callable[[Act], None]:
    return lambda do: ACTIONS.update({do.__name__.replace("_", "-"): (do, moves_on)})


@action(moves_on=True)
def approve(visit: Visit, task_id: str) -> str:
    if visit.field("text").strip() != visit.field("shown").strip():
        raise Stale("You have changed the text. Save it first, so that what you approve is what is sent.")
    version, digest, accept = visit.number("version"), visit.field("digest"), bool(visit.field("accept"))
    keep_open = bool(visit.field("keep_open")) if visit.field("chooses_keep_open") else None
    task = visit.client.approve_draft(
        task_id, version, digest, accept=accept, keep_open=keep_open, request_id=visit.request_id()
    )
    if task.HasField("held_until"):
        return "Approved. It will go out when quiet hours end."
    return "Approved. It will go out when sending resumes." if visit.shop.sending_paused else "Approved."


@action()
def edit(visit: Visit, task_id: str) -> str:
    task = visit.client.edit_draft(task_id, visit.number("version"), visit.field("text"), request_id=visit.request_id())
    return f"Saved as version {task.draft.version}."


@action()
def answer(visit: Visit, task_id: str) -> str:
    said = visit.field("answer")
    day, at = (visit.field("date"), visit.field("time")) if said == "date" else ("", "")
    question, version = visit.field("question"), visit.number("version")
    visit.client.answer_question(
        task_id, version, question, yes=said != "no", date=day, time=at, request_id=visit.request_id()
    )
    return "Answered."


@action()
def quote(visit: Visit, task_id: str) -> str:
    visit.client.revise_quote(task_id, visit.number("version"), _changes(visit), request_id=visit.request_id())
    return "The quote is revised."


@action()
def choose(visit: Visit, task_id: str) -> str:
    revision, number = visit.number("revision"), visit.number("number")
    task = visit.client.choose_alternative(task_id, revision, number, request_id=visit.request_id())
    return f"It is now version {task.draft.version}." if task.HasField("draft") else ""


@action()
def reject(visit: Visit, task_id: str) -> str:
    reason = visit.field("reject_reason")
    visit.client.reject_draft(task_id, visit.number("version"), reason, request_id=visit.request_id())
    return "Rejected."


@action()
def correct(visit: Visit, task_id: str) -> str:
    numbers = filter(None, map(str.strip, re.split(r"[,;]", visit.field("orders"))))
    visit.client.correct_task(task_id, order_ids=numbers, text=visit.field("restated"), request_id=visit.request_id())
    return ""


@action()
def refresh(visit: Visit, task_id: str) -> str:
    task = visit.client.refresh_task(task_id, request_id=visit.request_id())
    return "Nothing has changed." if task.draft.version == visit.number("version") else "The evidence has changed."


@action()
def take_up(visit: Visit, task_id: str) -> str:
    visit.client.take_up_draft(task_id, visit.number("version"), request_id=visit.request_id())
    return ""


@action()
def retry(visit: Visit, task_id: str) -> str:
    visit.client.retry_task(task_id, request_id=visit.request_id())
    return ""


@action()
def return_to_review(visit: Visit, task_id: str) -> str:
    visit.client.return_to_review(task_id, request_id=visit.request_id())
    return ""


@action(moves_on=True)
def mark_sent(visit: Visit, task_id: str) -> str:
    visit.client.mark_sent(task_id, request_id=visit.request_id())
    return "Marked as sent."


@action(moves_on=True)
def forward(visit: Visit, task_id: str) -> str:
    stay = bool(visit.field("stay"))
    task = visit.client.forward_task(task_id, visit.field("to"), keep_open=stay, request_id=visit.request_id())
    return task.timeline[-1].note if stay or not task.end_reason else task.end_reason


@action(moves_on=True)
def close(visit: Visit, task_id: str) -> str:
    return visit.client.close_task(task_id, visit.field("reason"), request_id=visit.request_id()).timeline[-1].note


@action(moves_on=True)
def cancel(visit: Visit, task_id: str) -> str:
    task = visit.client.cancel_task(task_id, visit.field("cancel_reason"), request_id=visit.request_id())
    return task.timeline[-1].note[:200]


@action()
def clear_complaint(visit: Visit, task_id: str) -> str:
    visit.client.clear_complaint(task_id=task_id, last_turn_id=visit.field("last_turn"), request_id=visit.request_id())
    return "The complaint is cleared."


@action()
def claim(visit: Visit, task_id: str) -> str:
    visit.client.claim_task(task_id, release=bool(visit.field("release")), request_id=visit.request_id())
    return ""


def _changes(visit: Visit) -> Iterator[QuoteChange]:
    for line in (name.removeprefix("service_") for name in visit.form if name.startswith("service_")):
        service, quantity = visit.field(f"service_{line}"), visit.number(f"quantity_{line}")
        if service.strip() and (quantity or not line.startswith("new")):
            yield QuoteChange(service=service, quantity=quantity, unit_price=visit.field(f"price_{line}").strip())

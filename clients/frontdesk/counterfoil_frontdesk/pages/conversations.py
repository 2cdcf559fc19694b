"""A whole conversation, and a message that staff write first."""

from fastapi import APIRouter, Response

from counterfoil.orchestrator.v1.task_pb2 import Task
from counterfoil_frontdesk.pages.inbox import chosen_branch
from counterfoil_frontdesk.visit import SignedIn, Visit

EARLIER_TURNS = 20

router = APIRouter()


def history(visit: Visit, task: Task) -> dict[str, object]:
    """What a task's pages show of its conversation: everything since its first message, and some turns before."""
    began = min(it.ToNanoseconds() for it in (task.created_at, *(said.received_at for said in task.inputs)))
    page = visit.client.get_conversation(task_id=task.id)
    turns = list(page.turns)
    while page.next_page_token and turns[-1].at.ToNanoseconds() >= began:
        page = visit.client.get_conversation(task_id=task.id, page_token=page.next_page_token)
        turns += page.turns
    shown = sum(it.at.ToNanoseconds() >= began for it in turns) + EARLIER_TURNS
    has_more = len(turns) > shown or bool(page.next_page_token)
    return {"conversation": page.conversation, "turns": turns[:shown], "has_more_turns": has_more}


@router.get("/tasks/{task_id}/conversation")
def conversation(visit: SignedIn, task_id: str) -> Response:
    page = visit.client.get_conversation(task_id=task_id, page_token=visit.query("before"))
    return visit.page(
        "conversation",
        conversation=page.conversation,
        turns=list(page.turns),
        earlier=page.next_page_token,
        branch=page.conversation.branch,
    )


@router.get("/write")
def write(visit: SignedIn) -> Response:
    """A contact comes by way of a task, which keeps it out of the address and so out of logs."""
    task = visit.client.get_task(visit.query("task")) if visit.query("task") else Task()
    return visit.page(
        "write",
        branch=visit.field("branch") or task.branch or visit.query("branch") or chosen_branch(visit),
        contact=visit.field("contact") or task.contact,
        order=visit.field("order") or visit.query("order"),
    )


@router.post("/write")
def save_message(visit: SignedIn) -> Response:
    with visit.trying():
        task = visit.client.write_message(
            visit.field("text"),
            contact=visit.field("contact"),
            order_id=visit.field("order"),
            branch=visit.field("branch"),
            subject=visit.field("subject"),
            request_id=visit.request_id(),
        )
        return visit.go(f"/tasks/{task.id}", "Saved and checked. It goes out once it is approved.")
    return write(visit)

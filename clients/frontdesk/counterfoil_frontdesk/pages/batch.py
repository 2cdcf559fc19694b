"""Approving several clean drafts at once. Each is shown, and each approval carries its own version and digest."""

import re
from collections.abc import Sequence

from fastapi import APIRouter, Response

from counterfoil.errors import CounterfoilError, Invalid, NotAllowed, Unauthenticated
from counterfoil.orchestrator.v1.inbox_service_pb2 import QUEUE_READY
from counterfoil_frontdesk.pages.inbox import chosen_branch
from counterfoil_frontdesk.pages.opt_outs import needs_a_look
from counterfoil_frontdesk.presenting.wording import counted
from counterfoil_frontdesk.visit import SignedIn, Visit

MOST_AT_ONCE = 25

router = APIRouter()


@router.get("/batch")
def batch_page(visit: SignedIn) -> Response:
    return _show(visit, ())


@router.post("/batch")
def approve_all(visit: SignedIn) -> Response:
    chosen = [re.fullmatch(r"(\w+):([0-9]{1,9}):(\w+)", it) for it in visit.form.get("draft", ())]
    if not (0 < len(chosen) <= MOST_AT_ONCE and all(chosen)):
        visit.refusal = Invalid(f"Tick from 1 to {MOST_AT_ONCE} replies.")
        return _show(visit, ())
    refused = []
    for task_id, version, digest in (it.groups() for it in chosen if it):
        try:
            visit.client.approve_draft(task_id, int(version), digest, request_id=visit.request_id(task_id))
        except Unauthenticated:
            raise
        except CounterfoilError as refusal:
            refused.append((task_id, str(refusal)))
    approved = f"Approved {counted(len(chosen) - len(refused), 'reply', 'replies')}."
    if not refused:
        return visit.go("/", approved)
    visit.refusal = NotAllowed(f"{approved} {len(refused)} could not be approved.")
    return _show(visit, refused)


def _show(visit: Visit, refused: Sequence[tuple[str, str]]) -> Response:
    ready = visit.client.list_inbox(QUEUE_READY, branch=chosen_branch(visit), page_size=MOST_AT_ONCE).entries
    tasks = [it.task for it in ready if not it.not_eligible and not needs_a_look(visit, it.task.id)]
    return visit.page("batch", tasks=tasks, refused=refused)

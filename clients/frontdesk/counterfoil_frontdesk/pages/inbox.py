"""The inbox, and the way from one task to the next."""

from itertools import islice
from urllib.parse import urlencode

from fastapi import APIRouter, Response

from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1.inbox_service_pb2 import QUEUE_UNSPECIFIED, Queue
from counterfoil_frontdesk.presenting.wording import QUEUES
from counterfoil_frontdesk.visit import SignedIn, Visit

BRANCH = "counterfoil_branch"
PAGE_SIZE = 25
LOOK_AHEAD = 50
MOST_COMPLAINTS = 50
_WORKED_THROUGH = ("decision", "ready", "problems")

router = APIRouter()


@router.get("/")
def inbox(visit: SignedIn) -> Response:
    search, branch, start = visit.query("q").strip(), chosen_branch(visit), visit.query("start")
    queue = "" if search else visit.query("queue") or _first_with_work(visit, branch)
    page = visit.client.list_inbox(
        queue_number(queue), branch=branch, search=search, page_size=PAGE_SIZE, page_token=start
    )

    complaints = visit.client.list_conversations(branch=branch, complaints_only=True, page_size=MOST_COMPLAINTS)

    def at(start: object) -> str:
        return "/?" + urlencode({"queue": queue, "branch": branch, "q": search, "start": start or ""})

    return visit.page(
        "parts/queues" if visit.is_from_script else "inbox",
        inbox=page,
        has_holds=any(visit.client.list_opt_out_holds(branch=branch, page_size=1)),
        complaints=[it for it in islice(complaints, MOST_COMPLAINTS) if not it.waits_on_staff],
        queue=queue,
        search=search,
        chosen_branch=branch,
        here=at(start),
        earlier=at(max(int(start) - PAGE_SIZE, 0)) if start else "",
        later=at(page.next_page_token) if page.next_page_token else "",
    )


@router.get("/next")
def next_task(visit: SignedIn) -> Response:
    return visit.go(next_address(visit, visit.query("queue"), visit.query("after")))


def next_address(visit: Visit, queue: str, after: str) -> str:
    """The first task below `after` that this person may take, in their queue or a later one. It never goes back."""
    branch = chosen_branch(visit)
    for name in _WORKED_THROUGH[_WORKED_THROUGH.index(queue) if queue in _WORKED_THROUGH else 0 :]:
        entries = list(visit.client.list_inbox(queue_number(name), branch=branch, page_size=LOOK_AHEAD).entries)
        passed = next((number for number, it in enumerate(entries, 1) if it.task.id == after), 0)
        if found := next((it for it in entries[passed:] if not it.not_eligible), None):
            return f"/tasks/{found.task.id}?queue={name}"
    return "/"


def chosen_branch(visit: Visit) -> str:
    """A choice among one's own branches lasts on this device until another is made."""
    if "branch" in visit.request.query_params:
        if not visit.is_from_script:
            visit.keep(BRANCH, visit.query("branch"))
        return visit.query("branch")
    return visit.cookie(BRANCH) if visit.cookie(BRANCH) in visit.staff.branches else ""


def queue_number(name: str) -> Queue.ValueType:
    if name and name not in QUEUES:
        raise Invalid("The inbox has no such part.")
    return Queue.Value(f"QUEUE_{name.upper()}") if name else QUEUE_UNSPECIFIED


def _first_with_work(visit: Visit, branch: str) -> str:
    sizes = {it.queue: it.tasks for it in visit.client.list_inbox(branch=branch, page_size=1).counts}
    return next((name for name in _WORKED_THROUGH if sizes[queue_number(name)]), _WORKED_THROUGH[0])

"""Everything that is known of one reply, on a page or in a file."""

from fastapi import APIRouter, Response

from counterfoil_frontdesk.pages.conversations import history
from counterfoil_frontdesk.pages.downloads import download
from counterfoil_frontdesk.presenting import exports
from counterfoil_frontdesk.visit import SignedIn

router = APIRouter()


@router.get("/tasks/{task_id}/record")
def record(visit: SignedIn, task_id: str) -> Response:
    task = visit.client.get_task(task_id)
    return visit.page("record", task=task, branch=task.branch, **history(visit, task))


@router.get("/tasks/{task_id}/record.json")
def record_as_json(visit: SignedIn, task_id: str) -> Response:
    task = visit.client.get_task(task_id)
    return download(exports.as_json(task), "application/json", f"{task.id}.json")


@router.get("/tasks/{task_id}/record.csv")
def record_as_csv(visit: SignedIn, task_id: str) -> Response:
    task = visit.client.get_task(task_id)
    return download(exports.as_csv(task), "text/csv", f"{task.id}.csv")


@router.get("/tasks/{task_id}/attachments/{attachment_id}")
def attachment(visit: SignedIn, task_id: str, attachment_id: str) -> Response:
    """Whatever type it claims, the browser is to save a stranger's file and not show it among our pages."""
    found = visit.client.get_attachment(task_id, attachment_id)
    return download(found.content, "application/octet-stream", found.attachment.name or "attachment")

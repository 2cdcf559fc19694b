"""The review screen, and what its script asks for while it is open."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from counterfoil_frontdesk.pages.conversations import history
from counterfoil_frontdesk.visit import SignedIn

router = APIRouter()


@router.get("/tasks/{task_id}")
def review(visit: SignedIn, task_id: str) -> Response:
    task = visit.client.get_task(task_id)
    seen = visit.field("revision")
    return visit.page(
        "review",
        task=task,
        branch=task.branch,
        opt_out=visit.client.get_opt_out(task_id=task_id),
        presence=visit.client.view_task(task_id).presence,
        queue=visit.field("queue") or visit.query("queue"),
        missed=list(task.timeline[visit.number("revision") :]) if seen else [],
        unsaved=visit.field("text") if visit.field("text").strip() != visit.field("shown").strip() else "",
        **history(visit, task),
    )


@router.post("/tasks/{task_id}/pulse")
def pulse(visit: SignedIn, task_id: str) -> Response:
    """Says that the clerk is still here, and tells them who else is and what has happened."""
    view = visit.client.view_task(task_id)
    missed = list(view.task.timeline[visit.number("revision") :])
    html = visit.render(
        "parts/pulse", task=view.task, presence=view.presence, missed=missed, queue=visit.field("queue")
    )
    return JSONResponse({"html": html, "moved": bool(missed), "busy": view.task.busy})


@router.post("/tasks/{task_id}/check")
def check(visit: SignedIn, task_id: str) -> Response:
    typed = visit.field("text")
    checked = visit.client.check_text(task_id, typed)
    values = {"text": checked.text, "findings": list(checked.findings), "channel": visit.field("channel")}
    # The marks lie behind the text as it was typed, which may have space around it.
    before, _, after = typed.partition(typed.strip()) if typed.strip() else ("", "", "")
    marks = before + visit.render("parts/marks", **values) + after
    return JSONResponse({"marks": marks, "verdict": visit.render("parts/verdict", **values)})

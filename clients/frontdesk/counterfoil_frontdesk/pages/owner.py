"""The dashboard, the questions that need an owner, and the desk's controls."""

from fastapi import APIRouter, Response

from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1.inbox_service_pb2 import Weights
from counterfoil.orchestrator.v1.report_service_pb2 import Report
from counterfoil_frontdesk.pages.downloads import download
from counterfoil_frontdesk.presenting import exports
from counterfoil_frontdesk.visit import Owner, Visit

PERIODS = {"1": "Today", "7": "Last 7 days", "30": "Last 30 days", "90": "Last 90 days"}

router = APIRouter()


@router.get("/dashboard")
def dashboard(visit: Owner) -> Response:
    branch, days = visit.query("branch"), _days(visit, "7")
    return visit.page("dashboard", report=_report(visit), chosen_branch=branch, days=days, periods=PERIODS.items())


@router.get("/dashboard.json")
def dashboard_as_json(visit: Owner) -> Response:
    return download(exports.as_json(_report(visit)), "application/json", "dashboard.json")


@router.get("/dashboard.csv")
def dashboard_as_csv(visit: Owner) -> Response:
    return download(exports.report_as_csv(_report(visit)), "text/csv", "dashboard.csv")


@router.get("/questions")
def questions(visit: Owner) -> Response:
    branch, days = visit.query("branch"), _days(visit, "30")
    return visit.page(
        "questions",
        confirmed=[it for it in visit.client.list_confirmed_questions() if branch in ("", it.branch)],
        groups=visit.client.list_unanswered_questions(branch=branch, days=int(days)),
        chosen_branch=branch,
        days=days,
        periods=PERIODS.items(),
    )


@router.post("/questions/{question_id}")
def settle_question(visit: Owner, question_id: str) -> Response:
    with visit.trying():
        if visit.field("decision") == "accept":
            visit.client.accept_question(question_id, wording=visit.field("wording"), request_id=visit.request_id())
            return visit.go("/questions", "Accepted. It applies from the next message.")
        visit.client.dismiss_question(question_id, request_id=visit.request_id())
        return visit.go("/questions", "Dismissed.")
    return questions(visit)


@router.get("/controls")
def controls(visit: Owner) -> Response:
    return visit.page("controls", weights=visit.client.get_weights(), standing=visit.client.list_standing_approvals())


@router.post("/controls/sending")
def pause_or_resume(visit: Owner) -> Response:
    paused, seen = visit.field("paused") == "yes", visit.form.get("seen", ())
    with visit.trying():
        shop = visit.client.set_sending_paused(paused, seen_incident_ids=seen, request_id=visit.request_id())
        return visit.go("/controls", "" if shop.sending_paused else "Sending has resumed.")
    return controls(visit)


@router.post("/controls/incidents/{incident_id}/dismiss")
def dismiss_incident(visit: Owner, incident_id: str) -> Response:
    visit.client.dismiss_incident(incident_id, request_id=visit.request_id())
    return visit.go("/controls", "Dismissed.")


@router.post("/controls/standing")
def grant_standing_approval(visit: Owner) -> Response:
    with visit.trying():
        visit.client.grant_standing_approval(
            visit.field("route"),
            branch=visit.field("branch"),
            until=visit.field("until"),
            daily_limit=visit.number("daily_limit"),
            request_id=visit.request_id(),
        )
        return visit.go("/controls", "From now on those replies go out in your name.")
    return controls(visit)


@router.post("/controls/standing/{standing_id}")
def revoke_standing_approval(visit: Owner, standing_id: str) -> Response:
    with visit.trying():
        visit.client.revoke_standing_approval(standing_id, request_id=visit.request_id())
        return visit.go("/controls", "Revoked. Those replies wait for a clerk again.")
    return controls(visit)


@router.post("/controls/weights")
def set_weights(visit: Owner) -> Response:
    with visit.trying():
        weights = Weights(**{name: _weight(visit, name) for name in Weights.DESCRIPTOR.fields_by_name})
        visit.client.set_weights(weights, request_id=visit.request_id())
        return visit.go("/controls", "The inbox is in its new order.")
    return controls(visit)


def _report(visit: Visit) -> Report:
    return visit.client.get_report(branch=visit.query("branch"), days=int(_days(visit, "7")))


def _days(visit: Visit, usual: str) -> str:
    return visit.query("days") if visit.query("days") in PERIODS else usual


def _weight(visit: Visit, name: str) -> float:
    try:
        return float(visit.field(name))
    except ValueError:
        raise Invalid("Each weight is a number from 0 to 100.", field=name) from None

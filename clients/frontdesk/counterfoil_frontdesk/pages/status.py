"""The banner, for a page that is left open."""

from fastapi import APIRouter, Response

from counterfoil_frontdesk.visit import SignedIn

router = APIRouter()


@router.get("/status")
def status(visit: SignedIn) -> Response:
    return visit.page("parts/status", problems=visit.problems())

"""Who works where, and how they first get in."""

from fastapi import APIRouter, Response

from counterfoil.errors import Invalid
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_OWNER, Role
from counterfoil_frontdesk.visit import Owner, Visit

router = APIRouter()


@router.get("/staff")
def staff(visit: Owner) -> Response:
    return _show(visit)


@router.post("/staff")
def add(visit: Owner) -> Response:
    with visit.trying():
        role, branches = _post(visit)
        added = visit.client.add_staff(visit.field("name"), role, branches, request_id=visit.request_id())
        return invite(visit, added.staff.id)
    return _show(visit)


@router.post("/staff/{staff_id}")
def update(visit: Owner, staff_id: str) -> Response:
    with visit.trying():
        if access := visit.field("access"):
            changed = visit.client.update_staff(staff_id, active=access == "restore", request_id=visit.request_id())
            if changed.active:
                return invite(visit, staff_id)  # they have no other way in
        else:
            role, branches = _post(visit)
            changed = visit.client.update_staff(staff_id, role=role, branches=branches, request_id=visit.request_id())
        return visit.go("/staff", f"Saved {changed.name}.")
    return _show(visit)


@router.post("/staff/{staff_id}/link")
def invite(visit: Owner, staff_id: str) -> Response:
    with visit.trying():
        issued = visit.client.create_sign_in_code(staff_id)
        return _show(visit, issued.staff.name, f"{visit.request.base_url}sign-in/link?code={issued.code}")
    return _show(visit)


def _show(visit: Visit, invited: str = "", link: str = "") -> Response:
    return visit.page("staff", people=list(visit.client.list_staff()), invited=invited, link=link)


def _post(visit: Visit) -> tuple[Role.ValueType, list[str]]:
    if (name := f"ROLE_{visit.field('role').upper()}") not in Role.keys():  # noqa: SIM118 (it is no dictionary)
        raise Invalid("Choose a role.", field="role")
    role, branches = Role.Value(name), visit.form.get("branches", [])
    if role != ROLE_OWNER and not branches:
        raise Invalid("Tick at least one branch.", field="branches")
    return role, branches

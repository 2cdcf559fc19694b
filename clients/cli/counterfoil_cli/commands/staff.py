"""`staff`: who may use the desk."""

import os
from enum import StrEnum
from typing import Annotated

import typer

from counterfoil.errors import Invalid
from counterfoil.local_shop import LocalShop
from counterfoil.orchestrator.v1.staff_service_pb2 import (
    ROLE_UNSPECIFIED,
    AddStaffResponse,
    Role,
    RotateStaffTokenResponse,
)
from counterfoil_cli.session import Session, command
from counterfoil_cli.views.lists import staff_table


class RoleName(StrEnum):
    CLERK = "clerk"
    MANAGER = "manager"
    OWNER = "owner"

    @property
    def number(self) -> Role.ValueType:
        return Role.Value(f"ROLE_{self.name}")


Name = Annotated[str, typer.Argument(metavar="NAME")]
Branches = Annotated[list[str] | None, typer.Option(metavar="KEY", help="One of their branches. May be repeated.")]

app = typer.Typer(help="Manage who may use the desk. For owners.")


@command(app)
def add(
    session: Session,
    name: Name,
    role: Annotated[RoleName, typer.Option(case_sensitive=False)] = RoleName.CLERK,
    branch: Branches = None,
) -> None:
    """Add a member of staff and print their token."""
    _report_token(session, session.client.add_staff(name, role.number, branch or ()))


@command(app)
def rotate(session: Session, name: Name) -> None:
    """Print a new token for someone. Their old one stops working, and they are signed out."""
    _report_token(session, session.client.rotate_staff_token(name))


@command(app)
def link(
    session: Session, name: Annotated[str, typer.Argument(metavar="[NAME]", help="The default is you.")] = ""
) -> None:
    """Print a link that signs someone in to the front desk, once and within a day. It replaces their last."""
    from counterfoil_cli.launcher.addresses import sign_in_link

    desk = os.environ.get("COUNTERFOIL_FRONTDESK_URL") or ("" if session.remote_address else LocalShop(session.folder))
    issued = session.client.create_sign_in_code(name)
    url = sign_in_link(desk, issued.code)
    session.report([{"name": issued.staff.name, "url": url}], f"This signs {issued.staff.name} in, once:", f"  {url}")


@command(app, "list")
def list_staff(session: Session) -> None:
    """List staff by name."""
    staff = list(session.client.list_staff())
    session.report(staff, staff_table(staff) if staff else "No staff yet. Add someone with `counterfoil staff add`.")


@command(app)
def update(
    session: Session,
    name: Name,
    role: Annotated[RoleName | None, typer.Option(case_sensitive=False)] = None,
    branch: Branches = None,
    restore: Annotated[bool, typer.Option("--restore", help="Give back access that was ended.")] = False,
) -> None:
    """Change someone's role, or replace their branches."""
    if not (role or branch or restore):
        raise Invalid("Say what to change, with --role, --branch or --restore.")
    changed = session.client.update_staff(
        name, role=role.number if role else ROLE_UNSPECIFIED, branches=branch or (), active=restore or None
    )
    advice = "\nNo password or token from before their access ended works. Use `staff link` or `staff rotate`."
    session.report([changed], staff_table([changed]), *([advice] if restore else []))


@command(app)
def remove(session: Session, name: Name) -> None:
    """End someone's access, with their token, password and PIN. Their name stays on what they approved."""
    removed = session.client.update_staff(name, active=False)
    session.report([removed], staff_table([removed]))


def _report_token(session: Session, issued: AddStaffResponse | RotateStaffTokenResponse) -> None:
    advice = "\nTheir token is shown only this once. Commands act as them when it is set:"
    session.report([issued], staff_table([issued.staff]), advice, f"  export COUNTERFOIL_TOKEN={issued.token}")

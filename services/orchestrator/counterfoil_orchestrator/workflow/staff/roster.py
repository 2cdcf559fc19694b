"""The shop's staff: who a token belongs to, and the owner's changes to them."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter
from sqlalchemy import Connection

from counterfoil import telemetry
from counterfoil.errors import AlreadyExists, Denied, NotAllowed, NotFound, Unauthenticated
from counterfoil_orchestrator.access.rights import choose_branch, require_owner
from counterfoil_orchestrator.access.staff_tokens import token_for, token_hash
from counterfoil_orchestrator.domain.staff import Role, Staff
from counterfoil_orchestrator.store import passes, requests, staff, standing_approvals
from counterfoil_orchestrator.store.passes import Kind
from counterfoil_orchestrator.workflow.desk import Call, Desk
from counterfoil_orchestrator.workflow.typed_text import MAX_NAME, typed

LOCAL_OWNER = Staff("local-owner", "Local owner", Role.OWNER, ())
"""Whoever can read the shop's secrets. Always there, so that a shop cannot lock itself out."""


@dataclass(frozen=True)
class _Issued(Staff):
    """What is remembered of a request that gave someone a token."""

    salt: str = ""


_STAFF_JSON = TypeAdapter(Staff)
_ISSUED_JSON = TypeAdapter(_Issued)


def _find_staff(connection: Connection, who: str) -> Staff:
    if member := staff.by_id(connection, who) or staff.by_name(connection, who):
        return member
    raise NotFound(f'There is nobody with the name or id "{who[:MAX_NAME]}".', field="staff")


def find_active_staff(connection: Connection, who: str) -> Staff:
    if not (member := _find_staff(connection, who)).active:
        raise NotAllowed(f"{member.name} has no access. Restore it first.")
    return member


def _replace_token(connection: Connection, member: Staff, token: str) -> None:
    """Whoever held the old one could have signed in with it, so their sessions and sign-in links go too."""
    staff.set_token(connection, member.id, token_hash(token))
    passes.remove_all(connection, member.id)


def _is_an_owner(member: Staff) -> bool:
    return member.active and member.role is Role.OWNER


def _require_an_owner_left(connection: Connection, caller: Staff, changed: Staff) -> None:
    """Judged within the write, since another owner may be making a change at the same moment.

    The local owner counts only as the caller: the shop's people may have no way to reach its machine.
    """
    owners = staff.owner_ids(connection)
    if caller.id not in owners:
        raise Denied("You are no longer an owner, so nothing was changed.", reason="OWNER_ONLY")
    if changed.id == caller.id and not _is_an_owner(changed) and owners <= {caller.id, LOCAL_OWNER.id}:
        raise NotAllowed("You are the last owner. Make someone else an owner first.", reason="LAST_OWNER")


class Roster:
    def __init__(self, desk: Desk, secret: bytes) -> None:
        self._desk = desk
        self._secret = secret

    def admit_local_owner(self, token: str) -> None:
        with self._desk.database.write() as connection:
            if not staff.by_id(connection, LOCAL_OWNER.id):
                staff.add(connection, LOCAL_OWNER, token_hash(token))
            elif not staff.by_token(connection, token_hash(token)):
                _replace_token(connection, LOCAL_OWNER, token)

    def authenticate(self, token: str) -> Staff:
        if not token:
            raise Unauthenticated("The call has no token.", reason="TOKEN_MISSING")
        with self._desk.database.read() as connection:
            member = staff.by_token(connection, token_hash(token))
            if not member and (session := passes.find(connection, token_hash(token), self._desk.clock(), Kind.SESSION)):
                member = staff.by_id(connection, session.staff_id)
        if not (member and member.active):
            raise Unauthenticated("This token is not valid. Ask an owner for access.", reason="TOKEN_INVALID")
        telemetry.tag(staff_id=member.id)
        return member

    def add(self, call: Call, name: str, role: Role, branches: Sequence[str]) -> tuple[Staff, str]:
        require_owner(call.staff, "add staff")
        name = " ".join(typed(name, field="name", most=MAX_NAME).split())
        with self._desk.database.write() as connection:
            if result := requests.first_result(connection, call.request):
                return self._issued_before(connection, result)
            if staff.by_name(connection, name):
                raise AlreadyExists(f'There is already someone called "{name}".', field="name")
            member = Staff(secrets.token_hex(6), name, role, self._branches(call.staff, role, branches))
            token = self._issue(connection, call, member)
            staff.add(connection, member, token_hash(token))
            return member, token

    def rotate_token(self, call: Call, who: str) -> tuple[Staff, str]:
        require_owner(call.staff, "replace a token")
        with self._desk.database.write() as connection:
            if result := requests.first_result(connection, call.request):
                return self._issued_before(connection, result)
            member = find_active_staff(connection, who)
            if member.id == LOCAL_OWNER.id:
                raise NotAllowed("The local owner's token is one of the shop's secrets. Use `counterfoil rotate`.")
            token = self._issue(connection, call, member)
            _replace_token(connection, member, token)
            return member, token

    def update(self, call: Call, who: str, role: Role | None, branches: Sequence[str], active: bool | None) -> Staff:
        require_owner(call.staff, "change staff")
        with self._desk.database.write() as connection:
            if result := requests.first_result(connection, call.request):
                return _STAFF_JSON.validate_json(result)
            member = before = _find_staff(connection, who)
            if member.id == LOCAL_OWNER.id:
                raise NotAllowed("The local owner cannot be changed.")
            if role or branches:
                role = role or member.role
                member = replace(
                    member, role=role, branches=self._branches(call.staff, role, branches or member.branches)
                )
            if active is not None:
                member = replace(member, active=active)
            _require_an_owner_left(connection, call.staff, member)
            member = self._change(connection, call.staff, before, member)
            requests.remember(connection, call.request, _STAFF_JSON.dump_json(member), self._desk.clock())
            return member

    def page(self, caller: Staff, after_name: str, limit: int) -> list[Staff]:
        require_owner(caller, "list staff")
        with self._desk.database.read() as connection:
            return staff.page(connection, after_name=after_name, limit=limit)

    def _change(self, connection: Connection, by: Staff, before: Staff, after: Staff) -> Staff:
        """What someone held before they lost a right does not come back with it.

        So it is ended when the right returns too: an older store or a backup may still hold it.
        """
        staff.update(connection, after)
        if before.active != after.active:
            staff.forget_credentials(connection, after.id)
            passes.remove_all(connection, after.id)
        if _is_an_owner(before) != _is_an_owner(after):
            standing_approvals.revoke(connection, by.id, self._desk.clock(), owner_id=after.id)
        return _find_staff(connection, after.id)

    def _issue(self, connection: Connection, call: Call, member: Staff) -> str:
        issued = _Issued(**vars(member), salt=secrets.token_hex(16))
        requests.remember(connection, call.request, _ISSUED_JSON.dump_json(issued), self._desk.clock())
        return token_for(issued.id, issued.salt, self._secret)

    def _issued_before(self, connection: Connection, result: str) -> tuple[Staff, str]:
        issued = _ISSUED_JSON.validate_json(result)
        token = token_for(issued.id, issued.salt, self._secret)
        if not staff.by_token(connection, token_hash(token)):
            raise NotAllowed(
                f"That was done, but {issued.name}'s token or the signing key has been replaced since, "
                "so the token cannot be shown again. Give them a new one with `counterfoil staff rotate`.",
                reason="TOKEN_ROTATED",
            )
        return issued, token

    def _branches(self, owner: Staff, role: Role, written: Sequence[str]) -> tuple[str, ...]:
        if role is Role.OWNER:
            return ()
        keys = (choose_branch(owner, branch, self._desk.settings, "branches") for branch in written or [""])
        return tuple(dict.fromkeys(keys))

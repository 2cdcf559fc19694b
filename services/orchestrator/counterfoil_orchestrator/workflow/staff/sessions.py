"""Signing in and out, and the credentials for it."""

import math
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection

from counterfoil.errors import Denied, Exhausted, Unauthenticated
from counterfoil_orchestrator.access import passwords
from counterfoil_orchestrator.access.rights import require_owner
from counterfoil_orchestrator.access.staff_tokens import token_hash
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.store import passes, staff
from counterfoil_orchestrator.store.passes import Kind, Pass, WrongTries
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.staff.roster import find_active_staff
from counterfoil_orchestrator.workflow.typed_text import MAX_NAME, cleaned

CODE_LASTS = timedelta(days=1)
RESET_LASTS = timedelta(minutes=15)
DEVICE_LASTS = timedelta(days=30)


@dataclass(frozen=True)
class Session:
    staff: Staff
    token: str
    expires_at: datetime
    device_key: str


class Sessions:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def with_password(self, name: str, password: str) -> Session:
        member = self._proven(name, "password_hash", password)
        if member is None:
            raise Unauthenticated("That name and password do not match.", reason="SIGN_IN_REFUSED")
        with self._desk.database.write() as connection:
            return self._start(connection, member, new_device=True)

    def with_pin(self, name: str, pin: str, device_key: str) -> Session:
        """A PIN is too short to stand alone, so it counts only on a device where they have signed in properly."""
        with self._desk.database.read() as connection:
            device = passes.find(connection, token_hash(device_key), self._desk.clock(), Kind.DEVICE)
            known = staff.by_id(connection, device.staff_id) if device else None
        if known is None or staff.name_key(known.name) != staff.name_key(name):
            raise Unauthenticated("This device needs your password, not your PIN.", reason="DEVICE_UNKNOWN")
        if (member := self._proven(name, "pin_hash", pin)) is None:
            raise Unauthenticated("That is not your PIN.", reason="SIGN_IN_REFUSED")
        with self._desk.database.write() as connection:
            return self._start(connection, member, new_device=False)

    def with_code(self, code: str) -> Session:
        with self._desk.database.write() as connection:
            found = passes.find(connection, token_hash(code), self._desk.clock(), Kind.CODE)
            member = staff.by_id(connection, found.staff_id) if found else None
            if not (member and member.active):
                message = "This link has been used or replaced, or has expired. Ask an owner for another."
                raise Unauthenticated(message, reason="SIGN_IN_REFUSED")
            passes.remove(connection, token_hash(code))
            session, now = self._start(connection, member, new_device=True), self._desk.clock()
            passes.add(connection, Pass(_reset_hash(session.token), Kind.RESET, member.id, now + RESET_LASTS), now)
            return session

    def end(self, token: str) -> None:
        with self._desk.database.write() as connection:
            passes.remove(connection, token_hash(token))

    def code_for(self, caller: Staff, who: str) -> tuple[Staff, str, datetime]:
        require_owner(caller, "make a sign-in link")
        with self._desk.database.write() as connection:
            member = find_active_staff(connection, who or caller.id)
            passes.remove_codes(connection, member.id)
            return member, *self._issue(connection, member, Kind.CODE, CODE_LASTS)

    def set_credentials(self, caller: Staff, token: str, who: str, password: str, pin: str, current: str) -> None:
        if who:
            require_owner(caller, "set someone else's password")
        passwords.require_acceptable(password, pin)
        with self._desk.database.read() as connection:
            member = find_active_staff(connection, who or caller.id)
            # Otherwise anyone who found a shared tablet signed in could keep the account.
            now = self._desk.clock()
            in_session = passes.find(connection, token_hash(token), now, Kind.SESSION)
            must_prove = in_session and not passes.find(connection, _reset_hash(token), now, Kind.RESET)
        if must_prove and caller.has_password and not self._proven(caller.name, "password_hash", current):
            raise Denied("That is not your current password.", reason="WRONG_PASSWORD", field="current_password")
        hashes = {"password_hash": password, "pin_hash": pin}
        hashes = {column: passwords.hashed(secret) for column, secret in hashes.items() if secret}
        with self._desk.database.write() as connection:
            staff.set_hashes(connection, member.id, hashes)
            passes.forget_tries(connection, _name_hash(member.name))
            if password:
                passes.remove_all(connection, member.id, but=token_hash(token))

    def _proven(self, name: str, column: staff.HashColumn, secret: str) -> Staff | None:
        name = cleaned(name[: 2 * MAX_NAME])
        with self._desk.database.write() as connection:
            # Counted before it is judged, so that guesses made at once cannot outrun the count.
            self._count_try(connection, name)
            member = staff.by_name(connection, name)
            kept = staff.hash_of(connection, member.id, column) if member and member.active else None
        if not passwords.matches(kept, secret):
            return None
        with self._desk.database.write() as connection:
            passes.forget_tries(connection, _name_hash(name))
        return member

    def _count_try(self, connection: Connection, name: str) -> None:
        now = self._desk.clock()
        before = passes.tries_at(connection, _name_hash(name), forget_before=now - passwords.TRIES_REMEMBERED)
        if before and (left := before.last_at + passwords.wait_after(before.tries) - now) > timedelta():
            seconds = math.ceil(left.total_seconds())
            wait = f"{seconds} seconds" if seconds <= 90 else f"{math.ceil(seconds / 60)} minutes"
            raise Exhausted(f"Too many wrong tries. Try again in {wait}.", reason="THROTTLED", retry_after=seconds)
        passes.set_tries(connection, WrongTries(_name_hash(name), before.tries + 1 if before else 1, now))

    def _start(self, connection: Connection, member: Staff, *, new_device: bool) -> Session:
        lasts = timedelta(hours=self._desk.settings.limits.session_hours)
        device_key = self._issue(connection, member, Kind.DEVICE, DEVICE_LASTS)[0] if new_device else ""
        return Session(member, *self._issue(connection, member, Kind.SESSION, lasts), device_key)

    def _issue(self, connection: Connection, member: Staff, kind: Kind, lasts: timedelta) -> tuple[str, datetime]:
        secret, now = secrets.token_urlsafe(32), self._desk.clock()
        passes.add(connection, Pass(token_hash(secret), kind, member.id, now + lasts), now)
        return secret, now + lasts


def _reset_hash(token: str) -> str:
    return token_hash(f"reset:{token}")


def _name_hash(name: str) -> str:
    """People type their password into the name field, so the name is not kept as typed."""
    return token_hash(staff.name_key(name))

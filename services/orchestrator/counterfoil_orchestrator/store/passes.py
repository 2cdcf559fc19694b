"""What lets staff in for a while, kept by its hash, and the count of wrong tries at each name."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Connection

from counterfoil_orchestrator.store.schema import passes, wrong_tries
from counterfoil_service import rows


class Kind(StrEnum):
    SESSION = "session"
    RESET = "reset"
    """Lets a session that a code has just started replace a forgotten password."""
    CODE = "code"
    DEVICE = "device"


@dataclass(frozen=True)
class Pass:
    hash: str
    kind: str
    staff_id: str
    expires_at: datetime


@dataclass(frozen=True)
class WrongTries:
    name_hash: str
    tries: int
    last_at: datetime


def add(connection: Connection, new: Pass, now: datetime) -> None:
    remove_expired(connection, now)
    rows.add(connection, passes, vars(new))


def find(connection: Connection, hashed: str, now: datetime, kind: Kind) -> Pass | None:
    row = rows.first(connection, passes, hash=hashed, kind=kind)
    return Pass(*row) if row and row.expires_at > now else None


def remove(connection: Connection, hashed: str) -> None:
    rows.remove(connection, passes, hash=hashed)


def remove_expired(connection: Connection, now: datetime) -> None:
    connection.execute(passes.delete().where(passes.c.expires_at <= now))


def remove_all(connection: Connection, staff_id: str, *, but: str = "") -> None:
    connection.execute(passes.delete().where(passes.c.staff_id == staff_id, passes.c.hash != but))


def remove_codes(connection: Connection, staff_id: str) -> None:
    rows.remove(connection, passes, staff_id=staff_id, kind=Kind.CODE)


def tries_at(connection: Connection, name_hash: str, *, forget_before: datetime) -> WrongTries | None:
    connection.execute(wrong_tries.delete().where(wrong_tries.c.last_at < forget_before))
    row = rows.first(connection, wrong_tries, name_hash=name_hash)
    return WrongTries(*row) if row else None


def set_tries(connection: Connection, tries: WrongTries) -> None:
    rows.put(connection, wrong_tries, vars(tries))


def forget_tries(connection: Connection, name_hash: str) -> None:
    rows.remove(connection, wrong_tries, name_hash=name_hash)

"""Saving and finding staff."""

import secrets
import unicodedata
from collections.abc import Mapping
from typing import Literal

from sqlalchemy import Connection, select

from counterfoil_orchestrator.domain.staff import Role, Staff
from counterfoil_orchestrator.store.schema import staff
from counterfoil_service import rows

HashColumn = Literal["password_hash", "pin_hash"]


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def add(connection: Connection, member: Staff, token_hash: str) -> None:
    row = vars(member) | {"name_key": name_key(member.name), "token_hash": token_hash}
    rows.add(connection, staff, {column.name: row.get(column.name) for column in staff.columns})


def update(connection: Connection, member: Staff) -> None:
    changes = {"role": member.role, "branches": member.branches, "active": member.active}
    rows.change(connection, staff, changes, id=member.id)


def set_token(connection: Connection, staff_id: str, token_hash: str) -> None:
    rows.change(connection, staff, {"token_hash": token_hash}, id=staff_id)


def set_hashes(connection: Connection, staff_id: str, hashes: Mapping[str, str]) -> None:
    rows.change(connection, staff, hashes, id=staff_id)


def forget_credentials(connection: Connection, staff_id: str) -> None:
    of_no_token = secrets.token_hex(32)
    rows.change(connection, staff, {"token_hash": of_no_token, "password_hash": None, "pin_hash": None}, id=staff_id)


def hash_of(connection: Connection, staff_id: str, column: HashColumn) -> str | None:
    kept: str | None = connection.scalar(select(staff.c[column]).where(staff.c.id == staff_id))
    return kept


def by_id(connection: Connection, staff_id: str) -> Staff | None:
    return _one(connection, id=staff_id)


def by_name(connection: Connection, name: str) -> Staff | None:
    return _one(connection, name_key=name_key(name))


def by_token(connection: Connection, token_hash: str) -> Staff | None:
    return _one(connection, token_hash=token_hash)


def owner_ids(connection: Connection) -> set[str]:
    """Of those who have access."""
    return {row.id for row in rows.find(connection, staff, role=Role.OWNER, active=True)}


def page(connection: Connection, *, after_name: str, limit: int) -> list[Staff]:
    later = select(staff).where(staff.c.name_key > name_key(after_name))
    return list(map(_member, connection.execute(later.order_by(staff.c.name_key).limit(limit))))


def _one(connection: Connection, **equal: str) -> Staff | None:
    row = rows.first(connection, staff, **equal)
    return _member(row) if row else None


def _member(row: rows.AnyRow) -> Staff:
    return Staff(row.id, row.name, Role(row.role), tuple(row.branches), row.active, bool(row.password_hash))

"""Erases a customer from a copy of the store, of any format, and leaves it in that format wherever it can."""

import sys
from pathlib import Path

from sqlalchemy import delete, select, text
from sqlalchemy.exc import DBAPIError

from counterfoil.errors import Invalid
from counterfoil_sender import tables
from counterfoil_sender.store import MIGRATIONS
from counterfoil_service import copies
from counterfoil_service.copies import Place
from counterfoil_service.database import format_of, migrate
from counterfoil_shop.contacts import spellings

_OPT_OUTS_BY_DIGEST = "0003"


def erase_from(copy: Place, contact: str) -> None:
    with copies.changing(copy) as connection:
        messages = tables.inbound_messages.c
        theirs = select(messages.update_id).where(messages.contact.in_(spellings(contact)))
        connection.execute(delete(tables.updates).where(tables.updates.c.id.in_(theirs)))
        # Their opt-out must stay, and an earlier format can keep it only under their number.
        named = text("SELECT count(*) FROM consents WHERE contact = :contact")
        if format_of(connection) < _OPT_OUTS_BY_DIGEST and connection.scalar(named, {"contact": contact}):
            migrate(connection, MIGRATIONS, to=_OPT_OUTS_BY_DIGEST)


def erase_from_copy(_: Path, arguments: list[str]) -> None:
    """The command, which takes the file as its argument and the contact as its input."""
    try:
        erase_from(Path(arguments[0]), sys.stdin.buffer.read().decode())
    except (DBAPIError, OSError) as error:
        raise Invalid(f"The sender's store cannot be changed: {copies.cause_of(error)}") from None

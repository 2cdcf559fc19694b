"""Which operations a mailbox has handed to its SMTP server, so that a bounce for any other is not taken on trust."""

from datetime import datetime

from counterfoil_sender.adapters import Line
from counterfoil_sender.ledger import Receipt
from counterfoil_sender.mail import threads


def note(line: Line, operation_id: str) -> Receipt:
    """Call before sending: a bounce can come sooner than the server's answer, or in place of it."""
    now = line.clock()
    line.bookmarks[_key(line, operation_id)] = now.isoformat()
    return _receipt(line, operation_id, now)


def receipt_for(line: Line, operation_id: str) -> Receipt | None:
    """The receipt that the operation has, or would have had if the server's answer had come."""
    noted = line.bookmarks.get(_key(line, operation_id))
    return _receipt(line, operation_id, datetime.fromisoformat(noted)) if noted else None


def _key(line: Line, operation_id: str) -> str:
    return f"smtp:{line.address}:{operation_id}"


def _receipt(line: Line, operation_id: str, at: datetime) -> Receipt:
    return Receipt("smtp", threads.message_id(operation_id, line.address), at, sandbox=False)

"""Turns an approved reply into an email. The subject and the thread come from the customer, so neither is trusted."""

from datetime import datetime
from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import format_datetime

from counterfoil.digest import Envelope
from counterfoil_sender.adapters import Line
from counterfoil_sender.ledger import Failure, Outcome
from counterfoil_sender.mail import threads
from counterfoil_shop.contacts import in_punycode

NOT_AN_ADDRESS = Failure(Outcome.REFUSED, "The recipient is not an email address.")

# Headers are written as given. The library would decode what looks like an encoded word, line breaks included,
# and would encode a long message id, which breaks the thread.
_AS_GIVEN = policy.SMTPUTF8.clone(refold_source="none")


def one_line(text: str) -> str:
    return " ".join(text.split())


def from_header(line: Line) -> str:
    name = one_line(line.shop.name).replace("\\", "\\\\").replace('"', '\\"')
    address = in_punycode(line.address)
    return f'"{name}" <{address}>' if name.isascii() else f"{_encoded(line.shop.name)} <{address}>"


def extra_headers(operation_id: str, message: Envelope) -> dict[str, str]:
    """Those that continue the thread and keep auto-responders quiet. RFC 3834 keeps its mark off a person's mail."""
    ids = threads.thread(message.references)
    return {
        threads.OPERATION_HEADER: operation_id,
        **({} if message.manual else {"Auto-Submitted": "auto-replied" if ids else "auto-generated"}),
        # "All" would silence Exchange's bounces too.
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        **({"In-Reply-To": ids[-1], "References": " ".join(ids)} if ids else {}),
    }


def as_bytes(operation_id: str, message: Envelope, line: Line, now: datetime) -> bytes:
    mail = EmailMessage(_AS_GIVEN)
    headers = {
        "From": from_header(line),
        "To": in_punycode(message.recipient),
        "Subject": _encoded(message.subject),
        "Date": format_datetime(now),
        "Message-ID": threads.message_id(operation_id, line.address),
        **extra_headers(operation_id, message),
    }
    for name, value in headers.items():
        mail.set_raw(name, value.replace(" ", "\n ") if name == "References" else value)
    mail.set_content(message.text, cte="quoted-printable")
    return mail.as_bytes()


def _encoded(text: str) -> str:
    text = one_line(text)
    is_plain = text.isascii() and text.isprintable() and "=?" not in text
    return Header(text, "us-ascii" if is_plain else "utf-8", header_name="Subject").encode()

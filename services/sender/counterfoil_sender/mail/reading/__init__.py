"""Reads one email into news: a customer's message, an automatic one, or a report on a message of ours."""

import logging
from contextlib import suppress
from dataclasses import replace
from email import message_from_bytes, policy
from email.message import EmailMessage, Message
from email.parser import BytesHeaderParser

from counterfoil.digest import digest_of
from counterfoil_sender.adapters import Line
from counterfoil_sender.mail import sent, threads
from counterfoil_sender.mail.mailbox import Fetched
from counterfoil_sender.mail.reading import attachments, automatic, body, reports
from counterfoil_sender.mail.reading.parts import addresses, header
from counterfoil_sender.news import InboundMessage, News, Report
from counterfoil_service.process import log_failure
from counterfoil_shop.contacts import in_punycode, is_email

MAX_TEXT = 20_000
"""As much as the desk shows. A longer text is attached whole."""
MAX_SUBJECT = 500
NOBODY = "unknown@sender.invalid"

# An attached email is handed on as it came, without its headers being folded anew.
_POLICY = policy.default.clone(refold_source="none")

log = logging.getLogger(__name__)


def news_in(fetched: Fetched, line: Line) -> News:
    """Never raises for what a mail holds: one that cannot be read still reaches a clerk."""
    if fetched.content is None:
        return _unread(fetched, line, "The mail server would not hand this email over. Look for it in the mailbox.")
    try:
        mail = message_from_bytes(fetched.content, policy=_POLICY)
        message, notice = _message(mail, fetched, line), reports.notice_in(mail)
    except Exception as error:
        log_failure(log, "Reading an email", error)
        return _unread(fetched, line, "This email could not be read. It is attached, and is still in the mailbox.")
    if notice is None:
        return message
    if notice.operation_id and (receipt := sent.receipt_for(line, notice.operation_id)):
        receipt = replace(receipt, delivery=notice.delivery, reason=notice.reason)
        return Report(message.provider_id, notice.operation_id, receipt)
    return replace(message, automatic=notice.in_words)


def _message(mail: EmailMessage, fetched: Fetched, line: Line) -> InboundMessage:
    contact, subject = _contact(mail, line), header(mail, "Subject")[:MAX_SUBJECT]
    text, files = body.text_of(mail), attachments.files_in(mail, is_cut=fetched.is_cut)
    own_id = " ".join(threads.thread(header(mail, "Message-ID"))[:1])
    # Not the id alone, which some programs leave out or use again, and not the bytes, to which each delivery adds.
    when = own_id or header(mail, "Date") or str(fetched.arrived_at.date())
    identity = [when, contact, subject, text, [it.size for it in files]]
    if len(text) > MAX_TEXT:
        files.insert(0, attachments.whole("The whole text.txt", "text/plain", text.encode()))
    return InboundMessage(
        _provider_id(line, identity),
        line.branch,
        contact or NOBODY,
        subject,
        text[:MAX_TEXT],
        references=" ".join(threads.thread(header(mail, "References"), header(mail, "In-Reply-To"), own_id)),
        automatic=automatic.why(mail, contact, in_punycode(line.address)),
        attachments=attachments.within_limits(files),
        arrived_at=fetched.arrived_at,
    )


def _contact(mail: Message, line: Line) -> str:
    """Where a reply goes. A web form writes from an address of its own, and names the customer in Reply-To."""
    written = [*addresses(mail, "Reply-To"), *addresses(mail, "From")]
    usable = [in_punycode(it) for it in written if is_email(it)]
    return min(usable, key=lambda it: it == in_punycode(line.address), default="")


def _unread(fetched: Fetched, line: Line, why: str) -> InboundMessage:
    content = fetched.content or b""
    contact = ""
    with suppress(RecursionError):  # comments nested in an address
        contact = _contact(BytesHeaderParser().parsebytes(content), line)
    files = [attachments.whole("The email.eml", "message/rfc822", content)] if content else []
    identity = [fetched.arrived_at.isoformat(), fetched.size, fetched.uid]
    return InboundMessage(
        _provider_id(line, identity),
        line.branch,
        contact or NOBODY,
        "",
        f"(An email that arrived on {fetched.arrived_at:%d %B %Y at %H:%M} UTC.)",
        automatic=why,
        attachments=attachments.within_limits(files),
        arrived_at=fetched.arrived_at,
    )


def _provider_id(line: Line, identity: object) -> str:
    return f"imap:{digest_of([line.address, identity])}"

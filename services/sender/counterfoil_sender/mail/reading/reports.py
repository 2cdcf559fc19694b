"""Delivery reports: those that follow RFC 3464, and those that a mail server words as it likes."""

import re
from dataclasses import dataclass
from email.message import EmailMessage

from counterfoil_sender.ledger import Delivery
from counterfoil_sender.mail import threads
from counterfoil_sender.mail.reading import automatic, body
from counterfoil_sender.mail.reading.parts import decoded, header, is_body, leaves

_STATUS_TYPES = ("message/delivery-status", "message/global-delivery-status")
_DAEMON = re.compile(r"\b(?:m(?:ail(?:er)?)?[-_. ]?daemon|post[-_]?master(?:@|>|$)|mail delivery (?:sub)?s\w+)", re.I)
_SERVERS_SUBJECT = re.compile(
    r"undeliverable(?: mail| message)?(?::|$)|returned mail:|failure notice$|delivery status notification"
    r"|undelivered mail returned|mail delivery (?:failed|failure)|mail system error",
    re.I,
)
_REPORT_SUBJECT = re.compile(
    r"\W*(?:undeliver|returned mail|non[- ]?deliver|(?:e-?mail |mail |message )?"
    r"(?:delivery (?:status|fail|has failed|notification|error|problem|delayed)|not delivered))",
    re.I,
)
"""A customer could write these too, of a parcel."""
_RETURNED_MESSAGE = re.compile(r"^[> ]*(?:Return-Path|Received|Message-ID|DKIM-Signature):", re.I | re.M)
_ACTION = re.compile(r"^Action: *(fail|delay|deliver|relay|expand)", re.I | re.M)
_GIVEN_UP = re.compile(r"\bpermanent(?:ly)? (?:error|fail|fatal)|\bgiv(?:en|ing) up|not going to try again", re.I)
_DELAY_TITLE = re.compile(r"\bdelay|\bwarning\b|\bdeferred", re.I)
_STILL_TRYING = re.compile(
    r"warning (?:message )?only|only a (?:warning|temporary)|(?:not|no) need to resend|has been delayed"
    r"|not yet been delivered|will (?:be retried|retry|keep trying|continue (?:to try|trying))|attempts will continue",
    re.I,
)
_SUCCESS = re.compile(
    r"\(success\)|\bsuccessful (?:mail )?delivery|\b(?:was|has been) (?:successfully delivered|delivered success)", re.I
)
_STATUS_CODE = re.compile(r"(?<![\d.])[45]\.\d\.\d{1,3}(?!\.?\d)")
_CAUSES = {
    r"5\.1\.(?:[0-36]|10)": "The address does not exist",
    r".\.2\.2": "The mailbox is full",
    r"5\.2\.1": "The mailbox is closed",
    r".\.7\.\d+": "The customer's mail server turned it away",
}


@dataclass(frozen=True)
class Notice:
    delivery: Delivery
    """Unreported for a message that is delayed, or has been passed to a server that will not report."""
    reason: str
    operation_id: str | None

    @property
    def in_words(self) -> str:
        """For a clerk, where the report is about no message that is known here."""
        if self.delivery is Delivery.FAILED:
            return f"It is a bounce that matches no reply sent from this desk. {self.reason}"
        return "It is a mail server's report of a delay or a delivery, and not of a failure."


def notice_in(mail: EmailMessage) -> Notice | None:
    statuses = [decoded(it) for it in leaves(mail) if it.get_content_type() in _STATUS_TYPES]
    if not (statuses or _is_from_a_mail_server(mail)):
        return None
    # The returned message is left out, where the shop itself may speak of a delay.
    account = "\n".join([*statuses, _RETURNED_MESSAGE.split(body.text_of(mail), maxsplit=1)[0]])
    delivery = _delivery(account, title=header(mail, "Subject").partition(":")[0])
    returned = [decoded(it) for it in leaves(mail) if not is_body(it)]
    answered = threads.thread(header(mail, "References"), header(mail, "In-Reply-To"))
    operation_id = threads.operation_reported("\n".join([*returned, body.text_of(mail)]), answered)
    return Notice(delivery, _reason(account) if delivery is Delivery.FAILED else "", operation_id)


def _is_from_a_mail_server(mail: EmailMessage) -> bool:
    if str(mail.get_param("report-type")).lower() == "delivery-status" or "X-Failed-Recipients" in mail:
        return True
    if automatic.is_auto_reply(mail) or mail.get_content_type() == "multipart/report":
        return False
    sender, subject = header(mail, "From"), header(mail, "Subject")
    if automatic.has_no_return_path(mail) or automatic.is_auto_submitted(mail) or "@" not in sender:
        return bool(_DAEMON.search(sender) or _SERVERS_SUBJECT.match(subject) or _REPORT_SUBJECT.match(subject))
    # Whoever runs their own domain may answer as its postmaster.
    return bool(_SERVERS_SUBJECT.match(subject) or (_DAEMON.search(sender) and not subject.lower().startswith("re:")))


def _delivery(account: str, title: str) -> Delivery:
    if actions := {it.lower() for it in _ACTION.findall(account)}:
        if "fail" in actions:
            return Delivery.FAILED
        return Delivery.DELIVERED if actions == {"deliver"} else Delivery.UNREPORTED
    words = " ".join([title, *account.split()])
    if _GIVEN_UP.search(words):
        return Delivery.FAILED
    if _DELAY_TITLE.search(title) or _STILL_TRYING.search(words):
        return Delivery.UNREPORTED
    return Delivery.DELIVERED if _SUCCESS.search(words) else Delivery.FAILED


def _reason(account: str) -> str:
    """It is kept for ever, so it takes nothing from the report but a status code."""
    if not (code := _STATUS_CODE.search(account)):
        return "It bounced. The report is in the mailbox."
    cause = next((words for codes, words in _CAUSES.items() if re.fullmatch(codes, code[0])), "It bounced")
    return f"{cause} ({code[0]}). The report is in the mailbox."

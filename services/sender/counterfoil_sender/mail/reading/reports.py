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
_A_PERSONS = re.compile(r"(?<!daemon)@", re.I)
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
_FAILURE = re.compile(
    r"\b(?:fail|undeliver|returned mail|reject|refus|unknown|no such|does ?n.t exist|quota|mailbox (?:is )?full)"
    r"|(?:not|n.t|unable to) (?:be )?deliver|(?<![\d.])5\.\d\.\d|\b55[0-4]\b",
    re.I,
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
    """A report on a reply of ours is shown to nobody, so whatever is in doubt is not taken for one."""
    statuses = [decoded(it) for it in leaves(mail) if it.get_content_type() in _STATUS_TYPES]
    text, attached = body.text_of(mail), [it for it in leaves(mail) if not is_body(it)]
    # The returned message is left out, where the shop itself may speak of a delay.
    account, *returned = _RETURNED_MESSAGE.split(text, maxsplit=1)
    has_proof = bool(statuses or returned) or any("rfc822" in it.get_content_type() for it in attached)
    if not _is_from_a_mail_server(mail, has_status=bool(statuses), has_proof=has_proof):
        return None
    account, title = "\n".join([*statuses, account]), header(mail, "Subject").partition(":")[0]
    if not (delivery := _delivery(account, title)):
        if not (has_proof or "X-Failed-Recipients" in mail or _FAILURE.search(f"{title} {account}")):
            return None
        delivery = Delivery.FAILED
    answered = threads.thread(header(mail, "References"), header(mail, "In-Reply-To"))
    operation_id = threads.operation_reported("\n".join([*map(decoded, attached), text]), answered)
    return Notice(delivery, _reason(account) if delivery is Delivery.FAILED else "", operation_id)


def _is_from_a_mail_server(mail: EmailMessage, *, has_status: bool, has_proof: bool) -> bool:
    """`has_proof` says that it holds a status or a returned message."""
    if str(mail.get_param("report-type")).lower() == "delivery-status" or "X-Failed-Recipients" in mail:
        return True
    if not has_status and (automatic.is_auto_reply(mail) or mail.get_content_type() == "multipart/report"):
        return False
    sender, subject = header(mail, "From"), header(mail, "Subject")
    is_daemon, has_servers_subject = bool(_DAEMON.search(sender)), bool(_SERVERS_SUBJECT.match(subject))
    if automatic.has_no_return_path(mail) or automatic.is_auto_submitted(mail) or not _A_PERSONS.search(sender):
        return has_status or is_daemon or has_servers_subject or bool(_REPORT_SUBJECT.match(subject))
    # A customer may be their own postmaster, write of an undeliverable parcel, or forward a bounce.
    return is_daemon + has_servers_subject + has_proof > 1


def _delivery(account: str, title: str) -> Delivery | None:
    """None if it does not say outright."""
    if actions := {it.lower() for it in _ACTION.findall(account)}:
        if "fail" in actions:
            return Delivery.FAILED
        return Delivery.DELIVERED if actions == {"deliver"} else Delivery.UNREPORTED
    words = " ".join([title, *account.split()])
    if _GIVEN_UP.search(words):
        return Delivery.FAILED
    if _DELAY_TITLE.search(title) or _STILL_TRYING.search(words):
        return Delivery.UNREPORTED
    return Delivery.DELIVERED if _SUCCESS.search(words) else None


def _reason(account: str) -> str:
    """It is kept for ever, so it takes nothing from the report but a status code."""
    if not (code := _STATUS_CODE.search(account)):
        return "It bounced. The report is in the mailbox."
    cause = next((words for codes, words in _CAUSES.items() if re.fullmatch(codes, code[0])), "It bounced")
    return f"{cause} ({code[0]}). The report is in the mailbox."

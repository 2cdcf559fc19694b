"""Sends through Resend, which for 24 hours takes a repeat of an operation without sending it twice."""

from dataclasses import replace
from datetime import timedelta
from typing import Annotated, ClassVar

import resend
from pydantic import Field, HttpUrl, field_validator
from resend.exceptions import ResendError

from counterfoil.digest import Envelope
from counterfoil.errors import Invalid, Unavailable
from counterfoil_sender.adapters import Adapter, AdapterSettings, Line
from counterfoil_sender.credentials import Credential
from counterfoil_sender.ledger import Failure, Guarantee, Outcome, Receipt
from counterfoil_sender.mail import outgoing, threads
from counterfoil_sender.mail.resend_account import KEY_ONLY_SENDS, NAME, Account, failure_of, outage_of
from counterfoil_sender.mail.resend_deliveries import DeliveryFeed
from counterfoil_sender.mail.server import Seconds
from counterfoil_shop.contacts import Channel, in_punycode, is_email
from counterfoil_shop.hosts import can_be_told_a_secret
from counterfoil_shop.secrets import Secret

KEYS_KEPT_FOR = timedelta(hours=24)
LONGEST_PAUSE_SECONDS = 3600

_PARTLY_VERIFIED = ("partially_verified", "partially_failed")
"""One of sending and receiving is verified, and only the domain's records say which."""
_RECORDS_FOR_SENDING = ("SPF", "DKIM")


class ResendSettings(AdapterSettings):
    carries: ClassVar[Channel] = Channel.EMAIL
    fetches: ClassVar[str] = "Reports of emails that bounced"

    api_key: Secret
    api_url: HttpUrl = HttpUrl("https://api.resend.com")
    timeout_seconds: Annotated[int, Field(gt=0, le=600)] = 15
    poll_seconds: Seconds = 60

    @field_validator("api_url")
    @classmethod
    def _keeps_the_key_secret(cls, url: HttpUrl) -> HttpUrl:
        if not can_be_told_a_secret(url.scheme, url.host):
            raise ValueError("should start with https://")
        return url

    def open(self, line: Line) -> Adapter:
        key = Credential(self.api_key, line.folder)
        account = Account(str(self.api_url).rstrip("/"), key, self.timeout_seconds)
        provider = ResendProvider(account, line)
        return Adapter(provider.test, provider, DeliveryFeed(account, self.poll_seconds, line), credential=key)


class ResendProvider:
    def __init__(self, account: Account, line: Line) -> None:
        self._account = account
        self._line = line
        self._not_before = line.clock()
        # The timeout applies to waiting for a turn, to connecting and to the answer.
        self.guarantee = Guarantee(timedelta(seconds=3 * account.timeout_seconds), safe_replay=KEYS_KEPT_FOR)

    def send(self, operation_id: str, message: Envelope) -> Receipt | Failure:
        if not is_email(message.recipient):
            return outgoing.NOT_AN_ADDRESS
        if self._line.clock() < self._not_before:
            return Failure(Outcome.RETRYABLE, "Resend asked for a pause.")
        payload = self._payload(operation_id, message)
        try:
            with self._account.selected():
                answer = resend.Emails.send(payload, {"idempotency_key": operation_id})
        except Unavailable as error:
            return Failure(Outcome.RETRYABLE, str(error))
        except ResendError as error:
            self._pause_as_asked(error)
            return failure_of(error)
        return Receipt(NAME, answer["id"], self._line.clock(), sandbox=False)

    def look_up(self, operation_id: str) -> None:
        return None

    def test(self) -> str:
        domain = threads.domain_of(self._line.address)
        try:
            with self._account.selected():
                domains = resend.Domains.list()["data"]
                can_send = any(_can_send(it) for it in domains if in_punycode(it["name"].lower()) == domain)
        except ResendError as error:
            if error.error_type == KEY_ONLY_SENDS:
                return (
                    f"Resend knows the key. It can only send, so {domain} was not checked and no bounce will be seen."
                )
            raise outage_of(error) from None
        if not can_send:
            raise Invalid(f"{domain} is not a verified domain of this Resend account. Verify it there for sending.")
        return f"Resend knows the key, and {domain} is verified. Nothing was sent."

    def _payload(self, operation_id: str, message: Envelope) -> resend.Emails.SendParams:
        """A replay must match the first attempt, so what the digest does not vouch for is noted then."""
        bookmarks, sender, manual = self._line.bookmarks, f"{NAME}:from:{operation_id}", f"{NAME}:manual:{operation_id}"
        if not bookmarks.get(sender):
            if message.manual:
                bookmarks[manual] = "yes"
            bookmarks[sender] = outgoing.from_header(self._line).replace("\n", "")
        return {
            "from": bookmarks.get(sender) or "",
            "to": [in_punycode(message.recipient)],
            "subject": outgoing.one_line(message.subject),
            "text": message.text,
            "headers": outgoing.extra_headers(operation_id, replace(message, manual=bool(bookmarks.get(manual)))),
        }

    def _pause_as_asked(self, error: ResendError) -> None:
        asked = next((value for name, value in error.headers.items() if name.lower() == "retry-after"), "")
        if asked.isdecimal():
            self._not_before = self._line.clock() + timedelta(seconds=min(int(asked), LONGEST_PAUSE_SECONDS))


def _can_send(domain: resend.Domain) -> bool:
    if "capabilities" in domain and domain["capabilities"]["sending"] != "enabled":
        return False
    if domain["status"] not in _PARTLY_VERIFIED:
        return domain["status"] == "verified"
    records = resend.Domains.get(domain["id"])["records"] or ()
    return {it["status"] for it in records if it["record"] in _RECORDS_FOR_SENDING} == {"verified"}

"""What Twilio's statuses and error codes prove. No I/O.

The words are our own, because Twilio's quote the recipient's number.
"""

from datetime import datetime
from http import HTTPStatus

from counterfoil_sender.ledger import Delivery, Failure, Outcome, Receipt
from counterfoil_sender.news import Report
from counterfoil_sender.sms.account import NAME, WRONG_CREDENTIALS
from counterfoil_shop.sms import MAX_SMS_CHARACTERS

_DELIVERY = {
    "delivered": Delivery.DELIVERED,
    "read": Delivery.DELIVERED,
    "undelivered": Delivery.FAILED,
    "partially_delivered": Delivery.FAILED,
    "failed": Delivery.FAILED,
    "canceled": Delivery.FAILED,
}
"""Any other status, "sent" included, says only that Twilio took the message."""

_CAUSES = {
    "21211": "The recipient's number is not valid.",
    "21408": "The Twilio account may not text that country. See its geographic permissions.",
    "21606": "The channel's `from` is not a number that this Twilio account can text from.",
    "21608": "A Twilio trial account can only text numbers that it has verified.",
    "21610": "The recipient has opted out of texts from this number, until they text START to it.",
    "21614": "The recipient's number cannot take texts.",
    "21617": f"A text can have at most {MAX_SMS_CHARACTERS:,} characters. Shorten it.",
    "30003": "The phone could not be reached.",
    "30004": "The message was blocked.",
    "30005": "The network does not know the number.",
    "30006": "The number is a landline, or its network cannot be reached.",
    "30007": "The message was filtered as unwanted.",
    "30034": "The shop's number is not registered for A2P 10DLC, which US networks require.",
}


def receipt(sid: str, status: str, error_code: object, now: datetime) -> Receipt:
    delivery = _DELIVERY.get(status, Delivery.UNREPORTED)
    reason = _in_words(error_code, "Twilio could not deliver it.") if delivery is Delivery.FAILED else ""
    return Receipt(NAME, sid, now, sandbox=False, delivery=delivery, reason=reason)


def report(operation_id: str, sid: str, status: str, error_code: object, now: datetime) -> Report:
    return Report(f"{NAME}:{sid}:{status}", operation_id, receipt(sid, status, error_code, now))


def failure(http_status: int, error_code: object) -> Failure:
    """Only a 4xx with one of Twilio's own codes proves that no message was made."""
    # Where the answer has no code, as from a gateway on the way, the SDK repeats the status in its place.
    if (
        error_code in (None, http_status)
        or not HTTPStatus.BAD_REQUEST <= http_status < HTTPStatus.INTERNAL_SERVER_ERROR
    ):
        return Failure(Outcome.UNKNOWN, f"Twilio answered with status {http_status}.")
    if http_status == HTTPStatus.TOO_MANY_REQUESTS:
        return Failure(Outcome.RETRYABLE, "Twilio is busy.")
    if http_status == HTTPStatus.UNAUTHORIZED:
        return Failure(Outcome.RETRYABLE, WRONG_CREDENTIALS)
    return Failure(Outcome.REFUSED, _in_words(error_code, "Twilio refused it."))


def _in_words(error_code: object, otherwise: str) -> str:
    code = str(error_code)
    return f"{_CAUSES.get(code, otherwise)} (Twilio error {code})" if code.isdecimal() else otherwise

"""Calls Resend's SDK as one account, and says what its errors prove."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus

import resend
from resend.exceptions import ResendError
from resend.http_client_requests import RequestsClient

from counterfoil.errors import Unavailable
from counterfoil_sender.connecting import never_connected
from counterfoil_sender.credentials import Credential, Refused
from counterfoil_sender.ledger import Failure, Outcome

NAME = "resend"
KEY_ONLY_SENDS = "restricted_api_key"

_WRONG_KEY = Failure(Outcome.RETRYABLE, "Resend did not accept the API key.")
_sdk_in_use = threading.Lock()


@dataclass(frozen=True)
class Account:
    url: str
    key: Credential
    timeout_seconds: int

    @contextmanager
    def selected(self) -> Iterator[None]:
        """The SDK keeps its key and address in globals, so channels take turns. Raises `Unavailable` if none comes."""
        if not _sdk_in_use.acquire(timeout=self.timeout_seconds):
            raise Unavailable("Earlier calls to Resend are still waiting for their answers.")
        try:
            resend.api_key, resend.api_url = self.key.current(), self.url
            resend.default_http_client = RequestsClient(self.timeout_seconds)
            yield
        finally:
            _sdk_in_use.release()


def outage_of(error: ResendError) -> Unavailable:
    """For a call that sends nothing."""
    failure = failure_of(error)
    return Refused(failure.reason) if failure is _WRONG_KEY else Unavailable(failure.reason)


def failure_of(error: ResendError) -> Failure:
    """Resend's own words are left out, because they can quote an address."""
    if error.error_type == "HttpClientError":  # which the SDK gives the code 500
        if never_connected(error):
            return Failure(Outcome.RETRYABLE, "Resend cannot be reached.")
        return Failure(Outcome.UNKNOWN, "Resend's answer did not arrive.")
    match int(error.code):
        case HTTPStatus.TOO_MANY_REQUESTS if "quota" in error.error_type:
            return Failure(Outcome.RETRYABLE, "The account's quota at Resend is used up.")
        case HTTPStatus.TOO_MANY_REQUESTS:
            return Failure(Outcome.RETRYABLE, "Resend is busy.")
        case status if status == HTTPStatus.UNAUTHORIZED or error.error_type.endswith("api_key"):
            return _WRONG_KEY
        case HTTPStatus.FORBIDDEN:
            return Failure(Outcome.REFUSED, "Resend will not send from this address. Is its domain verified?")
        case HTTPStatus.CONFLICT:
            return Failure(Outcome.UNKNOWN, "Resend has an earlier attempt, and did not say what became of it.")
        case status if status // 100 == 4 and status != HTTPStatus.REQUEST_TIMEOUT:
            return Failure(Outcome.REFUSED, f"Resend refused the request with status {status}.")
        case status:
            return Failure(Outcome.UNKNOWN, f"Resend answered with status {status}.")

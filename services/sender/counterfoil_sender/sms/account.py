"""A Twilio account, reached through Twilio's SDK with its unsafe defaults put right."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus

from requests import RequestException
from twilio.base.exceptions import TwilioException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client

from counterfoil.errors import Unavailable
from counterfoil_sender.credentials import Credential, Refused

NAME = "twilio"
WRONG_CREDENTIALS = "Twilio did not accept `account_sid` and `auth_token`. Copy both again from its console."

# The SDK logs each request's query, which holds phone numbers. This logger has no parent, so no setting turns it on.
_SILENT = logging.Logger(NAME, logging.CRITICAL)


@dataclass(frozen=True)
class Account:
    sid: str
    token: Credential
    api_url: str
    timeout_seconds: float

    def client(self) -> Client:
        """Take a new one for each job. Threads that shared one could get each other's answers."""
        # No connection is kept: a request into one that had gone stale would leave a send in doubt.
        http = TwilioHttpClient(pool_connections=False, timeout=self.timeout_seconds, logger=_SILENT)
        client = Client(self.sid, self.token.current(), http_client=http)  # type: ignore[no-untyped-call]
        client.edge = client.region = None  # from TWILIO_EDGE and TWILIO_REGION, which would rewrite the host
        client.api.base_url = self.api_url
        # Messaging Services have a host of their own, beside the API's in each of Twilio's regions.
        client.messaging.base_url = re.sub(r"^https://api(?=(\.\w+)*\.twilio\.com/)", "https://messaging", self.api_url)
        return client

    @contextmanager
    def reading(self) -> Iterator[Client]:
        """A client whose failures raise `Unavailable`, without the SDK's words, which can quote a number."""
        try:
            yield self.client()
        except RequestException:
            raise Unavailable(f"Twilio cannot be reached at {self.api_url}, or did not answer.") from None
        except (TwilioException, ValueError) as error:
            status = _status(error)
            if status == HTTPStatus.UNAUTHORIZED:
                raise Refused(WRONG_CREDENTIALS) from None
            answer = f"status {status}" if status else "something that its API would not"
            raise Unavailable(f"Twilio at {self.api_url} answered with {answer}.") from None


def _status(error: Exception) -> int | None:
    """A failed listing has no status of its own, and carries the response instead."""
    response = error.args[-1] if error.args else None
    return getattr(error, "status", None) or getattr(response, "status_code", None)

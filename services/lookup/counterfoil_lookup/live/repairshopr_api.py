"""RepairShopr's HTTP API. Only the fields declared here are kept: never comments, notes or the keyed portal link."""

import threading
import time
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import TypeVar

import requests
from pydantic import AliasChoices, BaseModel, Field, ValidationError
from requests.exceptions import SSLError

from counterfoil_lookup.source import SourceUnavailable
from counterfoil_service.clock import Clock

MAX_PAGES = 20
MAX_REPLY_MEGABYTES = 20
LONGEST_PAUSE_SECONDS = 600

_MINUTE = timedelta(minutes=1)
_BUSY = "RepairShopr's limit on requests has been reached. Try again in a minute."

Reply = TypeVar("Reply", bound=BaseModel)


class Person(BaseModel):
    id: int | None = None
    name: str | None = Field(default=None, validation_alias=AliasChoices("name", "fullname"))
    email: str | None = None
    phone: str | None = None
    mobile: str | None = None
    opt_out: bool | None = None


class Customer(Person):
    """An account, which may be a firm's or a school's, with several people as its contacts."""

    get_sms: bool | None = None
    no_email: bool | None = None
    contacts: list[Person] | None = None


class _Answer(BaseModel):
    id: int
    content: str | None = None


class TicketField(BaseModel):
    name: str
    answers: list[_Answer] | None = None
    """A dropdown's choices."""


class Ticket(BaseModel):
    id: int
    number: int
    status: str | None
    updated_at: str | None
    subject: str | None = None
    location_id: int | None = None
    location_name: str | None = None
    properties: dict[str, object] | None = None
    customer_id: int | None = None
    contact_id: int | None = None
    customer: Customer | None = None
    """This and the next two come only when the ticket is fetched by its id."""
    contact: Person | None = None
    ticket_fields: list[TicketField] | None = None


class _Meta(BaseModel):
    total_pages: int


class TicketPage(BaseModel):
    tickets: list[Ticket]
    meta: _Meta


class CustomerPage(BaseModel):
    customers: list[Customer]
    meta: _Meta


class _OneTicket(BaseModel):
    ticket: Ticket


Page = TypeVar("Page", TicketPage, CustomerPage)


class RateLimit:
    """Counts the last minute's requests, and holds them all back for as long as a 429 asks."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._made: deque[datetime] = deque()
        self._paused_until = clock()

    def take(self, per_minute: int) -> bool:
        with self._lock:
            now = self._clock()
            while self._made and now - self._made[0] >= _MINUTE:
                self._made.popleft()
            if now < self._paused_until or len(self._made) >= per_minute:
                return False
            self._made.append(now)
            return True

    def pause(self, retry_after: str) -> None:
        seconds = float(retry_after) if retry_after.isdecimal() else _MINUTE.seconds
        self._paused_until = self._clock() + timedelta(seconds=min(seconds, LONGEST_PAUSE_SECONDS))


@dataclass(frozen=True)
class Visit:
    """The requests of one lookup, which share a deadline. None is retried: the orchestrator decides that."""

    session: requests.Session
    url: str
    deadline: float
    limit: RateLimit
    per_minute: int

    def ticket(self, ticket_id: int) -> Ticket | None:
        """By the internal id, which is not the printed number. None if it has been deleted."""
        status, body = self._get(f"tickets/{ticket_id}", {})
        return None if status == HTTPStatus.NOT_FOUND else _parsed(status, body, _OneTicket).ticket

    def tickets(self, **filters: str | int) -> list[Ticket]:
        # A ticket that changes between two pages can be on both.
        return list({it.id: it for page in self.pages("tickets", TicketPage, filters) for it in page.tickets}.values())

    def customers(self, **filters: str | int) -> list[Customer]:
        return [customer for page in self.pages("customers", CustomerPage, filters) for customer in page.customers]

    def page(self, path: str, kind: type[Page], filters: Mapping[str, str | int]) -> Page:
        return _parsed(*self._get(path, filters), kind)

    def pages(self, path: str, kind: type[Page], filters: Mapping[str, str | int]) -> Iterator[Page]:
        yield (first := self.page(path, kind, filters))
        if first.meta.total_pages > MAX_PAGES:
            raise SourceUnavailable(f"RepairShopr lists over {MAX_PAGES} pages of {path} for this. Look it up there.")
        yield from (self.page(path, kind, {**filters, "page": it}) for it in range(2, first.meta.total_pages + 1))

    def _get(self, path: str, parameters: Mapping[str, str | int]) -> tuple[int, bytes]:
        if not self.limit.take(self.per_minute):
            raise SourceUnavailable(_BUSY)
        try:
            # A redirect leads to the sign-in page.
            with self.session.get(
                f"{self.url}/api/v1/{path}",
                params=parameters,
                timeout=self._seconds_left(),
                allow_redirects=False,
                stream=True,
            ) as response:
                if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
                    self.limit.pause(response.headers.get("Retry-After", ""))
                return response.status_code, self._body(response)
        except requests.RequestException as error:
            self._seconds_left()
            # The error's own text has the address asked for, and so a customer's.
            cause = "has a certificate that is not trusted" if isinstance(error, SSLError) else "cannot be reached"
            raise SourceUnavailable(f"RepairShopr {cause}. Check the connection and `url`, and try again.") from None

    def _body(self, response: requests.Response) -> bytes:
        body = bytearray()
        for chunk in response.iter_content(4096):
            self._seconds_left()
            body += chunk
            if len(body) > MAX_REPLY_MEGABYTES * 1_000_000:
                raise SourceUnavailable(f"RepairShopr's reply is over {MAX_REPLY_MEGABYTES} MB. Look it up there.")
        return bytes(body)

    def _seconds_left(self) -> float:
        if (seconds := self.deadline - time.monotonic()) <= 0:
            raise SourceUnavailable("RepairShopr did not answer in time. Try again in a moment.")
        return seconds


def _parsed(status: int, body: bytes, kind: type[Reply]) -> Reply:
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        raise SourceUnavailable(_BUSY)
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise SourceUnavailable("RepairShopr refused the key. Ask the owner to check it and its permissions.")
    if status == HTTPStatus.NOT_FOUND:
        raise SourceUnavailable("RepairShopr has no account at that address. Ask the owner to check `url`.")
    if status >= HTTPStatus.BAD_REQUEST:
        raise SourceUnavailable(f"RepairShopr answered with error {status}. Try again in a moment.")
    if status >= HTTPStatus.MULTIPLE_CHOICES or body.lstrip().startswith(b"<"):
        raise SourceUnavailable("RepairShopr sent a web page, perhaps a login page. Ask the owner to check the key.")
    if not body.strip():
        raise SourceUnavailable("RepairShopr's reply was empty. Try again in a moment.")
    try:
        return kind.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        detail = f"{'.'.join(map(str, first['loc']))}: {first['msg']}".removeprefix(": ")
        raise SourceUnavailable("RepairShopr's reply was malformed. Try again in a moment.", detail=detail) from None

"""The order source that is a RepairShopr account."""

import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import phonenumbers
import requests

from counterfoil_lookup.cells import contacts_in
from counterfoil_lookup.export import Entry, Remark, entries_of
from counterfoil_lookup.live.repairshopr_api import Customer, CustomerPage, Person, RateLimit, Ticket, TicketPage, Visit
from counterfoil_lookup.live.repairshopr_tickets import cells_of, for_notices, lacks_details, with_customer
from counterfoil_lookup.live.settings import RepairShoprSettings
from counterfoil_lookup.live.source import LiveSource, digits_of, read_secret, rows_numbered
from counterfoil_lookup.orders import FINISHED, TO_COLLECT
from counterfoil_lookup.search import Search
from counterfoil_lookup.settings import LookupShop
from counterfoil_lookup.source import Reading, SourceUnavailable
from counterfoil_lookup.spreadsheets.tables import Record
from counterfoil_service.clock import Clock
from counterfoil_shop.contacts import Channel, Contact

# RepairShopr allows 180 a minute from one IP address, which lookup's replicas and the shop's other tools share.
REQUESTS_PER_MINUTE = 150
REQUESTS_PER_MINUTE_WHEN_POLLING = 90
"""Polling and the staff's searches stop early, so that they never keep a customer's enquiry waiting."""
MAX_CUSTOMERS_SEARCHED = 10
"""Each one's tickets cost a request."""
READY_LIST_KEPT_FOR = timedelta(seconds=20)
"""One list serves every branch of a poll. A ticket is always read afresh by its number before a notice goes."""
CUSTOMERS_KEPT_FOR = timedelta(minutes=15)
CUSTOMERS_RENEWED_PER_POLL = 10

_SHARED_NUMBER = "More than one ticket in RepairShopr has this number."
_NO_BRANCH = ""
"""No branch has this key, so each is denied the ticket."""


class _Known(NamedTuple):
    """Whose a ready ticket is. Lists leave that out, and asking costs a request for each ticket."""

    at: datetime
    ticket_updated_at: str | None
    details: dict[str, object]


class RepairShopr(LiveSource):
    name = "RepairShopr"

    def __init__(
        self, folder: Path, shop: LookupShop, settings: RepairShoprSettings, clock: Clock, replicas: int
    ) -> None:
        self._folder = folder
        self._shop = shop
        self._settings = settings
        self._clock = clock
        self._replicas = replicas
        self._headings = shop.orders.columns.headings
        self._limit = RateLimit(clock)
        self._polling = threading.Lock()
        self._ready: Reading | None = None
        self._known: dict[int, _Known] = {}

    def by_number(self, numbers: Sequence[str]) -> Reading:
        return self._numbered(numbers, lambda ticket: ticket)

    def writable(self, numbers: Sequence[str]) -> Reading:
        return self._numbered(numbers, for_notices)

    def by_contact(self, contact: Contact) -> Reading:
        with self._visit() as visit:
            # A search is loose, so each result is compared here.
            found = visit.customers(**_search_for(contact))
            customers = [it for it in found if any(contact in self._contacts(one) for one in _people(it))]
            return self._reading(self._tickets_of(visit, customers))

    def search(self, search: Search) -> Reading:
        with self._visit(REQUESTS_PER_MINUTE_WHEN_POLLING) as visit:
            numbered = [self._ticket(visit, number) for number in dict.fromkeys(map(digits_of, search.numbers))]
            # RepairShopr looks for the text as one piece, so it is given the longest word.
            piece = search.text if "@" in search.text else max(re.findall(r"\w+", search.text), key=len, default="")
            asked = _search_for(search.contact) if search.contact else {"query": piece}
            found = visit.customers(**asked) if search.contact or search.terms else []
            customers = [it for it in found if any(self._matches(one, search) for one in _people(it))]
            if len(customers) > MAX_CUSTOMERS_SEARCHED and not any(numbered):
                raise SourceUnavailable(f"Over {MAX_CUSTOMERS_SEARCHED} customers in RepairShopr match. Type more.")
            tickets = [*self._tickets_of(visit, customers[:MAX_CUSTOMERS_SEARCHED]), *filter(None, numbered)]
        return self._reading(list({it.id: it for it in tickets}.values()))

    def ready(self) -> Reading:
        """These rows are for writing to customers unasked, so they have only the contacts that allow it."""
        with self._polling:
            if not self._ready or self._clock() - self._ready.produced_at >= READY_LIST_KEPT_FOR:
                self._ready = self._reading(self._ready_tickets())
            return self._ready

    def sample(self) -> list[Entry]:
        with self._visit() as visit:
            tickets = visit.page("tickets", TicketPage, {}).tickets
            tickets[:1] = [self._in_full(visit, it) or it for it in tickets[:1]]
            visit.page("customers", CustomerPage, {})
        return self._entries(tickets)

    def _numbered(self, numbers: Sequence[str], view: Callable[[Ticket], Ticket]) -> Reading:
        with self._visit() as visit:
            found = [self._ticket(visit, number) for number in dict.fromkeys(map(digits_of, numbers))]
        return Reading(rows_numbered(numbers, self._entries([view(it) for it in found if it])), self._clock())

    @contextmanager
    def _visit(self, per_minute: int = REQUESTS_PER_MINUTE) -> Iterator[Visit]:
        key = read_secret(self._settings.key, self._folder)
        if not (key.isascii() and key.isprintable()):
            raise SourceUnavailable(
                "RepairShopr's key has a character that no key has. Ask the owner to copy it again."
            )
        with requests.Session() as session:
            session.headers.update({"Authorization": f"Bearer {key}", "Accept": "application/json"})
            deadline = time.monotonic() + self._settings.timeout_seconds
            yield Visit(session, self._settings.url, deadline, self._limit, per_minute // self._replicas)

    def _ticket(self, visit: Visit, number: int) -> Ticket | None:
        matches = [ticket for ticket in visit.tickets(number=number) if ticket.number == number]
        if len(matches) > 1:
            raise SourceUnavailable(f"{_SHARED_NUMBER} Look it up there.")
        if matches and self._is_at_no_branch(matches[0]):
            return matches[0]
        return self._in_full(visit, matches[0]) if matches else None

    def _tickets_of(self, visit: Visit, customers: list[Customer]) -> list[Ticket]:
        listed = [
            with_customer(ticket, customer)
            for customer in customers
            if customer.id is not None
            for ticket in visit.tickets(customer_id=customer.id)
            if ticket.customer_id == customer.id
        ]
        return list(filter(None, (self._in_full(visit, it) if self._needs_details(it) else it for it in listed)))

    def _in_full(self, visit: Visit, listed: Ticket) -> Ticket | None:
        if not (ticket := visit.ticket(listed.id)):
            return None
        if (ticket.id, ticket.number, ticket.location_id) != (listed.id, listed.number, listed.location_id):
            raise SourceUnavailable("RepairShopr's two accounts of the ticket disagree. Try again in a moment.")
        # Only the list is sure to name the location.
        return ticket.model_copy(update={"location_name": listed.location_name})

    def _ready_tickets(self) -> list[Ticket]:
        stages = [name for name, stage in self._shop.orders.stages.items() if stage.phase in TO_COLLECT]
        with self._visit(REQUESTS_PER_MINUTE_WHEN_POLLING) as visit:
            listed = {it.id: it for stage in stages for it in visit.tickets(status=stage)}
            tickets = [it for it in listed.values() if self._shop.orders.stage_name(it.status or "") in stages]
            self._learn_customers(visit, tickets)
        return [for_notices(it.model_copy(update=self._known[it.id].details)) for it in tickets]

    def _learn_customers(self, visit: Visit, tickets: list[Ticket]) -> None:
        """What is learnt before the limit or the deadline is kept, so a long list is finished over several polls."""
        known = self._known = {
            it.id: self._known[it.id]
            for it in tickets
            if it.id in self._known and self._known[it.id].ticket_updated_at == it.updated_at
        }
        old = [it for it in tickets if it.id in known and self._clock() - known[it.id].at > CUSTOMERS_KEPT_FOR]
        oldest = sorted(old, key=lambda it: known[it.id].at)[:CUSTOMERS_RENEWED_PER_POLL]
        for ticket in [it for it in tickets if it.id not in known] + oldest:
            full = self._in_full(visit, ticket) or ticket
            details = {name: getattr(full, name) for name in ("customer", "contact", "ticket_fields")}
            known[ticket.id] = _Known(self._clock(), ticket.updated_at, details)

    def _reading(self, tickets: list[Ticket]) -> Reading:
        return Reading([entry.row for entry in self._entries(tickets) if entry.row], self._clock())

    def _entries(self, tickets: list[Ticket]) -> list[Entry]:
        uses = Counter(ticket.number for ticket in tickets)
        records = [Record(0, cells_of(it, self._headings), _SHARED_NUMBER * (uses[it.number] > 1)) for it in tickets]
        entries = zip(tickets, entries_of(records, self._shop, self.name), strict=True)
        return [_denied_to_all(entry) if self._is_at_no_branch(ticket) else entry for ticket, entry in entries]

    def _contacts(self, person: Person) -> list[Contact]:
        written = filter(None, (person.mobile, person.phone, person.email))
        return [contact for cell in written for contact in contacts_in(cell, self._shop.country)]

    def _matches(self, person: Person, search: Search) -> bool:
        return bool(search.match(person.name or "", self._contacts(person)))

    def _needs_details(self, listed: Ticket) -> bool:
        """A regular customer's finished tickets would use up the minute's requests, and no reply lists them."""
        stage = self._shop.orders.stages.get(self._shop.orders.stage_name(listed.status or "") or "")
        return not (stage and stage.phase in FINISHED) and lacks_details(listed, self._headings)

    def _is_at_no_branch(self, ticket: Ticket) -> bool:
        return not ticket.location_name and len(self._shop.branches) > 1


def _people(customer: Customer) -> list[Person]:
    return [customer, *(customer.contacts or ())]


def _search_for(contact: Contact) -> dict[str, str]:
    if contact.channel is Channel.EMAIL:
        return {"email": contact.address}
    # The part that is the same whether the number was entered with a country code, a leading 0 or neither.
    return {"query": str(phonenumbers.parse(contact.address).national_number)}


def _denied_to_all(entry: Entry) -> Entry:
    remark = Remark("The ticket has no location, so no branch may see it.")
    return Entry(entry.record, entry.row and replace(entry.row, branch=_NO_BRANCH), (remark,))

"""How the sandbox behaves as a provider, apart from HTTP."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

from sqlalchemy import Connection

from counterfoil.errors import Exhausted, Invalid, NotAllowed, NotFound
from counterfoil_sandbox import store
from counterfoil_sandbox.faults import DROPS_CONNECTION, TAKES_NOTHING, Fault
from counterfoil_sandbox.settings import Settings
from counterfoil_sandbox.store import Message
from counterfoil_service.clock import Clock
from counterfoil_service.database import Database
from counterfoil_shop.contacts import parse_contact
from counterfoil_shop.keywords import consent_in

REPLAY_WINDOW = timedelta(hours=24)
RECEIPT_DELAY = timedelta(seconds=3)
HANG = timedelta(seconds=5)
EVENT_WAIT_SECONDS = 20
MAX_TEXT_CHARACTERS = 100_000

# An injected clock cannot wake anyone, so whatever waits for it looks at it this often.
_TICK_SECONDS = 0.05
_KIND_BY_CONSENT = {False: "opt_out", True: "opt_in", None: "message"}


class Dropped(Exception):
    """Close the connection without an answer."""


class Sandbox:
    def __init__(self, database: Database, settings: Settings, clock: Clock) -> None:
        self._database = database
        self._settings = settings
        self._clock = clock
        self._changed = threading.Condition()
        self._stopping = threading.Event()

    def send(self, reference: str, account: str, recipient: str, subject: str, text: str) -> Message:
        """The message as the answer should describe it, unless the next fault says otherwise."""
        now = self._clock()
        message = Message(str(uuid4()), reference, account, recipient, subject, text, now, "delivered")
        with self._database.write() as connection:
            fault = store.pop_fault(connection)
            if fault not in TAKES_NOTHING:
                message = self._take(connection, message, fault)
        if fault:  # only a fault makes an event of a send
            self._announce()
        if fault in DROPS_CONNECTION:
            raise Dropped
        match fault:
            case Fault.BUSY:
                raise Exhausted("The sandbox is busy. Try again.")
            case Fault.REFUSE:
                raise NotAllowed("The sandbox refuses this message.")
            case Fault.BOUNCE:
                return replace(message, delivery="unreported")
            case Fault.HANG:
                while self._clock() < now + HANG:
                    if self._stopping.wait(_TICK_SECONDS):
                        raise Dropped
        return message

    def status(self, reference: str) -> Message:
        if self._settings.sandbox.guarantee != "status_lookup":
            raise NotAllowed("The sandbox is not set to offer status lookup.")
        with self._database.read() as connection:
            if message := store.latest_message(connection, reference):
                return message
        raise NotFound("No message has that reference.")

    def wait_for_events(self) -> list[dict[str, object]]:
        deadline = time.monotonic() + EVENT_WAIT_SECONDS
        with self._changed:
            while True:
                with self._database.read() as connection:
                    due, is_any_coming = store.due_events(connection, self._clock()), store.has_events(connection)
                seconds_left = deadline - time.monotonic()
                if due or seconds_left <= 0 or self._stopping.is_set():
                    return due
                self._changed.wait(_TICK_SECONDS if is_any_coming else seconds_left)

    def acknowledge(self, event_ids: Sequence[str]) -> None:
        with self._write() as connection:
            for event_id in event_ids:
                store.remove_event(connection, event_id)

    def messages(self) -> list[Message]:
        with self._database.read() as connection:
            return store.all_messages(connection)

    def erase(self, references: Sequence[str], contact: str) -> None:
        with self._write() as connection:
            store.erase(connection, references, contact)
        self._database.scrub()

    def queue_fault(self, fault: Fault) -> None:
        with self._write() as connection:
            store.add_fault(connection, fault)

    def receive(self, branch: str, written_contact: str, text: str) -> str:
        """A customer writes to a branch. Returns the event's id."""
        if not (key := self._settings.branch_key(branch)):
            raise Invalid(f"There is no such branch. The branches are: {', '.join(self._settings.branches)}.")
        if not (contact := parse_contact(written_contact, self._settings.country)):
            raise Invalid("`from` is neither a phone number nor an email address.")
        if not text.strip():
            raise Invalid("The message is empty.")
        if len(text) > MAX_TEXT_CHARACTERS:
            raise Invalid(f"The message is longer than {MAX_TEXT_CHARACTERS:,} characters.")
        kind = _KIND_BY_CONSENT[consent_in(text)]
        event: dict[str, object] = {"kind": kind, "branch": key, "from": contact.address, "text": text}
        with self._write() as connection:
            return store.add_event(connection, event, self._clock())

    def end_waits(self) -> None:
        self._stopping.set()
        self._announce()

    def _take(self, connection: Connection, message: Message, fault: Fault | None) -> Message:
        now, earlier = message.taken_at, store.latest_message(connection, message.reference)
        if self._settings.sandbox.guarantee == "safe_replay" and earlier and now < earlier.taken_at + REPLAY_WINDOW:
            message = earlier
        else:
            store.add_message(connection, message)
        if fault is Fault.BOUNCE:
            message = replace(message, delivery="failed")
            store.set_delivery(connection, message)
        if fault in (Fault.BOUNCE, Fault.LATE_RECEIPT):
            report: dict[str, object] = {"kind": "report", "reference": message.reference, "receipt": message.receipt}
            store.add_event(connection, report, now + RECEIPT_DELAY if fault is Fault.LATE_RECEIPT else now)
        return message

    @contextmanager
    def _write(self) -> Iterator[Connection]:
        with self._database.write() as connection:
            yield connection
        self._announce()

    def _announce(self) -> None:
        with self._changed:
            self._changed.notify_all()

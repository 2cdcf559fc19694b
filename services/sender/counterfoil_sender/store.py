"""Reads and writes the sender's tables, and wakes whoever waits for an update."""

import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, fields
from datetime import datetime, timedelta
from pathlib import Path
from uuid import uuid4

from sqlalchemy import URL, Connection, MappingResult, Table, delete, exists, insert, select

from counterfoil_sender import tables
from counterfoil_sender.consent import ConsentChange
from counterfoil_sender.ledger import Attempt, Delivery, Operation, Outcome, Receipt
from counterfoil_sender.news import Attachment, InboundMessage, Update
from counterfoil_service import rows
from counterfoil_service.database import Database

REPLICAS_POLL_SECONDS = 0.5
"""What another replica stores wakes nobody here."""
FILE_NAME = "sender.db"
MIGRATIONS = Path(__file__).with_name("migrations")


class Records:
    """The store, as one transaction sees it."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.has_new_update = False

    def operation(self, operation_id: str) -> Operation:
        """An operation never seen is one with no attempts."""
        row = rows.first(self._connection, tables.operations, id=operation_id)
        if row is None:
            return Operation(operation_id)
        attempts, receipt = self._attempts(operation_id), self._receipt(operation_id)
        return Operation(row.id, row.digest, row.account, row.sealed, attempts, receipt, row.replay_until)

    def unsettled_operations(self) -> list[Operation]:
        """Those that may still get an attempt or wait for one's answer."""
        has_receipt = exists().where(tables.receipts.c.operation_id == tables.operations.c.id)
        still_open = select(tables.operations.c.id).filter_by(sealed=False).where(~has_receipt)
        pending = select(tables.attempts.c.operation_id).filter_by(outcome=Outcome.PENDING)
        return [self.operation(it) for it in self._connection.scalars(still_open.union(pending)).all()]

    def awaiting_delivery(self, account: str, since: datetime) -> dict[str, Receipt]:
        query = (
            select(tables.receipts.c.operation_id)
            .filter_by(delivery=Delivery.UNREPORTED)
            .join(tables.operations)
            .where(tables.operations.c.account == account, tables.receipts.c.accepted_at >= since)
        )
        return {it: receipt for it in self._connection.scalars(query).all() if (receipt := self._receipt(it))}

    def save(self, operation: Operation) -> None:
        if operation == self.operation(operation.id):
            return
        facts = {name: getattr(operation, name) for name in tables.operations.columns.keys()}  # noqa: SIM118
        rows.put(self._connection, tables.operations, facts)
        for attempt in operation.attempts:
            rows.put(self._connection, tables.attempts, {"operation_id": operation.id, **asdict(attempt)})
        if operation.receipt:
            rows.put(self._connection, tables.receipts, {"operation_id": operation.id, **asdict(operation.receipt)})

    def ids_with_receipts(self) -> set[str]:
        return set(self._connection.scalars(select(tables.receipts.c.operation_id)))

    def adopt(self, table: Table, theirs: Iterable[dict[str, object]]) -> None:
        """Another ledger's rows, in place of any with the same keys."""
        for row in theirs:
            rows.put(self._connection, table, row)

    def epoch(self) -> int:
        """Zero until the first restore."""
        latest = rows.latest(self._connection, tables.epochs)
        return latest.epoch if latest else 0

    def begin_epoch(self, epoch: int) -> None:
        self._connection.execute(insert(tables.epochs).values(epoch=epoch))

    def consent_changes(self, contact_digest: str) -> list[ConsentChange]:
        """Oldest first, however late each was heard."""
        found = rows.find(self._connection, tables.consents, contact_digest=contact_digest)
        changes = (ConsentChange(it.contact_digest, it.given, it.at, it.staff_id, it.staff_name) for it in found)
        return sorted(changes, key=lambda it: it.at)

    def add_consent_change(self, change: ConsentChange) -> None:
        rows.add(self._connection, tables.consents, asdict(change))

    def has_message_from(self, contact: str) -> bool:
        """One that the orchestrator has yet to take."""
        return rows.first(self._connection, tables.inbound_messages, contact=contact) is not None

    def bookmark(self, name: str) -> str | None:
        place: str | None = self._connection.scalar(select(tables.bookmarks.c.place).filter_by(name=name))
        return place

    def move_bookmark(self, name: str, place: str) -> None:
        rows.put(self._connection, tables.bookmarks, {"name": name, "place": place})

    def drop_bookmarks_of_operations(self, accepted_before: datetime) -> None:
        """A channel's note on an operation is a bookmark whose name ends in that operation's id."""
        query = select(tables.receipts.c.operation_id).where(tables.receipts.c.accepted_at < accepted_before)
        old = set(self._connection.scalars(query))
        for name in self._connection.scalars(select(tables.bookmarks.c.name)).all():
            if name.rpartition(":")[2] in old:
                self._connection.execute(delete(tables.bookmarks).filter_by(name=name))

    def has_heard(self, provider_id: str) -> bool:
        return self._connection.scalar(select(tables.heard).filter_by(provider_id=provider_id)) is not None

    def mark_heard(self, provider_id: str, now: datetime) -> None:
        self._connection.execute(insert(tables.heard).values(provider_id=provider_id, heard_at=now))

    def announce_operation(self, operation_id: str) -> None:
        self._add_update(operation_id)

    def announce_message(self, message: InboundMessage) -> None:
        update_id = self._add_update(None)
        row = asdict(message)
        for number, attachment in enumerate(row.pop("attachments")):
            self._connection.execute(
                insert(tables.attachments).values(update_id=update_id, number=number, **attachment)
            )
        self._connection.execute(insert(tables.inbound_messages).values(update_id=update_id, **row))

    def updates(self, limit: int) -> list[Update]:
        """A message with attachments is the last, so that a response never outgrows one message's limit."""
        updates = []
        for row in self._connection.execute(select(tables.updates).order_by("position").limit(limit)).all():
            if row.operation_id is not None:
                updates.append(Update(row.id, self.operation(row.operation_id), None))
                continue
            updates.append(Update(row.id, None, message := self._message(row.id)))
            if message.attachments:
                break
        return updates

    def acknowledge(self, update_ids: Sequence[str]) -> None:
        """A message's content goes with its update: from here on the orchestrator holds the only copy."""
        for update_id in update_ids:
            self._connection.execute(delete(tables.updates).filter_by(id=update_id))

    def drop_messages_from(self, contact: str) -> None:
        """They stay heard, so a provider that hands one in again brings nothing back."""
        theirs = select(tables.inbound_messages.c.update_id).filter_by(contact=contact)
        self.acknowledge(self._connection.scalars(theirs).all())

    def _add_update(self, operation_id: str | None) -> str:
        update_id = str(uuid4())
        self._connection.execute(insert(tables.updates).values(id=update_id, operation_id=operation_id))
        self.has_new_update = True
        return update_id

    def _message(self, update_id: str) -> InboundMessage:
        def parts(table: Table, kind: type[InboundMessage | Attachment]) -> MappingResult:
            columns = [table.c[field.name] for field in fields(kind) if field.name in table.c]
            query = select(*columns).where(table.c.update_id == update_id).order_by(*table.primary_key)
            return self._connection.execute(query).mappings()

        attachments = tuple(Attachment(**row) for row in parts(tables.attachments, Attachment))
        return InboundMessage(**parts(tables.inbound_messages, InboundMessage).one(), attachments=attachments)

    def _attempts(self, operation_id: str) -> tuple[Attempt, ...]:
        return tuple(
            Attempt(row.number, Outcome(row.outcome), row.started_at, row.answer_by, row.reason)
            for row in rows.find(self._connection, tables.attempts, operation_id=operation_id)
        )

    def _receipt(self, operation_id: str) -> Receipt | None:
        row = rows.first(self._connection, tables.receipts, operation_id=operation_id)
        if row is None:
            return None
        delivery = Delivery(row.delivery)
        return Receipt(
            row.provider, row.provider_id, row.accepted_at, row.sandbox, delivery, row.reason, row.duplicate_id
        )


class Store:
    def __init__(self, folder: Path, elsewhere: URL | Path | None = None) -> None:
        self._database = Database(elsewhere or folder / FILE_NAME, MIGRATIONS)
        self.url = self._database.url
        self.is_shared = self._database.is_shared
        self._changed = threading.Condition()
        self._stopping = False

    @property
    def problem(self) -> str:
        return self._database.problem

    @contextmanager
    def transaction(self) -> Iterator[Records]:
        """Transactions run one at a time, which is the lock that the ledger's rules rely on."""
        with self._database.write() as connection:
            records = Records(connection)
            yield records
        if records.has_new_update:
            with self._changed:
                self._changed.notify_all()

    @contextmanager
    def reading(self) -> Iterator[Records]:
        with self._database.read() as connection:
            yield Records(connection)

    def wait_for_updates(self, limit: int, wait: timedelta) -> list[Update]:
        give_up_at = time.monotonic() + wait.total_seconds()
        with self._changed:
            while not (self._stopping or self._updates(1)) and (left := give_up_at - time.monotonic()) > 0:
                self._changed.wait(min(left, REPLICAS_POLL_SECONDS) if self.is_shared else left)
        return self._updates(limit)

    def awaiting_delivery(self, account: str, since: datetime) -> dict[str, Receipt]:
        with self.reading() as records:
            return records.awaiting_delivery(account, since)

    def scrub(self) -> None:
        self._database.scrub()

    def end_waits(self) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify_all()

    def close(self) -> None:
        self._database.close()

    def _updates(self, limit: int) -> list[Update]:
        with self.reading() as records:
            return records.updates(limit)


class StoredBookmarks:
    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, name: str) -> str | None:
        with self._store.transaction() as records:
            return records.bookmark(name)

    def __setitem__(self, name: str, place: str) -> None:
        with self._store.transaction() as records:
            records.move_bookmark(name, place)

"""Reads and writes the sender's tables, and wakes whoever waits for an update."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from datetime import datetime, timedelta
from pathlib import Path
from uuid import uuid4

from sqlalchemy import Connection, Table, delete, exists, insert, select, update

from counterfoil_sender import tables
from counterfoil_sender.ledger import Attempt, Delivery, Operation, Outcome, Receipt
from counterfoil_sender.news import InboundMessage, Update
from counterfoil_service.database import Database


class Records:
    """The store, as one transaction sees it."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.has_new_update = False

    def operation(self, operation_id: str) -> Operation:
        """An operation never seen is one with no attempts."""
        row = self._connection.execute(select(tables.operations).filter_by(id=operation_id)).first()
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

    def save(self, operation: Operation) -> None:
        if operation == self.operation(operation.id):
            return
        facts = {name: getattr(operation, name) for name in tables.operations.columns.keys()}  # noqa: SIM118
        self._put(tables.operations, facts)
        for attempt in operation.attempts:
            self._put(tables.attempts, {"operation_id": operation.id, **asdict(attempt)})
        if operation.receipt:
            self._put(tables.receipts, {"operation_id": operation.id, **asdict(operation.receipt)})

    def has_opted_out(self, contact: str) -> bool:
        return self._connection.scalar(select(tables.opt_outs).filter_by(contact=contact)) is not None

    def opt_out(self, contact: str, now: datetime) -> None:
        self._put(tables.opt_outs, {"contact": contact, "since": now})

    def opt_in(self, contact: str) -> None:
        self._connection.execute(delete(tables.opt_outs).filter_by(contact=contact))

    def has_heard(self, provider_id: str) -> bool:
        return self._connection.scalar(select(tables.heard).filter_by(provider_id=provider_id)) is not None

    def mark_heard(self, provider_id: str, now: datetime) -> None:
        self._connection.execute(insert(tables.heard).values(provider_id=provider_id, heard_at=now))

    def announce_operation(self, operation_id: str) -> None:
        self._add_update(operation_id)

    def announce_message(self, message: InboundMessage) -> None:
        update_id = self._add_update(None)
        self._connection.execute(insert(tables.inbound_messages).values(update_id=update_id, **asdict(message)))

    def updates(self, limit: int) -> list[Update]:
        query = select(tables.updates.outerjoin(tables.inbound_messages)).order_by(tables.updates.c.position)
        return [
            Update(row.id, self.operation(row.operation_id), None)
            if row.operation_id is not None
            else Update(row.id, None, InboundMessage(row.provider_id, row.branch, row.contact, row.subject, row.text))
            for row in self._connection.execute(query.limit(limit)).all()
        ]

    def acknowledge(self, update_ids: Sequence[str]) -> None:
        """A message's content goes with its update: from here on the orchestrator holds the only copy."""
        for update_id in update_ids:
            self._connection.execute(delete(tables.updates).filter_by(id=update_id))

    def _add_update(self, operation_id: str | None) -> str:
        update_id = str(uuid4())
        self._connection.execute(insert(tables.updates).values(id=update_id, operation_id=operation_id))
        self.has_new_update = True
        return update_id

    def _attempts(self, operation_id: str) -> tuple[Attempt, ...]:
        query = select(tables.attempts).filter_by(operation_id=operation_id).order_by(tables.attempts.c.number)
        return tuple(
            Attempt(row.number, Outcome(row.outcome), row.started_at, row.answer_by, row.reason)
            for row in self._connection.execute(query)
        )

    def _receipt(self, operation_id: str) -> Receipt | None:
        row = self._connection.execute(select(tables.receipts).filter_by(operation_id=operation_id)).first()
        if row is None:
            return None
        return Receipt(row.provider, row.provider_id, row.accepted_at, row.sandbox, Delivery(row.delivery), row.reason)

    def _put(self, table: Table, row: dict[str, object]) -> None:
        key = {column.name: row[column.name] for column in table.primary_key}
        if not self._connection.execute(update(table).filter_by(**key).values(row)).rowcount:
            self._connection.execute(insert(table).values(row))


class Store:
    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / "sender.db", Path(__file__).with_name("migrations"))
        self._changed = threading.Condition()
        self._stopping = False

    @contextmanager
    def transaction(self) -> Iterator[Records]:
        """Transactions run one at a time, which is the lock that the ledger's rules rely on."""
        with self._database.write() as connection:
            records = Records(connection)
            yield records
        if records.has_new_update:
            with self._changed:
                self._changed.notify_all()

    def wait_for_updates(self, limit: int, wait: timedelta) -> list[Update]:
        with self._changed:
            self._changed.wait_for(lambda: self._stopping or self._updates(1), wait.total_seconds())
        return self._updates(limit)

    def end_waits(self) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify_all()

    def close(self) -> None:
        self._database.close()

    def _updates(self, limit: int) -> list[Update]:
        with self._database.read() as connection:
            return Records(connection).updates(limit)

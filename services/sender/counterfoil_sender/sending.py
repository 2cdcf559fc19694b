"""Applies the ledger's rules around each call to a provider. It knows nothing of gRPC and starts no thread."""

import logging
import secrets
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from counterfoil import telemetry
from counterfoil.digest import Envelope, digest_of
from counterfoil.errors import Denied
from counterfoil.tokens import Grant
from counterfoil_sender import consent, ledger
from counterfoil_sender.consent import ConsentChange
from counterfoil_sender.ledger import Failure, Guarantee, Operation, Outcome, Receipt
from counterfoil_sender.news import Consent, InboundMessage, News, Report
from counterfoil_sender.providers import Provider
from counterfoil_sender.store import Records, Store
from counterfoil_service.clock import Clock
from counterfoil_service.process import log_failure

_NO_GUARANTEE = Guarantee(timeout=timedelta(0))
_NO_ACCOUNT = Failure(Outcome.REFUSED, "No channel in shop.toml can send it.")
_OPTED_OUT = Failure(Outcome.REFUSED, "The recipient has opted out of messages.")

log = logging.getLogger(__name__)


class Sender:
    def __init__(self, store: Store, accounts: Mapping[str, Provider], clock: Clock) -> None:
        self._store = store
        self._accounts = accounts
        self._clock = clock

    def recover(self) -> None:
        """Call once, before anything else."""
        with self._store.transaction() as records:
            for operation in records.unsettled_operations():
                provider = self._accounts.get(operation.account)
                guarantee = provider.guarantee if provider else None
                records.save(ledger.recover(operation, guarantee, has_replicas=self._store.is_shared))

    def send(self, grant: Grant, message: Envelope, asked_at: datetime | None = None) -> Operation:
        """`asked_at` is when the recipient wrote what it answers."""
        if message.digest != grant.digest:
            raise Denied("The message is not the one that was granted.", reason="DIGEST_MISMATCH")
        provider = self._accounts.get(message.account)
        with self._store.transaction() as records:
            ledger.check_epoch(grant, records.epoch())
            operation, now = self._current(records, grant.operation_id), self._clock()
            ledger.check_grant(operation, grant)
            if not ledger.may_start(operation, grant.attempt, now):
                return operation
            guarantee = provider.guarantee if provider else _NO_GUARANTEE
            operation = ledger.start(operation, grant, message.account, guarantee, now)
            changes = records.consent_changes(digest_of(message.recipient))
            if provider is None or consent.forbids(changes, message.channel, asked_at):
                operation = ledger.finish(operation, grant.attempt, _OPTED_OUT if provider else _NO_ACCOUNT)
                records.save(operation)
                return operation
            records.save(operation)
        # The attempt is on disk, so a crash from here on leaves it unknown and never forgotten.
        return self._finish(grant, _call(provider, grant, message))

    def seal(self, operation_id: str) -> Operation:
        with self._store.transaction() as records:
            operation = ledger.seal(self._current(records, operation_id))
            records.save(operation)
            return operation

    def reconcile(self, operation_id: str) -> Operation:
        with self._store.transaction() as records:
            operation = self._current(records, operation_id)
        provider = self._accounts.get(operation.account)
        if operation.outcome is not Outcome.UNKNOWN or not (provider and provider.guarantee.status_lookup):
            return operation
        with telemetry.span("provider.look_up", operation_id=operation_id):
            receipt = provider.look_up(operation_id)
        with self._store.transaction() as records:
            if receipt:
                _confirm(records, operation_id, receipt)
            return self._current(records, operation_id)

    def hear(self, news: News) -> None:
        """Once this returns, the news is on disk and can be acknowledged to its provider."""
        with self._store.transaction() as records:
            if records.has_heard(news.provider_id):
                return
            records.mark_heard(news.provider_id, self._clock())
            match news:
                case Report():
                    _confirm(records, news.operation_id, news.receipt)
                case InboundMessage():
                    records.announce_message(replace(news, arrived_at=news.arrived_at or self._clock()))
                case Consent():
                    change = ConsentChange(digest_of(news.contact), news.given, news.at or self._clock())
                    earlier = records.consent_changes(change.contact_digest)
                    if not (news.is_ambiguous and consent.rests_on_staff(earlier)):
                        records.add_consent_change(change)

    def record_consent(self, change_id: str, change: ConsentChange) -> None:
        """One that comes by way of the orchestrator. A repeat of `change_id` changes nothing."""
        with self._store.transaction() as records:
            if not records.has_heard(heard_id := f"orchestrator:{change_id}"):
                records.mark_heard(heard_id, self._clock())
                earlier = records.consent_changes(change.contact_digest)
                records.add_consent_change(consent.as_latest(change, earlier) if change.staff_id else change)

    def _finish(self, grant: Grant, result: Receipt | Failure) -> Operation:
        with self._store.transaction() as records:
            before = records.operation(grant.operation_id)
            after = ledger.finish(before, grant.attempt, result)
            records.save(after)
            # In each case the orchestrator has been told otherwise, and may no longer wait for this call.
            is_late = before.sealed or before.attempt(grant.attempt).outcome is not Outcome.PENDING or before.receipt
            if is_late and (after.outcome, after.receipt) != (before.outcome, before.receipt):
                records.announce_operation(after.id)
            return after

    def _current(self, records: Records, operation_id: str) -> Operation:
        operation = ledger.give_up_on_overdue(records.operation(operation_id), self._clock())
        records.save(operation)
        return operation


def begin_epoch(store: Store) -> int:
    """After a restore: refuse every grant until the orchestrator's store has been given the epoch that this returns.

    It is drawn and not counted, since a backup that is restored twice would count to the same number twice.
    """
    epoch = 1 + secrets.randbits(52)
    with store.transaction() as records:
        records.begin_epoch(epoch)
    return epoch


def _call(provider: Provider, grant: Grant, message: Envelope) -> Receipt | Failure:
    try:
        with telemetry.span("provider.send", operation_id=grant.operation_id, attempt=grant.attempt):
            result = provider.send(grant.operation_id, message)
            telemetry.tag(outcome=(result.outcome if isinstance(result, Failure) else Outcome.ACCEPTED).value)
            return result
    except Exception as error:
        log_failure(log, "The call to the provider", error)
        return Failure(Outcome.UNKNOWN, "The call to the provider failed unexpectedly.")


def _confirm(records: Records, operation_id: str, receipt: Receipt) -> None:
    before = records.operation(operation_id)
    # A restored ledger lacks the attempts that were made after its backup.
    if not (before.attempts or records.epoch()):
        log.warning("A provider reported on operation %s, which was never attempted here.", operation_id)
    elif (after := ledger.confirm(before, receipt)) != before:
        records.save(after)
        records.announce_operation(operation_id)

"""Each takes one rule of sending out of the real code, to show that the oracle would notice."""

from collections.abc import Callable
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from counterfoil import tokens
from counterfoil_orchestrator.domain import duplicates
from counterfoil_orchestrator.domain.sending_events import LateReport
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store import pauses, tasks
from counterfoil_orchestrator.workflow.desk import Desk, Transaction
from counterfoil_orchestrator.workflow.records import restoring
from counterfoil_orchestrator.workflow.reviewing import forwarding
from counterfoil_orchestrator.workflow.sending import dispatch
from counterfoil_orchestrator.workflow.sending.dispatch import Dispatcher, Wait
from counterfoil_sender import ledger, listening
from counterfoil_sender.ledger import Operation, Outcome
from counterfoil_sender.sending import Sender
from counterfoil_sender.store import Records
from tests.simulation.oracle import Invariant
from tests.simulation.weather import GUARANTEES, Trouble, Weather

A_YEAR = timedelta(days=365)
NO_SAFE_REPLAY = ("status_lookup", "none")


@dataclass(frozen=True)
class Mutation:
    rule: int | None
    """Its number in docs/simulation.md, if it is a rule of sending."""
    applied: Callable[[], AbstractContextManager]
    breaks: Invariant
    needs: set[Trouble]
    """What must go wrong for the rule to matter."""
    guarantees: tuple[str, ...] = GUARANTEES

    def likely_seeds(self):
        """Those whose weather has what it needs and little else. No seed is pinned, as any change would move it."""
        for seed in count():
            weather = Weather.of(seed)
            is_clear = self.needs <= weather.troubles and len(weather.troubles) <= len(self.needs) + 1
            if is_clear and weather.guarantee in self.guarantees:
                yield seed


def _set(owner, name, value):
    return lambda: patch.object(owner, name, value)


def _wrap(owner, name, mutant):
    """`mutant` gets the real function, and then its arguments."""
    real = getattr(owner, name)
    return _set(owner, name, lambda *arguments, **named: mutant(real, *arguments, **named))


def _trusting_the_message(send, sender, grant, message, *more):
    return send(sender, replace(grant, digest=message.digest), message, *more)


def _forgetting_the_attempt(recover, operation, *more, **named):
    """As if it had not been committed when the sender died."""
    attempts = (
        replace(it, outcome=Outcome.RETRYABLE) if it.outcome is Outcome.PENDING else it for it in operation.attempts
    )
    return recover(replace(operation, attempts=tuple(attempts)), *more, **named)


def _replaying_for_ever(start, *arguments):
    operation = start(*arguments)
    return replace(operation, replay_until=operation.attempts[0].started_at + A_YEAR)


def _ignoring_the_seal(check_grant, operation, *more):
    check_grant(replace(operation, sealed=False), *more)


def _taking_silence_for_failure(reconcile, sender, operation_id):
    operation = reconcile(sender, operation_id)
    if operation.outcome is not Outcome.UNKNOWN:
        return operation
    return replace(operation, attempts=tuple(replace(it, outcome=Outcome.RETRYABLE) for it in operation.attempts))


def _only_noting_it(effect, report, task, now):
    return replace(task, reports=effect(report, task, now).reports)


@contextmanager
def _forgetting_forwards():
    """Both ways in which the next branch hears: with the task, and by looking up the customer."""
    with (
        patch.object(forwarding, "doubt_forwarded", lambda *_, **__: ""),
        patch.object(Transaction, "warn_of_doubt", _unchanged),
    ):
        yield


def _unchanged(_transaction, task):
    return task


def _acknowledging_first(feed, sender):
    feed.acknowledge(news := feed.wait_for_news())
    for item in news:
        sender.hear(item)


MUTATIONS = {
    "no-recheck": Mutation(
        1,
        _set(Dispatcher, "_changed_facts", lambda *_: None),
        Invariant.FRESH,
        {Trouble.ORDER_CHANGE, Trouble.PROVIDER_BUSY},
    ),
    "no-expiry": Mutation(
        2,
        _set(Desk, "approval_expiry", lambda _desk, _task, now: now + A_YEAR),
        Invariant.UNEXPIRED,
        {Trouble.HOURS_PASS, Trouble.PROVIDER_BUSY},
    ),
    "no-rights-check": Mutation(
        2,
        _set(dispatch, "may_approve", lambda *_: True),
        Invariant.ENTITLED,
        {Trouble.LOST_RIGHTS, Trouble.PROVIDER_BUSY},
    ),
    "no-pause": Mutation(
        2, _set(pauses, "is_paused", lambda *_: False), Invariant.UNPAUSED, {Trouble.PAUSE, Trouble.PROVIDER_BUSY}
    ),
    "no-stopping": Mutation(
        2, _set(Task, "must_stop", False), Invariant.CURRENT, {Trouble.MESSAGE, Trouble.PROVIDER_BUSY}
    ),
    "lasting-grants": Mutation(3, _set(tokens, "GRANT_LIFE", A_YEAR), Invariant.PROMPT, {Trouble.DELAYED_CALL}),
    "no-digest-check": Mutation(
        3, _wrap(Sender, "send", _trusting_the_message), Invariant.APPROVED, {Trouble.GARBLED_CALL}
    ),
    "no-opt-outs": Mutation(
        3, _set(Records, "consent_changes", lambda *_: []), Invariant.WANTED, {Trouble.OPT_OUT, Trouble.PROVIDER_BUSY}
    ),
    "attempt-not-committed": Mutation(
        3, _wrap(ledger, "recover", _forgetting_the_attempt), Invariant.ONCE, {Trouble.SENDER_CRASH}, NO_SAFE_REPLAY
    ),
    "always-start": Mutation(
        4, _set(ledger, "may_start", lambda *_: True), Invariant.ONCE, {Trouble.REPEATED_CALL}, NO_SAFE_REPLAY
    ),
    "unsafe-replay": Mutation(
        4, _wrap(ledger, "start", _replaying_for_ever), Invariant.ONCE, {Trouble.PROVIDER_LOSES_ANSWER}, NO_SAFE_REPLAY
    ),
    "no-seal": Mutation(
        5,
        _wrap(ledger, "check_grant", _ignoring_the_seal),
        Invariant.FINAL,
        {Trouble.CANCELLATION, Trouble.DELAYED_CALL},
    ),
    "silence-is-failure": Mutation(
        6,
        _wrap(Sender, "reconcile", _taking_silence_for_failure),
        Invariant.OWNED_UP,
        {Trouble.PROVIDER_LOSES_ANSWER},
        ("none",),
    ),
    "refused-replay-clears": Mutation(
        6,
        _set(Operation, "_deciding_attempt", property(lambda it: it.attempts[-1] if it.attempts else None)),
        Invariant.OWNED_UP,
        {Trouble.PROVIDER_LOSES_ANSWER, Trouble.PROVIDER_REFUSES},
        ("safe_replay",),
    ),
    "late-receipt-ignored": Mutation(
        6,
        _wrap(LateReport, "effect", _only_noting_it),
        Invariant.UNANSWERED,
        {Trouble.PROVIDER_LATE_RECEIPT},
        ("none",),
    ),
    "notice-not-warned": Mutation(
        6,
        _set(duplicates, "shares_a_customer", lambda *_: False),
        Invariant.WARNED,
        {Trouble.NOTICE, Trouble.PROVIDER_LOSES_ANSWER},
        ("none",),
    ),
    "forward-not-warned": Mutation(
        6, _forgetting_forwards, Invariant.WARNED, {Trouble.FORWARD, Trouble.PROVIDER_LOSES_ANSWER}, ("none",)
    ),
    "restore-does-not-pause": Mutation(
        7, _set(restoring, "pauses", SimpleNamespace(set_paused=lambda *_: None)), Invariant.UNPAUSED, {Trouble.RESTORE}
    ),
    "no-epoch": Mutation(
        7, _set(ledger, "check_epoch", lambda *_: None), Invariant.THIS_EPOCH, {Trouble.RESTORE, Trouble.DELAYED_CALL}
    ),
    "restore-trusts-drafts": Mutation(7, _set(tasks, "unfinished", lambda _: []), Invariant.WARNED, {Trouble.RESTORE}),
    "no-recovery": Mutation(
        None, _set(Dispatcher, "_recover", lambda *_: Wait(None)), Invariant.SETTLED, {Trouble.ORCHESTRATOR_CRASH}
    ),
    "acknowledge-first": Mutation(
        None, _set(listening, "collect", _acknowledging_first), Invariant.KEPT, {Trouble.SENDER_CRASH, Trouble.MESSAGE}
    ),
}

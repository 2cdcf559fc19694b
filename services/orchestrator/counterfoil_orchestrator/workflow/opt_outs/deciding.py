"""What staff see of opt-outs, and what they do about them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection

from counterfoil.digest import digest_of
from counterfoil.errors import Invalid, NotAllowed, Stale, Unavailable
from counterfoil_orchestrator.access.rights import branches_of, scope
from counterfoil_orchestrator.domain.opt_out import (
    POSSIBLE_OPT_OUT,
    Consent,
    ConsentChange,
    Hold,
    HoldDecided,
    HoldState,
    asked_at,
)
from counterfoil_orchestrator.domain.staff import Role, Staff
from counterfoil_orchestrator.domain.states import ENDED
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.sender import SenderGateway
from counterfoil_orchestrator.replies.text.own_words import own_words
from counterfoil_orchestrator.store import opt_out_holds, requests, tasks
from counterfoil_orchestrator.workflow.arrivals.intake import read_contact
from counterfoil_orchestrator.workflow.desk import Call, Desk, Transaction
from counterfoil_orchestrator.workflow.opt_outs.recipients import Recipients
from counterfoil_orchestrator.workflow.records.erasing import FINGERPRINT_CHARACTERS
from counterfoil_shop.contacts import Channel


@dataclass(frozen=True)
class Customer:
    """Whom a request is about."""

    channel: str
    contact: str
    """Empty if the task has none, or is erased."""
    task: Task | None = None


@dataclass(frozen=True)
class HeldMessage:
    task_id: str
    input_version: int
    branch: str
    contact: str
    subject: str
    text: str
    received_at: datetime


@dataclass(frozen=True)
class OptOut:
    """`opt_out_service.proto` says what each field holds."""

    contact: str
    state: str
    changes: Sequence[ConsentChange]
    carrier_may_block: bool
    may_reply: bool
    notices_held: bool
    holds: Sequence[HeldMessage]


class OptOuts:
    def __init__(self, desk: Desk, recipients: Recipients, sender: SenderGateway) -> None:
        self._desk = desk
        self._recipients = recipients
        self._sender = sender

    def customer(self, staff: Staff, contact: str, task_id: str) -> Customer:
        if bool(contact.strip()) == bool(task_id):
            raise Invalid("Give either a phone number or email address, or a task.", field="contact")
        if task_id:
            task = self._desk.load_for(staff, task_id)
            return Customer(task.channel, task.contact, task)
        typed = read_contact(contact, self._desk.settings.country)
        return Customer(typed.channel, typed.address)

    def describe(self, staff: Staff, who: Customer) -> OptOut:
        consent, state = Consent(), "unknown"
        with suppress(Unavailable):
            consent = self._sender.consent(who.contact) if who.contact else consent
            state = "opted_out" if consent.opted_out else "not_opted_out"
        digests = self._digests(who) + self._other_digests(who)
        with self._desk.database.read() as connection:
            is_held = bool(opt_out_holds.undecided(connection, None, digests))
            own = opt_out_holds.undecided(connection, branches_of(staff, self._desk.settings), digests)
            holds = _messages(connection, own)
        has_asked_since = consent.predates(asked_at(who.task) if who.task else None)
        return OptOut(
            who.contact,
            state,
            consent.changes,
            carrier_may_block=who.channel == Channel.SMS and consent.last_keyword_opted_out,
            may_reply=who.channel == Channel.EMAIL and consent.opted_out and has_asked_since,
            notices_held=is_held,
            holds=holds,
        )

    def undecided(self, staff: Staff, branch: str, page: slice) -> tuple[list[HeldMessage], int]:
        """A page of them, and how many there are."""
        with self._desk.database.read() as connection:
            holds = opt_out_holds.undecided(connection, scope(staff, branch, self._desk.settings))
            return _messages(connection, holds[page]), len(holds)

    def record(self, call: Call, who: Customer) -> None:
        """The sender hears first, so whatever stops this half way leaves the notices held."""
        if self._is_repeat(call := _discreet(call)):
            return
        if not (digests := self._digests(who)):
            raise NotAllowed("This task has no phone number or email address.", reason="NO_CONTACT")
        self._tell_sender(call, digests[0], given=False)
        with self._desk.transaction() as transaction:
            if requests.take(transaction.connection, call.request, transaction.now):
                # An owner's word also ends a hold at a branch that has left shop.toml, where nobody else can.
                branches = None if call.staff.role is Role.OWNER else branches_of(call.staff, self._desk.settings)
                holds = opt_out_holds.undecided(transaction.connection, branches, digests)
                _decide(transaction, holds, HoldState.RECORDED, call.staff)

    def lift(self, call: Call, who: Customer) -> None:
        if self._is_repeat(call := _discreet(call)):
            return
        if not self._recipients.has_opted_out(who.contact):
            raise NotAllowed("They have not opted out, so there is nothing to lift.", reason="NOT_OPTED_OUT")
        self._tell_sender(call, digest_of(who.contact), given=True)
        with self._desk.database.write() as connection:
            requests.take(connection, call.request, self._desk.clock())

    def dismiss(self, call: Call, task_id: str, input_version: int) -> Customer:
        task = self._desk.load_for(call.staff, task_id)
        with self._desk.transaction() as transaction:
            if requests.take(transaction.connection, call.request, transaction.now):
                if not (holds := _undecided_in(transaction.connection, task)):
                    raise NotAllowed("No message in this task waits for that decision.", reason="NO_HOLD")
                if holds[-1].input_version > input_version:
                    raise Stale("A later message may be an opt-out too. Read that first.", reason="NEW_MESSAGE")
                _decide(transaction, holds, HoldState.DISMISSED, call.staff)
        return Customer(task.channel, task.contact, task)

    def _digests(self, who: Customer) -> list[str]:
        """An erased task's contact lives on only as the digest in its holds."""
        if who.contact or who.task is None:
            return [digest_of(who.contact)]
        with self._desk.database.read() as connection:
            return [it.contact_digest for it in _undecided_in(connection, who.task)]

    def _other_digests(self, who: Customer) -> list[str]:
        if (task := who.task) and task.notice and task.state not in ENDED:
            with suppress(Unavailable):
                return list(map(digest_of, self._recipients.addresses(task.branch, task.notice, task.channel, "")))
        return []

    def _is_repeat(self, call: Call) -> bool:
        with self._desk.database.read() as connection:
            return requests.first_result(connection, call.request) is not None

    def _tell_sender(self, call: Call, contact_digest: str, *, given: bool) -> None:
        change = ConsentChange(contact_digest, given, self._desk.clock(), call.staff.id, call.staff.name)
        self._sender.record_consent(digest_of([call.staff.id, call.request.request_id, contact_digest, given]), change)


def _discreet(call: Call) -> Call:
    return Call(call.staff, replace(call.request, fingerprint=call.request.fingerprint[:FINGERPRINT_CHARACTERS]))


def _undecided_in(connection: Connection, task: Task) -> list[Hold]:
    return [it for it in opt_out_holds.of_task(connection, task.id) if it.state is HoldState.UNDECIDED]


def _decide(transaction: Transaction, holds: Sequence[Hold], outcome: HoldState, by: Staff) -> None:
    for hold in holds:
        opt_out_holds.decide(transaction.connection, hold, outcome, by.id, transaction.now)
    for task in tasks.load_all(transaction.connection, list(dict.fromkeys(it.task_id for it in holds))):
        if task.handoff and task.handoff.reason == POSSIBLE_OPT_OUT.reason:
            transaction.apply(task, HoldDecided(outcome, actor=by.actor))


def _messages(connection: Connection, holds: Sequence[Hold]) -> list[HeldMessage]:
    found = []
    for hold in holds:
        if task := tasks.readable(connection, hold.task_id):
            it = task.inputs[hold.input_version - 1]
            said = (it.subject, own_words(it.text), it.received_at)
            found.append(HeldMessage(task.id, it.version, task.branch, task.contact, *said))
    return found

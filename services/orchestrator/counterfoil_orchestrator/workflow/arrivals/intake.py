"""Takes a customer's message in: it joins their open enquiry or opens one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import takewhile

from counterfoil.errors import Invalid
from counterfoil_orchestrator.access.rights import choose_branch
from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.conversation import TurnKind
from counterfoil_orchestrator.domain.drafting_events import HandedOff, MessageJoined
from counterfoil_orchestrator.domain.effects import new_task_id
from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.sending_events import Restored
from counterfoil_orchestrator.domain.staff import CUSTOMER
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import open_task
from counterfoil_orchestrator.store import attachments, conversations, restores, tasks
from counterfoil_orchestrator.store.requests import Request
from counterfoil_orchestrator.workflow.desk import Call, Desk, Transaction, first_result
from counterfoil_orchestrator.workflow.typed_text import MAX_MESSAGE, MAX_SUBJECT, typed
from counterfoil_shop.contacts import Contact, parse_contact

NOTICE_REMEMBERED_FOR = timedelta(days=7)


def submit(desk: Desk, call: Call, branch: str, contact: str, subject: str, text: str) -> Task:
    branch = choose_branch(call.staff, branch, desk.settings)
    sender = read_contact(contact, desk.settings.country)
    subject = typed(subject, field="subject", most=MAX_SUBJECT, optional=True)
    text = typed(text, field="text", called="message", most=MAX_MESSAGE)
    return accept(desk, call.request, branch, sender, Input(1, desk.clock(), text, subject))


def accept(
    desk: Desk,
    request: Request,
    branch: str,
    contact: Contact,
    message: Input,
    *,
    files: Mapping[str, bytes] | None = None,
    automatic: str = "",
    arrived_at: datetime | None = None,
) -> Task:
    """`files` is the content of its attachments, by id. `automatic` says why a program seems to have written it.

    `arrived_at` is when a provider got it. After a restore, providers hand in again what may have been answered.
    """
    with desk.transaction() as transaction:
        if task := first_result(transaction.connection, request):
            return task
        attachments.keep(transaction.connection, files or {})
        if automatic:
            task = _set_aside(transaction, branch, contact, message, automatic)
        else:
            task = take(transaction, branch, contact, [message])
        if arrived_at and restores.leave_in_doubt(transaction.connection, arrived_at):
            task = transaction.apply(task, Restored())
        transaction.remember(request, task)
        return task


def read_contact(written: str, country: str) -> Contact:
    if contact := parse_contact(written, country):
        return contact
    raise Invalid(f'"{written[:80]}" is neither a phone number nor an email address.', field="contact")


def take(transaction: Transaction, branch: str, contact: Contact, messages: Sequence[Input]) -> Task:
    if task := tasks.open_enquiry(transaction.connection, branch, contact.channel, contact.address):
        for message in messages:
            task = transaction.apply(task, MessageJoined(message, actor=message.started_by or CUSTOMER))
        return task
    task = _new_task(branch, contact, messages, transaction.now)
    return transaction.add(replace(task, follows_notice_id=_last_notice(transaction, task)))


def _last_notice(transaction: Transaction, task: Task) -> str:
    """Without it, a clerk could make nothing of "Thanks, is Saturday all right?"."""
    since = transaction.now - NOTICE_REMEMBERED_FOR
    recent = takewhile(lambda it: it.at >= since, conversations.turns(transaction.connection, task))
    ours = (it for it in recent if not it.from_branch)
    return next((it.task_id for it in ours if it.kind is TurnKind.NOTICE and it.has_arrived), "")


def _set_aside(transaction: Transaction, branch: str, contact: Contact, message: Input, why: str) -> Task:
    """It gets no draft, and stays apart from the contact's enquiry, where it would void an approval."""
    task = _new_task(branch, contact, [message], transaction.now)
    task = replace(task, timeline=(replace(task.timeline[0], note="An automatic message came."),))
    return transaction.apply(transaction.add(replace(task, takes_messages=False)), HandedOff(handoff.automatic(why)))


def _new_task(branch: str, contact: Contact, messages: Sequence[Input], now: datetime) -> Task:
    return open_task(new_task_id(), branch, contact.channel, contact.address, tuple(messages), now)

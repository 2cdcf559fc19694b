"""Takes a customer's message in: it joins their open enquiry or opens one."""

import secrets
from collections.abc import Sequence

from counterfoil.errors import Invalid
from counterfoil_orchestrator.access.rights import choose_branch
from counterfoil_orchestrator.domain.drafting_events import MessageJoined
from counterfoil_orchestrator.domain.effects import TASK_ID_LENGTH
from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.staff import CUSTOMER
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import open_task
from counterfoil_orchestrator.store import tasks
from counterfoil_orchestrator.store.requests import Request
from counterfoil_orchestrator.workflow.desk import Call, Desk, Transaction, first_result
from counterfoil_orchestrator.workflow.typed_text import MAX_MESSAGE, MAX_SUBJECT, typed
from counterfoil_shop.contacts import Channel, Contact, parse_contact


def submit(desk: Desk, call: Call, branch: str, contact: str, subject: str, text: str) -> Task:
    branch = choose_branch(call.staff, branch, desk.settings)
    sender = read_contact(contact, desk.settings.country)
    subject = typed(subject, field="subject", most=MAX_SUBJECT, optional=True)
    text = typed(text, field="text", called="message", most=MAX_MESSAGE)
    return accept(desk, call.request, branch, sender, subject, text)


def accept(desk: Desk, request: Request, branch: str, contact: Contact, subject: str, text: str) -> Task:
    with desk.transaction() as transaction:
        if task := first_result(transaction.connection, request):
            return task
        task = _take(transaction, branch, contact, [Input(1, transaction.now, text, subject)])
        transaction.remember(request, task)
        return task


def pass_on(transaction: Transaction, task: Task, branch: str, note: str) -> None:
    """Only the customer's own words go. Corrections, drafts and evidence stay with the branch that they belong to."""
    messages = [it for it in task.inputs if not it.corrected_by]
    _take(transaction, branch, Contact(Channel(task.channel), task.contact), messages, note)


def read_contact(written: str, country: str) -> Contact:
    if contact := parse_contact(written, country):
        return contact
    raise Invalid(f'"{written[:80]}" is neither a phone number nor an email address.', field="contact")


def _take(
    transaction: Transaction,
    branch: str,
    contact: Contact,
    messages: Sequence[Input],
    note: str = "The customer wrote.",
) -> Task:
    if task := tasks.open_enquiry(transaction.connection, branch, contact.channel, contact.address):
        for message in messages:
            task = transaction.apply(task, MessageJoined(message.text, message.subject, actor=CUSTOMER))
        return task
    task_id = secrets.token_hex(TASK_ID_LENGTH // 2)
    return transaction.add(
        open_task(task_id, branch, contact.channel, contact.address, tuple(messages), transaction.now, note)
    )

"""Takes in what providers have told the sender: customers' messages, late receipts and delivery reports."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager
from datetime import timedelta

from sqlalchemy import Connection

from counterfoil import telemetry
from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain.enquiry import Attachment, Input
from counterfoil_orchestrator.domain.sending import Operation
from counterfoil_orchestrator.domain.sending_events import LateReport, Reported, Restored
from counterfoil_orchestrator.domain.states import DISPATCHING
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.gateways.sender import InboundMessage, SenderGateway
from counterfoil_orchestrator.store import attempts, restores, tasks
from counterfoil_orchestrator.store.requests import Request
from counterfoil_orchestrator.workflow.arrivals import intake, loops
from counterfoil_orchestrator.workflow.arrivals.branch_choice import BranchChooser
from counterfoil_orchestrator.workflow.chores import repeating
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.typed_text import MAX_MESSAGE, MAX_SUBJECT, cleaned
from counterfoil_service.health import Health
from counterfoil_service.process import log_failure
from counterfoil_shop.contacts import Channel, Contact, parse_contact

LONG_POLL = timedelta(seconds=25)
RETRY_SECONDS = 1.0
MAX_FILE_NAME = 200
RECENT_TASKS = 100
"""How far back a loop is looked for."""

_STUCK = (
    "A customer's message or a delivery report has arrived and cannot be taken in. It is kept, and tried again. "
    "Look for it with the provider, and for the fault in the orchestrator's log."
)

log = logging.getLogger(__name__)


class Inbox:
    def __init__(self, desk: Desk, sender: SenderGateway, lookup: LookupGateway) -> None:
        self._desk = desk
        self._lookup = lookup
        self._sender = sender
        self.health = Health()

    def run_once(self, wait: timedelta = timedelta()) -> bool:
        """Commit each update and only then acknowledge it. False if one had to be left for later."""
        updates, done, has_fault = self._sender.pull(wait), [], False
        chooser = BranchChooser(self._desk, self._lookup)
        for update in updates:
            try:
                with telemetry.span("take update"):
                    if update.message:
                        self._take_message(update.message, chooser)
                    if update.operation:
                        self._take_report(update.operation)
                done.append(update.id)
            except Unavailable:
                break  # the store is full or down, and says so itself
            except Exception as error:
                has_fault = True
                log_failure(log, f"Taking update {update.id}", error)
        if has_fault:
            self.health.failed(_STUCK)
        else:
            self.health.worked()
        if done:
            self._sender.acknowledge(done)
        return len(done) == len(updates)

    def running(self) -> AbstractContextManager[None]:
        return repeating("Reading the sender's updates", lambda: self.run_once(LONG_POLL), RETRY_SECONDS)

    def _take_message(self, message: InboundMessage, chooser: BranchChooser) -> None:
        """There is nobody to refuse it to, so even an odd message becomes a task that a person will see."""
        shop = self._desk.settings
        contact = parse_contact(message.contact, shop.country) or Contact(Channel.SMS, cleaned(message.contact))
        # A branch that has left shop.toml keeps its tasks, hidden. Left with the sender, this would hold up the rest.
        branch, is_a_guess = chooser.choose(shop.branch_key(message.branch) or message.branch, contact)
        request = Request("provider", message.provider_id, fingerprint="")
        subject, text = cleaned(message.subject[:MAX_SUBJECT]), cleaned(message.text[:MAX_MESSAGE])
        files = {secrets.token_hex(16): it for it in message.attachments}
        listed = tuple(
            Attachment(file_id, _label(it.name), _label(it.media_type), it.size, it.left_out)
            for file_id, it in files.items()
        )
        said = Input(
            1,
            self._desk.clock(),
            text,
            subject,
            references=cleaned(message.references),
            attachments=listed,
            branch_is_a_guess=is_a_guess,
        )
        contents = {file_id: it.content for file_id, it in files.items() if not it.left_out}
        automatic = message.automatic or (self._why_a_loop(branch, said) if contact.channel is Channel.EMAIL else "")
        intake.accept(
            self._desk,
            request,
            branch,
            contact,
            said,
            files=contents,
            automatic=automatic,
            arrived_at=message.arrived_at,
        )

    def _why_a_loop(self, branch: str, message: Input) -> str:
        with self._desk.database.read() as connection:
            return loops.why_a_loop(message, _exchanges(connection, branch))

    def _take_report(self, operation: Operation) -> None:
        with self._desk.transaction() as transaction:
            task = tasks.approved_under(transaction.connection, operation.id)
            # Without a receipt an update could be older than what the dispatcher has heard directly.
            if task is None or operation.receipt is None or not operation.is_news_after(task.operation(operation.id)):
                return
            if task.state in DISPATCHING and operation.id == task.approval_id:
                task = transaction.apply(task, Reported(operation, self._desk.settings.limits.first_delay))
            else:
                task = transaction.apply(task, LateReport(operation))
            # Staff may have heard of this failure before a restore, and written again.
            approved_at, restore = (
                task.require_approval(operation.id).approved_at,
                restores.last(transaction.connection),
            )
            if task.handoff and not task.may_have_sent and restore and approved_at < restore.at:
                transaction.apply(task, Restored())


def _exchanges(connection: Connection, branch: str) -> Iterator[loops.Exchange]:
    """By email, latest first. A task is loaded only when it is reached."""
    for task_id, approval_id, replied_at in attempts.latest(connection, branch, RECENT_TASKS):
        task = tasks.readable(connection, task_id)
        if task and task.channel == Channel.EMAIL and (exchange := loops.exchange_in(task, approval_id, replied_at)):
            yield exchange


def _label(written: str) -> str:
    """On one line, and without the invisible marks that can make "gpj.exe" read as "exe.jpg"."""
    return "".join(filter(str.isprintable, " ".join(written.split())))[-MAX_FILE_NAME:]

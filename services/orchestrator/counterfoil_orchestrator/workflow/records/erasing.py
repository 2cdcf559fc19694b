"""Erases one customer when an owner asks.

A task's contact is what leads to everything else, so the tasks are erased last, in one transaction. Whatever stops
an erasure before then, doing it again finds all that is left. Copies of the store are searched by the contact
itself, so they follow.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from counterfoil.errors import NotAllowed, Stale, Unavailable
from counterfoil_orchestrator.access.rights import require_owner
from counterfoil_orchestrator.domain.staff import Actor, Staff
from counterfoil_orchestrator.domain.staff_events import Cancelled
from counterfoil_orchestrator.domain.states import ENDED, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.sender import SenderGateway
from counterfoil_orchestrator.store import erasure, requests, tasks
from counterfoil_orchestrator.store.tasks import Conflict
from counterfoil_orchestrator.workflow.arrivals.intake import read_contact
from counterfoil_orchestrator.workflow.desk import Call, Desk
from counterfoil_orchestrator.workflow.records.erased_tasks import erase_tasks
from counterfoil_orchestrator.workflow.records.erasing_copies import Copies
from counterfoil_orchestrator.workflow.sending.dispatch import Dispatcher
from counterfoil_orchestrator.workflow.shop_files import accepted_questions

MAX_TRIES = 10
FINGERPRINT_CHARACTERS = 4
"""Enough to notice a request id that is used again. A whole one would give a phone number away to guessing."""


@dataclass(frozen=True)
class Erasure:
    """`upkeep_service.proto` says what each field holds."""

    task_ids: tuple[str, ...]
    report_ids: tuple[str, ...]
    open_task_ids: tuple[str, ...]
    unsettled_task_ids: tuple[str, ...]
    attachments: int
    accepted_questions: int
    copies: Sequence[str] = ()
    copy_problems: Sequence[str] = ()


_JSON = TypeAdapter(Erasure)


class Erasing:
    def __init__(self, folder: Path, desk: Desk, sender: SenderGateway, dispatcher: Dispatcher) -> None:
        self._folder = folder
        self._desk = desk
        self._sender = sender
        self._dispatcher = dispatcher
        self._copies = Copies(folder, desk)

    def preview(self, staff: Staff, written: str) -> tuple[str, Erasure]:
        """The contact as it is stored, and what erasing it would do."""
        contact = self._contact(staff, written)
        return contact, replace(self._due(contact), copies=self._copies.names())

    def erase(self, call: Call, written: str) -> tuple[str, Erasure]:
        contact = self._contact(call.staff, written)
        request = replace(call.request, fingerprint=call.request.fingerprint[:FINGERPRINT_CHARACTERS])
        with self._desk.database.read() as connection:
            result = requests.first_result(connection, request)
        done = _JSON.validate_json(result) if result else self._erase(Call(call.staff, request), contact)
        try:
            self._desk.database.scrub()
        except Unavailable as outage:
            message = f"Their tasks are erased, but not yet from the files and backups. {outage} Erase them again."
            raise Unavailable(message, reason=outage.reason) from None
        problems = self._copies.erase(contact)
        return contact, replace(done, copies=self._copies.names(), copy_problems=problems)

    def _contact(self, staff: Staff, written: str) -> str:
        require_owner(staff, "erase a customer")
        return read_contact(written, self._desk.settings.country).address

    def _due(self, contact: str) -> Erasure:
        with self._desk.database.read() as connection:
            theirs = erasure.every_task_of(connection, contact)
            reports = erasure.reports_quoting(connection, theirs)
        return Erasure(
            task_ids=tuple(it.id for it in theirs),
            report_ids=tuple(it.id for it in reports),
            open_task_ids=tuple(it.id for it in theirs + reports if it.state not in ENDED),
            unsettled_task_ids=tuple(it.id for it in theirs + reports if _is_unsettled(it)),
            attachments=len(erasure.attachment_ids(theirs)),
            accepted_questions=accepted_questions.count_from(self._folder, [it.id for it in theirs]),
        )

    def _erase(self, call: Call, contact: str) -> Erasure:
        ended = []
        for _ in range(MAX_TRIES):
            due = self._due(contact)
            _require_settled(due)
            # Ending a task can open its follow-up, and the customer may write at any moment.
            with suppress(Conflict):
                for task_id in due.open_task_ids:
                    self._end(self._desk.load(task_id), call.staff.actor)
                    ended.append(task_id)
                if not due.open_task_ids:
                    done = replace(due, open_task_ids=tuple(dict.fromkeys(ended)))
                    return self._erase_ended(call, contact, done)
        raise Stale("This customer's tasks keep changing, so nothing was erased. Try again.")

    def _end(self, task: Task, by: Actor) -> None:
        """If sealing shows that its message went out, or may have, the next look at it finds that."""
        if task.state not in ENDED and not _is_unsettled(task):
            self._dispatcher.withdraw(task, Cancelled("Its customer is being erased.", actor=by))

    def _erase_ended(self, call: Call, contact: str, done: Erasure) -> Erasure:
        with self._desk.database.read() as connection:
            doomed = tasks.load_all(connection, done.task_ids + done.report_ids)
        self._sender.erase(doomed, contact)
        accepted_questions.remove_from(self._folder, done.task_ids)
        with self._desk.transaction() as transaction:
            if result := requests.first_result(transaction.connection, call.request):
                return _JSON.validate_json(result)
            theirs = erasure.tasks_of(transaction.connection, contact)
            found = theirs + erasure.reports_quoting(transaction.connection, theirs)
            if found != doomed or any(it.state not in ENDED for it in found):
                raise Conflict
            erase_tasks(transaction, doomed, call.staff.actor, "Erased at an owner's request.")
            requests.remember(transaction.connection, call.request, _JSON.dump_json(done), transaction.now)
        return done


def _is_unsettled(task: Task) -> bool:
    return task.state in (State.SENDING, State.SEND_UNKNOWN)


def _require_settled(due: Erasure) -> None:
    if due.unsettled_task_ids:
        raise NotAllowed(
            "Nothing was erased, because a message is being sent or may have been, in: "
            f"{', '.join(due.unsettled_task_ids)}. Wait for the answer, or mark it sent or close it. Then erase again.",
            reason="SEND_UNSETTLED",
        )

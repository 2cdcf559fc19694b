"""Shows staff their conversations, and takes the mark of a complaint off one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice, takewhile

from sqlalchemy import Connection

from counterfoil.errors import Invalid, NotFound, Stale
from counterfoil_orchestrator.access.rights import choose_branch
from counterfoil_orchestrator.domain.complaint_events import ComplaintCleared
from counterfoil_orchestrator.domain.conversation import Turn, TurnKind, conversation_key
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.replies.understand.topics import topic_of
from counterfoil_orchestrator.store import conversations, requests, tasks
from counterfoil_orchestrator.workflow.arrivals.intake import read_contact
from counterfoil_orchestrator.workflow.desk import Call, Desk
from counterfoil_orchestrator.workflow.typed_text import MAX_REASON, typed


@dataclass(frozen=True)
class Conversation:
    """`conversation_service.proto` says what each field holds."""

    branch: str
    channel: str
    contact: str
    complaint_since: datetime | None
    task_id: str
    open_task_ids: Sequence[str]
    waits_on_staff: bool
    last_turn: Turn | None


class Conversations:
    """A conversation is reached through one of its tasks, so whoever may see that task may see the conversation."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def find(self, staff: Staff, task_id: str, contact: str, branch: str) -> Task:
        if bool(task_id) == bool(contact):
            raise Invalid("Give a contact or a task, and not both.", field="contact")
        if task_id:
            return self._desk.load_for(staff, task_id)
        shop = self._desk.settings
        branch, address = choose_branch(staff, branch, shop), read_contact(contact, shop.country).address
        with self._desk.database.read() as connection:
            if task := conversations.newest_task(connection, conversation_key(branch, address)):
                return task
        raise NotFound(f"{shop.branches[branch].name} has no conversation with {address}.", field="contact")

    def of(self, task: Task) -> Conversation:
        with self._desk.database.read() as connection:
            return self._conversation(connection, task)

    def page(
        self, branches: Sequence[str], *, complaints_only: bool, after: str, size: int
    ) -> tuple[list[Conversation], str]:
        """From below the task whose id is `after`. It gives the next page's `after` too, if there is one."""
        with self._desk.database.read() as connection:
            found = conversations.newest_of_each(connection, branches, complaints_only, after, size + 1)
            listed = [self._conversation(connection, it) for it in tasks.load_all(connection, found[:size])]
        return listed, found[size - 1] if len(found) > size else ""

    def turns(self, task: Task, *, after: str, limit: int) -> list[Turn]:
        """Latest first, from below the turn whose id is `after`."""
        with self._desk.database.read() as connection:
            turns = conversations.turns(connection, task)
            if after and not any(it.id == after for it in turns):
                raise Invalid("This page token is not valid.", field="page_token")
            return list(self._with_topics(islice(turns, limit)))

    def clear_complaint(self, call: Call, task: Task, reason: str, last_turn_id: str) -> None:
        event = ComplaintCleared(typed(reason, field="reason", most=MAX_REASON, optional=True), actor=call.staff.actor)
        with self._desk.transaction() as transaction:
            if not requests.take(transaction.connection, call.request, transaction.now, task.id):
                return
            unseen = takewhile(lambda it: it.id != last_turn_id, conversations.turns(transaction.connection, task))
            if last_turn_id and any(it.kind is TurnKind.MESSAGE for it in unseen):
                raise Stale("The customer has written again. Read that first.", reason="NEW_MESSAGE")
            for marked in conversations.marked(transaction.connection, task):
                transaction.apply(marked, event)

    def _conversation(self, connection: Connection, task: Task) -> Conversation:
        unfinished = conversations.unfinished(connection, task)
        newest = conversations.newest_task(connection, conversation_key(task.branch, task.contact)) or task
        return Conversation(
            task.branch,
            task.channel,
            task.contact,
            conversations.complaint_since(connection, task),
            newest.id,
            [it.id for it in unfinished],
            any(it.waits_on_staff or it.busy for it in unfinished),
            next(self._with_topics(conversations.turns(connection, task)), None),
        )

    def _with_topics(self, turns: Iterator[Turn]) -> Iterator[Turn]:
        return (replace(it, topic=topic_of(it, self._desk.settings)) for it in turns)

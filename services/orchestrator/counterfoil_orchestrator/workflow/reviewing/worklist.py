"""The clerks' inbox: what is in each queue, in what order, and who is working on it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Connection

from counterfoil.errors import Invalid, NotAllowed, Unavailable
from counterfoil_orchestrator.access.rights import hidden_from, may_approve, require_owner
from counterfoil_orchestrator.domain.queues import (
    MOST_WEIGHT,
    Factor,
    Queue,
    Standing,
    Weights,
    queue_of,
    score,
    standing_of,
)
from counterfoil_orchestrator.domain.staff import Actor, Staff
from counterfoil_orchestrator.domain.states import ENDED
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store import presence, requests, summaries, tasks, weights
from counterfoil_orchestrator.workflow.desk import Call, Desk
from counterfoil_orchestrator.workflow.typed_text import typed
from counterfoil_shop.contacts import parse_contact

CLAIM_LASTS = timedelta(minutes=30)
MAX_SEARCH = 200
LARGE_QUOTE = 100
"""What counts as the greatest value in a shop that has set no threshold."""


@dataclass(frozen=True)
class Presence:
    claimed_by: Actor | None
    viewers: tuple[Actor, ...]


@dataclass(frozen=True)
class Entry:
    task: Task
    queue: Queue
    score: float
    factors: tuple[Factor, ...]
    not_eligible: str
    presence: Presence


class Worklist:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def page(
        self, staff: Staff, branches: Sequence[str], queue: Queue | None, search: str, page: slice
    ) -> tuple[list[Entry], dict[Queue, int]]:
        """The entries, and the size of each queue."""
        search = typed(search, field="search", most=MAX_SEARCH, optional=True)
        contact = parse_contact(search, self._desk.settings.country)
        with self._desk.database.read() as connection:
            by, hidden = weights.current(connection), hidden_from(staff)
            # A long order number can look like a phone number, so the words are tried if no such contact is found.
            terms = _terms(search)
            if contact and summaries.latest(connection, branches, None, [contact.address], slice(0, 1), hidden):
                terms = [contact.address]
            if queue in (None, Queue.DONE):
                ids = summaries.latest(connection, branches, queue, terms, page, hidden)
            else:
                found = summaries.queued(connection, branches, Queue(queue), terms, hidden)
                found.sort(
                    key=lambda it: (-score(self._factors(it.branch, it.standing, by)), it.standing.waiting_since)
                )
                ids = [it.task_id for it in found[page]]
            listed = tasks.load_all(connection, ids)
            present = self._presence(connection, staff, listed)
            sizes = summaries.sizes(connection, branches, hidden)
            return [self._entry(staff, it, by, present[it.id]) for it in listed], sizes

    def view(self, staff: Staff, task_id: str, *, leaving: bool) -> tuple[Task, Presence]:
        task = self._desk.load_for(staff, task_id)
        is_review = queue_of(task) not in (Queue.DONE, Queue.WAITING)
        # With the disk full, a clerk can still read the task and phone its customer.
        with suppress(Unavailable), self._desk.database.write() as connection:
            presence.note_viewing(
                connection, task.id, staff.id, self._desk.clock(), leaving=leaving, is_review=is_review
            )
        with self._desk.database.read() as connection:
            return task, self._presence(connection, staff, [task])[task.id]

    def claim(self, call: Call, task_id: str, *, release: bool) -> Presence:
        task, now = self._desk.load_for(call.staff, task_id), self._desk.clock()
        with self._desk.database.write() as connection:
            if requests.take(connection, call.request, now, task.id):
                if release:
                    presence.release(connection, task.id, call.staff.id)
                elif task.state in ENDED:
                    raise NotAllowed("This task has ended, so there is nothing to claim.")
                else:
                    presence.claim(connection, task.id, call.staff.id, now + CLAIM_LASTS)
            return self._presence(connection, call.staff, [task])[task.id]

    def weights(self) -> Weights:
        with self._desk.database.read() as connection:
            return weights.current(connection)

    def set_weights(self, call: Call, new: Weights) -> None:
        require_owner(call.staff, "change the inbox's order")
        if not all(0 <= weight <= MOST_WEIGHT for weight in vars(new).values()):
            raise Invalid(f"Each weight is a number from 0 to {MOST_WEIGHT}.", field="weights")
        with self._desk.database.write() as connection:
            if requests.take(connection, call.request, self._desk.clock()):
                weights.save(connection, new, call.staff.id, self._desk.clock())

    def _entry(self, staff: Staff, task: Task, by: Weights, present: Presence) -> Entry:
        factors = self._factors(task.branch, standing_of(task), by)
        return Entry(task, queue_of(task), score(factors), factors, self._not_eligible(staff, task, present), present)

    def _factors(self, branch: str, standing: Standing, by: Weights) -> tuple[Factor, ...]:
        shop = self._desk.settings
        now = self._desk.clock().astimezone(shop.branches[branch].timezone)
        return standing.factors(by, now, shop.limits.deadline, float(shop.quotes.approval_over or LARGE_QUOTE))

    def _not_eligible(self, staff: Staff, task: Task, present: Presence) -> str:
        if task.state in ENDED:
            return "It has ended."
        if task.busy:
            return "Counterfoil is working on it."
        if queue_of(task) is Queue.WAITING:
            return "It is waiting for the customer."
        if present.claimed_by and present.claimed_by.staff_id != staff.id:
            return f"{present.claimed_by.name} has claimed it."
        return "" if may_approve(staff, task, self._desk.settings) else "It needs a manager."

    def _presence(self, connection: Connection, staff: Staff, listed: Sequence[Task]) -> dict[str, Presence]:
        now = self._desk.clock()
        claimants = presence.claimants(connection, [it.id for it in listed if it.state not in ENDED], now)
        viewers = presence.viewers(connection, [it.id for it in listed], now)
        return {
            it.id: Presence(claimants.get(it.id), tuple(who for who in viewers[it.id] if who.staff_id != staff.id))
            for it in listed
        }


def _terms(search: str) -> list[str]:
    """Part of a phone number is typed with brackets or a leading zero, and is stored with neither."""
    if re.fullmatch(r"[\d\s()+-]+", search):
        return re.findall(r"[1-9]\d*", search) or search.split()
    return search.replace("#", " ").split()

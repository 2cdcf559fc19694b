"""The periodic look at each branch's ready orders, which raises notices and withdraws them."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from counterfoil import telemetry
from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain import shelf as rules
from counterfoil_orchestrator.domain.drafting_events import HandedOff
from counterfoil_orchestrator.domain.effects import new_task_id
from counterfoil_orchestrator.domain.evidence import ContactMatch, Order
from counterfoil_orchestrator.domain.notice import Notice
from counterfoil_orchestrator.domain.notice_events import Withdrawn, open_notice
from counterfoil_orchestrator.domain.opt_out import OPTED_OUT, cannot_be_told
from counterfoil_orchestrator.domain.sending_events import Restored
from counterfoil_orchestrator.domain.shelf import Place, Shelved
from counterfoil_orchestrator.domain.states import DISPATCHING, ENDED, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.gateways.lookup import LookupGateway
from counterfoil_orchestrator.store import restores, shelf, summaries, tasks
from counterfoil_orchestrator.store.tasks import Conflict
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting.notice_evidence import (
    ALREADY_TOLD,
    TURNED_OFF,
    material_for,
    reply_that_told,
)
from counterfoil_orchestrator.workflow.opt_outs.recipients import Recipients
from counterfoil_orchestrator.workflow.sending.dispatch import Dispatcher
from counterfoil_service.replicas import turn_at

MOST_DEPARTURES = 30
"""Orders that one look asks after, since each costs a call to the source. The rest wait for the next look."""

log = logging.getLogger(__name__)


class Noticing:
    def __init__(self, desk: Desk, lookup: LookupGateway, dispatcher: Dispatcher, recipients: Recipients) -> None:
        self._desk = desk
        self._lookup = lookup
        self._dispatcher = dispatcher
        self._recipients = recipients
        self._troubles: set[str] = set()

    @property
    def look_seconds(self) -> float:
        return self._desk.settings.notices.look_seconds

    def run_once(self) -> None:
        with turn_at(self._desk.database, "notices") as is_ours:
            if is_ours:
                self._look_everywhere()

    def _look_everywhere(self) -> None:
        already_logged, self._troubles = self._troubles, set()
        for branch in self._desk.settings.branches:
            with self._left_if_unavailable(branch), telemetry.span("look for notices", branch=branch):
                self._look(branch)
        for trouble in sorted(self._troubles - already_logged):
            log.warning("%s", trouble)

    @contextmanager
    def _left_if_unavailable(self, subject: str) -> Iterator[None]:
        """A source may list an order that it cannot then read, and that must not hold up the others.

        `subject` goes in the log, so it is never an order's number.
        """
        try:
            yield
        except Unavailable as error:
            self._troubles.add(f"Notices for {subject} have to wait. {error}")

    def _look(self, branch: str) -> None:
        if not self._desk.settings.notice_occasions(branch):
            with self._desk.transaction() as transaction:
                shelf.turn_on(transaction.connection, branch, (), transaction.now)
            self._withdraw_overtaken(branch, {})
            return
        ready = self._take_stock(branch, self._lookup.ready(branch))
        self._withdraw_overtaken(branch, ready)
        self._raise_due(branch, ready)

    def _take_stock(self, branch: str, ready: Mapping[str, Order]) -> dict[str, Order]:
        """Returns the ready orders that it could account for."""
        now, accounted_for = self._desk.clock(), {}
        with self._desk.database.read() as connection:
            known, is_baseline = shelf.orders(connection, branch), not shelf.occasions_of(connection, branch)
        forgotten = {it.number for it in known.values() if it.left_at and now - it.left_at > rules.REMEMBERED_FOR}
        changed = self._departures(branch, [it for it in known.values() if it.number not in ready])
        for number, order in ready.items():
            before = None if number in forgotten else known.get(number)
            has_another_customer = partial(self._has_another_customer, branch, number)
            with self._left_if_unavailable(f"an order at {branch}"):
                if before and rules.is_another_order(before, order, has_another_customer):
                    forgotten.add(number)
                    before = None
                fresh = Shelved(number, rules.item_names(order), now, is_old=False)
                after = rules.seen_ready(before, order, now) if before else fresh
                if (after := replace(after, is_old=after.is_old or is_baseline)) != before:
                    changed.append(after)
                accounted_for[number] = order
        with self._desk.database.write() as connection:
            # Forgetting an order a second time would also forget that its new customer has been told.
            if shelf.orders(connection, branch) != known:
                raise Unavailable("Another replica has taken stock meanwhile.")
            shelf.turn_on(connection, branch, self._desk.settings.notice_occasions(branch), now)
            restores.record_look(connection, branch, now)
            for number in forgotten:
                shelf.forget(connection, branch, number)
            for it in changed:
                shelf.save(connection, branch, it)
        return accounted_for

    def _departures(self, branch: str, unlisted: list[Shelved]) -> list[Shelved]:
        """Each is asked after, since one may have dropped off the list only because its row cannot be read."""
        waiting = {notice.number for _, notice in self._open_notices(branch)}
        missed = sorted((it for it in unlisted if it.place is Place.SHELF), key=lambda it: it.number not in waiting)
        departed = []
        for it in missed[:MOST_DEPARTURES]:
            with suppress(Unavailable):
                if (place := rules.place_of(self._lookup.order(branch, it.number))) is not Place.SHELF:
                    departed.append(replace(it, place=place, left_at=self._desk.clock()))
        return departed

    def _has_another_customer(self, branch: str, number: str) -> bool:
        with self._desk.database.read() as connection:
            earlier = tasks.load_all(connection, [it.task_id for it in shelf.told(connection, branch)[number]])
        if not (earlier and earlier[-1].contact):
            return False
        order = self._lookup.order(branch, number, earlier[-1].contact)
        return order is not None and order.contact_match is ContactMatch.DIFFERENT

    def _withdraw_overtaken(self, branch: str, ready: Mapping[str, Order]) -> None:
        with self._desk.database.read() as connection:
            known, told = shelf.orders(connection, branch), shelf.told(connection, branch)
        for task, notice in self._open_notices(branch):
            number = notice.number
            if notice.after_days not in self._desk.settings.notice_occasions(branch):
                self._withdraw(task, TURNED_OFF)
            elif all(it.task_id != task.id for it in told[number]):
                self._withdraw(task, f"{number} is now the number of another order.")
            elif known[number].place is not Place.SHELF:
                self._withdraw(task, rules.why_gone(number, known[number].place))
            elif number in ready and reply_that_told(self._desk, branch, notice, ready[number]):
                self._withdraw(task, ALREADY_TOLD)
            else:
                with self._left_if_unavailable(f"an order at {branch}"):
                    self._follow_consent(task)

    def _follow_consent(self, task: Task) -> None:
        """Withdrawing frees the occasion, so this same look raises what should stand in the task's place."""
        was_opted_out = task.handoff is not None and task.handoff.reason == OPTED_OUT.reason
        if self._recipients.has_opted_out(task.contact) != was_opted_out:
            self._withdraw(task, "The customer's opt-out has been lifted." if was_opted_out else OPTED_OUT.detail)

    def _withdraw(self, task: Task, why: str) -> None:
        """What fails here is done at the next look, and nothing is sent meanwhile without being checked again."""
        with suppress(Conflict, Unavailable):
            # What is with the provider, or may have been, is past withdrawing.
            if task.state not in (State.SENDING, State.SEND_UNKNOWN):
                self._dispatcher.withdraw(task, Withdrawn(why))

    def _raise_due(self, branch: str, ready: Mapping[str, Order]) -> None:
        with self._desk.database.read() as connection:
            known, told = shelf.orders(connection, branch), shelf.told(connection, branch)
            occasions = shelf.occasions_of(connection, branch)
        due = (rules.notice_due(known[number], told[number], occasions, self._desk.clock()) for number in ready)
        on_the_desk = sum(task.state not in DISPATCHING for task, _ in self._open_notices(branch))
        for notice in sorted(filter(None, due), key=lambda it: (it.after_days, it.ready_since)):
            if reply := reply_that_told(self._desk, branch, notice, ready[notice.number]):
                with self._desk.database.write() as connection:
                    shelf.tell(connection, notice, reply)
            elif on_the_desk >= self._desk.settings.notices.most_waiting:
                return
            else:
                with self._left_if_unavailable(f"an order at {branch}"):
                    on_the_desk += self._raise(branch, notice, ready[notice.number])

    def _raise(self, branch: str, notice: Notice, order: Order) -> bool:
        to, _ = self._lookup.address(branch, notice.number, self._desk.settings.notice_channels(branch))
        # One that is held takes no occasion, and so is still due once a clerk has decided.
        if to is None or self._recipients.are_held(self._recipients.addresses(branch, notice, to.channel, to.address)):
            return False
        has_opted_out = self._recipients.has_opted_out(to.address)
        with self._desk.transaction() as transaction:
            material = material_for(notice, order, to)
            task = transaction.add(open_notice(new_task_id(), branch, notice, to, material, transaction.now))
            if restores.leave_notice_in_doubt(transaction.connection, branch, notice.ready_since):
                task = transaction.apply(task, Restored())
            if has_opted_out:
                transaction.apply(task, HandedOff(cannot_be_told(notice.number)))
        return True

    def _open_notices(self, branch: str) -> list[tuple[Task, Notice]]:
        with self._desk.database.read() as connection:
            found = tasks.load_all(connection, summaries.notices_in(connection, branch, set(State) - ENDED))
        return [(task, task.notice) for task in found if task.notice]

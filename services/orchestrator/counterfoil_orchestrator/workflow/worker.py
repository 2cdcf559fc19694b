"""Moves due tasks on, committing as it goes, so that a kill loses only work that is safe to repeat."""

import logging
import threading
from collections.abc import Iterator, Set
from contextlib import contextmanager

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.drafting_events import Deferred, Drafted, HandedOff
from counterfoil_orchestrator.domain.states import DISPATCHING, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.store import outbox
from counterfoil_orchestrator.store.outbox import LEASE
from counterfoil_orchestrator.store.tasks import Conflict, Unreadable
from counterfoil_orchestrator.workflow import observing
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting.pipeline import Pipeline
from counterfoil_orchestrator.workflow.sending import unattended
from counterfoil_orchestrator.workflow.sending.dispatch import Dispatcher, Wait
from counterfoil_service.process import log_failure

LONGEST_SLEEP_SECONDS = 30.0
THREADS = 4
SENDING_THREADS = 2
"""More, in a shop with a model. They only send, since all the others may be waiting for it."""

log = logging.getLogger(__name__)


class Worker:
    def __init__(self, desk: Desk, pipeline: Pipeline, dispatcher: Dispatcher) -> None:
        self._desk = desk
        self._pipeline = pipeline
        self._dispatcher = dispatcher
        self._wake_up = threading.Condition()
        self._wake_ups = 0
        self._stopping = False
        self._in_hand = threading.local()
        self._sending_threads = SENDING_THREADS if desk.settings.model else 0
        self._preparing: dict[tuple[str, int], int] = {}
        """The thread that is at each task and revision."""

    def run_once(self, only: Set[State] | None = None) -> bool:
        """Advance the task that has been due longest, of those in the given states. False if none is due."""
        with self._desk.transaction() as transaction:
            task_id = outbox.claim(transaction.connection, transaction.now, transaction.now + LEASE, only)
        if task_id:
            self._in_hand.task_id = task_id
            try:
                self.advance(task_id, only)
            except Unreadable:
                pass  # it keeps its lease, and is tried again each time that runs out; an incident tells the owner
            finally:
                self._in_hand.task_id = ""
        return task_id is not None

    def advance(self, task_id: str, only: Set[State] | None = None) -> None:
        """Take steps until the task waits for a person, a provider or a later time."""
        task = self._desk.load(task_id)
        while task.due_at is not None and not self._stopping:
            try:
                if only is not None and task.state not in only:
                    self._postpone(task, Wait(task.due_at))
                    self._wake()
                    return
                with self._first_at(task) as is_first:
                    if not is_first:
                        return
                    with observing.step(task, self._desk.release):
                        outcome = self._step_or_setback(task)
                if isinstance(outcome, Wait):
                    self._postpone(task, outcome)
                    return
                task = outcome
            except Conflict:
                task = self._desk.load(task_id)
            if task.due_at and task.due_at > self._desk.clock():
                return

    def resume_all(self) -> None:
        """Look at every unfinished task now, whoever held it and whatever it was waiting for."""
        with self._desk.transaction() as transaction:
            outbox.make_all_due(transaction.connection, transaction.now)
        self._wake()

    @contextmanager
    def running(self) -> Iterator[None]:
        duties = [None] * THREADS + [DISPATCHING] * self._sending_threads
        threads = [
            threading.Thread(target=self._work, args=[only], name=f"worker-{n}", daemon=True)
            for n, only in enumerate(duties)
        ]
        with self._desk.changes.listening(self._on_change):
            self.resume_all()
            for thread in threads:
                thread.start()
            try:
                yield
            finally:
                self._stopping = True
                self._wake(len(threads))
                for thread in threads:
                    thread.join(timeout=1)

    @contextmanager
    def _first_at(self, task: Task) -> Iterator[bool]:
        """A step towards a draft can cost money, so a thread that finds another at it leaves the task to that one."""
        step, thread = (task.id, task.revision), threading.get_ident()
        if task.state in DISPATCHING:
            yield True
        elif self._preparing.setdefault(step, thread) != thread:
            yield False
        else:
            try:
                yield True
            finally:
                del self._preparing[step]

    def _step_or_setback(self, task: Task) -> Task | Wait:
        limits = self._desk.settings.limits
        try:
            if task.state in DISPATCHING:
                return self._dispatcher.step(task)
            *earlier, last = self._pipeline.next_events(task)
            if isinstance(last, Drafted):
                return unattended.commit_draft(self._desk, task, last, earlier, self._pipeline.own_routes(task))
            return self._desk.commit(task, *earlier, last)
        except Conflict:
            raise
        except Exception as error:
            log_failure(log, f"A step of task {task.id}", error)
        # A task that trips over a fault must end up in front of a person, unless its message may be on its way.
        if task.state in (State.SENDING, State.SEND_UNKNOWN):
            return Wait(self._desk.clock() + LEASE)
        if task.run.setbacks + 1 < limits.lookups and task.state is not State.HUMAN_HANDOFF:
            return self._desk.commit(task, Deferred(handoff.INTERNAL_ERROR.detail, limits.first_delay))
        if task.state is State.APPROVED:
            return self._dispatcher.withdraw(task, HandedOff(handoff.INTERNAL_ERROR))
        return self._desk.commit(task, HandedOff(handoff.INTERNAL_ERROR))

    def _postpone(self, task: Task, wait: Wait) -> None:
        with self._desk.transaction() as transaction:
            if not outbox.postpone(transaction.connection, task, wait.until):
                raise Conflict

    def _work(self, only: Set[State] | None) -> None:
        while not self._stopping:
            wake_ups = self._wake_ups
            try:
                while not self._stopping and self.run_once(only):
                    pass
                seconds = self._seconds_until_due(only)
            except Unavailable:
                seconds = 1  # the store is down or has been upgraded, and has said so in the log
            except Exception as error:
                log_failure(log, "The worker", error)
                seconds = 1
            with self._wake_up:
                if wake_ups == self._wake_ups and not self._stopping:
                    self._wake_up.wait(seconds)

    def _seconds_until_due(self, only: Set[State] | None) -> float:
        with self._desk.database.read() as connection:
            due = outbox.next_due(connection, only)
        return min((due - self._desk.clock()).total_seconds(), LONGEST_SLEEP_SECONDS) if due else LONGEST_SLEEP_SECONDS

    def _on_change(self, task: Task) -> None:
        # A worker carries on by itself with the task that it has changed, unless that is put off.
        is_in_hand = getattr(self._in_hand, "task_id", "") == task.id
        if task.due_at is not None and not (is_in_hand and task.due_at <= task.updated_at):
            self._wake()

    def _wake(self, threads: int = 1) -> None:
        with self._wake_up:
            self._wake_ups += 1
            self._wake_up.notify(threads + self._sending_threads)  # so that one of those woken can do anything

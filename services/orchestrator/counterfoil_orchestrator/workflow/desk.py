"""The one place where a change to a task is committed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from functools import cached_property

from sqlalchemy import Connection

from counterfoil import telemetry
from counterfoil.errors import NotFound
from counterfoil_orchestrator.access.rights import may_see
from counterfoil_orchestrator.domain.alerts import calls_for_alert
from counterfoil_orchestrator.domain.complaint_events import ComplaintMarked
from counterfoil_orchestrator.domain.duplicates import why_doubted
from counterfoil_orchestrator.domain.incidents import Trouble, new_duplicate
from counterfoil_orchestrator.domain.quiet_hours import QuietHours
from counterfoil_orchestrator.domain.release import Release
from counterfoil_orchestrator.domain.sending_events import Doubted
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.domain.states import ENDED, IN_REVIEW, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import Event, apply, follow_up
from counterfoil_orchestrator.settings import Settings
from counterfoil_orchestrator.store import (
    alerts,
    answers,
    conversations,
    duplicates,
    incidents,
    opt_out_holds,
    releases,
    requests,
    shelf,
    summaries,
    tasks,
)
from counterfoil_orchestrator.store.requests import Request
from counterfoil_orchestrator.workflow import observing
from counterfoil_orchestrator.workflow.changes import Changes
from counterfoil_orchestrator.workflow.metrics import Metrics
from counterfoil_service.clock import Clock
from counterfoil_service.database import Database


@dataclass(frozen=True)
class Call:
    """A write by a member of staff."""

    staff: Staff
    request: Request


@dataclass
class Transaction:
    """A transition, its timeline entry and its outbox row commit together, or not at all."""

    connection: Connection
    now: datetime
    alerts_staff: bool
    release: Release | None
    changes: list[observing.Change] = field(default_factory=list)

    def add(self, task: Task) -> Task:
        first_entry = replace(task.timeline[0], trace_id=telemetry.trace_id())
        since = task.complaint_since or conversations.complaint_since(self.connection, task)
        task = replace(task, timeline=(first_entry,), complaint_since=since)
        return self.warn_of_doubt(self._save(None, self._change(None, None, task)))

    def apply(self, task: Task, *events: Event) -> Task:
        """Each in turn, saved as one. Raises `Conflict` if `task` is no longer the latest revision."""
        after, changes = task, []
        for event in events:
            changes.append(self._change(after, event, apply(after, event, self.now, telemetry.trace_id())))
            after = changes[-1].after
        self._save(task, *changes)
        if opened := follow_up(task, after, self.now):
            self.add(opened)
        if after.state is State.SEND_UNKNOWN and task.state is not State.SEND_UNKNOWN:
            self._spread_doubt(after)
        is_reopened = task.state in ENDED and after.state not in ENDED
        if is_reopened or (after.complaint_since and not task.complaint_since):
            after = self._spread_complaint(after)
        return self.warn_of_doubt(after) if is_reopened else after

    def warn_of_doubt(self, task: Task) -> Task:
        """Tell it if another task's message to the same customer may have been sent."""
        earlier = None if task.may_have_sent else duplicates.in_doubt(self.connection, task, self.now)
        return self.apply(task, Doubted(why_doubted(task, earlier))) if earlier else task

    def announce(self, before: Task, after: Task) -> None:
        """For a change that is no event of the state table, and that its maker has saved."""
        self.changes.append(self._change(before, None, after))

    def remember(self, request: Request, result: Task) -> None:
        requests.remember(self.connection, request, tasks.TASK_JSON.dump_json(result), self.now, result.id)

    def report(self, trouble: Trouble) -> None:
        incidents.add(self.connection, trouble, self.now, alerts_staff=self.alerts_staff)

    def _spread_doubt(self, unknown: Task) -> None:
        """The others' revisions change, so no approval or grant that was decided without knowing can commit."""
        for other in duplicates.unfinished(self.connection, unknown):
            if other.state is not State.SEND_UNKNOWN:  # that would stop its safe replay, and it has a doubt of its own
                self.apply(other, Doubted(why_doubted(other, unknown)))

    def _spread_complaint(self, task: Task) -> Task:
        """Returns `task`, marked too if it was not."""
        if since := conversations.complaint_since(self.connection, task):
            for other in conversations.unfinished(self.connection, task):
                if not other.complaint_since:
                    marked = self._mark(other, since)
                    task = marked if marked.id == task.id else task
        return task

    def _mark(self, task: Task, since: datetime) -> Task:
        event = ComplaintMarked(since)
        return self._save(task, self._change(task, event, apply(task, event, self.now, telemetry.trace_id())))

    def _change(self, before: Task | None, event: Event | None, after: Task) -> observing.Change:
        release_id = self.release.id if self.release else ""
        return observing.begin(before, event, self._naming_the_release(before, after), release_id)

    def _save(self, before: Task | None, *changes: observing.Change) -> Task:
        after = changes[-1].after
        tasks.save(self.connection, before, after)
        answers.record(self.connection, before, after)
        summaries.record(self.connection, before, after)
        shelf.record(self.connection, before, after)
        opt_out_holds.record(self.connection, before, after)
        if self.alerts_staff and calls_for_alert(before, after) and not self._joins_other_notices(after):
            alerts.add(self.connection, after)
        if duplicate := new_duplicate(before, after):
            self.report(duplicate)
        self.changes += changes
        return after

    def _naming_the_release(self, before: Task | None, after: Task) -> Task:
        old = len(before.drafts) if before else 0
        if self.release is None or (before and len(after.drafts) == old):
            return after
        releases.record(self.connection, self.release, self.now)
        drafts = (*after.drafts[:old], *(replace(it, release_id=self.release.id) for it in after.drafts[old:]))
        return replace(after, drafts=drafts, release_id=before.release_id if before else self.release.id)

    def _joins_other_notices(self, task: Task) -> bool:
        """One export can raise many notices, and staff need to hear only of the first."""
        is_waiting = task.notice is not None and task.state in IN_REVIEW
        return is_waiting and len(summaries.notices_in(self.connection, task.branch, IN_REVIEW)) > 1


def first_result(connection: Connection, request: Request) -> Task | None:
    result = requests.first_result(connection, request)
    return tasks.TASK_JSON.validate_json(result) if result else None


@dataclass(frozen=True)
class Desk:
    """What every part of the workflow works with."""

    database: Database
    settings: Settings
    clock: Clock
    changes: Changes = field(default_factory=Changes)
    running_release: Callable[[], Release | None] = lambda: None

    @property
    def release(self) -> str:
        release = self.running_release()
        return release.id if release else ""

    @cached_property
    def metrics(self) -> Metrics:
        return Metrics(self.database, self.settings, self.clock)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        release, alerts_staff = self.running_release(), self.settings.staff_webhook is not None
        with self.database.write() as connection:
            transaction = Transaction(connection, self.clock(), alerts_staff, release)
            yield transaction
        for task in {it.after.id: it.after for it in transaction.changes}.values():
            self.changes.publish(task)
        for change in transaction.changes:
            observing.committed(change, self.metrics)

    def commit(self, task: Task, *events: Event) -> Task:
        with self.transaction() as transaction:
            return transaction.apply(task, *events)

    def today(self, branch: str) -> date:
        return self.clock().astimezone(self.settings.branches[branch].timezone).date()

    def quiet_hours(self, task: Task) -> QuietHours | None:
        """A customer who has asked is answered at any hour."""
        return self.settings.quiet_hours(task.branch) if task.notice else None

    def approval_expiry(self, task: Task, now: datetime) -> datetime:
        """When an approval given now runs out. Quiet hours do not count, before the first attempt or after it."""
        allowed, quiet_hours = timedelta(minutes=self.settings.limits.approval_minutes), self.quiet_hours(task)
        return quiet_hours.after(now, allowed) if quiet_hours else now + allowed

    def load(self, task_id: str, allowed: Callable[[Task], bool] = lambda _: True) -> Task:
        with self.database.read() as connection:
            task = tasks.load(connection, task_id)
        # Another branch's task gets the same answer as none, so that its existence is not revealed either.
        if task is None or not allowed(task):
            raise NotFound(f'There is no task "{task_id[:80]}" in your branches.', field="task_id")
        return task

    def load_for(self, staff: Staff, task_id: str) -> Task:
        return self.load(task_id, lambda task: may_see(staff, task, self.settings))

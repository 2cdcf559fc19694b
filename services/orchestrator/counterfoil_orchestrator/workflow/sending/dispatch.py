"""The orchestrator's half of the send protocol: recheck, grant, seal and reconcile. See docs/architecture.md."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection

from counterfoil import telemetry
from counterfoil.errors import CounterfoilError, Unavailable
from counterfoil_orchestrator.access.rights import may_approve
from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.draft import Proposal
from counterfoil_orchestrator.domain.drafting_events import Deferred, Drafted, HandedOff
from counterfoil_orchestrator.domain.notice_events import Held, Overtaken
from counterfoil_orchestrator.domain.opt_out import asked_at
from counterfoil_orchestrator.domain.sending import Operation, SendOutcome
from counterfoil_orchestrator.domain.sending_events import Granted, Lapsed, LateReport, Reported, Restored, Stopped
from counterfoil_orchestrator.domain.states import DISPATCHING, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import Event
from counterfoil_orchestrator.gateways.sender import SenderGateway
from counterfoil_orchestrator.store import duplicates, opt_out_holds, pauses, restores, staff
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting import recheck
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.drafting.notice_evidence import was_just_told
from counterfoil_orchestrator.workflow.opt_outs.recipients import Recipients
from counterfoil_orchestrator.workflow.sending import unattended

PAUSE_POLL = timedelta(seconds=30)
RECONCILE_FOR = timedelta(days=7)
LONGEST_WAIT = timedelta(hours=1)
MAY_HAVE_OPTED_OUT = "Held, because a message from the customer may be an opt-out."


@dataclass(frozen=True)
class Wait:
    """There is no news. Look again then, or with None only when something happens."""

    until: datetime | None


class Dispatcher:
    def __init__(self, desk: Desk, drafter: Drafter, sender: SenderGateway, recipients: Recipients) -> None:
        self._desk = desk
        self._limits = desk.settings.limits
        self._drafter = drafter
        self._sender = sender
        self._recipients = recipients

    def step(self, task: Task) -> Task | Wait:
        try:
            match task.state:
                case State.APPROVED:
                    return self._dispatch(task)
                case State.SENDING:
                    return self._recover(task)
                case _:
                    return self._reconcile(task)
        except Unavailable:
            # Only the sender can say what became of a grant, so there is nothing to do but ask again.
            return self._wait(task)

    def seal(self, task: Task) -> Task:
        """Rule out any delayed attempt. What the sender then reports may move the task on."""
        if not task.is_live(task.approval_id):
            return task
        return self._record(task, self._sender.seal(task.approval_id))

    def withdraw(self, task: Task, event: Event) -> Task:
        """Void any approval with `event`, unless sealing shows that the message has gone out or may have."""
        sealed = self.seal(task)
        has_moved_on = task.state in DISPATCHING and sealed.state is not State.APPROVED
        return sealed if has_moved_on else self._desk.commit(sealed, event)

    def _dispatch(self, task: Task) -> Task | Wait:
        operation = task.operation(task.approval_id)
        if task.must_stop or (operation and operation.sealed):
            return self.withdraw(task, Stopped())
        if operation and task.attempts_at(task.approval_id) >= self._limits.send_attempts:
            why = f"{self._limits.send_attempts} attempts failed. {operation.reason}"
            return self.withdraw(task, HandedOff(handoff.send_refused(why.strip())))
        if late := self._late_receipt(task):
            return self._desk.commit(task, LateReport(late))
        if morning := self._held_until(task, self._desk.clock()):
            is_recorded = task.is_held and task.due_at == morning
            return Wait(morning) if is_recorded else self._desk.commit(task, Held(morning))
        try:
            changed = self._changed_facts(task)
            addresses = self._addresses(task)
        except Overtaken as overtaken:
            return self.withdraw(task, overtaken.event)
        except Unavailable as error:
            if task.run.setbacks + 1 < self._limits.rechecks:
                return self._desk.commit(task, Deferred(str(error), self._limits.first_delay))
            return self.withdraw(task, HandedOff(handoff.unconfirmed(str(error))))
        if changed:
            return self.withdraw(task, Drafted(changed.reply, recheck.FACTS_CHANGED, changed.handoff))
        match self._grant(task, addresses):
            case Lapsed() as lapsed:
                return self.withdraw(task, lapsed)
            case Task(state=State.SENDING) as granted:
                return self._attempt(granted)
            case other:
                return other

    def _recover(self, task: Task) -> Task | Wait:
        """A grant is out and its answer is not in. It is never used again: a new attempt needs a new recheck."""
        try:
            operation = self._ask_about(task)
        except Unavailable as error:
            if task.run.setbacks + 1 < self._limits.rechecks:
                return self._desk.commit(task, Deferred(str(error), self._limits.first_delay))
            operation = Operation(task.approval_id, SendOutcome.UNKNOWN, reason=str(error))
        if operation.outcome is SendOutcome.PENDING and operation == task.operation(task.approval_id):
            return self._wait(task)
        return self._record(task, operation)

    def _reconcile(self, task: Task) -> Task | Wait:
        """The outcome is unknown. Look for proof, and repeat the message only where the provider makes that safe."""
        operation = self._ask_about(task)
        if operation.is_news_after(task.operation(task.approval_id)):
            return self._record(task, operation)
        now = self._desk.clock()
        if operation.can_replay(now) and task.attempts_at(task.approval_id) < self._limits.send_attempts:
            if morning := self._held_until(task, now):
                return Wait(morning)
            with suppress(Overtaken):
                granted = None if self._changed_facts(task) else self._grant(task, self._addresses(task))
                if isinstance(granted, Task):
                    return self._attempt(granted) if granted.state is State.SENDING else granted
        return self._wait(task) if now < task.updated_at + RECONCILE_FOR else Wait(None)

    def _changed_facts(self, task: Task) -> Proposal | None:
        return recheck.changed_facts(self._drafter, task, recheck.read_again(self._drafter, task))

    def _addresses(self, task: Task) -> list[str]:
        """Those from which a message that may be an opt-out holds the task. Nothing holds a reply."""
        return self._recipients.addresses(task.branch, task.notice, task.channel, task.contact) if task.notice else []

    def _grant(self, task: Task, addresses: Sequence[str]) -> Task | Lapsed | Wait:
        """One transaction confirms that the approval may be acted on and stores the attempt.

        The task's revision vouches for the rest: an edit, a cancellation or a new message would have changed it.
        """
        was_held = bool(addresses) and self._recipients.are_held(addresses)
        with self._desk.transaction() as transaction:
            restore = restores.last(transaction.connection)
            if restore and task.require_approval().approved_at < restore.at:
                return transaction.apply(task, Restored())  # the restore could not read it
            if lapsed := self._lapse(transaction.connection, task, transaction.now):
                return lapsed
            if pauses.is_paused(transaction.connection):
                return Wait(transaction.now + PAUSE_POLL)
            if self._held_until(task, transaction.now):
                return Wait(transaction.now)  # quiet hours began during the recheck, and the next step holds it
            if was_held or opt_out_holds.any_in_force(transaction.connection, addresses):
                later = transaction.now + PAUSE_POLL
                is_news = task.state is State.APPROVED and task.timeline[-1].note != MAY_HAVE_OPTED_OUT
                return transaction.apply(task, Held(later, MAY_HAVE_OPTED_OUT)) if is_news else Wait(later)
            if duplicates.being_sent(transaction.connection, task) or was_just_told(transaction.connection, task):
                return Wait(transaction.now + self._limits.first_delay)  # the next recheck will know what came of it
            is_unwarned = task.state is State.APPROVED and not task.has_been_warned
            if is_unwarned and (task := transaction.warn_of_doubt(task)).may_have_sent:
                return task
            return transaction.apply(task, Granted(restore.epoch if restore else 0))

    def _held_until(self, task: Task, now: datetime) -> datetime | None:
        quiet_hours = self._desk.quiet_hours(task)
        return quiet_hours.held_until(now) if quiet_hours else None

    def _lapse(self, connection: Connection, task: Task, now: datetime) -> Lapsed | None:
        approval = task.require_approval()
        if now >= approval.expires_at:
            return Lapsed("The approval expired before the reply could be sent.")
        approver = staff.by_id(connection, approval.approver.staff_id)
        if not (approver and may_approve(approver, task, self._desk.settings)):
            return Lapsed(f"{approval.approver.name} no longer has the right to approve this.")
        if approval.standing_ids and task.complaint_since:
            return Lapsed("The customer complained before this could be sent.")
        if not unattended.still_stands(self._desk, connection, task):
            return Lapsed("The standing approval ended before the reply could be sent.")
        return None

    def _attempt(self, task: Task) -> Task:
        draft, attempt = task.require_draft(), task.attempts[-1]
        telemetry.tag(draft_version=draft.version, approval_id=attempt.approval_id, attempt=attempt.number)
        approval = task.require_approval()
        # Only a person may decide to answer someone who has opted out.
        asked = None if approval.standing_ids else asked_at(task)
        try:
            operation = self._sender.send(attempt, approval.digest, task.approved_envelope, asked)
        except CounterfoilError:
            # An error does not say whether the provider was called. The task is due, and the ledger will say.
            return task
        return self._record(task, operation)

    def _ask_about(self, task: Task) -> Operation:
        ask = self._sender.seal if task.must_stop and task.is_live(task.approval_id) else self._sender.reconcile
        return ask(task.approval_id)

    def _late_receipt(self, task: Task) -> Operation | None:
        """Proof of an earlier, unknown send, looked for once more before its replacement goes out."""
        for approval in task.approvals[:-1]:
            known = task.operation(approval.id)
            if known and known.outcome is SendOutcome.UNKNOWN:
                operation = self._sender.reconcile(approval.id)
                if operation.receipt:
                    return operation
        return None

    def _record(self, task: Task, operation: Operation) -> Task:
        return self._desk.commit(task, Reported(operation, self._limits.first_delay))

    def _wait(self, task: Task) -> Wait:
        """The longer a task has gone without news, the less often it is looked at."""
        now = self._desk.clock()
        return Wait(now + min(max(self._limits.first_delay, (now - task.updated_at) / 2), LONGEST_WAIT))

"""What staff do to a task.

Each command reads the task, does its I/O outside any transaction, and commits one event on the condition that the
task has not changed meanwhile. If it has, the command is decided again against the task as it now stands.
"""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date, time, timedelta
from functools import partial

from counterfoil.errors import Denied, Invalid, Stale, Unavailable
from counterfoil_orchestrator.access.rights import may_approve
from counterfoil_orchestrator.domain import staff_events as events
from counterfoil_orchestrator.domain.draft import Proposal, Reply
from counterfoil_orchestrator.domain.drafting_events import Drafted
from counterfoil_orchestrator.domain.evidence import Answer
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.notice_events import Overtaken
from counterfoil_orchestrator.domain.sending import Approval
from counterfoil_orchestrator.domain.staff import Staff
from counterfoil_orchestrator.domain.states import IN_REVIEW, Action, State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import Event, require
from counterfoil_orchestrator.replies.answer.revising import Change
from counterfoil_orchestrator.store.tasks import Conflict
from counterfoil_orchestrator.workflow.desk import Call, Desk, first_result
from counterfoil_orchestrator.workflow.drafting import recheck
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.opt_outs.screening import Screening
from counterfoil_orchestrator.workflow.reviewing import answers, choosing, forwarding, requoting
from counterfoil_orchestrator.workflow.sending.dispatch import Dispatcher
from counterfoil_orchestrator.workflow.typed_text import (
    MAX_MESSAGE,
    MAX_NAME,
    MAX_ORDER_IDS,
    MAX_REASON,
    MAX_REPLY,
    typed,
)
from counterfoil_shop.contacts import Channel
from counterfoil_shop.sms import MAX_SMS_CHARACTERS

MAX_TRIES = 10
DEALT_WITH = "Dealt with at the counter."


class Review:
    def __init__(self, desk: Desk, drafter: Drafter, dispatcher: Dispatcher, screening: Screening) -> None:
        self._desk = desk
        self._drafter = drafter
        self._dispatcher = dispatcher
        self._screening = screening

    def open(self, staff: Staff, task_id: str) -> Task:
        """The task, with a revised draft if its evidence was old and has changed."""
        task = self._desk.load_for(staff, task_id)
        old = self._desk.clock() - timedelta(minutes=self._desk.settings.limits.evidence_minutes)
        if task.state in IN_REVIEW and task.draft and task.draft.created_at < old:
            # Looking must work while a source is down. Approving will not.
            with suppress(Unavailable, Conflict, Overtaken), self._withdrawing(task):
                self._revise(task)
            task = self._desk.load(task_id)
        if choosing.has_alternatives_from_before(task, old):
            # Only for the screen: choosing one reads its evidence again anyway.
            return replace(task, alternatives=choosing.read_again(self._drafter, task))
        return task

    def edit(self, call: Call, task_id: str, version: int, text: str) -> Task:
        text = typed(text, field="text", called="reply", most=MAX_REPLY)

        def decide(task: Task) -> Event:
            return events.Edited(self._with_text(task, text, call.staff), actor=call.staff.actor)

        return self._act(call, task_id, Action.EDIT, decide, version)

    def check(self, staff: Staff, task_id: str, text: str) -> Reply:
        task = self._desk.load_for(staff, task_id)
        return self._with_text(task, typed(text, field="text", called="reply", most=MAX_REPLY, optional=True), staff)

    def revise_quote(self, call: Call, task_id: str, version: int, changes: Sequence[Change]) -> Task:
        def decide(task: Task) -> Event:
            return requoting.revised(self._drafter, task, changes, call.staff.actor)

        return self._act(call, task_id, Action.EDIT, decide, version)

    def choose(self, call: Call, task_id: str, revision: int, number: int) -> Task:
        def decide(task: Task) -> Event:
            return choosing.chosen(self._drafter, self._screening, task, number, call.staff.actor)

        is_offered = partial(events.require_alternative, revision=revision, number=number)
        return self._act(call, task_id, Action.EDIT, decide, precondition=is_offered)

    def approve(
        self, call: Call, task_id: str, version: int, digest: str, accept: bool, keep_open: bool | None
    ) -> Task:
        def decide(task: Task) -> Event:
            if not may_approve(call.staff, task, self._desk.settings):
                raise Denied("Only a manager or owner can approve a quote this large.", reason="MAY_NOT_APPROVE")
            events.require_approvable(task, version, digest, accept)
            if task.channel == Channel.SMS and len(task.require_draft().reply.text) > MAX_SMS_CHARACTERS:
                raise Invalid(f"A text can have at most {MAX_SMS_CHARACTERS:,} characters. Shorten it.", field="text")
            if keep_open and task.kind is not Kind.ENQUIRY:
                raise Invalid("Only a reply to a customer's message can keep a task open.", field="keep_open")
            self._require_unchanged_evidence(task)
            now = self._desk.clock()
            expires_at = self._desk.approval_expiry(task, now)
            reply = task.require_draft().reply
            approval = Approval(
                secrets.token_hex(16),
                version,
                digest,
                call.staff.actor,
                now,
                expires_at,
                accepted=reply.needs_decision,
                keep_open=reply.promises_answer and task.kind is Kind.ENQUIRY if keep_open is None else keep_open,
            )
            return events.Approved(approval, actor=call.staff.actor)

        return self._act(call, task_id, Action.APPROVE, decide, version)

    def answer(
        self, call: Call, task_id: str, version: int, question_id: str, yes: bool, day: date | None, at: time | None
    ) -> Task:
        def decide(task: Task) -> Event:
            answer = Answer(question_id, yes or day is not None, call.staff.actor, self._desk.clock(), day, at)
            question = answers.question_answered(task, answer, self._desk.settings.branches[task.branch].timezone)
            answer = self._drafter.held_against_hours(task, answers.completed(question, answer))
            if question.is_procedural:
                proposal = answers.settled(task, question, answer)
            else:
                material = recheck.read_again(self._drafter, task)
                if changed := recheck.changed_facts(self._drafter, task, material):
                    self._redraft(task, changed, recheck.FACTS_CHANGED)
                    raise _evidence_changed(recheck.FACTS_CHANGED)
                proposal = answers.rewritten(self._drafter, task, material, question, answer)
            reason = answers.in_words(question, answer)
            return events.Answered(proposal.reply, reason, proposal.handoff, actor=call.staff.actor)

        return self._act(call, task_id, Action.ANSWER, decide, version)

    def reject(self, call: Call, task_id: str, version: int, reason: str) -> Task:
        event = events.Rejected(typed(reason, field="reason", most=MAX_REASON), actor=call.staff.actor)
        return self._simply(call, task_id, event, version)

    def correct(self, call: Call, task_id: str, order_ids: Sequence[str], text: str) -> Task:
        if len(order_ids) > MAX_ORDER_IDS:
            raise Invalid(f"A correction can name at most {MAX_ORDER_IDS} orders.", field="order_ids")
        numbers = tuple(typed(it, field="order_ids", called="order number", most=MAX_NAME) for it in order_ids)
        text = typed(text, field="text", called="question", most=MAX_MESSAGE, optional=True)
        if not (numbers or text):
            raise Invalid("A correction needs an order number or the question restated.", field="order_ids")
        return self._simply(call, task_id, events.Corrected(numbers, text, actor=call.staff.actor))

    def refresh(self, call: Call, task_id: str) -> Task:
        def decide(task: Task) -> Event | None:
            if not (revision := recheck.revision(self._drafter, task)):
                return None
            proposal, why = revision
            others = choosing.read_again(self._drafter, task)
            return events.Refreshed(proposal.reply, why, proposal.handoff, alternatives=others, actor=call.staff.actor)

        return self._act(call, task_id, Action.REFRESH, decide)

    def take_up(self, call: Call, task_id: str, version: int) -> Task:
        def decide(task: Task) -> Event:
            return events.TakenUp(task.require_draft().reply, actor=call.staff.actor)

        return self._act(call, task_id, Action.TAKE_UP, decide, version)

    def retry(self, call: Call, task_id: str) -> Task:
        return self._simply(call, task_id, events.Retried(actor=call.staff.actor))

    def forward(self, call: Call, task_id: str, to_branch: str, keep_open: bool = False) -> Task:
        return forwarding.forward(self._desk, call, task_id, to_branch, keep_open)

    def cancel(self, call: Call, task_id: str, reason: str) -> Task:
        reason = typed(reason, field="reason", most=MAX_REASON)
        return self._simply(call, task_id, events.Cancelled(reason, actor=call.staff.actor))

    def close(self, call: Call, task_id: str, reason: str) -> Task:
        reason = typed(reason, field="reason", most=MAX_REASON, optional=True) or DEALT_WITH
        return self._simply(call, task_id, events.Closed(reason, actor=call.staff.actor))

    def mark_sent(self, call: Call, task_id: str, reason: str) -> Task:
        reason = typed(reason, field="reason", most=MAX_REASON, optional=True)
        return self._simply(call, task_id, events.MarkedSent(reason, actor=call.staff.actor))

    def return_to_review(self, call: Call, task_id: str) -> Task:
        return self._simply(call, task_id, events.ReturnedToReview(actor=call.staff.actor))

    def _simply(self, call: Call, task_id: str, event: Event, version: int | None = None) -> Task:
        return self._act(call, task_id, Action(event.trigger), lambda _: event, version)

    def _act(
        self,
        call: Call,
        task_id: str,
        action: Action,
        decide: Callable[[Task], Event | None],
        version: int | None = None,
        precondition: Callable[[Task], None] = lambda _: None,
    ) -> Task:
        inputs_seen = 0
        for _ in range(MAX_TRIES):
            task = self._desk.load_for(call.staff, task_id)
            with self._desk.database.read() as connection:
                if result := first_result(connection, call.request):
                    return result
            inputs_seen = inputs_seen or len(task.inputs)
            if len(task.inputs) != inputs_seen:
                raise Stale("The customer has just written again. Read that first.", reason="NEW_MESSAGE")
            if task.notice and task.notice.withdrawn and task.ending:
                raise Overtaken(task.ending.reason)
            if version is not None and task.state not in (State.CLOSED, State.CANCELLED):
                events.require_version(task, version)
            precondition(task)
            require(task, action)
            with suppress(Conflict):
                task = self._sealed(task)
                require(task, action)
                with self._withdrawing(task):
                    event = decide(task)
                with self._desk.transaction() as transaction:
                    if result := first_result(transaction.connection, call.request):
                        return result
                    result = transaction.apply(task, event) if event else task
                    transaction.remember(call.request, result)
                    return result
        raise Stale("The task keeps changing. Look at it again.")

    @contextmanager
    def _withdrawing(self, task: Task) -> Iterator[None]:
        """A notice that turns out to be overtaken is withdrawn, and whatever was being done to it is refused."""
        try:
            yield
        except Overtaken as overtaken:
            self._dispatcher.withdraw(task, overtaken.event)
            raise

    def _with_text(self, task: Task, text: str, author: Staff) -> Reply:
        if task.draft:
            reply = task.draft.reply
        else:
            reply = self._drafter.propose(task, self._drafter.gather(task)).reply
            reply = replace(reply, asks_for_detail=task.state is State.AWAITING_IDENTIFICATION)
        return self._drafter.reworded(task, reply, text, author.actor)

    def _sealed(self, task: Task) -> Task:
        """Whatever staff do to a granted send ends it, so first the sender must rule out a delayed attempt."""
        try:
            return self._dispatcher.seal(task)
        except Unavailable:
            if task.state is State.SENDING:
                return task  # asking to stop promises nothing about the present attempt
            raise Unavailable("The sender is not answering, so it cannot confirm that nothing went out.") from None

    def _revise(self, task: Task) -> str | None:
        """Commit a new version if the evidence calls for one, and say why."""
        if not (revision := recheck.revision(self._drafter, task)):
            return None
        proposal, why = revision
        self._redraft(task, proposal, why)
        return why

    def _redraft(self, task: Task, proposal: Proposal, why: str) -> None:
        others = choosing.read_again(self._drafter, task)
        self._desk.commit(task, Drafted(proposal.reply, why, proposal.handoff, alternatives=others))

    def _require_unchanged_evidence(self, task: Task) -> None:
        if why := self._revise(task):
            raise _evidence_changed(why)


def _evidence_changed(why: str) -> Stale:
    return Stale(f"{why} Look at the task again.", reason="EVIDENCE_CHANGED")

"""Passing a customer's messages to another branch, which takes the task over or answers its own part."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from counterfoil_orchestrator.domain.draft import Reply
from counterfoil_orchestrator.domain.effects import add_draft, end
from counterfoil_orchestrator.domain.enquiry import Input
from counterfoil_orchestrator.domain.handoff import OTHER_BRANCH
from counterfoil_orchestrator.domain.sending import Approval
from counterfoil_orchestrator.domain.states import Action, State
from counterfoil_orchestrator.domain.task import Ending, Task
from counterfoil_orchestrator.domain.transitions import Event


@dataclass(frozen=True)
class Forwarded(Event):
    trigger = Action.FORWARD
    to: str
    """The branch's name."""
    keeps_part: bool = False

    def effect(self, task: Task, now: datetime) -> Task:
        if not self.keeps_part and task.state is not State.SENT:
            return end(task, Ending(State.CLOSED, f"Forwarded to {self.to}."))
        was_all_it_needed = task.handoff and task.handoff.reason == OTHER_BRANCH and task.forwards_to_make <= 1
        if task.draft and was_all_it_needed:
            reason = f"{self.to} answers the rest."
            return add_draft(replace(task, taken_over=True), task.draft.reply, self.actor, reason, now)
        return task

    def note(self, before: Task, after: Task) -> str:
        return f"{self.actor.name} forwarded this to {self.to}{', which answers its own part' * self.keeps_part}."


def new_to(there: Iterable[Task], messages: Iterable[Input]) -> list[Input]:
    """Those that a branch with these tasks may be sent. It can be given back only what it had first and passed on.

    So no message is in two of its tasks, and none goes to and fro for ever.
    """
    had = {
        (it.received_at, it.text)
        for task in there
        for it in task.inputs
        if it.forward or (task.forwards and not task.was_passed_on)
    }
    return [it for it in messages if (it.received_at, it.text) not in had]


def doubt_forwarded(task: Task, *, keeps_part: bool) -> str:
    """Why the next branch's reply could repeat one of this task's, if it could."""
    if task.has_been_warned:
        return "The branch that forwarded this may already have sent a reply."
    is_split = keeps_part and any(_is_about_our_orders(it.reply) for it in task.drafts[-1:])
    if task.follow_up_id and (task.held_inputs or not is_split):
        return "The branch that forwarded this has another task with these messages, which may answer them."
    if is_split:
        return ""
    if any(_answered_the_last_message(task, it) for it in task.approvals):
        return "The branch that forwarded this has already written in reply to it."
    return "The branch that forwarded this is answering it too." if keeps_part else ""


def _is_about_our_orders(reply: Reply) -> bool:
    """No other branch can read them, so its reply cannot say the same, unless a clerk here wrote of its order too."""
    theirs = ("".join(filter(str.isdigit, it)) for it in reply.evidence.elsewhere)
    return bool(reply.evidence.orders) and not any(it in "".join(filter(str.isalnum, reply.text)) for it in theirs)


def _answered_the_last_message(task: Task, approval: Approval) -> bool:
    operation, draft = task.operation(approval.id), task.drafts[approval.draft_version - 1]
    since = task.inputs[draft.input_version :]
    return operation is not None and operation.may_have_arrived and all(it.corrected_by for it in since)

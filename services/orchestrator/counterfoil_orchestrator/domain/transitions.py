"""The one way in which a task comes to be, and the one way in which it changes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from datetime import datetime
from typing import ClassVar

from counterfoil.errors import NotAllowed
from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.enquiry import PERSON, Input, Need, Reading, Route
from counterfoil_orchestrator.domain.notice import Kind
from counterfoil_orchestrator.domain.staff import COUNTERFOIL, CUSTOMER, Actor
from counterfoil_orchestrator.domain.states import TABLE, Action, Signal, State, Trigger
from counterfoil_orchestrator.domain.task import Run, Task, TimelineEntry

WRITTEN = "written"


@dataclass(frozen=True, kw_only=True)
class Event(ABC):
    trigger: ClassVar[Trigger]
    actor: Actor = COUNTERFOIL

    @abstractmethod
    def effect(self, task: Task, now: datetime) -> Task:
        """The task afterwards. Only `apply` calls this."""

    @abstractmethod
    def note(self, before: Task, after: Task) -> str:
        """What happened, for the timeline."""


def open_task(
    task_id: str,
    branch: str,
    channel: str,
    contact: str,
    inputs: tuple[Input, ...],
    now: datetime,
) -> Task:
    actor = inputs[0].started_by or CUSTOMER
    return Task(
        id=task_id,
        branch=branch,
        channel=channel,
        contact=contact,
        state=State.RECEIVED,
        created_at=now,
        waiting_since=inputs[0].waiting_since,
        run=Run(now),
        due_at=now,
        inputs=tuple(replace(it, version=version) for version, it in enumerate(inputs, 1)),
        timeline=(TimelineEntry(1, now, Signal.MESSAGE, actor, State.RECEIVED, inputs[0].in_words),),
    )


def open_staff_message(
    task_id: str, branch: str, channel: str, contact: str, numbers: tuple[str, ...], by: Actor, now: datetime
) -> Task:
    """Its first draft commits with it. What the customer writes back opens a task of its own."""
    return Task(
        id=task_id,
        branch=branch,
        channel=channel,
        contact=contact,
        state=State.AWAITING_DRAFT,
        created_at=now,
        waiting_since=now,
        run=Run(now),
        due_at=now,
        timeline=(TimelineEntry(1, now, WRITTEN, by, State.AWAITING_DRAFT, f"{by.name} wrote to the customer."),),
        origin=Kind.STAFF_MESSAGE,
        reading=Reading((Need(Route.STATUS, "", PERSON, 1.0),), numbers),
        taken_over=True,
        takes_messages=False,
    )


def follow_up(before: Task, after: Task, now: datetime) -> Task | None:
    """The task that a change has opened, which must be committed with it."""
    if after.follow_up_id == before.follow_up_id:
        return None
    if after.approval and after.approval.keep_open:
        return _promised(before, after, after.approval.approver, now)
    held = after.inputs[-after.held_inputs :]
    opened = open_task(after.follow_up_id, after.branch, after.channel, after.contact, held, now)
    return replace(opened, may_have_sent=after.may_have_sent)


def _promised(before: Task, sent: Task, by: Actor, now: datetime) -> Task:
    """It takes over the messages, and how long the customer has waited. They are read again if need be."""
    why = handoff.PROMISED
    is_read = sent.reading is not None and not (sent.held_inputs or sent.reading.leaves_a_promise)
    return replace(
        open_task(sent.follow_up_id, sent.branch, sent.channel, sent.contact, sent.inputs, now),
        state=State.HUMAN_HANDOFF,
        handoff=why,
        timeline=(TimelineEntry(1, now, Signal.HANDED_OFF, by, State.HUMAN_HANDOFF, why.detail, "", why.reason),),
        waiting_since=sent.waiting_since,
        due_at=None if is_read else now,
        reading=sent.reading if is_read else None,
        carried_inputs=len(sent.inputs) - sent.held_inputs,
        cleared_inputs=sent.cleared_inputs,
        may_have_sent=sent.may_have_sent,
        takes_messages=before.takes_messages,
    )


def require(task: Task, trigger: Trigger) -> None:
    """Refuse what the state table does not allow."""
    if trigger not in (task.permitted_actions if isinstance(trigger, Action) else TABLE[task.state]):
        instead = ", ".join(map(_in_words, task.permitted_actions)) or "nothing more"
        raise NotAllowed(
            f'This task is {_in_words(task.state)}, so "{_in_words(trigger)}" is not possible. You can do: {instead}.',
            reason="FORBIDDEN_TRANSITION",
        )


def apply(task: Task, event: Event, now: datetime, trace_id: str = "") -> Task:
    require(task, event.trigger)
    after = event.effect(task, now)
    if after.state not in TABLE[task.state][event.trigger]:
        raise RuntimeError(f"{event.trigger} led from {task.state} to {after.state}, which the table does not list")
    released = after.approval_id != task.approval_id or after.state is State.SENT
    if released and after.is_live(task.approval_id):
        raise NotAllowed("The sender has not yet confirmed that it has stopped.", reason="UNSEALED")
    why = after.handoff.reason if after.handoff and after.handoff != task.handoff else ""
    entry = TimelineEntry(
        task.revision + 1, now, event.trigger, event.actor, after.state, event.note(task, after), trace_id, why
    )
    return replace(after, timeline=(*task.timeline, entry))


def _in_words(name: str) -> str:
    return "handed off" if name == State.HUMAN_HANDOFF else name.replace("_", " ")

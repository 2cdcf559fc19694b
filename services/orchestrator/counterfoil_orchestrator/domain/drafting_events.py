"""What happens to a task on its way from a message to a draft."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import ClassVar

from counterfoil_orchestrator.domain.draft import Alternative, Reply
from counterfoil_orchestrator.domain.effects import (
    add_draft,
    hand_off,
    read_in_handoff,
    restart,
    with_lesson,
    with_reading,
)
from counterfoil_orchestrator.domain.enquiry import Input, Reading
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.material import Material
from counterfoil_orchestrator.domain.states import Signal, State, Trigger
from counterfoil_orchestrator.domain.task import Run, Task
from counterfoil_orchestrator.domain.transitions import Event


def _stepped(task: Task, state: State, now: datetime) -> Task:
    return replace(task, state=state, due_at=now, run=Run(task.run.started_at, task.run.steps + 1))


@dataclass(frozen=True)
class MessageJoined(Event):
    trigger = Signal.MESSAGE
    message: Input

    def effect(self, task: Task, now: datetime) -> Task:
        message = self.message if self.message.forward else replace(self.message, received_at=now)
        waited_on_customer = task.state is State.AWAITING_IDENTIFICATION and task.draft is None
        task = replace(
            task,
            inputs=(*task.inputs, replace(message, version=len(task.inputs) + 1)),
            waiting_since=min(message.waiting_since, now if waited_on_customer else task.waiting_since),
        )
        if task.state in (State.SENDING, State.SEND_UNKNOWN) or task.is_live(task.approval_id) or task.must_stop:
            return replace(task, held_inputs=task.held_inputs + 1, due_at=now)
        if task.handoff:
            return read_in_handoff(task, task.handoff, now)
        return restart(task, now)

    def note(self, before: Task, after: Task) -> str:
        if self.message.forward or self.message.start:
            voided = " The approval is void." if before.approval and not after.approval else ""
            return self.message.in_words + voided
        if after.held_inputs:
            return "The customer wrote again. No further attempt will start, and the message waits for this send."
        if before.approval:
            return "The customer wrote again, which voids the approval."
        return "The customer wrote again" + (f", superseding version {before.draft_version}." if before.draft else ".")


@dataclass(frozen=True)
class Routed(Event):
    trigger = Signal.ROUTED
    reading: Reading

    def effect(self, task: Task, now: datetime) -> Task:
        return with_reading(_stepped(task, State.AWAITING_LOOKUP, now), self.reading)

    def note(self, before: Task, after: Task) -> str:
        routes = dict.fromkeys(f"{need.route} (by {need.stage})" for need in self.reading.needs)
        return f"Routed to {', '.join(routes) or 'a person'}."


@dataclass(frozen=True)
class LookedUp(Event):
    trigger = Signal.LOOKED_UP
    material: Material
    reading: Reading | None = None
    """With the readers' picks among the material."""
    aside: str = ""

    def effect(self, task: Task, now: datetime) -> Task:
        after = replace(_stepped(task, State.AWAITING_DRAFT, now), material=self.material)
        return with_reading(after, self.reading) if self.reading else after

    def note(self, before: Task, after: Task) -> str:
        notes = [f"Lookup of {it.number or 'this contact'}: {it.outcome}." for it in self.material.lookups]
        if self.material.searches:
            notes.append("Searched the reference material.")
        return " ".join(filter(None, [*notes, self.aside])) or "Nothing needed looking up."


@dataclass(frozen=True)
class Drafted(Event):
    """A new draft, a handoff, or a handoff with a reply on offer."""

    trigger: ClassVar[Trigger] = Signal.DRAFTED
    reply: Reply
    reason: str
    handoff: Handoff | None = None
    reading: Reading | None = None
    """Given when a handed-off task was read again, which skips the usual steps."""
    alternatives: tuple[Alternative, ...] = ()
    """In place of the task's, which may rest on the very facts that have changed."""

    def effect(self, task: Task, now: datetime) -> Task:
        after = with_reading(task, self.reading) if self.reading else task
        after = replace(after, draft_version=0, alternatives=self.alternatives)
        if self.reply.text:
            after = add_draft(after, self.reply, self.actor, self.reason, now)
        after, handoff = with_lesson(after), self.handoff or task.handoff
        return hand_off(replace(after, handoff=task.handoff), handoff, now) if handoff else after

    def note(self, before: Task, after: Task) -> str:
        notes = [
            f"Version {after.draft_version}: {self.reason}" if after.draft else "",
            "The approval is void." if before.approval else "",
            after.handoff.detail if after.handoff else "",
        ]
        return " ".join(filter(None, notes))


@dataclass(frozen=True)
class Deferred(Event):
    """A step came to nothing and will be tried again, a little later each time."""

    trigger = Signal.DEFERRED
    why: str
    first_delay: timedelta

    def effect(self, task: Task, now: datetime) -> Task:
        run = Run(task.run.started_at, task.run.steps + 1, task.run.setbacks + 1)
        return replace(task, run=run, due_at=now + backoff(self.first_delay, task.run.setbacks))

    def note(self, before: Task, after: Task) -> str:
        return f"{self.why} Trying again shortly."


@dataclass(frozen=True)
class HandedOff(Event):
    trigger = Signal.HANDED_OFF
    handoff: Handoff

    def effect(self, task: Task, now: datetime) -> Task:
        return hand_off(task, self.handoff, now)

    def note(self, before: Task, after: Task) -> str:
        return self.handoff.detail


def backoff(first_delay: timedelta, earlier_tries: int) -> timedelta:
    return first_delay * (1 << min(earlier_tries, 6))

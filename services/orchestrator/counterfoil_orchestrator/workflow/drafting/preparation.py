"""The steps from a message to a draft. Each only reads, so repeating one is harmless."""

from dataclasses import replace
from datetime import datetime, timedelta

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.drafting_events import Deferred, HandedOff, LookedUp, Routed
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.material import Material, Outage
from counterfoil_orchestrator.domain.notice_events import Overtaken
from counterfoil_orchestrator.domain.states import State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import Event, apply
from counterfoil_orchestrator.settings import Limits, Settings
from counterfoil_orchestrator.workflow.model.assistant import Assistant
from counterfoil_service.clock import Clock

SLOW = timedelta(milliseconds=250)


def next_events(assistant: Assistant, task: Task, settings: Settings, clock: Clock) -> list[Event]:
    """As many steps as are worth one commit.

    Local steps take milliseconds, so a kill loses nothing by repeating them. One that may have paid a model is
    committed by itself, and a slow one at once, so that the task shows how far it has got.
    """
    events, began = [], clock()
    while True:
        events.append(_next_event(assistant, task, settings.limits, clock()))
        if settings.model or not isinstance(events[-1], Routed | LookedUp) or clock() - began > SLOW:
            return events
        task = apply(task, events[-1], clock())


def _next_event(assistant: Assistant, task: Task, limits: Limits, now: datetime) -> Event:
    if spent := exhausted_budget(task, limits, now):
        return HandedOff(spent)
    may_try_again = task.run.setbacks + 1 < limits.lookups
    try:
        match task.state:
            case State.RECEIVED:
                return assistant.route(task)
            case State.AWAITING_LOOKUP:
                looked_up = assistant.look_up(task)
                if looked_up.material.outages and may_try_again:
                    return Deferred(looked_up.material.outages[0].problem, limits.first_delay)
                return looked_up
            case State.AWAITING_DRAFT:
                return assistant.draft(task, task.material or Material(), _why_drafted(task))
            case _:
                return _read_while_handed_off(assistant, task)
    except Overtaken as overtaken:
        return overtaken.event
    except Unavailable as error:
        if may_try_again and task.state is not State.HUMAN_HANDOFF:
            return Deferred(str(error), limits.first_delay)
        return HandedOff(handoff.unavailable(Outage("retrieval", str(error))))


def exhausted_budget(task: Task, limits: Limits, now: datetime) -> Handoff | None:
    if task.run.steps >= limits.steps:
        return handoff.STEP_LIMIT
    if now > task.run.started_at + limits.deadline:
        return handoff.DEADLINE
    if len(task.inputs) > limits.messages and not task.inputs[-1].corrected_by:
        return handoff.MESSAGE_LIMIT
    return None


def _read_while_handed_off(assistant: Assistant, task: Task) -> Event:
    routed = assistant.route(task)
    found = assistant.look_up(replace(task, reading=routed.reading))
    why = " ".join(filter(None, [_why_drafted(task), routed.aside, found.aside]))
    drafted = assistant.draft(replace(task, reading=found.reading), found.material, why)
    if task.carried_inputs and drafted.reply.promises and not routed.reading.leaves_a_promise:
        drafted = replace(drafted, reply=replace(drafted.reply, text=""))  # the customer has had that promise
    return replace(drafted, reading=found.reading)


def _why_drafted(task: Task) -> str:
    if not task.drafts:
        return "First draft."
    if task.drafts[-1].input_version == len(task.inputs):
        return "Drafted again from fresh evidence."
    if start := task.inputs[-1].start:
        return f"Drafted again for the route {start.route}."
    clerk = task.inputs[-1].corrected_by
    return f"Drafted again after a correction by {clerk.name}." if clerk else "The customer wrote again."

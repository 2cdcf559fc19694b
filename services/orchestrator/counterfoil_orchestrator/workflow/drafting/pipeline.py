"""The way from a message to a draft: read, gather, answer and verify. Each step only reads, so repeating is harmless.

What a reader decides is kept in the task's reading, so that reading the evidence again never asks the language model.
"""

from dataclasses import replace
from datetime import datetime, timedelta

from counterfoil.errors import Unavailable
from counterfoil_orchestrator.domain import handoff
from counterfoil_orchestrator.domain.drafting_events import Deferred, Drafted, HandedOff, LookedUp, Routed
from counterfoil_orchestrator.domain.handoff import Handoff
from counterfoil_orchestrator.domain.material import Material, Outage
from counterfoil_orchestrator.domain.notice_events import Overtaken
from counterfoil_orchestrator.domain.staff_events import Closed
from counterfoil_orchestrator.domain.states import State
from counterfoil_orchestrator.domain.task import Task
from counterfoil_orchestrator.domain.transitions import Event, apply
from counterfoil_orchestrator.replies.answer import closing
from counterfoil_orchestrator.settings import Limits
from counterfoil_orchestrator.workflow.desk import Desk
from counterfoil_orchestrator.workflow.drafting.drafter import Drafter
from counterfoil_orchestrator.workflow.model.chaining import Chaining
from counterfoil_orchestrator.workflow.model.operations import Operations
from counterfoil_orchestrator.workflow.model.rewording import Rewording
from counterfoil_orchestrator.workflow.model.second_reading import SecondReading
from counterfoil_orchestrator.workflow.model.summarising import summarise
from counterfoil_orchestrator.workflow.opt_outs.screening import Screening
from counterfoil_orchestrator.workflow.sending import unattended

SLOW = timedelta(milliseconds=250)


class Pipeline:
    def __init__(self, desk: Desk, drafter: Drafter, operations: Operations, screening: Screening) -> None:
        self._desk = desk
        self._drafter = drafter
        self._screening = screening
        self._operations = operations
        self._second_reading = SecondReading(desk, operations, drafter)
        self._chaining = Chaining(desk, operations, drafter)
        self._rewording = Rewording(operations, drafter)

    def next_events(self, task: Task) -> list[Event]:
        """As many steps as are worth one commit.

        Local steps take milliseconds, so a kill loses nothing by repeating them. One that may have paid a model is
        committed by itself, and a slow one at once, so that the task shows how far it has got.
        """
        events, clock, began = [], self._desk.clock, self._desk.clock()
        while True:
            events.append(self._next_event(task))
            if self._desk.settings.model or not isinstance(events[-1], Routed | LookedUp) or clock() - began > SLOW:
                return events
            task = apply(task, events[-1], clock())

    def own_routes(self, task: Task) -> unattended.OwnRoutes:
        return self._drafter.routes[task.branch]

    def _next_event(self, task: Task) -> Event:
        limits = self._desk.settings.limits
        if spent := exhausted_budget(task, limits, self._desk.clock()):
            return HandedOff(spent)
        may_try_again = task.run.setbacks + 1 < limits.lookups
        try:
            match task.state:
                case State.RECEIVED:
                    return Routed(self._drafter.reader.read(task))
                case State.AWAITING_LOOKUP:
                    found = self._gather(task)
                    is_put_off = found.material.outages and may_try_again
                    return Deferred(found.material.outages[0].problem, limits.first_delay) if is_put_off else found
                case State.AWAITING_DRAFT:
                    drafted = self._answer(task, task.material or Material(), _why_drafted(task))
                    return Closed(closing.REASON) if self._needs_nothing(task, drafted) else drafted
                case _:
                    return self._read_while_handed_off(task)
        except Overtaken as overtaken:
            return overtaken.event
        except Unavailable as error:
            if may_try_again and task.state is not State.HUMAN_HANDOFF:
                return Deferred(str(error), limits.first_delay)
            return HandedOff(handoff.unavailable(Outage("retrieval", str(error))))

    def _gather(self, task: Task) -> LookedUp:
        """Raises `Overtaken` for a notice that must no longer go."""
        if task.reading is None:
            return LookedUp(self._drafter.gather(task))
        reading, material = self._drafter.settle(task, task.reading)
        if material.outages:
            return LookedUp(material, reading)
        reading, material, of_reading = self._second_reading.read(task, reading, material)
        if material.outages:
            return LookedUp(material, reading, of_reading)
        reading, of_steps = self._chaining.run(task, reading, material)
        reading, of_summary = summarise(self._operations, task, reading, self._desk.settings)
        return LookedUp(material, reading, _joined(of_reading, of_steps, of_summary))

    def _answer(self, task: Task, material: Material, why: str) -> Drafted:
        proposal = self._screening.guard(task, self._drafter.propose(task, material))
        is_settled = not (proposal.handoff or proposal.reply.needs_decision or proposal.reply.asks_for_detail)
        has_others = not is_settled or (task.reading and task.reading.local)
        others = self._drafter.alternatives(task, material, proposal.reply) if has_others else ()
        # A standing approval covers only the template's words, so rewording them would undo it.
        desk = self._desk
        if desk.settings.model and not unattended.would_approve(desk, task, proposal, self.own_routes(task)):
            proposal, aside = self._rewording.reword(task, proposal)
            why = _joined(why, aside)
        return Drafted(proposal.reply, why, proposal.handoff, alternatives=others)

    def _needs_nothing(self, task: Task, drafted: Drafted) -> bool:
        if drafted.handoff != handoff.NO_REPLY or not closing.only_thanks(task, self._drafter.reader.last_turns(task)):
            return False
        try:
            theirs = self._drafter.reader.open_orders(task)
            earlier = self._drafter.reader.earlier_orders(task, task.reading) if task.reading else []
            return not closing.awaits_their_word([*theirs, *earlier])
        except Unavailable:
            return False

    def _read_while_handed_off(self, task: Task) -> Event:
        found = self._gather(replace(task, reading=self._drafter.reader.read(task)))
        why = _joined(_why_drafted(task), found.aside)
        drafted = self._answer(replace(task, reading=found.reading), found.material, why)
        if task.carried_inputs and drafted.reply.promises and not (found.reading and found.reading.leaves_a_promise):
            drafted = replace(drafted, reply=replace(drafted.reply, text=""))  # the customer has had that promise
        return replace(drafted, reading=found.reading)


def exhausted_budget(task: Task, limits: Limits, now: datetime) -> Handoff | None:
    if task.run.steps >= limits.steps:
        return handoff.STEP_LIMIT
    if now > task.run.started_at + limits.deadline:
        return handoff.DEADLINE
    if len(task.inputs) > limits.messages and not task.inputs[-1].corrected_by:
        return handoff.MESSAGE_LIMIT
    return None


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _why_drafted(task: Task) -> str:
    if not task.drafts:
        return "First draft."
    if task.drafts[-1].input_version == len(task.inputs):
        return "Drafted again from fresh evidence."
    if start := task.inputs[-1].start:
        return f"Drafted again for the route {start.route}."
    clerk = task.inputs[-1].corrected_by
    return f"Drafted again after a correction by {clerk.name}." if clerk else "The customer wrote again."
